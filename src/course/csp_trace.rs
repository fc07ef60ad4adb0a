//! Checking a hand trace of a constraint problem: the values tried, or the arcs revised.

use super::answer::{chinese, clean};
use super::verdict::{Diagnosis, Halt, Verdict};
use crate::budget::{Budget, Limit};
use crate::csp::{
    ArcBack, Choice, Event, Failure, Moment, Propagation, Rules, ValueOrder, VariableOrder,
};
use crate::notation::{Named, bail};
use crate::search::Course;
use crate::session::domains::csp::{CspTask, Ending, Item, Method, arc_back_of};

/// The courses whose notes say what AC-3 does with the arc back.
const COURSES_WITH_AC3: [Course; 4] = [Course::Aima3, Course::Aima4, Course::Cs188, Course::Poole];
/// Students mark the values that hold or fail with these.
const TICKS: &str = "✓✔√✗✘×";

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Mistake {
    StopsEarly,
    GoesOnAfterTheEnd,
    /// `by` is the assignment that removed it, unless it was gone from the start.
    TriesRemoved {
        choice: Choice,
        by: Option<Choice>,
    },
    GoesOnAfterFailure {
        failed: Choice,
        failure: Failure,
    },
    MissesDeadEnd {
        stuck: usize,
    },
    BacksUpEarly {
        variable: usize,
    },
    WrongVariable,
    WrongValue,
    ArcIsNotWaiting {
        arc: usize,
    },
    ArcIsNotFirst {
        arc: usize,
    },
}

pub(crate) struct Wrong {
    pub step: usize,
    pub expected: Option<Item>,
    pub mistake: Mistake,
}

pub(crate) struct TraceDiagnosis {
    pub task: CspTask,
    pub length: usize,
    pub wrong: Option<Wrong>,
    /// The other rules that give the whole answer, the nearest first.
    pub matches: Vec<Rules>,
    pub courses: Vec<Course>,
}

impl Diagnosis for TraceDiagnosis {
    fn verdict(&self) -> Verdict {
        match self.wrong {
            None => Verdict::Correct,
            Some(_) if self.matches.is_empty() => Verdict::Wrong,
            Some(_) => Verdict::OtherRules,
        }
    }

    /// Anyone can copy out the first queue, or name the first value.
    fn given_steps(&self) -> usize {
        match self.task.method {
            Method::Ac3 => self.task.problem.csp.arcs.len(),
            _ => 1,
        }
    }

    fn wrong_step(&self) -> Option<usize> {
        self.wrong.as_ref().map(|wrong| wrong.step)
    }
}

pub(crate) fn check(task: &CspTask, text: &str, budget: &Budget) -> Result<TraceDiagnosis, Halt> {
    let problem = &task.problem;
    let is_tick = |c: char| TICKS.contains(c) && !problem.text.contains(c);
    let text = clean(text).replace(is_tick, " ");
    let text = &chinese::in_notation(&text, chinese::TRACE, &problem.text);
    let answer: Vec<Item> = match task.method {
        Method::Backtrack => Vec::from_iter(problem.read_choices(text)?.into_iter().map(Item::Try)),
        Method::Ac3 | Method::Forward => {
            Vec::from_iter(problem.read_arcs(text)?.into_iter().map(Item::Arc))
        }
        method => bail!(
            "{method} has no trace to check; use --algo backtrack or --algo ac3",
            method
        ),
    };
    let mut diagnosis = TraceDiagnosis {
        task: task.clone(),
        length: answer.len(),
        wrong: follow(task, &answer, budget)?,
        matches: Vec::new(),
        courses: Vec::new(),
    };
    if diagnosis.wrong.is_none() {
        return Ok(diagnosis);
    }
    for rules in other_rules(task) {
        let other = CspTask {
            rules,
            ..task.clone()
        };
        if follow(&other, &answer, budget)?.is_none() {
            diagnosis.matches.push(rules);
        }
    }
    if let (Method::Ac3, Some(rules)) = (task.method, diagnosis.matches.first()) {
        let teaches_it = |course: &Course| arc_back_of(Some(*course)) == rules.arc_back;
        diagnosis.courses = COURSES_WITH_AC3.into_iter().filter(teaches_it).collect();
    }
    Ok(diagnosis)
}

/// Those with the fewest changes come first.
fn other_rules(task: &CspTask) -> Vec<Rules> {
    let own = task.rules;
    let mut all = Vec::new();
    if task.method == Method::Ac3 {
        all.extend(
            ArcBack::ALL
                .iter()
                .map(|&arc_back| Rules { arc_back, ..own }),
        );
    }
    if task.method == Method::Backtrack {
        for &propagation in Propagation::ALL {
            for &variables in VariableOrder::ALL {
                all.extend(ValueOrder::ALL.iter().map(|&values| Rules {
                    propagation,
                    variables,
                    values,
                    ..own
                }));
            }
        }
    }
    all.retain(|rules| *rules != own);
    all.sort_by_key(|rules| {
        u8::from(rules.propagation != own.propagation)
            + u8::from(rules.variables != own.variables)
            + u8::from(rules.values != own.values)
    });
    all
}

