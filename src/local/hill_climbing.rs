//! Hill climbing: AIMA's HILL-CLIMBING, with sideways moves and random restarts.

use super::assignment::{Assignment, Move};
use super::run::{Event, Run};
use crate::budget::Limit;

/// Which neighbours a step draws from.
#[derive(Clone, Copy)]
pub(super) enum Choice {
    /// Those with the fewest conflicts.
    Steepest,
    /// All that are better than the current assignment: stochastic hill climbing.
    AnyBetter,
}

pub(super) fn hill_climbing<A: Assignment>(
    current: &mut A,
    choice: Choice,
    run: &mut Run<A>,
) -> Result<(), Limit> {
    current.randomise(run.random);
    run.report(Event::Started, current);
    climb(current, choice, run)
}

/// Climbs again from a random assignment each time that it is stuck.
pub(super) fn random_restart<A: Assignment>(
    current: &mut A,
    run: &mut Run<A>,
) -> Result<(), Limit> {
    let mut end = hill_climbing(current, Choice::Steepest, run);
    while end == Err(Limit::LocalOptimum) {
        current.randomise(run.random);
        run.end_step(Event::Restarted, current);
        end = climb(current, Choice::Steepest, run);
    }
    end
}

fn climb<A: Assignment>(current: &mut A, choice: Choice, run: &mut Run<A>) -> Result<(), Limit> {
    let mut sideways_in_a_row = 0;
    while current.conflicts() > 0 {
        run.check_limits(current)?;
        let neighbours = best_neighbours(current, choice);
        let Some(&neighbour) = run.random.pick(&neighbours) else {
            return Err(Limit::LocalOptimum);
        };
        if current.change(neighbour) < 0 {
            sideways_in_a_row = 0;
        } else if sideways_in_a_row < run.parameters.sideways {
            sideways_in_a_row += 1;
        } else {
            return Err(Limit::LocalOptimum);
        }
        run.make_move(neighbour, current);
    }
    Ok(())
}

/// The moves to draw from. If none improves, they are the sideways moves; none is ever worse.
fn best_neighbours(current: &impl Assignment, choice: Choice) -> Vec<Move> {
    let mut best_moves = Vec::with_capacity(current.variable_count());
    let mut best_rank = 0;
    for variable in 0..current.variable_count() {
        let value_now = current.value(variable);
        let conflicts_now = i64::from(current.conflicts_of(variable));
        for value in 0..current.domain_size() {
            if value == value_now {
                continue;
            }
            let change = i64::from(current.conflicts_if(variable, value)) - conflicts_now;
            let rank = match choice {
                Choice::Steepest => change,
                Choice::AnyBetter => change.signum(),
            };
            if rank < best_rank {
                best_rank = rank;
                best_moves.clear();
            }
            if rank == best_rank {
                best_moves.push(Move { variable, value });
            }
        }
    }
    best_moves
}
