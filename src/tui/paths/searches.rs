//! The searches that the path screen starts, and what it does with their results.

use super::super::job::Job;
use super::super::keys::Key;
use super::super::playback::Playback;
use super::super::screen::Context;
use super::{Mode, PathScreen, steps};
use crate::budget::{Budget, Limit, Meter};
use crate::lab::bridge;
use crate::lab::{Kind, Lesson, Method, NODES_EACH, Report, Request, Task, Watch};
use crate::notation::{Named, Result, error};
use crate::present::Block;
use crate::present::draw::Ink;
use crate::present::words::{counted, megabytes};
use crate::problems::puzzle::patterns::store::{BuildError, TableSet};
use crate::problems::puzzle::solver::missing_tables;
use crate::search::{Algorithm, Course, Status};

/// For a search that the user did not ask for.
const UNASKED_MEMORY: u64 = 128 << 20;
const FRONTIER_KEPT: usize = 24;

fn run(lesson: &Lesson, method: Method, budget: &Budget) -> Result<Report> {
    lesson
        .subject()?
        .run(&Request::new(method, &lesson.options), budget)
}

/// For an answer that is wanted soon.
fn without_proof(mut lesson: Lesson) -> Lesson {
    if let Task::Puzzle(setup) = &mut lesson.task {
        setup.prove = false;
    }
    lesson
}

fn recording(lesson: &Lesson, algorithm: Algorithm, budget: &Budget) -> Result<Report> {
    let steps = match &lesson.task {
        Task::Maze(_) => 50_000,
        Task::Puzzle(setup) if setup.start.tiles.len() > 100 => 100,
        _ => 3000,
    };
    let watch = Watch {
        steps,
        frontier: FRONTIER_KEPT,
        then_stop: true,
        ..Watch::default()
    };
    let report = lesson.subject()?.run(
        &Request::watching(algorithm, &lesson.options, watch),
        budget,
    )?;
    match (&report.trace, &report.proof) {
        (None, proof) => Err(error!(
            "there is nothing to search: it is unsolvable. {}",
            proof.as_deref().unwrap_or("")
        )),
        _ => Ok(report),
    }
}

impl PathScreen {
    /// The lesson from where the player stands, or from the start once that is the goal.
    pub(super) fn here(&self) -> Lesson {
        let mut lesson = self.lesson.clone();
        if !self.world.played(&lesson.task).1 {
            lesson.task = self.world.position(&lesson.task);
        }
        lesson
    }

    pub(super) fn solve(&mut self, context: &Context) {
        let (lesson, method) = (self.here(), self.method);
        let task = lesson.task.clone();
        self.job = Job::start(
            context,
            method.title(),
            move |budget| run(&lesson, method, budget),
            |screen: &mut Self, report, context| {
                report
                    .warning
                    .iter()
                    .for_each(|warning| context.say(Ink::Bad, warning));
                screen.playback = Playback::new(
                    report
                        .answer
                        .as_ref()
                        .map_or(0, |answer| answer.moves.len()),
                );
                if matches!(report.kind, Kind::Graph | Kind::Maze) {
                    screen.playback.go(usize::MAX);
                }
                screen.mode = Mode::Replay(task, report);
            },
        );
    }

    /// Finds the score to beat, once the player has begun.
    pub(super) fn find_best(&mut self, context: &Context) {
        if self.best.is_none() && self.best_job.is_none() {
            let lesson = without_proof(self.lesson.clone());
            let work = move |budget: &Budget| {
                run(
                    &lesson,
                    Method::AUTO,
                    &Budget {
                        listener: None,
                        memory: budget.memory.min(UNASKED_MEMORY),
                        ..budget.clone()
                    },
                )
            };
            self.best_job = Job::start(context, "", work, |screen: &mut Self, report, _| {
                screen.best = report
                    .answer
                    .map(|answer| (answer.moves.len(), answer.optimal))
            });
        }
    }

    pub(super) fn hint(&mut self, context: &mut Context) {
        if self.world.played(&self.lesson.task).1 {
            return context.say(Ink::Good, "It is solved already.");
        }
        if let Some(hint) = self.world.hint() {
            return context.say(Ink::Good, hint);
        }
        let lesson = without_proof(self.here());
        self.job = Job::start(
            context,
            "Hint",
            move |budget| run(&lesson, Method::AUTO, budget),
            |_: &mut Self, report, context| match &report.answer {
                Some(answer) if !answer.moves.is_empty() => {
                    context.say(
                        Ink::Good,
                        format!(
                            "Hint: {}. From here it takes {}{}.",
                            answer.moves[0],
                            if answer.optimal { "" } else { "at most " },
                            counted(answer.moves.len(), "move")
                        ),
                    );
                }
                _ => context.say(Ink::Plain, format!("No hint: {}.", report.verdict())),
            },
        );
    }

    /// Records the search for stepping through, and then applies a key to the playback.
    pub(super) fn record(&mut self, key: Option<Key>, context: &Context) {
        let (lesson, algorithm) = (self.here(), self.method.traceable());
        self.job = Job::start(
            context,
            algorithm.title(),
            move |budget| recording(&lesson, algorithm, budget),
            move |screen: &mut Self, report, _| {
                screen.playback = Playback::new(steps::trace(&report).steps.len());
                key.map(|key| screen.playback.key(key));
                screen.mode = Mode::Steps(report);
            },
        );
    }

