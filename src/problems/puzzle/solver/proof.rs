//! Proving a shortest solution by IDA* with pattern databases, from the cheaper end.
//!
//! Each round that finds nothing raises the lower bound, and costs about six times the one before.
//! So an early round shows cheaply which end is the better one for the large rounds to start from.

use super::answer::Answer;
use super::approach::Approach;
use super::automaton::{Automaton, Lookback};
use super::optimal;
use crate::budget::{Limit, Meter};
use crate::grid::Grid;
use crate::notation::error;
use crate::problems::puzzle::Setup;
use crate::problems::puzzle::patterns::store::{Stored, TableSet};
use crate::problems::puzzle::patterns::{Patterns, Tier};
use std::sync::Arc;

/// A round of so many expansions makes the other end worth a trial, and a few small tables.
const ROUND_BEFORE_OTHER_END: u64 = 5_000;
/// Expansions after which better tables repay their building.
const EXPANSIONS_BEFORE_BETTER_TABLES: u64 = 20_000_000;

pub(super) fn prove(setup: &Setup, meter: &mut Meter, answer: &mut Answer) -> Result<(), Limit> {
    let forward = Approach::forward(&setup.start, &setup.goal);
    let grid = forward.frame.grid;
    if setup.threads > 1 {
        // A spare thread has nothing else to do while the tables load.
        std::thread::spawn(move || Automaton::get(grid, Lookback::Long));
    }
    let stored = stored_tables(grid, meter, answer);
    let tier = Tier::first(forward.frame.blank, !stored.is_empty());
    let mut end = End::new(forward, tier, &stored, meter)?;
    let mut untried = Some(Approach::backward(&setup.start, &setup.goal));
    answer.raise_lower_bound(end.estimate);
    while !answer.is_optimal() {
        let bound = answer.lower_bound;
        let round = end.search(bound, setup.threads, meter, answer)?;
        if !answer.is_optimal() {
            // Every solution's length has the same parity.
            answer.lower_bound += 2;
        }
        if answer.is_optimal() {
            break;
        }
        if let Some(backward) = untried.take_if(|_| round > ROUND_BEFORE_OTHER_END) {
            end = cheaper_end(end, backward, bound - 2, &stored, meter, answer)?;
        }
        if answer.counts.expanded > EXPANSIONS_BEFORE_BETTER_TABLES {
            end.improve_tables(&stored, meter);
        }
        answer.raise_lower_bound(end.estimate);
    }
    Ok(())
}

/// The stored tables, if they are there, sound and not too large.
fn stored_tables(grid: Grid, meter: &mut Meter, answer: &mut Answer) -> Stored {
    let Some(set) = TableSet::serving(grid) else {
        return Stored::default();
    };
    let loaded = match set.reserve(&mut meter.budget) {
        Ok(()) => set.load(),
        Err(_) => Some(Err(error!(
            "the {set} tables do not fit in --max-memory, so smaller and slower ones are used",
            set
        ))),
    };
    let warn = |error| answer.warning = Some(error);
    let loaded = loaded.and_then(|loaded| loaded.map_err(warn).ok());
    loaded.unwrap_or_default()
}

/// The two ends' trees often differ severalfold, and by much the same factor in every round. So
/// they are compared at a `bound` that is known to be too low.
fn cheaper_end(
    forward: End,
    backward: Approach,
    bound: usize,
    stored: &Stored,
    meter: &mut Meter,
    answer: &mut Answer,
) -> Result<End, Limit> {
    let tier = Tier::first(backward.frame.blank, !stored.is_empty());
    let backward = match End::new(backward, tier, stored, meter) {
        Err(Limit::Memory) => return Ok(forward),
        backward => backward?,
    };
    let forward_round = forward.search(bound, 1, meter, answer)?;
    let backward_round = backward.search(bound, 1, meter, answer)?;
    Ok(if backward_round < forward_round {
        backward
    } else {
        forward
    })
}

/// An approach with its tables.
struct End {
    approach: Approach,
    patterns: Arc<Patterns>,
    /// The tables' lower bound.
    estimate: usize,
}

impl End {
    fn new(
        approach: Approach,
        tier: Tier,
        stored: &Stored,
        meter: &mut Meter,
    ) -> Result<Self, Limit> {
        let patterns = Patterns::using(stored, &approach.frame, tier, meter)?;
        Ok(Self {
            estimate: patterns.estimate(&approach.homes),
            approach,
            patterns,
        })
    }

    /// One round, which puts any solution of `bound` moves into `answer`. Counts its expansions.
    fn search(
        &self,
        bound: usize,
        threads: usize,
        meter: &mut Meter,
        answer: &mut Answer,
    ) -> Result<u64, Limit> {
        if self.estimate > bound {
            return Ok(0);
        }
        let before = answer.counts.expanded;
        let homes = &self.approach.homes;
        if let Some(walk) = optimal::search(&self.patterns, homes, bound, threads, meter, answer)? {
            answer.moves = Some(self.approach.moves(walk));
        }
        Ok(answer.counts.expanded - before)
    }

    /// The tables stay as they are if there are no better ones, or no room for them.
    fn improve_tables(&mut self, stored: &Stored, meter: &mut Meter) {
        let frame = &self.approach.frame;
        if let Some(tier) = self.patterns.tier.better(frame.grid)
            && let Ok(better) = Patterns::using(stored, frame, tier, meter)
        {
            self.estimate = better.estimate(&self.approach.homes);
            self.patterns = better;
        }
    }
}
