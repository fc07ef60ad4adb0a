//! The searches that the path screen starts, and what it does with their results.

use super::keys::Methods;
use super::state::{Compared, Mode, Pair, PathScreen, Solution, Stepped};
use crate::budget::Budget;
use crate::course::Halt;
use crate::course::audit::audit;
use crate::course::check::ties_are_free;
use crate::notation::{Named, Result, bail, unknown};
use crate::present::course::audit::sentences;
use crate::present::draw::Ink;
use crate::present::limits;
use crate::present::paths::{Wording, algorithms, by_hand};
use crate::present::{Block, Document};
use crate::search::{Algorithm, Course};
use crate::session::Comparison;
use crate::session::by_hand::{Best, Hint, Playable};
use crate::session::paths::{Method, NextNode, Recording, Report, Request, SearchTask};
use crate::session::quiz::Quiz;
use crate::tui::framework::{Context, Control, Job, Playback};
use crate::tui::views::path::{Finished, PathView};

/// For a search that the user did not ask for.
const UNASKED_MEMORY: u64 = 128 << 20;
const FRONTIER_KEPT: usize = 24;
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
            then_stop: true,
            ..Recording::default()
        };
        let request = Request::recorded(self.algorithm, &self.task.options, recording);
        let mut report = self.task.solver()?.run(&request, budget)?;
        let Some(trace) = report.recorded.trace.take() else {
            let proof = D::proof(&report).unwrap_or_default();
            bail!("there is nothing to search: it is unsolvable. {proof}");
        };
        Ok(Stepped { report, trace })
    }

    /// The same search under the algorithm, the course or both that `rival` names.
    fn changed_to(&self, rival: &str) -> Result<Self> {
        let mut side = self.clone();
        for word in rival.split([' ', ',']).filter(|word| !word.is_empty()) {
            if let Ok(course) = Course::from_name("course", word) {
                side.task.options = self.task.options.under(course);
            } else if let Ok(method) = Method::parse(word) {
                side.algorithm = method.stepped();
            } else {
                let known = Method::all().map(Method::name).chain(Course::names());
                return Err(unknown("algorithm or course", word, known));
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

    /// Finds the score to beat, once the player has begun.
    pub(super) fn find_best(&mut self, context: &Context) {
        if self.best.is_some() || self.best_job.is_some() {
            return;
        }
        let task = self.play.task().clone();
        let work = move |budget: &Budget| {
            let modest = Budget {
                listener: None,
                memory: budget.memory.min(UNASKED_MEMORY),
                ..budget.clone()
            };
            Best::find(&task, &modest)
        };
        let keep = |screen: &mut Self, best, _: &mut Context| screen.best = best;
        self.best_job = Job::start(context, "", work, keep);
    }

    pub(super) fn hint(&mut self, context: &mut Context) {
        if self.play.is_solved() {
            return context.say(Ink::Good, "It is solved already.");
        }
        let task = self.play.task().clone();
        let position = self.play.position().clone();
        let work = move |budget: &Budget| V::Domain::hint(&task, &position, budget);
        self.job = Job::start(context, "Hint", work, |_, hint, context| {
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

    /// Records the search for stepping through, and then applies `control` to the recording.
    pub(super) fn record(&mut self, control: Option<Control>, context: &Context) {
        let side = self.side();
        let title = algorithms::title(side.algorithm);
        let work = move |budget: &Budget| side.record(budget);
        self.job = Job::start(
            context,
            title,
            work,
            move |screen: &mut Self, stepped, _| {
                screen.playback = Playback::new(stepped.trace.steps.len());
                if let Some(control) = control {
                    screen.playback.apply(control);
                }
                screen.mode = Mode::Steps(stepped);
            },
        );
    }

    pub(super) fn compare(&mut self, methods: Methods, context: &Context) {
        let task = self.play.remaining();
        let methods = match methods {
            Methods::Classic => Algorithm::CLASSIC.map(Method::Search).to_vec(),
            Methods::All => Method::textbook(),
        };
        let work = move |budget: &Budget| {
            let solver = task.solver()?;
            let run =
                |method, budget: &Budget| solver.run(&Request::new(method, &task.options), budget);
            Ok(Comparison::of_usual(&methods, budget, run)?.outcomes)
        };
        self.job = Job::start(context, "Comparing", work, Self::show_comparison);
    }

    fn show_comparison(&mut self, reports: Vec<Report<V::Domain>>, _: &mut Context) {
        let own = reports.iter().position(|it| it.method == self.method);
        let chosen = own.unwrap_or(0);
        self.mode = Mode::Compare(Compared { reports, chosen });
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
        self.job = Job::start(context, "Running both", work, Self::show_pair);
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
            Some((_, name)) => format!("Audit of {name}"),
            None => "Audit of h".into(),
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
        self.job = Job::start(context, "Auditing", work, Self::finish);
        Ok(())
    }

    pub(super) fn start_quiz(&mut self, context: &Context) {
        let task = self.play.remaining();
        let algorithm = self.method.stepped();
        let work =
            move |_: &Budget| NextNode::new(&task, algorithm, ties_are_free(&task, algorithm));
        self.job = Job::start(context, "Quiz", work, |screen: &mut Self, questions, _| {
            screen.mode = Mode::Quiz(Box::new(Quiz::new(questions, screen.score)));
        });
    }

    pub(super) fn new_exercise(&mut self, context: &mut Context) {
        let Some(draw) = V::EXERCISE else {
            return;
        };
        let seed = context.seed();
        let work = move |_: &Budget| draw(seed).map(Finished::Problem);
        self.job = Job::start(context, "Drawing a problem", work, Self::finish);
    }
}
