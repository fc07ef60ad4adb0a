//! Simulated annealing: AIMA's SIMULATED-ANNEALING, with a geometric schedule.

use super::assignment::{Assignment, Move};
use super::run::{Event, Run};
use crate::budget::Limit;

/// Takes a random move if it is no worse, and a worse one with a chance that falls as it cools.
pub(super) fn simulated_annealing<A: Assignment>(
    current: &mut A,
    run: &mut Run<A>,
) -> Result<(), Limit> {
    current.randomise(run.random);
    run.report(Event::Started, current);
    let mut temperature = run.parameters.temperature;
    while current.conflicts() > 0 {
        run.check_limits(current)?;
        let next = Move {
            variable: run.random.below(current.variable_count()),
            value: run.random.below(current.domain_size()),
        };
        let change = current.change(next);
        if change <= 0 || run.random.chance(acceptance(change, temperature)) {
            run.make_move(next, current);
        } else {
            run.end_step(Event::Rejected, current);
        }
        temperature *= run.parameters.cooling;
    }
    Ok(())
}

/// The chance of taking a move that adds `change` conflicts. `libm` rounds alike on every
/// platform, so a seed gives the same run everywhere.
pub(crate) fn acceptance(change: i64, temperature: f64) -> f64 {
    libm::exp(-change as f64 / temperature)
}
