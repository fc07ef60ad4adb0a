//! The searches that the path screen starts, and what it does with their results.

use super::keys::{Methods, Pace};
use super::state::{Compared, Mode, Pair, PathScreen, Solution, Stepped};
use super::survey::{classic_methods, run_each};
use crate::budget::{Budget, Limit};
use crate::course::Halt;
use crate::course::audit::audit;
use crate::course::check::ties_are_free;
use crate::notation::{Named, Result, bail, unknown};
use crate::present::course::audit::sentences;
use crate::present::draw::Ink;
use crate::present::limits;
use crate::present::paths::{Wording, algorithms, by_hand};
use crate::present::{Block, Document};
use crate::search::{Algorithm, Course, Status};
use crate::session::by_hand::{Hint, Playable};
use crate::session::paths::{Method, NextNode, Recording, Request, SearchTask, moments};
use crate::session::quiz::Quiz;
use crate::tui::framework::{Context, Control, Job, Playback, Step};
use crate::tui::views::path::{Finished, PathView};

const FRONTIER_KEPT: usize = 32;
const HEURISTIC_KEY: &str = "heuristic";

/// One search to record.
#[derive(Clone)]
struct Side<D> {
    task: SearchTask<D>,
    algorithm: Algorithm,
    steps: usize,
}

impl<D: Wording> Side<D> {
    fn record(&self, budget: &Budget) -> Result<Stepped<D>> {
        let recording = Recording {
            steps: self.steps,
            frontier: FRONTIER_KEPT,
            events: true,
            then_stop: true,
            ..Recording::default()
        };
        let request = Request::recorded(self.algorithm, &self.task.options, recording);
        let mut report = self.task.solver()?.run(&request, budget)?;
        let Some(trace) = report.recorded.trace.take() else {
            let proof = D::proof(&report).unwrap_or_default();
            bail!(
                "there is nothing to search: it is unsolvable. {proof}",
                proof
            );
        };
        let is_interrupted = matches!(
            report.found.status,
            Status::Stopped(
                Limit::Time | Limit::Nodes | Limit::Memory | Limit::Cost | Limit::Cancelled
            )
        );
        Ok(Stepped {
            moments: moments(&trace, !is_interrupted),
            report,
            trace,
        })
    }

    /// The same search under the algorithm, the course or both that `rival` names.
    fn changed_to(&self, rival: &str) -> Result<Self> {
        let mut side = self.clone();
        for word in rival.split([' ', ',']).filter(|word| !word.is_empty()) {
            if let Ok(course) = Course::from_name(phrase!("course"), word) {
                side.task.options = self.task.options.under(course);
            } else if let Ok(method) = Method::parse(word) {
                side.algorithm = method.stepped();
            } else {
                let known = Method::all().map(Method::name).chain(Course::names());
                return Err(unknown(phrase!("algorithm or course"), word, known));
            }
        }
        Ok(side)
    }
}

impl<V: PathView> PathScreen<V> {
    pub(super) fn solve(&mut self, context: &Context) {
        let task = self.play.remaining();
        let request = Request::new(self.method, &task.options);
        let title = algorithms::method_title(self.method);
        let work = move |budget: &Budget| {
            Ok(Solution {
                report: task.solver()?.run(&request, budget)?,
                problem: task.problem,
            })
        };
        self.job = Job::start(context, title, work, Self::show_solution);
    }

    fn show_solution(&mut self, solution: Solution<V::Domain>, context: &mut Context) {
        if let Some(warning) = &solution.report.found.warning {
            context.complain(warning);
        }
        let answer = solution.report.answer();
        self.playback = Playback::new(answer.map_or(0, |answer| answer.route.moves.len()));
        if V::IS_MAP {
            self.playback.go(self.playback.end);
        }
        self.mode = Mode::Replay(solution);
    }

    pub(super) fn hint(&mut self, context: &mut Context) {
        if self.play.is_solved() {
            return context.say(Ink::Good, phrase!("It is solved already."));
        }
        let task = self.play.task().clone();
        let position = self.play.position().clone();
        let work = move |budget: &Budget| V::Domain::hint(&task, &position, budget);
        self.job = Job::start(context, phrase!("Hint"), work, |_, hint, context| {
            let ink = match hint {
                Hint::Move { .. } => Ink::Good,
                Hint::None(_) => Ink::Plain,
            };
            context.say(ink, by_hand::hint(&hint));
        });
    }

