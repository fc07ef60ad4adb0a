//! Local search: start from a complete assignment of values to variables, and change it until no
//! conflict is left. Each algorithm has a file of its own, which begins with its main loop.

mod annealing;
mod assignment;
mod genetic;
mod hill_climbing;
mod min_conflicts;
mod run;

pub(crate) use annealing::acceptance;
pub(crate) use assignment::Assignment;
pub(crate) use min_conflicts::STEPS_PER_START;
pub(crate) use run::{Event, Parameters, Run};

use crate::budget::Limit;
use hill_climbing::Choice;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Strategy {
    Hill,
    Stochastic,
    Restart,
    Anneal,
    MinConflicts,
    Genetic,
}

/// Leaves `current` with no conflict, or else as it stood when a limit stopped the search.
pub(crate) fn search<A: Assignment>(
    strategy: Strategy,
    current: &mut A,
    run: &mut Run<A>,
) -> Result<(), Limit> {
    match strategy {
        Strategy::Hill => hill_climbing::hill_climbing(current, Choice::Steepest, run),
        Strategy::Stochastic => hill_climbing::hill_climbing(current, Choice::AnyBetter, run),
        Strategy::Restart => hill_climbing::random_restart(current, run),
        Strategy::Anneal => annealing::simulated_annealing(current, run),
        Strategy::MinConflicts => min_conflicts::min_conflicts(current, run),
        Strategy::Genetic => genetic::genetic_algorithm(current, run),
    }
}
