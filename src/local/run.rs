//! What every local search carries: its parameters, its counters, its limits and its observer.

use super::assignment::{Assignment, Move};
use crate::budget::{Activity, Limit, Meter, Progress};
use crate::random::Random;

const ITEMS_BETWEEN_CHECKS: usize = 1024;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Parameters {
    /// Level moves that hill climbing may make in a row.
    pub sideways: u32,
    /// Annealing's first temperature.
    pub temperature: f64,
    /// What each step multiplies the temperature by.
    pub cooling: f64,
    pub population: usize,
    /// A child's chance of one random change.
    pub mutation: f64,
    /// Steps or generations before giving up.
    pub max_steps: u64,
}

impl Default for Parameters {
    fn default() -> Self {
        Self {
            sideways: 0,
            temperature: 1.0,
            cooling: 0.9995,
            population: 100,
            mutation: 0.8,
            max_steps: 20_000,
        }
    }
}

/// What a search has just done. It reports one event as it starts, and one for each step.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Event {
    Started,
    /// It gave up its assignment for a fresh one.
    Restarted,
    /// It moved to a neighbour with fewer conflicts.
    Improved,
    /// It moved to a neighbour with as many conflicts.
    MovedSideways,
    /// Annealing accepted a neighbour with more conflicts.
    Worsened,
    /// Annealing turned down a neighbour with more conflicts.
    Rejected,
    /// A population is complete. The assignment on show is its fittest.
    Generation {
        mean_conflicts: f64,
    },
}

pub(crate) struct Run<'a, A> {
    pub steps: u64,
    pub restarts: u64,
    pub(super) parameters: Parameters,
    pub(super) random: &'a mut Random,
    meter: &'a mut Meter,
    observe: &'a mut dyn FnMut(Event, &A),
}

impl<'a, A: Assignment> Run<'a, A> {
    /// `observe` gets each event, and the assignment after it.
    pub fn new(
        parameters: Parameters,
        random: &'a mut Random,
        meter: &'a mut Meter,
        observe: &'a mut dyn FnMut(Event, &A),
    ) -> Self {
        Self {
            steps: 0,
            restarts: 0,
            parameters,
            random,
            meter,
            observe,
        }
    }

    pub(super) fn report(&mut self, event: Event, current: &A) {
        (self.observe)(event, current);
    }

    /// Counts a step and reports it.
    #[inline(always)]
    pub(super) fn end_step(&mut self, event: Event, current: &A) {
        self.steps += 1;
        if event == Event::Restarted {
            self.restarts += 1;
        }
        self.report(event, current);
    }

    /// Moves to a neighbour, as one step.
    #[inline(always)]
    pub(super) fn make_move(&mut self, step: Move, current: &mut A) {
        let before = current.conflicts();
        current.assign(step.variable, step.value);
        let event = match current.conflicts().cmp(&before) {
            std::cmp::Ordering::Less => Event::Improved,
            std::cmp::Ordering::Equal => Event::MovedSideways,
            std::cmp::Ordering::Greater => Event::Worsened,
        };
        self.end_step(event, current);
    }

    /// `Ok` if there is time to go on with a long assignment or a large population.
    #[inline(always)]
    pub(super) fn check_time(&mut self, done: usize, total: usize) -> Result<(), Limit> {
        if (done + 1).is_multiple_of(ITEMS_BETWEEN_CHECKS) {
            self.meter.advance(done, total, Activity::Assigning)?;
        }
        Ok(())
    }

    /// `Ok` if so many values for variables would fit in memory.
    pub(super) fn require_room_for(&self, values: usize) -> Result<(), Limit> {
        self.meter.budget.require(values * size_of::<u32>())
    }

    /// `Ok` if there is room for another step.
    #[inline(always)]
    pub(super) fn check_limits(&mut self, current: &A) -> Result<(), Limit> {
        let steps = self.steps;
        let conflicts = current.conflicts();
        let progress = || Progress::new(steps, Activity::Repairing { conflicts });
        self.meter.check(steps, 0, progress)?;
        if steps >= self.parameters.max_steps {
            return Err(Limit::Steps);
        }
        Ok(())
    }
}