/// Runs the search for as long as it agrees with the answer.
fn follow(task: &CspTask, answer: &[Item], budget: &Budget) -> Result<Option<Wrong>, Limit> {
    let mut follower = Follower {
        task,
        answer,
        agreed: 0,
        gone_at_start: Vec::new(),
        path: Vec::new(),
        latest_failure: None,
        dead_end: None,
        wrong: None,
    };
    let report = task.run(budget, &mut |moment| follower.observe(moment));
    match report.ending {
        _ if follower.wrong.is_some() => Ok(follower.wrong),
        Ending::Stopped(limit) => Err(limit),
        _ if follower.agreed == answer.len() => Ok(None),
        _ => Ok(Some(Wrong {
            step: follower.agreed,
            expected: None,
            mistake: Mistake::GoesOnAfterTheEnd,
        })),
    }
}

struct Assigned {
    choice: Choice,
    removed: Vec<Choice>,
}

struct Follower<'a> {
    task: &'a CspTask,
    answer: &'a [Item],
    agreed: usize,
    /// The answer's values that no domain ever had.
    gone_at_start: Vec<Choice>,
    /// The assignments in force.
    path: Vec<Assigned>,
    /// If the latest value failed, the mistake of going on from it.
    latest_failure: Option<Mistake>,
    /// The variable that has run out of values since the latest value was tried.
    dead_end: Option<usize>,
    wrong: Option<Wrong>,
}

impl Follower<'_> {
    fn observe(&mut self, moment: Moment) -> Result<(), Limit> {
        if let Some(expected) = Item::of(moment.event) {
            if let Some(mistake) = self.mistake(expected, &moment) {
                self.wrong = Some(Wrong {
                    step: self.agreed,
                    expected: Some(expected),
                    mistake,
                });
                return Err(Limit::Cancelled);
            }
            self.agreed += 1;
        }
        self.keep_up_with(moment);
        Ok(())
    }

    fn keep_up_with(&mut self, moment: Moment) {
        match moment.event {
            Event::Started { .. } => {
                for &item in self.answer {
                    if let Item::Try(choice) = item
                        && !moment.state.domains.contains(choice)
                    {
                        self.gone_at_start.push(choice);
                    }
                }
            }
            Event::Tried { choice, failure } => {
                self.dead_end = None;
                self.latest_failure = failure.map(|failure| Mistake::GoesOnAfterFailure {
                    failed: choice,
                    failure,
                });
                if failure.is_none() {
                    let removed = moment.removed.to_vec();
                    self.path.push(Assigned { choice, removed });
                }
            }
            Event::TookBack { stuck, .. } => {
                self.path.pop();
                self.dead_end = Some(stuck);
            }
            Event::Revised { .. } | Event::Scattered { .. } | Event::Repaired { .. } => {}
        }
    }

    fn mistake(&self, expected: Item, moment: &Moment) -> Option<Mistake> {
        match (self.answer.get(self.agreed), expected) {
            (Some(&Item::Try(given)), Item::Try(right)) => {
                (given != right).then(|| self.wrong_try(given, right))
            }
            (Some(&Item::Arc(given)), Item::Arc(right)) => {
                let is_given = |arc: usize| self.task.problem.are_written_alike(arc, given);
                (!is_given(right)).then(|| {
                    if waited_before(moment).any(is_given) {
                        Mistake::ArcIsNotFirst { arc: given }
                    } else {
                        Mistake::ArcIsNotWaiting { arc: given }
                    }
                })
            }
            _ => Some(Mistake::StopsEarly),
        }
    }

    fn wrong_try(&self, choice: Choice, right: Choice) -> Mistake {
        let variable = choice.variable;
        let remover = self.path.iter().find(|it| it.removed.contains(&choice));
        if remover.is_some() || self.gone_at_start.contains(&choice) {
            let by = remover.map(|assigned| assigned.choice);
            return Mistake::TriesRemoved { choice, by };
        }
        if variable == right.variable {
            return Mistake::WrongValue;
        }
        if self.path.iter().any(|it| it.choice.variable == variable) {
            return Mistake::BacksUpEarly { variable };
        }
        match (self.dead_end, self.latest_failure) {
            (Some(stuck), _) if stuck == variable => Mistake::MissesDeadEnd { stuck },
            (_, Some(mistake)) => mistake,
            (Some(stuck), None) => Mistake::MissesDeadEnd { stuck },
            (None, None) => Mistake::WrongVariable,
        }
    }
}

/// The arcs that stood behind the one just revised.
fn waited_before<'a>(moment: &Moment<'a>) -> impl Iterator<Item = usize> + use<'a> {
    let requeued = match moment.event {
        Event::Revised { requeued, .. } => requeued,
        _ => 0,
    };
    moment.state.queue.iter().rev().skip(requeued).copied()
}
