//! The tuned solvers behind `auto` and `human`.
//!
//! They close in on the shortest solution from both sides. The `human` method gives a solution at
//! once and the `beam` shortens it, while IDA* (`proof`) raises the lower bound until they meet.

mod answer;
mod approach;
mod automaton;
mod beam;
pub(crate) mod human;
mod optimal;
mod proof;

pub(crate) use answer::Answer;

use super::board::Board;
use super::heuristic::Heuristic;
use super::patterns::Patterns;
use super::patterns::store::TableSet;
use super::{Puzzle, Setup, Tiles};
use crate::budget::{Budget, Limit, Meter};
use crate::search::{self, Algorithm, Options, Problem, Status};
use std::time::Duration;

/// A board of up to this many cells is always solved optimally.
const ALWAYS_PROVED_CELLS: usize = 16;
/// Long enough for the beam to find a decent solution.
const QUICK_BEAM_TIME: Duration = Duration::from_millis(30);
/// Beyond this many cells the beam gets less than a second, as more would save next to nothing.
const FULL_BEAM_TIME_CELLS: f64 = 1000.0;
/// The expansions of a first try at a proof, times the board's cells.
const QUICK_PROOF_WORK: u64 = 500_000;

/// Whether the time limit is a time to think, after which the best solution so far is the answer.
pub(crate) fn thinks(setup: &Setup) -> bool {
    setup.start.grid.cells() > ALWAYS_PROVED_CELLS && !setup.prove
}

/// Solves a board that can reach its goal.
pub(crate) fn solve(setup: &Setup, budget: &Budget) -> Answer {
    let grid = setup.start.grid;
    let mut answer = Answer::default();
    if setup.start == setup.goal || grid.rows.min(grid.columns) == 1 {
        answer.moves = Some(human::solve(&setup.start, &setup.goal).moves);
        answer.lower_bound = answer.length();
        return answer;
    }
    let mut meter = Meter::start(budget);
    if grid.cells() > ALWAYS_PROVED_CELLS {
        find_short_solution(setup, budget, &mut answer);
        if answer.is_optimal() || answer.stopped.is_some() || !setup.prove {
            return answer;
        }
    }
    answer.stopped = prove(setup, &mut meter, &mut answer).err();
    if matches!(answer.stopped, Some(Limit::Time | Limit::Cancelled)) {
        find_quick_solution(setup, budget, &mut answer);
    }
    answer
}

fn find_short_solution(setup: &Setup, budget: &Budget, answer: &mut Answer) {
    let mut meter = Meter::start(&Budget {
        time: Some(beam_time(setup, budget)),
        ..budget.clone()
    });
    answer.moves = Some(human::solve(&setup.start, &setup.goal).moves);
    try_quick_proof(setup, budget, answer);
    if answer.is_optimal() {
        return;
    }
    // The beam is meant to run until its time is up, so no other limit counts as being stopped.
    if beam::shorten(&setup.start, &setup.goal, &mut meter, answer) == Err(Limit::Cancelled) {
        answer.stopped = Some(Limit::Cancelled);
    }
}

fn beam_time(setup: &Setup, budget: &Budget) -> Duration {
    let grid = setup.start.grid;
    let usual = if setup.prove && Patterns::cover(grid) {
        // Before a proof, the beam only gives a first answer.
        QUICK_BEAM_TIME
    } else {
        Duration::from_secs_f64((FULL_BEAM_TIME_CELLS / grid.cells() as f64).min(1.0))
    };
    match budget.time {
        Some(limit) if setup.prove => limit.min(usual),
        Some(limit) => limit,
        None => usual,
    }
}

/// A board near its goal is proved at once; for any other this gives the lower bound.
fn try_quick_proof(setup: &Setup, budget: &Budget, answer: &mut Answer) {
    let few = QUICK_PROOF_WORK / setup.start.grid.cells() as u64;
    let budget = Budget {
        nodes: Some(budget.nodes.map_or(few, |most| most.min(few))),
        ..budget.clone()
    };
    let _ = deepen_without_tables(setup, &budget, answer);
}

/// Whoever stops a long proof still gets a decent solution.
fn find_quick_solution(setup: &Setup, budget: &Budget, answer: &mut Answer) {
    if answer.moves.is_none() {
        answer.moves = Some(human::solve(&setup.start, &setup.goal).moves);
    }
    let mut meter = Meter::start(&Budget {
        time: Some(QUICK_BEAM_TIME),
        memory: budget.memory,
        ..Budget::default()
    });
    let _ = beam::shorten(&setup.start, &setup.goal, &mut meter, answer);
}

fn prove(setup: &Setup, meter: &mut Meter, answer: &mut Answer) -> Result<(), Limit> {
    if Patterns::cover(setup.start.grid) {
        return proof::prove(setup, meter, answer);
    }
    deepen_without_tables(setup, &meter.remaining()?, answer)
}

/// The textbook's IDA* with linear conflicts.
fn deepen_without_tables(setup: &Setup, budget: &Budget, answer: &mut Answer) -> Result<(), Limit> {
    let setup = Setup {
        heuristic: Heuristic::LinearConflict.into(),
        ..setup.clone()
    };
    let grid = setup.start.grid;
    let Ok(puzzle) = Puzzle::<Box<[u16]>>::new(setup) else {
        return Ok(());
    };
    answer.raise_lower_bound(puzzle.heuristic(&puzzle.start()).to_f64() as usize);
    let Ok(outcome) = search::solve(&puzzle, Algorithm::IdaStar, &Options::default(), budget)
    else {
        return Ok(());
    };
    answer.counts.expanded += outcome.counts.expanded;
    answer.counts.generated += outcome.counts.generated;
    if let Some(solution) = outcome.solution {
        let steps = solution.path.windows(2);
        let moves = steps.map(|step| grid.direction(step[0].blank(), step[1].blank()));
        answer.moves = Some(moves.collect());
        answer.lower_bound = answer.length();
    }
    match outcome.status {
        Status::Stopped(limit) => Err(limit),
        _ => Ok(()),
    }
}

/// The stored tables that would speed up this goal and are not built yet.
pub(crate) fn missing_tables(goal: &Board) -> Option<TableSet> {
    TableSet::serving(goal.grid).filter(|set| !set.exists())
}
