//! What every algorithm carries: the problem, the rules, the counters and the limits.

use super::observer::Observer;
use super::{Budget, Cost, Counts, Limit, Outcome, Problem, Rules, Solution, Status};
use crate::budget::{Activity, Meter, Progress};

pub(super) struct Run<'a, P: Problem, O> {
    pub problem: &'a P,
    pub rules: &'a Rules,
    pub observer: &'a mut O,
    pub counts: Counts,
    /// The best path so far, and its cost.
    pub best: Option<(Vec<P::State>, Cost)>,
    meter: Meter,
}

/// `Ok` when the algorithm ran to its end, with or without a path.
pub(super) type End = Result<(), Limit>;

impl<'a, P: Problem, O: Observer<P::State>> Run<'a, P, O> {
    pub fn new(problem: &'a P, rules: &'a Rules, budget: &Budget, observer: &'a mut O) -> Self {
        Self {
            problem,
            rules,
            observer,
            counts: Counts::default(),
            best: None,
            meter: Meter::start(budget),
        }
    }

    /// Counts one expansion, if the limits allow it. `gauge` gives the bytes held and the current f.
    #[inline]
    pub fn expand(&mut self, waiting: usize, gauge: impl FnOnce() -> (usize, Cost)) -> End {
        if self.meter.due(self.counts.expanded) || self.problem.heap_bytes() > 1000 {
            let (bytes, f) = gauge();
            self.check(waiting, bytes, f)?;
        }
        self.counts.expanded += 1;
        Ok(())
    }

    #[cold]
    fn check(&mut self, waiting: usize, bytes: usize, f: Cost) -> End {
        let expanded = self.counts.expanded;
        let progress = || {
            Progress::new(
                expanded,
                Activity::Expanding {
                    f,
                    frontier: waiting,
                },
            )
        };
        self.meter
            .check(expanded, bytes + self.observer.bytes(), progress)
    }

    #[inline]
    pub fn note_frontier(&mut self, waiting: usize) {
        self.counts.max_frontier = self.counts.max_frontier.max(waiting);
    }

    /// h, computed only if the algorithm looks at it.
    #[inline]
    pub fn h(&self, state: &P::State) -> Cost {
        if self.rules.algorithm.is_informed() {
            self.problem.heuristic(state)
        } else {
            Cost::ZERO
        }
    }

    pub fn finish(self, end: End) -> Outcome<P::State> {
        let (status, best) = match (end, self.best) {
            (_, Some((_, Cost::MAX))) => (Status::Stopped(Limit::Cost), None),
            (Err(limit), best) => (Status::Stopped(limit), best),
            (Ok(()), None) => (Status::Exhausted, None),
            (Ok(()), best) => (Status::Solved, best),
        };
        let optimal = status == Status::Solved && self.rules.is_optimal(self.problem.guarantees());
        Outcome {
            status,
            solution: best.map(|(path, cost)| Solution {
                path,
                cost,
                optimal,
            }),
            counts: self.counts,
        }
    }
}
