//! Min-conflicts: AIMA's MIN-CONFLICTS, from a greedy first assignment.

use super::assignment::{Assignment, Move};
use super::run::{Event, Run};
use crate::budget::Limit;
use crate::random::Random;

/// Values tried for each variable of a greedy assignment.
const GREEDY_TRIES: usize = 400;
/// Small problems have plateaus with no way off, so the search restarts after this many steps.
pub(crate) const STEPS_PER_START: u64 = 500;

pub(super) fn min_conflicts<A: Assignment>(current: &mut A, run: &mut Run<A>) -> Result<(), Limit> {
    assign_greedily(current, run)?;
    run.report(Event::Started, current);
    let mut conflicted = Vec::new();
    let mut best_values = Vec::new();
    while current.conflicts() > 0 {
        run.check_limits(current)?;
        if (run.steps + 1).is_multiple_of(STEPS_PER_START) {
            assign_greedily(current, run)?;
            run.end_step(Event::Restarted, current);
            continue;
        }
        let variable = conflicted_variable(current, &mut conflicted, run.random);
        let value = least_conflicting_value(current, variable, &mut best_values, run.random);
        run.make_move(Move { variable, value }, current);
    }
    Ok(())
}

/// A random variable that has a conflict. Listing those takes a pass over every variable, so the
/// list in `conflicted` is used up before a new one is made.
fn conflicted_variable(
    current: &impl Assignment,
    conflicted: &mut Vec<usize>,
    random: &mut Random,
) -> usize {
    let has_conflict = |variable: &usize| current.conflicts_of(*variable) > 0;
    conflicted.retain(has_conflict);
    if conflicted.is_empty() {
        conflicted.extend((0..current.variable_count()).filter(has_conflict));
    }
    conflicted.swap_remove(random.below(conflicted.len()))
}

/// A random one of the values that give `variable` the fewest conflicts. It lists them in
/// `best_values`, to save allocating a list at every step.
fn least_conflicting_value(
    current: &impl Assignment,
    variable: usize,
    best_values: &mut Vec<usize>,
    random: &mut Random,
) -> usize {
    best_values.clear();
    let mut fewest = u32::MAX;
    for value in 0..current.domain_size() {
        let conflicts = current.conflicts_if(variable, value);
        if conflicts < fewest {
            fewest = conflicts;
            best_values.clear();
        }
        if conflicts == fewest {
            best_values.push(value);
        }
    }
    best_values[random.below(best_values.len())]
}

/// Gives each variable in turn the best of a few values, drawn from those that no other has yet.
fn assign_greedily<A: Assignment>(current: &mut A, run: &mut Run<A>) -> Result<(), Limit> {
    current.clear();
    let mut unused: Vec<u32> = Vec::new();
    for variable in 0..current.variable_count() {
        run.check_time(variable, current.variable_count())?;
        if unused.is_empty() {
            unused.extend(0..current.domain_size() as u32);
        }
        let mut best_index = 0;
        let mut fewest = u32::MAX;
        for _ in 0..GREEDY_TRIES.min(unused.len()) {
            let index = run.random.below(unused.len());
            let conflicts = current.conflicts_if(variable, unused[index] as usize);
            if conflicts < fewest || (conflicts == fewest && index < best_index) {
                best_index = index;
                fewest = conflicts;
            }
            if fewest == 0 {
                break;
            }
        }
        current.push(unused.swap_remove(best_index) as usize);
    }
    Ok(())
}
