//! What every algorithm carries: the problem, the rules, the observer, the counters and the limits.

use super::observer::{Observer, StepEnd, Visit};
use super::tree::NodeId;
use super::{Budget, Cost, Counts, Limit, Outcome, Problem, Rules, Solution, Status};
use crate::budget::{Activity, Meter, Progress};

/// States that own more than this fill memory so fast that every expansion checks the limits.
pub(super) const LARGE_STATE_BYTES: usize = 1000;

pub(super) struct Run<'a, P: Problem, O> {
    pub problem: &'a P,
    pub rules: &'a Rules,
    pub observer: &'a mut O,
    pub counts: Counts,
    /// The best so far.
    pub solution: Option<Solution<P::State>>,
    meter: Meter,
}

/// `Ok` when the algorithm ran to its end, with or without a solution.
pub(super) type End = Result<(), Limit>;

impl<'a, P: Problem, O: Observer<P::State>> Run<'a, P, O> {
    pub fn new(problem: &'a P, rules: &'a Rules, budget: &Budget, observer: &'a mut O) -> Self {
        Self {
            problem,
            rules,
            observer,
            counts: Counts::default(),
            solution: None,
            meter: Meter::start(budget),
        }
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

    /// Begins a step with this node, unless the observer stops the search.
    #[inline(always)]
    pub fn take(&mut self, node: Visit<P::State>) -> End {
        if self.observer.taken(node) {
            self.counts.taken += 1;
            Ok(())
        } else {
            Err(Limit::Cancelled)
        }
    }

    #[inline(always)]
    pub fn is_goal(&mut self, node: NodeId, state: &P::State) -> bool {
        let is_goal = self.problem.is_goal(state);
        self.observer.goal_tested(node as usize, is_goal);
        is_goal
    }

    /// Whether to call [`Self::check_limits`] before the next expansion.
    #[inline(always)]
    pub fn is_check_due(&self) -> bool {
        self.meter.due(self.counts.expanded) || self.problem.heap_bytes() > LARGE_STATE_BYTES
    }

    /// `bytes` is what the search holds. `f` and `frontier` are for the progress report.
    #[cold]
    pub fn check_limits(&mut self, bytes: usize, f: Cost, frontier: usize) -> End {
        let expanded = self.counts.expanded;
        let all_bytes = bytes + self.observer.bytes();
        let progress = || Progress::new(expanded, Activity::Expanding { f, frontier });
        self.meter.check(expanded, all_bytes, progress)
    }

    #[inline]
    pub fn note_frontier(&mut self, waiting: usize) {
        self.counts.max_frontier = self.counts.max_frontier.max(waiting);
    }

    /// Ends a step. `frontier` lists the `waiting` nodes, and is called only if they are wanted.
    #[inline(always)]
    pub fn end_step<I: Iterator<Item = NodeId>>(
        &mut self,
        end: StepEnd,
        waiting: usize,
        frontier: impl FnOnce() -> I,
    ) {
        if self.observer.wants_frontier() {
            let mut ids = frontier().map(|node| node as usize);
            self.observer.step_done(end, &mut ids, waiting);
        }
    }

    pub fn finish(self, end: End) -> Outcome<P::State> {
        let mut solution = self.solution;
        // Sums stop at the greatest cost, so the true cost of such a path is unknown.
        let too_dear = solution.take_if(|solution| solution.cost == Cost::MAX);
        let status = match end {
            _ if too_dear.is_some() => Status::Stopped(Limit::Cost),
            Err(limit) => Status::Stopped(limit),
            Ok(()) if solution.is_some() => Status::Solved,
            Ok(()) => Status::Exhausted,
        };
        if status == Status::Solved
            && let Some(solution) = &mut solution
        {
            solution.optimal = self.rules.is_optimal(self.problem.guarantees());
        }
        Outcome {
            status,
            solution,
            counts: self.counts,
        }
    }
}
