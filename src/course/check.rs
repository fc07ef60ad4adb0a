//! Checking an order of states, by steering the real search along it.

use super::{Diagnosis, Verdict, answer, clause, right_if, slips};
use crate::budget::{Budget, Limit};
use crate::export::json;
use crate::lab::{Followed, Lesson, Report, Request, Script, Subject, Watch};
use crate::notation::{Named, Result, bail};
use crate::present::words::counted;
use crate::search::{Algorithm, Course, DfsChild, Duplicates, GoalTest, Options, Status, Ties};
use std::sync::Arc;

/// Steps spent on trying copies of a state that differ only in their paths.
const FORK_STEPS: usize = 300_000;

type Mix = Vec<(&'static str, String)>;

pub(super) struct Attempt {
    pub report: Report,
    pub followed: Followed,
    pub is_right: bool,
    forks: Vec<usize>,
}

pub(crate) struct Checker<'a> {
    lesson: &'a Lesson,
    pub(super) subject: Arc<dyn Subject>,
    pub(super) algorithm: Algorithm,
    budget: &'a Budget,
    pub(super) states: Vec<String>,
}

impl<'a> Checker<'a> {
    pub fn new(
        lesson: &'a Lesson,
        algorithm: Algorithm,
        answer: &str,
        budget: &'a Budget,
    ) -> Result<Self> {
        let subject = lesson.subject()?;
        let states = answer::states(&*subject, answer)?;
        if states.is_empty() {
            bail!("the answer is empty; list the states in the order taken, such as 'S A B G'");
        }
        Ok(Self {
            lesson,
            subject,
            algorithm,
            budget,
            states,
        })
    }

    /// Whether ties, or the order among siblings, may fall any way.
    pub fn is_free(lesson: &Lesson, algorithm: Algorithm) -> bool {
        match algorithm {
            _ if algorithm.uses_priority() => lesson
                .options
                .ties
                .or(lesson.options.course.map(|_| Ties::Fifo))
                .is_none(),
            _ if algorithm.uses_stack() => {
                !lesson.fixes_child_order() && lesson.options.dfs_child.is_none()
            }
            _ => algorithm == Algorithm::Bfs && !lesson.fixes_child_order(),
        }
    }

    pub fn diagnose(&self) -> Result<Diagnosis> {
        let (options, is_free) = (
            &self.lesson.options,
            Self::is_free(self.lesson, self.algorithm),
        );
        let first = self.follow(&*self.subject, self.algorithm, options, is_free)?;
        if first.is_right {
            let ties = if is_free {
                ", with ties and siblings in any order"
            } else {
                ""
            };
            return Ok(Diagnosis::correct(format!(
                "Correct: {} can take these {}{ties}.",
                self.algorithm.title(),
                counted(self.states.len(), "state")
            )));
        }
        let step = first.followed.matched;
        let script = Script {
            states: self.states.clone(),
            is_free,
            implies_goal: false,
            forks: first.forks.clone(),
        };
        let watch = Watch {
            steps: step + 1,
            frontier: 50,
            script: Some(script),
            ..Watch::default()
        };
        let recorded = self.subject.run(
            &Request::watching(self.algorithm, options, watch),
            self.budget,
        )?;
        let mut diagnosis = Diagnosis {
            verdict: Verdict::Wrong,
            step: Some(step),
            expected: first
                .followed
                .allowed
                .iter()
                .map(|name| json::state(self.subject.kind(), name))
                .collect(),
            feedback: slips::explain(self, &first.followed, recorded.trace.as_ref(), is_free),
            ..Diagnosis::default()
        };
        self.other_rules(&first.report.rules, is_free, &mut diagnosis)?;
        Ok(diagnosis)
    }

    /// The rules in force, as every answer states them.
    pub fn rules(&self) -> Result<Report> {
        Ok(self
            .follow(&*self.subject, self.algorithm, &self.lesson.options, false)?
            .report)
    }

    /// How far another algorithm follows the answer under the same rules.
    pub(super) fn reach_of(&self, algorithm: Algorithm) -> usize {
        self.follow(&*self.subject, algorithm, &self.lesson.options, true)
            .map_or(0, |attempt| attempt.followed.matched)
    }

    /// The attempt that gets furthest along the answer.
    fn follow(
        &self,
        subject: &dyn Subject,
        algorithm: Algorithm,
        options: &Options,
        is_free: bool,
    ) -> Result<Attempt> {
        let run = |forks: Vec<usize>| {
            let script = Script {
                states: self.states.clone(),
                is_free,
                implies_goal: true,
                forks: forks.clone(),
            };
            let watch = Watch {
                steps: usize::from(subject.kind().has_boards()),
                script: Some(script),
                ..Watch::default()
            };
            let mut report =
                subject.run(&Request::watching(algorithm, options, watch), self.budget)?;
            if let Status::Stopped(limit @ (Limit::Time | Limit::Nodes | Limit::Memory)) =
                report.status
            {
                bail!("the check {}. {}", limit.cause(), limit.advice());
            }
            let followed = report.followed.take().unwrap_or_default();
            let rest = &self.states[followed.matched..];
            let goal = report.answer.as_ref().and_then(|answer| {
                if options.backward {
                    answer.path.first()
                } else {
                    answer.path.last()
                }
            });
            let names_goal = options.rules(algorithm).goal_test == GoalTest::Generate
                && rest.len() == 1
                && goal.is_some_and(|goal| subject.recognise(goal).as_ref() == Ok(&rest[0]));
            Result::Ok(Attempt {
                is_right: report.status != Status::Stopped(Limit::Cancelled)
                    && (rest.is_empty() || names_goal),
                report,
                followed,
                forks,
            })
        };
        let mut best = run(Vec::new())?;
        // Tied copies of a state lead to the same search, unless the rule looks at their paths.
        if options.rules(algorithm).duplicates != Duplicates::Path {
            return Ok(best);
        }
        let (mut forks, mut sizes) = (Vec::new(), best.followed.forks.clone());
        for _ in 0..FORK_STEPS / self.states.len() {
            forks.resize(sizes.len(), 0);
            let Some(last) =
                (0..sizes.len()).rfind(|fork| forks[*fork] + 1 < sizes[*fork] && !best.is_right)
            else {
                break;
            };
            forks.truncate(last + 1);
            forks[last] += 1;
            let attempt = run(forks.clone())?;
            sizes.clone_from(&attempt.followed.forks);
            if attempt.is_right || attempt.followed.matched > best.followed.matched {
                best = attempt;
            }
        }
        Ok(best)
    }

