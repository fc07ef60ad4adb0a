//! What the screen of constraint problems holds, and what its actions do to that.

use crate::budget::Budget;
use crate::csp::{Propagation, State};
use crate::notation::{Named, Result};
use crate::present::domains::csp::constraint_graph;
use crate::present::draw::Figure;
use crate::problems::csp::Problem;
use crate::session::domains::csp::quiz::CspQuestions;
use crate::session::domains::csp::{CspTask, Detail, Method, Report};
use crate::session::quiz::{Questions, Quiz, Score};
use crate::session::saved::Work;
use crate::session::{Configurable, History, Opening, Setting};
use crate::tui::framework::{Context, Job, Playback, Step};
use crate::tui::views::csp::CspView;
use std::sync::Arc;

const UNDO_LEVELS: usize = 50;
const MOST_STEPS: usize = 2_000;
/// Of a large problem, only so many bytes of steps are kept.
const MOST_STEP_BYTES: usize = 20 << 20;
/// Where the user has set no limit.
const MOST_NODES: u64 = 1_000_000;

const EXAMPLES: [&str; 5] = [
    "australia",
    "A, B, C, D: 1..4\nA > B\nB > C\nC != D\nA + D = 5\nB != D\n",
    "# Four queens, each in a row of its own column.
A, B, C, D: 1..4
A != B and abs(A - B) != 1
A != C and abs(A - C) != 2
A != D and abs(A - D) != 3
B != C and abs(B - C) != 1
B != D and abs(B - D) != 2
C != D and abs(C - D) != 1
",
    "TWO+TWO=FOUR",
    "zebra",
];

impl Work for CspTask {
    fn settings() -> Vec<Setting<Self>> {
        let problem = Setting::checked(
            "problem",
            phrase!("The variables and their constraints."),
            |task: &Self| task.problem.text.trim().to_owned(),
            |task, text| {
                *task = task.on(Problem::parse(&text)?);
                Ok(())
            },
        );
        let mut settings = vec![problem];
        settings.extend(<Self as Configurable>::settings());
        settings
    }
}

pub(crate) struct CspScreen {
    pub(super) task: CspTask,
    /// Of the task, or while the job runs, of the one before.
    pub(super) report: Arc<Report>,
    pub(super) graph: Figure,
    pub(super) job: Option<Job<Self>>,
    pub(super) playback: Playback,
    pub(super) quiz: Option<Quiz<CspQuestions>>,
    /// A place in [`EXAMPLES`].
    example: usize,
    earlier: History<CspTask>,
    /// Over all quizzes.
    score: Score,
}

fn record(task: &CspTask, budget: &Budget) -> Report {
    let csp = &task.problem.csp;
    let step_bytes = State::declared(csp).bytes() + size_of_val(&csp.arcs[..]);
    let detail = Detail {
        has_order: false,
        steps: Some(MOST_STEPS.min(MOST_STEP_BYTES / step_bytes)),
    };
    task.record(detail, &budget.or_nodes(MOST_NODES))
}

fn playback_of(report: &Report) -> Playback {
    Playback::new(report.steps.len().saturating_sub(1))
}

impl CspScreen {
    pub(super) fn usual() -> Self {
        let mut task = CspTask::default();
        task.rules.propagation = Propagation::Forward;
        let report = record(&task, &Budget::default());
        Self {
            graph: constraint_graph(&task.problem),
            task,
            playback: playback_of(&report),
            report: Arc::new(report),
            job: None,
            quiz: None,
            example: 0,
            earlier: History::keeping(UNDO_LEVELS),
            score: Score::default(),
        }
    }

    pub(super) fn opened(opening: &Opening, context: &mut Context) -> Option<Self> {
        let task = opening.request()?;
        let mut screen = Self::usual();
        screen.search(task, context);
        Some(screen)
    }

    /// Starts the search afresh, and the quiz with it if there is one.
    fn search(&mut self, task: CspTask, context: &Context) {
        self.task = task.clone();
        let work =
            move |budget: &Budget| Ok((record(&task, budget), constraint_graph(&task.problem)));
        let show = |screen: &mut Self, (report, graph), _: &mut Context| screen.show(report, graph);
        self.job = Job::start(context, phrase!("Searching"), work, show);
    }

    fn show(&mut self, report: Report, graph: Figure) {
        self.playback = playback_of(&report);
        self.graph = graph;
        self.report = Arc::new(report);
        if self.quiz.take().is_some() && self.task.method.has_trace() {
            self.ask_first_question();
        }
    }

    /// Shows another task, in a way that can be undone.
    pub(super) fn change_to(&mut self, task: CspTask, context: &Context) {
        self.earlier.push(self.task.clone());
        self.search(task, context);
    }

    pub(super) fn undo(&mut self, context: &mut Context) {
        match self.earlier.undo() {
            Some(task) => self.search(task, context),
            None => context.say_nothing_to_undo(),
        }
    }

    pub(super) fn show_next_example(&mut self, context: &Context) -> Result<()> {
        self.example = (self.example + 1) % EXAMPLES.len();
        let problem = Problem::parse(EXAMPLES[self.example])?;
        self.change_to(self.task.on(problem), context);
        Ok(())
    }

    /// Forward checking is passed over if nothing is assigned, since it would do nothing.
    pub(super) fn try_next_method(&mut self, context: &Context) {
        let mut method = self.task.method.cycled(1);
        if method == Method::Forward && self.task.given.is_empty() {
            method = method.cycled(1);
        }
        self.change_to(self.task.by(method), context);
    }

    pub(super) fn start_quiz(&mut self, context: &Context) {
        self.ask_first_question();
        if !self.task.method.has_trace() {
            self.change_to(self.task.by(Method::Backtrack), context);
        }
    }

    fn ask_first_question(&mut self) {
        self.playback.go(0);
        let questions = CspQuestions::new(self.report.clone());
        self.quiz = Some(Quiz::new(questions, self.score));
    }

    pub(super) fn answer_quiz(&mut self) -> Result<()> {
        if let Some(quiz) = &mut self.quiz {
            quiz.answer_pointed()?;
            self.score = quiz.score;
            self.playback.go(quiz.questions.shown);
        }
        Ok(())
    }

    pub(super) fn point_in_quiz(&mut self, step: Step) {
        if let Some(quiz) = &mut self.quiz {
            let last = quiz.questions.choices().len().saturating_sub(1);
            quiz.pointed = quiz.pointed.saturating_add_signed(step.offset()).min(last);
        }
    }

    pub(super) fn csp_view(&self) -> CspView<'_> {
        CspView {
            report: &self.report,
            graph: &self.graph,
            playback: &self.playback,
            quiz: self.quiz.as_ref(),
        }
    }
}
