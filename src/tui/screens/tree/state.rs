//! What the tree screen holds, and what its actions do to that.

use super::settings::Shape;
use crate::adversarial::Strategy;
use crate::budget::Budget;
use crate::games::tree::{Solution, Tree};
use crate::notation::Result;
use crate::session::domains::tree::{TreeTask, suited_strategy};
use crate::session::domains::tree_choices::TreeChoices;
use crate::session::domains::tree_quiz::{Answer, TreeQuestions};
use crate::session::quiz::{Questions, Quiz, Score};
use crate::session::{History, Opening};
use crate::tui::framework::{Context, Job, Playback, Step};
use crate::tui::views::tree::{ChoicesView, StepsView, TreeView};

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
    /// The quiz on values, or on x.
    Choices(Quiz<TreeChoices>),
}

pub(crate) struct TreeScreen {
    pub(super) task: TreeTask,
    /// Of the task, or while the job runs, of the one before.
    pub(super) solution: Solution,
    pub(super) job: Option<Job<Self>>,
    pub(super) playback: Playback,
    pub(super) mode: Mode,
    /// Of the next random tree.
    pub(super) shape: Shape,
    earlier: History<TreeTask>,
    /// Over all quizzes.
    score: Score,
}

impl TreeScreen {
    pub(super) fn usual() -> Self {
        let task = TreeTask::default();
        let solution = task.solve();
        Self {
            task,
            playback: Playback::new(solution.steps()),
            solution,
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
        if self.is_in_quiz() && task.tree.has_chance() {
            task.rules.strategy = Strategy::Expectimax;
        } else if self.is_in_quiz() && task.rules.strategy == Strategy::Minimax {
            // Minimax has no α and β to ask about.
            task.rules.strategy = Strategy::AlphaBeta;
        }
        self.task = task.clone();
        self.job = None;
        if task.tree.nodes.len() <= MOST_NODES_SEARCHED_AT_ONCE {
            return self.show(task.solve());
        }
        let work = move |_: &Budget| Ok(task.solve());
        let show = |screen: &mut Self, solution, _: &mut Context| screen.show(solution);
        self.job = Job::start(context, phrase!("Searching the tree"), work, show);
    }

    fn is_in_quiz(&self) -> bool {
        matches!(self.mode, Mode::Quiz(_) | Mode::Choices(_))
    }

    fn show(&mut self, solution: Solution) {
        self.playback = Playback::new(solution.steps());
        self.solution = solution;
        match (&mut self.mode, &self.solution) {
            (Mode::Stepping, _) => {}
            (Mode::Editing { leaf }, Solution::Search(analysis)) => {
                *leaf %= analysis.tree.leaves().count()
            }
            (Mode::Editing { .. }, _) => self.mode = Mode::Stepping,
            (Mode::Quiz(_) | Mode::Choices(_), _) => self.ask_first_question(),
        }
    }

    /// Shows another task, in a way that can be undone.
    pub(super) fn change_to(&mut self, task: TreeTask, context: &Context) -> Result<()> {
        task.check()?;
        self.earlier.push(self.task.clone());
        self.search(task, context);
        Ok(())
    }

    /// Shows another tree, under the same rules if they suit it.
    pub(super) fn replace(&mut self, tree: Tree, context: &Context) -> Result<()> {
        self.change_to(self.task.with_tree(tree)?, context)
    }

    /// Takes a change from the menu.
    pub(super) fn change_rules(&mut self, mut task: TreeTask, context: &mut Context) -> Result<()> {
        if task.tree.levels != self.task.tree.levels {
            task.rules.strategy = suited_strategy(&task.tree).unwrap_or_default();
        }
        task.check()?;
        self.search(task, context);
        Ok(())
    }

    pub(super) fn undo(&mut self, context: &mut Context) {
        match self.earlier.undo() {
            Some(task) => self.search(task, context),
            None => context.say_nothing_to_undo(),
        }
    }

    pub(super) fn draw_random(&mut self, shape: Shape, context: &mut Context) -> Result<()> {
        let tree = Tree::random(shape.depth, shape.branching, &mut context.random)?;
        self.replace(tree, context)?;
        self.shape = shape;
        Ok(())
    }

    pub(super) fn choose_leaf(&mut self, step: Step) {
        if let Mode::Editing { leaf } = &mut self.mode {
            *leaf = step.wrapping(*leaf, self.solution.tree().leaves().count());
        }
    }

    /// The chosen leaf, as a node of the tree.
    pub(super) fn chosen_node(&self) -> Option<usize> {
        match self.mode {
            Mode::Editing { leaf } => self.solution.tree().leaves().nth(leaf),
            Mode::Stepping | Mode::Quiz(_) | Mode::Choices(_) => None,
        }
    }

    pub(super) fn set_leaf(&mut self, text: &str, context: &Context) -> Result<()> {
        let mut task = self.task.clone();
        // While a job runs, the leaf on show belongs to another tree.
        let Some(leaf) = self.chosen_node().filter(|_| self.job.is_none()) else {
            return Ok(());
        };
        task.tree.set_leaf(leaf, text)?;
        self.change_to(task, context)
    }

    pub(super) fn start_quiz(&mut self, context: &Context) {
        self.ask_first_question();
        self.search(self.task.clone(), context);
    }

    fn ask_first_question(&mut self) {
        if let Some(choices) = TreeChoices::of(&self.solution) {
            self.playback.go(0);
            self.mode = Mode::Choices(Quiz::new(choices, self.score));
        } else if let Solution::Search(analysis) = &self.solution {
            let questions = TreeQuestions::new(analysis.clone());
            self.playback.go(questions.steps_shown());
            self.mode = Mode::Quiz(Quiz::new(questions, self.score));
        }
    }

    /// With no answer, it takes the choice that is pointed at.
    pub(super) fn answer_quiz(&mut self, answer: Option<Answer>) -> Result<()> {
        if let Mode::Choices(quiz) = &mut self.mode {
            quiz.answer_pointed()?;
            self.score = quiz.score;
        }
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
        match &mut self.mode {
            Mode::Quiz(quiz) => point(quiz, step),
            Mode::Choices(quiz) => point(quiz, step),
            Mode::Stepping | Mode::Editing { .. } => {}
        }
    }

    pub(super) fn shown(&self) -> Shown<'_> {
        let solution = &self.solution;
        let playback = &self.playback;
        match (&self.mode, solution) {
            (Mode::Choices(quiz), _) => Shown::Choices(ChoicesView { solution, quiz }),
            (mode, Solution::Search(analysis)) => Shown::Search(TreeView {
                analysis,
                playback,
                chosen_leaf: self.chosen_node(),
                quiz: if let Mode::Quiz(quiz) = mode {
                    Some(quiz)
                } else {
                    None
                },
            }),
            _ => Shown::Steps(StepsView { solution, playback }),
        }
    }
}

pub(super) enum Shown<'a> {
    Search(TreeView<'a>),
    Steps(StepsView<'a>),
    Choices(ChoicesView<'a>),
}

/// It does not wrap round, since the arrows go on past the ends to the tabs and menu.
fn point<Q: Questions>(quiz: &mut Quiz<Q>, step: Step) {
    let last = quiz.questions.choices().len().saturating_sub(1);
    quiz.pointed = quiz.pointed.saturating_add_signed(step.offset()).min(last);
}