    /// Every mix of the four rules that can change this algorithm's trace.
    fn mixes(&self) -> Vec<Options> {
        let (algorithm, mut mixes) = (self.algorithm, Vec::new());
        for (&goal_test, &duplicates) in GoalTest::ALL
            .iter()
            .flat_map(|test| Duplicates::ALL.iter().map(move |rule| (test, rule)))
        {
            for &ties in &Ties::ALL[..if algorithm.uses_priority() {
                Ties::ALL.len()
            } else {
                1
            }] {
                for &dfs_child in
                    &DfsChild::ALL[..1 + usize::from(algorithm.uses_stack() || ties == Ties::Lifo)]
                {
                    let (goal_test, duplicates, ties, dfs_child) = (
                        Some(goal_test),
                        Some(duplicates),
                        Some(ties),
                        Some(dfs_child),
                    );
                    mixes.push(Options {
                        goal_test,
                        duplicates,
                        ties,
                        dfs_child,
                        ..self.lesson.options.clone()
                    });
                }
            }
        }
        mixes.retain(|_| algorithm.follows_rules());
        mixes
    }

    fn other_rules(&self, in_force: &Mix, is_free: bool, diagnosis: &mut Diagnosis) -> Result<()> {
        let own = |mix: &Mix| -> Mix {
            mix.iter()
                .filter(|(rule, _)| {
                    matches!(
                        *rule,
                        "goal-test" | "duplicates" | "ties" | "dfs-child" | "child-order"
                    )
                })
                .cloned()
                .collect()
        };
        let mut matches: Vec<Mix> = Vec::new();
        for options in self.mixes() {
            let attempt = self.follow(&*self.subject, self.algorithm, &options, false)?;
            matches.extend(attempt.is_right.then(|| own(&attempt.report.rules)));
        }
        let mut by_course = Vec::new();
        for &course in Course::ALL
            .iter()
            .filter(|_| self.algorithm.follows_rules())
        {
            let mut lesson = self.lesson.clone();
            lesson.options = lesson.options.under(course);
            let attempt =
                self.follow(&*lesson.subject()?, self.algorithm, &lesson.options, false)?;
            if attempt.is_right {
                by_course.push((course, own(&attempt.report.rules)));
                matches
                    .extend(Some(own(&attempt.report.rules)).filter(|mix| !matches.contains(mix)));
            }
        }
        let order_rule = if self.algorithm.uses_priority() {
            "ties"
        } else {
            "child-order"
        };
        if matches.is_empty() && is_free {
            for options in self.mixes().into_iter().filter(|mix| {
                mix.ties == Some(Ties::Fifo) && mix.dfs_child == Some(DfsChild::First)
            }) {
                let attempt = self.follow(&*self.subject, self.algorithm, &options, true)?;
                let loosened = own(&attempt.report.rules).into_iter().map(|(rule, value)| {
                    (
                        rule,
                        if rule == order_rule {
                            "any".into()
                        } else {
                            value
                        },
                    )
                });
                matches.extend(attempt.is_right.then(|| loosened.collect()));
            }
        }
        let is_open = |rule: &str| is_free && matches!(rule, "ties" | "dfs-child" | "child-order");
        let unstated = (
            "dfs-child",
            self.lesson
                .options
                .rules(self.algorithm)
                .dfs_child
                .to_string(),
        );
        let differences = |mix: &Mix| -> Mix {
            mix.iter()
                .filter(|pair| !in_force.contains(pair) && !is_open(pair.0) && **pair != unstated)
                .cloned()
                .collect()
        };
        matches.sort_by_key(|mix| {
            (
                differences(mix).len(),
                !by_course.iter().any(|course| course.1 == *mix),
            )
        });
        let Some(nearest) = matches.first().map(differences) else {
            return Ok(());
        };
        let users: Vec<&str> = by_course
            .iter()
            .filter(|(_, mix)| nearest.iter().all(|pair| mix.contains(pair)))
            .map(|(course, _)| course.title())
            .collect();
        let clauses: Vec<String> = nearest
            .iter()
            .map(|(rule, value)| format!("{} ({rule} {value})", clause(rule, value)))
            .collect();
        diagnosis.feedback[0] = right_if(
            &clauses,
            &users,
            &format!("step {}", diagnosis.step.unwrap_or(0) + 1),
        );
        (diagnosis.verdict, diagnosis.matches) = (Verdict::OtherRules, matches);
        diagnosis.courses = by_course.into_iter().map(|(course, _)| course).collect();
        Ok(())
    }
}
