//! From a student's answer to its diagnosis.

use super::follow::{Attempt, Follower};
use super::mistake::{Evidence, Mistake};
use super::other_rules::{self, CourseSolvers, OtherRules};
use crate::budget::Budget;
use crate::course::answer::{self, List, Names, Written};
use crate::course::verdict::{Diagnosis, Halt, Verdict};
use crate::notation::{Result, bail};
use crate::search::{Algorithm, GoalTest, Options};
use crate::session::paths::{Domain, Rule, SearchTask, Solvable, Solver, Trace, may_loop};
use std::hash::Hash;
use std::sync::{Arc, OnceLock};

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
    /// The states that the search goes round for ever. An answer need follow them only once.
    pub cycle: Option<Vec<D::State>>,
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

    /// The start, and any state after it that was alone on the frontier.
    fn given_steps(&self) -> usize {
        let Some(WrongStep {
            step,
            situation: Some(situation),
            ..
        }) = &self.wrong
        else {
            return 1;
        };
        let is_forced = |done: &usize| situation.trace.frontier(*done).count == 1;
        (0..*step).take_while(is_forced).count()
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
    names: OnceLock<Names<D>>,
}

impl<D: Solvable> Checker<D> {
    pub fn new(task: SearchTask<D>) -> Result<Self> {
        Ok(Self {
            solver: task.solver()?,
            task,
            course_solvers: CourseSolvers::new(),
            names: OnceLock::new(),
        })
    }

    pub fn check(
        &self,
        algorithm: Algorithm,
        answer: &str,
        budget: &Budget,
    ) -> std::result::Result<TraceDiagnosis<D>, Halt> {
        self.check_under(&self.task.options, algorithm, answer, budget)
    }

    /// `options` may differ from the task's, but not in their course.
    pub fn check_under(
        &self,
        options: &Options,
        algorithm: Algorithm,
        answer: &str,
        budget: &Budget,
    ) -> std::result::Result<TraceDiagnosis<D>, Halt> {
        let List { items, doubt } = self.read(answer)?;
        let follower = Follower::new(&*self.solver, &items, budget);
        let diagnosis = self.diagnose(&follower, algorithm, options)?;
        let stops_short =
            diagnosis.verdict() == Verdict::Wrong && diagnosis.wrong_step() == Some(items.len());
        match doubt {
            Some(doubt) if stops_short => Err(doubt.into()),
            _ => Ok(diagnosis),
        }
    }

    fn read(&self, answer: &str) -> Result<List<D::State>> {
        let list = if D::HAS_NAMED_STATES {
            let names = || Names::new(self.task.problem.named_states(), self.solver.clone());
            answer::read(self.names.get_or_init(names), answer)?
        } else {
            let solver = &*self.solver;
            answer::read(&Written { solver }, answer)?
        };
        if list.items.is_empty() {
            bail!("the answer is empty; list the states in the order taken, such as 'S A B G'");
        }
        Ok(list)
    }

    fn diagnose(
        &self,
        follower: &Follower<D>,
        algorithm: Algorithm,
        options: &Options,
    ) -> std::result::Result<TraceDiagnosis<D>, Halt> {
        let is_free = ties_are_free(&self.task, algorithm);
        let attempt = follower.follow(algorithm, options, is_free)?;
        let mut diagnosis = TraceDiagnosis {
            algorithm,
            rules: self.solver.stated_rules(algorithm, options),
            is_free,
            length: follower.states.len(),
            wrong: None,
            other_rules: None,
            cycle: None,
        };
        if attempt.is_right {
            return Ok(diagnosis);
        }
        let mut wrong = wrong_step(follower, algorithm, options, attempt)?;
        diagnosis.cycle = cycle_shown(&wrong);
        if diagnosis.cycle.is_some() {
            return Ok(diagnosis);
        }
        let problem = &self.task.problem;
        let solvers = &self.course_solvers;
        diagnosis.other_rules =
            other_rules::find(problem, options, solvers, follower, algorithm, is_free)?;
        if may_loop(&options.rules(algorithm)) {
            diagnosis.cycle = follower.unscripted(algorithm, options)?.cycle;
        }
        if let Some(situation) = &wrong.situation {
            let evidence = Evidence {
                follower,
                algorithm,
                options,
                is_free,
                trace: &situation.trace,
                step: wrong.step,
                next: situation.next,
            };
            wrong.mistake = likely_mistake(&evidence, diagnosis.other_rules.as_ref())?;
        }
        diagnosis.wrong = Some(wrong);
        Ok(diagnosis)
    }
}

fn wrong_step<D: Domain>(
    follower: &Follower<D>,
    algorithm: Algorithm,
    options: &Options,
    attempt: Attempt<D::State>,
) -> std::result::Result<WrongStep<D::State>, Halt> {
    let step = attempt.followed.matched;
    let trace = follower.record(algorithm, options, &attempt)?;
    let trace = trace.filter(|trace| trace.steps.len() >= step);
    let expected = attempt.followed.allowed;
    let situation = trace.zip(expected.first()).map(|(trace, state)| {
        let mut waiting = trace.frontier(step).front.into_iter();
        let next = waiting.find(|node| trace.state(*node) == state);
        Situation { trace, next }
    });
    Ok(WrongStep {
        step,
        given: follower.states.get(step).cloned(),
        expected,
        situation,
        mistake: None,
    })
}

/// The loop of a search that never ends, if the answer follows it round and only then stops.
fn cycle_shown<State: Clone + Eq + Hash>(wrong: &WrongStep<State>) -> Option<Vec<State>> {
    let trace = &wrong.situation.as_ref()?.trace;
    if wrong.given.is_some() || !may_loop(&trace.rules) {
        return None;
    }
    let last = trace.last_step(wrong.step)?.node;
    let mut states: Vec<State> = trace
        .ancestry(last)
        .map(|node| trace.state(node).clone())
        .collect();
    let round = states[1..].iter().position(|state| *state == states[0])? + 1;
    states.truncate(round + 1);
    states.reverse();
    Some(states)
}

fn likely_mistake<D: Domain>(
    evidence: &Evidence<D>,
    other_rules: Option<&OtherRules>,
) -> std::result::Result<Option<Mistake<D::State>>, Halt> {
    let Some(other_rules) = other_rules else {
        if is_the_path(evidence)? {
            return Ok(Some(Mistake::PathForOrder));
        }
        return evidence.mistake();
    };
    // Other rules explain the answer, so only what agrees with them may be added.
    let tests_early = other_rules
        .changes
        .contains(&Rule::GoalTest(GoalTest::Generate));
    let mut mistake = evidence.mistake()?;
    mistake.take_if(|mistake| match mistake {
        Mistake::StopsAtSight => !tests_early,
        Mistake::KeptOldCost { .. } | Mistake::Confused(_) => true,
        _ => false,
    });
    if mistake.is_none() && is_the_path(evidence)? {
        mistake = Some(Mistake::PathForOrder);
    }
    Ok(mistake)
}

/// Whether the answer is the path that the search finds.
fn is_the_path<D: Domain>(evidence: &Evidence<D>) -> std::result::Result<bool, Halt> {
    let Follower { solver, states, .. } = evidence.follower;
    if !states.last().is_some_and(|last| solver.is_goal_state(last)) {
        return Ok(false);
    }
    let report = evidence
        .follower
        .unscripted(evidence.algorithm, evidence.options)?;
    let path = report
        .answer()
        .into_iter()
        .flat_map(|answer| &answer.route.states);
    let path: Vec<D::State> = path
        .map(|state| solver.canonical(state))
        .collect::<Result<_>>()?;
    Ok(path == *states)
}
