//! Running a search that is held to a student's order of states.

use crate::budget::{Budget, Limit, Meter};
use crate::course::verdict::Halt;
use crate::search::{Algorithm, Duplicates, GoalTest, Options, Status};
use crate::session::paths::{
    Domain, Followed, Method, Recording, Report, Request, Script, Solver, Trace,
};

/// Steps spent on trying copies of a state that differ only in their paths.
const FORK_STEPS: usize = 300_000;
/// How much of the frontier is recorded for explaining a wrong step.
const FRONTIER_KEPT: usize = 50;
/// Nobody finds by hand a path that takes more.
const UNSCRIPTED_EXPANSIONS: u64 = 2000;

/// How far one search kept to the answer.
pub(super) struct Attempt<State> {
    pub followed: Followed<State>,
    pub is_right: bool,
    is_free: bool,
    forks: Vec<usize>,
}

pub(super) struct Follower<'a, D: Domain> {
    pub solver: &'a dyn Solver<D>,
    pub states: &'a [D::State],
    /// All the searches of one check share its time.
    meter: Meter,
}

impl<'a, D: Domain> Follower<'a, D> {
    pub fn new(solver: &'a dyn Solver<D>, states: &'a [D::State], budget: &Budget) -> Self {
        Self {
            solver,
            states,
            meter: Meter::start(budget),
        }
    }

    /// The same answer, on the problem with its children in another order.
    pub fn with_solver(&self, solver: &'a dyn Solver<D>) -> Self {
        Self {
            solver,
            states: self.states,
            meter: self.meter.clone(),
        }
    }

    /// Another answer to the same problem.
    pub fn with_states(&self, states: &'a [D::State]) -> Self {
        Self {
            solver: self.solver,
            states,
            meter: self.meter.clone(),
        }
    }

    /// The search on its own, cut short if it is far longer than the answer.
    pub fn unscripted(&self, algorithm: Algorithm, options: &Options) -> Result<Report<D>, Halt> {
        let mut budget = self.meter.remaining()?;
        budget.nodes = Some(UNSCRIPTED_EXPANSIONS + self.states.len() as u64);
        let request = Request::new(Method::Search(algorithm), options);
        Ok(self.solver.run(&request, &budget)?)
    }

    /// One attempt with free ties, which gets at least as far as any rule for ties does.
    /// `None` if it had to choose among copies of a state, and so proves nothing.
    pub fn best_case(
        &self,
        algorithm: Algorithm,
        options: &Options,
    ) -> Result<Option<Attempt<D::State>>, Halt> {
        let attempt = self.attempt(algorithm, options, true, Vec::new())?;
        Ok(attempt.followed.forks.is_empty().then_some(attempt))
    }

    /// The attempt that gets furthest along the answer.
    pub fn follow(
        &self,
        algorithm: Algorithm,
        options: &Options,
        is_free: bool,
    ) -> Result<Attempt<D::State>, Halt> {
        let mut best = self.attempt(algorithm, options, is_free, Vec::new())?;
        // Tied copies of a state lead to the same search, unless the rule looks at their paths.
        if options.rules(algorithm).duplicates != Duplicates::Path {
            return Ok(best);
        }
        let mut forks = Vec::new();
        let mut copies = best.followed.forks.clone();
        for _ in 0..FORK_STEPS / self.states.len() {
            if best.is_right || !advance(&mut forks, &copies) {
                break;
            }
            let attempt = self.attempt(algorithm, options, is_free, forks.clone())?;
            copies.clone_from(&attempt.followed.forks);
            if attempt.is_right || attempt.followed.matched > best.followed.matched {
                best = attempt;
            }
        }
        Ok(best)
    }

    /// An attempt again, with each of its steps recorded.
    pub fn record(
        &self,
        algorithm: Algorithm,
        options: &Options,
        attempt: &Attempt<D::State>,
    ) -> Result<Option<Trace<D::State>>, Halt> {
        let recording = Recording {
            steps: attempt.followed.matched + 1,
            frontier: FRONTIER_KEPT,
            ..Recording::default()
        };
        let script = Script {
            forks: attempt.forks.clone(),
            ..Script::new(self.states.to_vec(), attempt.is_free)
        };
        let request = Request {
            script: Some(script),
            ..Request::recorded(algorithm, options, recording)
        };
        Ok(self.run(&request)?.recorded.trace)
    }

    fn attempt(
        &self,
        algorithm: Algorithm,
        options: &Options,
        is_free: bool,
        forks: Vec<usize>,
    ) -> Result<Attempt<D::State>, Halt> {
        let script = Script {
            implies_goal: true,
            forks: forks.clone(),
            ..Script::new(self.states.to_vec(), is_free)
        };
        let request = Request {
            script: Some(script),
            ..Request::new(Method::Search(algorithm), options)
        };
        let mut report = self.run(&request)?;
        let followed = report.recorded.followed.take();
        let followed = followed.expect("a search with a script says how far it followed");
        let is_complete = match &self.states[followed.matched..] {
            [] => true,
            // A goal that is tested on generation is never taken, but people list it.
            [last] => {
                options.rules(algorithm).goal_test == GoalTest::Generate
                    && self.found_goal(&report, options).as_ref() == Some(last)
            }
            _ => false,
        };
        // The script ends the search when it takes a state that the answer does not have.
        let goes_on = report.found.status == Status::Stopped(Limit::Cancelled);
        Ok(Attempt {
            followed,
            is_right: is_complete && !goes_on,
            is_free,
            forks,
        })
    }

    fn found_goal(&self, report: &Report<D>, options: &Options) -> Option<D::State> {
        let path = &report.answer()?.route.states;
        let goal = if options.backward {
            path.first()
        } else {
            path.last()
        };
        self.solver.canonical(goal?).ok()
    }

    fn run(&self, request: &Request<D>) -> Result<Report<D>, Halt> {
        let report = self.solver.run(request, &self.meter.remaining()?)?;
        match report.found.status {
            Status::Stopped(limit @ (Limit::Time | Limit::Nodes | Limit::Memory)) => {
                Err(limit.into())
            }
            _ => Ok(report),
        }
    }
}

/// Moves on to the next choice of copies, as an odometer does. False if there is none.
fn advance(forks: &mut Vec<usize>, copies: &[usize]) -> bool {
    forks.resize(copies.len(), 0);
    let Some(last) = (0..copies.len()).rfind(|fork| forks[*fork] + 1 < copies[*fork]) else {
        return false;
    };
    forks.truncate(last + 1);
    forks[last] += 1;
    true
}
