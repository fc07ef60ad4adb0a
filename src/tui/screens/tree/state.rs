//! What the tree screen holds, and what its actions do to that.

use super::settings::Shape;
use crate::adversarial::{Score as Value, Strategy};
use crate::budget::Budget;
use crate::games::tree::{Analysis, Tree};
use crate::notation::Result;
use crate::session::domains::tree::TreeTask;
use crate::session::domains::tree_quiz::{Answer, TreeQuestions};
use crate::session::quiz::{Questions, Quiz, Score};
use crate::session::{History, Opening};
use crate::tui::framework::{Context, Job, Playback, Step};
use crate::tui::views::tree::TreeView;
use std::rc::Rc;

const UNDO_LEVELS: usize = 20;
/// A larger tree is searched by a job.
const MOST_NODES_SEARCHED_AT_ONCE: usize = 2_000;

pub(super) enum Mode {
    Stepping,
    /// `leaf` is a place among the leaves.
    Editing {
        leaf: usize,
    },
    Quiz(Quiz<TreeQuestions>),
}

pub(crate) struct TreeScreen {
    pub(super) task: TreeTask,
    /// Of the task, or while the job runs, of the one before.
    pub(super) analysis: Rc<Analysis>,
    pub(super) job: Option<Job<Self>>,
    pub(super) playback: Playback,
    pub(super) mode: Mode,
    /// Of the next random tree.
    pub(super) shape: Shape,
    earlier: History<Tree>,
    /// Over all quizzes.
    score: Score,
}

impl TreeScreen {
    pub(super) fn usual() -> Self {
        let task = TreeTask::default();
        let analysis = task.analyse();
        Self {
            task,
            playback: Playback::new(analysis.steps.len()),
            analysis: analysis.into(),
            job: None,
            mode: Mode::Stepping,
            shape: Shape::default(),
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
    pub(super) fn search(&mut self, mut task: TreeTask, context: &Context) {
        // Minimax has no α and β to ask about.
        if matches!(self.mode, Mode::Quiz(_)) && task.rules.strategy == Strategy::Minimax {
            task.rules.strategy = Strategy::AlphaBeta;
        }
        self.task = task.clone();
        self.job = None;
        if task.tree.nodes.len() <= MOST_NODES_SEARCHED_AT_ONCE {
            return self.show(task.analyse());
        }
        let work = move |_: &Budget| Ok(task.analyse());
        let show = |screen: &mut Self, analysis, _: &mut Context| screen.show(analysis);
        self.job = Job::start(context, "Searching the tree", work, show);
    }

    fn show(&mut self, analysis: Analysis) {
        self.playback = Playback::new(analysis.steps.len());
        self.analysis = analysis.into();
        match &mut self.mode {
            Mode::Stepping => {}
            Mode::Editing { leaf } => *leaf %= self.analysis.tree.leaves().count(),
            Mode::Quiz(_) => self.ask_first_question(),
        }
    }

    /// Shows another task, in a way that can be undone.
    pub(super) fn change_to(&mut self, task: TreeTask, context: &Context) {
        self.earlier.push(self.task.tree.clone());
        self.search(task, context);
    }

    /// Shows another tree under the same rules.
    pub(super) fn replace(&mut self, mut tree: Tree, context: &Context) {
        tree.root = self.task.tree.root;
        let rules = self.task.rules;
        self.change_to(TreeTask { tree, rules }, context);
    }

    pub(super) fn undo(&mut self, context: &mut Context) {
        let rules = self.task.rules;
        match self.earlier.undo() {
            Some(tree) => self.search(TreeTask { tree, rules }, context),
            None => context.say_nothing_to_undo(),
        }
    }

    pub(super) fn draw_random(&mut self, shape: Shape, context: &mut Context) -> Result<()> {
        let tree = Tree::random(shape.depth, shape.branching, &mut context.random)?;
        self.replace(tree, context);
        self.shape = shape;
        Ok(())
    }

    pub(super) fn choose_leaf(&mut self, step: Step) {
        if let Mode::Editing { leaf } = &mut self.mode {
            *leaf = step.wrapping(*leaf, self.analysis.tree.leaves().count());
        }
    }

    /// The chosen leaf, as a node of the tree.
    pub(super) fn chosen_node(&self) -> Option<usize> {
        match self.mode {
            Mode::Editing { leaf } => self.analysis.tree.leaves().nth(leaf),
            Mode::Stepping | Mode::Quiz(_) => None,
        }
    }

    pub(super) fn set_leaf(&mut self, value: Value, context: &Context) {
        if let Some(leaf) = self.chosen_node() {
            let mut tree = self.analysis.tree.clone();
            tree.nodes[leaf].value = Some(value);
            self.replace(tree, context);
        }
    }

    pub(super) fn start_quiz(&mut self, context: &Context) {
        self.ask_first_question();
        self.search(self.task.clone(), context);
    }

    fn ask_first_question(&mut self) {
        let questions = TreeQuestions::new(self.analysis.clone());
        self.playback.go(questions.steps_shown());
        self.mode = Mode::Quiz(Quiz::new(questions, self.score));
    }

    /// With no answer, it takes the choice that is pointed at.
    pub(super) fn answer_quiz(&mut self, answer: Option<Answer>) -> Result<()> {
        if let Mode::Quiz(quiz) = &mut self.mode {
            match answer {
                Some(answer) => quiz.answer(answer)?,
                None => quiz.answer_pointed()?,
            }
            self.score = quiz.score;
            self.playback.go(quiz.questions.steps_shown());
        }
        Ok(())
    }

    pub(super) fn point_in_quiz(&mut self, step: Step) {
        if let Mode::Quiz(quiz) = &mut self.mode {
            // It does not wrap round, since the arrows go on past the ends to the tabs and menu.
            let last = quiz.questions.choices().len().saturating_sub(1);
            quiz.pointed = quiz.pointed.saturating_add_signed(step.offset()).min(last);
        }
    }

    pub(super) fn tree_view(&self) -> TreeView<'_> {
        TreeView {
            analysis: &self.analysis,
            playback: &self.playback,
            chosen_leaf: self.chosen_node(),
            quiz: match &self.mode {
                Mode::Quiz(quiz) => Some(quiz),
                Mode::Stepping | Mode::Editing { .. } => None,
            },
        }
    }
}
