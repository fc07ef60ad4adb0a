//! From a student's answer to its diagnosis.

use super::follow::{Attempt, Follower};
use super::mistake::{self, Mistake};
use super::other_rules::{self, CourseSolvers, OtherRules};
use crate::budget::Budget;
use crate::course::answer;
use crate::course::verdict::{Diagnosis, Halt, Verdict};
use crate::notation::{Result, bail};
use crate::search::Algorithm;
use crate::session::paths::{Domain, Rule, SearchTask, Solvable, Solver, Trace};
use std::sync::Arc;

pub(crate) struct TraceDiagnosis<D: Domain> {
    pub algorithm: Algorithm,
    /// The rules in force.
    pub rules: Vec<Rule>,
    /// Whether ties and siblings may fall any way.
    pub is_free: bool,
    /// How many states the answer has.
    pub length: usize,
    /// `None` if the answer is correct.
    pub wrong: Option<WrongStep<D::State>>,
    pub other_rules: Option<OtherRules>,
}

/// The first place where an answer leaves the rules in force.
pub(crate) struct WrongStep<State> {
    pub step: usize,
    /// `None` if the answer ends too soon.
    pub given: Option<State>,
    /// What could have come there. Empty if the search has ended.
    pub expected: Vec<State>,
    pub situation: Option<Situation<State>>,
    pub mistake: Option<Mistake<State>>,
}

/// The search as it stands at the wrong step.
pub(crate) struct Situation<State> {
    pub trace: Trace<State>,
    /// The node of the first expected state, if it is near the front of the frontier.
    pub next: Option<usize>,
}

impl<D: Domain> Diagnosis for TraceDiagnosis<D> {
    fn verdict(&self) -> Verdict {
        if self.wrong.is_none() {
            Verdict::Correct
        } else if self.other_rules.is_some() {
            Verdict::OtherRules
        } else {
            Verdict::Wrong
        }
    }

    fn wrong_step(&self) -> Option<usize> {
        self.wrong.as_ref().map(|wrong| wrong.step)
    }
}

/// Whether ties, or the order among siblings, may fall any way: no option or course fixes them.
pub(crate) fn ties_are_free<D: Solvable>(task: &SearchTask<D>, algorithm: Algorithm) -> bool {
    let options = &task.options;
    let algorithm = options.rules(algorithm).algorithm;
    if algorithm.uses_priority() {
        options.ties.is_none() && options.course.is_none()
    } else if algorithm.uses_stack() {
        !task.fixes_child_order() && options.dfs_child.is_none()
    } else {
        algorithm == Algorithm::Bfs && !task.fixes_child_order()
    }
}

/// Checks any number of answers to one task.
pub(crate) struct Checker<D: Solvable> {
    pub task: SearchTask<D>,
    pub solver: Arc<dyn Solver<D>>,
    course_solvers: CourseSolvers<D>,
}

impl<D: Solvable> Checker<D> {
    pub fn new(task: SearchTask<D>) -> Result<Self> {
        Ok(Self {
            solver: task.solver()?,
            task,
            course_solvers: CourseSolvers::new(),
        })
    }

    pub fn check(
        &self,
        algorithm: Algorithm,
        answer: &str,
        budget: &Budget,
    ) -> std::result::Result<TraceDiagnosis<D>, Halt> {
        let states = answer::states(&*self.solver, answer)?;
        if states.is_empty() {
            bail!("the answer is empty; list the states in the order taken, such as 'S A B G'");
        }
        let options = &self.task.options;
        let is_free = ties_are_free(&self.task, algorithm);
        let follower = Follower::new(&*self.solver, &states, budget);
        let attempt = follower.follow(algorithm, options, is_free)?;
        let mut diagnosis = TraceDiagnosis {
            algorithm,
            rules: self.solver.stated_rules(algorithm, options),
            is_free,
            length: states.len(),
            wrong: None,
            other_rules: None,
        };
        if attempt.is_right {
            return Ok(diagnosis);
        }
        diagnosis.wrong = Some(self.wrong_step(&follower, algorithm, attempt)?);
        diagnosis.other_rules = other_rules::find(
            &self.task,
            &self.course_solvers,
            &follower,
            algorithm,
            is_free,
        )?;
        Ok(diagnosis)
    }

    fn wrong_step(
        &self,
        follower: &Follower<D>,
        algorithm: Algorithm,
        attempt: Attempt<D::State>,
    ) -> std::result::Result<WrongStep<D::State>, Halt> {
        let options = &self.task.options;
        let step = attempt.followed.matched;
        let trace = follower.record(algorithm, options, &attempt)?;
        let mut wrong = WrongStep {
            step,
            given: follower.states.get(step).cloned(),
            expected: attempt.followed.allowed,
            situation: None,
            mistake: None,
        };
        let trace = trace.filter(|trace| trace.steps.len() >= step);
        let (Some(trace), Some(expected)) = (trace, wrong.expected.first()) else {
            return Ok(wrong);
        };
        let mut waiting = trace.frontier(step).front.into_iter();
        let next = waiting.find(|node| trace.state(*node) == expected);
        wrong.mistake = mistake::find(follower, options, &trace, step, next)?;
        wrong.situation = Some(Situation { trace, next });
        Ok(wrong)
    }
}
