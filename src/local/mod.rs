//! Local search over complete assignments of values to variables.

mod climb;
mod genetic;
mod repair;

use crate::budget::{Activity, Limit, Meter};
use crate::notation::named_enum;
use crate::random::Random;

/// Variables that each take one of the same values, and the conflicts among them.
pub(crate) trait Assignment {
    fn variables(&self) -> usize;
    fn domain(&self) -> usize;
    /// The values of the variables that have one.
    fn values(&self) -> &[u32];
    /// Gives the next variable its first value.
    fn push(&mut self, value: usize);
    fn clear(&mut self);
    fn assign(&mut self, variable: usize, value: usize);
    /// The conflicts that `variable` would have with the others if it took `value`.
    fn clashes(&self, variable: usize, value: usize) -> u32;
    /// The pairs in conflict.
    fn conflicts(&self) -> u64;
}

named_enum! {
    pub(crate) enum Strategy { Hill = "hill", Stochastic = "stochastic", Restart = "restart", Anneal = "anneal", MinConflicts = "min-conflicts", Genetic = "genetic" }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Parameters {
    /// Level moves that hill climbing may make in a row.
    pub sideways: u32,
    pub temperature: f64,
    /// What each step multiplies the temperature by.
    pub cooling: f64,
    pub population: usize,
    /// A child's chance of one random change.
    pub mutation: f64,
    /// Steps or generations before giving up.
    pub steps: u64,
}

impl Default for Parameters {
    fn default() -> Self {
        Self {
            sideways: 0,
            temperature: 1.0,
            cooling: 0.9995,
            population: 100,
            mutation: 0.8,
            steps: 20_000,
        }
    }
}

/// Where a search stands after a step. `mean` is a population's mean conflicts.
pub(crate) struct Moment<'a> {
    pub values: &'a [u32],
    pub conflicts: u64,
    pub mean: Option<f64>,
}

pub(crate) struct Search<'a, A> {
    pub state: A,
    pub steps: u64,
    pub restarts: u64,
    parameters: Parameters,
    random: &'a mut Random,
    meter: &'a mut Meter,
    observe: &'a mut dyn FnMut(Moment),
}

impl<'a, A: Assignment> Search<'a, A> {
    pub fn new(
        state: A,
        parameters: Parameters,
        random: &'a mut Random,
        meter: &'a mut Meter,
        observe: &'a mut dyn FnMut(Moment),
    ) -> Self {
        Self {
            state,
            steps: 0,
            restarts: 0,
            parameters,
            random,
            meter,
            observe,
        }
    }

    /// `Ok` once `state` has no conflict.
    pub fn run(&mut self, strategy: Strategy) -> Result<(), Limit> {
        match strategy {
            Strategy::Hill => self.climb(true),
            Strategy::Stochastic => self.climb(false),
            Strategy::Restart => self.climb_with_restarts(),
            Strategy::Anneal => self.anneal(),
            Strategy::MinConflicts => self.min_conflicts(),
            Strategy::Genetic => self.evolve(),
        }
    }

    fn randomise(&mut self) {
        self.state.clear();
        (0..self.state.variables())
            .for_each(|_| self.state.push(self.random.below(self.state.domain())));
    }

    /// How the conflicts would change.
    fn change(&self, variable: usize, value: usize) -> i64 {
        i64::from(self.state.clashes(variable, value))
            - i64::from(
                self.state
                    .clashes(variable, self.state.values()[variable] as usize),
            )
    }

    /// Reports the state, and says whether it needs another step.
    fn goes_on(&mut self, mean: Option<f64>) -> Result<bool, Limit> {
        let conflicts = self.state.conflicts();
        (self.observe)(Moment {
            values: self.state.values(),
            conflicts,
            mean,
        });
        if conflicts == 0 {
            return Ok(false);
        }
        self.meter.check(self.steps, 0, || {
            crate::budget::Progress::new(self.steps, Activity::Repairing { conflicts })
        })?;
        if self.steps >= self.parameters.steps {
            Err(Limit::Steps)
        } else {
            Ok(true)
        }
    }
}