    fn side(&self) -> Side<V::Domain> {
        Side {
            task: self.play.remaining(),
            algorithm: self.method.stepped(),
            steps: V::steps_recorded(self.play.problem()),
        }
    }

    /// Records the search for stepping through.
    pub(super) fn record(&mut self, pace: Pace, context: &Context) {
        let side = self.side();
        let title = algorithms::title(side.algorithm);
        let work = move |budget: &Budget| side.record(budget);
        self.job = Job::start(
            context,
            title,
            work,
            move |screen: &mut Self, stepped, _| {
                screen.playback = Playback::new(stepped.moments.len() - 1);
                match pace {
                    Pace::Paused => {}
                    Pace::OneStep => screen.playback.go(stepped.whole_step(0, Step::Forward)),
                    Pace::Running => screen.playback.apply(Control::RunOrPause),
                }
                screen.mode = Mode::Steps(stepped);
            },
        );
    }

    pub(super) fn compare(&mut self, methods: Methods, context: &Context) {
        let task = self.play.remaining();
        let list = match methods {
            Methods::Classic => classic_methods(),
            Methods::All => Method::textbook(),
        };
        let work = move |budget: &Budget| run_each(task, &list, budget);
        self.job = Job::start(
            context,
            phrase!("Comparing"),
            work,
            move |screen: &mut Self, reports, _| {
                let own = reports.iter().position(|it| it.method == screen.method);
                screen.mode = Mode::Compare(Compared {
                    methods,
                    reports,
                    chosen: own.unwrap_or(0),
                });
            },
        );
    }

    pub(super) fn side_by_side(&mut self, rival: &str, context: &Context) -> Result<()> {
        let left = self.side();
        let right = left.changed_to(rival)?;
        let work = move |budget: &Budget| {
            let left = left.record(budget)?;
            let right = right.record(budget)?;
            Ok(Box::new(Pair {
                difference: left.trace.first_difference(&right.trace),
                left,
                right,
            }))
        };
        self.job = Job::start(context, phrase!("Running both"), work, Self::show_pair);
        Ok(())
    }

    fn show_pair(&mut self, pair: Box<Pair<V::Domain>>, _: &mut Context) {
        let steps = pair.left.trace.steps.len();
        self.playback = Playback::new(steps.max(pair.right.trace.steps.len()));
        self.playback.go(pair.difference.map_or(0, |step| step + 1));
        self.mode = Mode::SideBySide(pair);
    }

    /// `rival` is a heuristic to test for dominance.
    pub(super) fn audit(&mut self, rival: Option<&str>, context: &Context) -> Result<()> {
        let task = self.play.task().clone();
        let rival = rival.map(str::to_owned);
        if let Some(rival) = &rival {
            // A mistyped name is refused at once, so that its field stays open.
            task.clone()
                .with(&[(HEURISTIC_KEY.to_owned(), rival.clone())])?;
        }
        let mut settings = task.stored().into_iter();
        let title = match settings.find(|(key, _)| key == HEURISTIC_KEY) {
            Some((_, name)) => tr!("Audit of {name}", name),
            None => phrase!("Audit of h").into(),
        };
        let work = move |budget: &Budget| {
            let audit = match audit(&task, rival.as_deref(), budget) {
                Ok(audit) => audit,
                Err(Halt::Refused(error)) => return Err(error),
                Err(Halt::Stopped(limit)) => {
                    bail!("the audit is unfinished. {}", limits::stopped(limit))
                }
            };
            let mut document = Document::new();
            for sentence in sentences(&audit) {
                document.extend([Block::Text(sentence), Block::Code(" ".into())]);
            }
            Ok(Finished::Page { title, document })
        };
        self.job = Job::start(context, phrase!("Auditing"), work, Self::finish);
        Ok(())
    }

    pub(super) fn start_quiz(&mut self, context: &Context) {
        let task = self.play.remaining();
        let algorithm = self.method.stepped();
        let work =
            move |_: &Budget| NextNode::new(&task, algorithm, ties_are_free(&task, algorithm));
        self.job = Job::start(
            context,
            phrase!("Quiz"),
            work,
            |screen: &mut Self, questions, _| {
                screen.mode = Mode::Quiz(Box::new(Quiz::new(questions, screen.score)));
            },
        );
    }

    pub(super) fn new_exercise(&mut self, context: &mut Context) {
        let Some(draw) = V::EXERCISE else {
            return;
        };
        let seed = context.seed();
        let work = move |_: &Budget| draw(seed).map(Finished::Problem);
        self.job = Job::start(context, phrase!("Drawing a problem"), work, Self::finish);
    }
}