    pub(super) fn compare(&mut self, is_all: bool, context: &Context) {
        let lesson = self.here();
        let work = move |budget: &Budget| {
            let (subject, budget) = (
                lesson.subject()?,
                Budget {
                    nodes: budget.nodes.or(Some(NODES_EACH)),
                    ..budget.clone()
                },
            );
            let algorithms = if is_all {
                &Algorithm::ALL[1..]
            } else {
                &Algorithm::CLASSIC[..]
            };
            let reports: Vec<Result<Report>> = algorithms
                .iter()
                .map(|algorithm| {
                    subject.run(
                        &Request::new(Method::Search(*algorithm), &lesson.options),
                        &budget,
                    )
                })
                .collect();
            let has_any = reports.iter().any(Result::is_ok);
            reports
                .into_iter()
                .filter(|report| report.is_ok() || !has_any)
                .collect()
        };
        self.job = Job::start(
            context,
            "Comparing",
            work,
            |screen: &mut Self, reports: Vec<Report>, _| {
                let row = reports
                    .iter()
                    .position(|report| report.method == screen.method)
                    .unwrap_or(0);
                screen.mode = Mode::Compare(reports, row);
            },
        );
    }

    /// `rival` names an algorithm, a course or both.
    pub(super) fn side_by_side(&mut self, rival: &str, context: &Context) -> Result<()> {
        let mut sides = [(); 2].map(|()| (self.here(), self.method.traceable()));
        for word in rival.split([' ', ',']).filter(|word| !word.is_empty()) {
            match Course::from_name("course", word) {
                Ok(course) => sides[1].0.options = self.lesson.options.under(course),
                Err(_) => {
                    sides[1].1 = Method::parse(word)
                        .map_err(|_| {
                            crate::notation::unknown(
                                "algorithm or course",
                                word,
                                Method::all().map(Method::name).chain(Course::names()),
                            )
                        })?
                        .traceable()
                }
            }
        }
        let work = move |budget: &Budget| {
            Ok([
                recording(&sides[0].0, sides[0].1, budget)?,
                recording(&sides[1].0, sides[1].1, budget)?,
            ])
        };
        self.job = Job::start(
            context,
            "Running both",
            work,
            |screen: &mut Self, pair: [Report; 2], _| {
                screen.playback = Playback::new(
                    pair.iter()
                        .map(|report| steps::trace(report).steps.len())
                        .max()
                        .unwrap_or(0),
                );
                screen
                    .playback
                    .go(steps::first_difference(&pair).map_or(0, |step| step + 1));
                screen.mode = Mode::SideBySide(pair.into());
            },
        );
        Ok(())
    }

    pub(super) fn audit(&mut self, rival: Option<String>, context: &Context) {
        let (lesson, name) = (
            self.lesson.clone(),
            self.lesson.choice("heuristic").unwrap_or("h".into()),
        );
        let work = move |budget: &Budget| bridge::audit(&lesson, rival.as_deref(), budget);
        self.job = Job::start(
            context,
            "Auditing",
            work,
            move |_: &mut Self, audit: Vec<String>, context| {
                context.page(
                    format!("Audit of {name}"),
                    audit
                        .into_iter()
                        .flat_map(|line| [Block::Text(line), Block::Code(" ".into())])
                        .collect(),
                );
            },
        );
    }

    pub(super) fn missing_tables(&self) -> Option<TableSet> {
        if let Task::Puzzle(setup) = &self.lesson.task {
            missing_tables(&setup.goal)
        } else {
            None
        }
    }

    pub(super) fn offer_tables(&self, context: &mut Context) {
        if let Some(set) = self.missing_tables() {
            context.ask(
                "tables",
                format!(
                    "Build the {set} tables? They take {} on disk. Type yes or no.",
                    megabytes(set.bytes().disk)
                ),
                "no",
            );
        }
    }

    pub(super) fn build_tables(&mut self, context: &Context) {
        let Some(set) = self.missing_tables() else {
            return;
        };
        let work = move |budget: &Budget| {
            set.build(&mut Meter::start(&Budget {
                time: None,
                ..budget.clone()
            }))
            .map_err(|failure| match failure {
                BuildError::Stopped(limit) => {
                    error!("the build {}, and wrote nothing", limit.cause())
                }
                BuildError::Failed(error) => error,
            })
        };
        self.job = Job::start(
            context,
            &format!("{set} tables"),
            work,
            move |_: &mut Self, (), context| {
                context.say(Ink::Good, format!("The {set} tables are built."));
            },
        );
    }
}

/// How a search ended, for the status line.
pub(super) fn outcome(report: &Report) -> (Ink, String) {
    let ink = match report.status {
        Status::Solved => Ink::Good,
        Status::Stopped(Limit::Cancelled) => Ink::Plain,
        Status::Exhausted if !report.has_goal => Ink::Good,
        _ => Ink::Bad,
    };
    (ink, report.headline())
}
