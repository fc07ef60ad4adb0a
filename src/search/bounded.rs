//! The loop under a bound: depth limits, iterative deepening, IDA*, and branch and bound.

use super::best_first::frontier_search;
use super::observer::{Observer, Round};
use super::run::{End, Run};
use super::{Cost, Limit, Problem};

/// What one pass may not go beyond, and whether that hid anything.
#[derive(Default)]
pub(super) struct Bound {
    depth: Option<u32>,
    /// Nodes with a greater f are dropped.
    f: Option<Cost>,
    /// The cost of the best solution so far. Nodes whose f is not below it are dropped.
    to_beat: Option<Cost>,
    hit_depth: bool,
    least_excess: Option<Cost>,
}

impl Bound {
    #[inline]
    pub fn stops_at(&mut self, depth: u32) -> bool {
        let stops = self.depth == Some(depth);
        self.hit_depth |= stops;
        stops
    }

    #[inline]
    pub fn excludes(&self, f: impl FnOnce() -> Cost) -> bool {
        match (self.to_beat, self.f) {
            (Some(cost), _) => f() >= cost,
            (None, Some(most)) => f() > most,
            (None, None) => false,
        }
    }

    pub fn note_excess(&mut self, f: Cost) {
        self.least_excess = Some(self.least_excess.map_or(f, |least| least.min(f)));
    }

    /// Takes a solution's cost as the one to beat, if it is the best so far.
    pub fn improve(&mut self, cost: Cost) -> bool {
        let better = self.to_beat.is_none_or(|best| cost < best);
        if better {
            self.to_beat = Some(cost);
        }
        better
    }
}

pub(super) fn single_pass<P: Problem>(
    run: &mut Run<P, impl Observer<P::State>>,
    starts: &[P::State],
) -> End {
    let mut bound = Bound {
        depth: run.rules.depth_limit,
        ..Bound::default()
    };
    frontier_search(run, starts, &mut bound)?;
    if run.best.is_none() && bound.hit_depth {
        Err(Limit::Depth)
    } else {
        Ok(())
    }
}

pub(super) fn iterative_deepening<P: Problem>(
    run: &mut Run<P, impl Observer<P::State>>,
    starts: &[P::State],
) -> End {
    for depth in 0..=run.rules.depth_limit.unwrap_or(u32::MAX) {
        run.observer.round(Round::Depth(depth));
        let mut bound = Bound {
            depth: Some(depth),
            ..Bound::default()
        };
        frontier_search(run, starts, &mut bound)?;
        if run.best.is_some() || !bound.hit_depth {
            return Ok(());
        }
    }
    Err(Limit::Depth)
}

pub(super) fn ida_star<P: Problem>(
    run: &mut Run<P, impl Observer<P::State>>,
    starts: &[P::State],
) -> End {
    let mut next_f = starts.iter().map(|start| run.h(start)).min();
    while let (Some(f), None) = (next_f, &run.best) {
        run.observer.round(Round::Cost(f));
        let mut bound = Bound {
            f: Some(f),
            ..Bound::default()
        };
        frontier_search(run, starts, &mut bound)?;
        next_f = bound.least_excess;
    }
    Ok(())
}

pub(super) fn branch_and_bound<P: Problem>(
    run: &mut Run<P, impl Observer<P::State>>,
    starts: &[P::State],
) -> End {
    let mut bound = Bound {
        f: run.rules.bound,
        ..Bound::default()
    };
    frontier_search(run, starts, &mut bound)?;
    if run.best.is_none() && bound.least_excess.is_some() {
        Err(Limit::Bound)
    } else {
        Ok(())
    }
}
