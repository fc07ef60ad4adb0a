//! The tree screen: minimax and α-β a step at a time.

mod settings;

use crate::adversarial::Strategy;
use crate::games::tree::{self, Analysis, Tree};
use crate::notation::Result;
use crate::present::domains::tree as wording;
use crate::present::{Block, Document};
use crate::session::domains::tree::TreeTask;
use crate::session::domains::tree_quiz::{Answer, Asked, TreeQuestions, read_window};
use crate::session::quiz::{Questions, Quiz, Score};
use crate::session::{Configurable, History, Opening};
use crate::tui::ScreenEntry;
use crate::tui::framework::{
    Binding, Context, Control, Key, MenuRow, Playback, ProblemFile, Prompt, Reply, Screen, Step,
};
use crate::tui::views::tree::TreeView;
use crate::tui::widgets::Line;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use settings::Shape;
use std::rc::Rc;

const UNDO_LEVELS: usize = 20;

pub(crate) enum Action {
    Playback(Control),
    ChooseLeaf(Step),
    EditLeaf,
    TypeTree,
    RandomTree,
    Undo,
    StartQuiz,
    /// Opens the field for α and β, with the character that began it if one did.
    TypeWindow(Option<char>),
    Answer(Answer),
    LeaveQuiz,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Field {
    Tree,
    Leaf,
    Window,
}

pub(crate) struct TreeScreen {
    analysis: Rc<Analysis>,
    playback: Playback,
    /// The place among the leaves of the one that the arrows have chosen.
    leaf: Option<usize>,
    /// Of the next random tree.
    shape: Shape,
    earlier: History<Tree>,
    quiz: Option<Quiz<TreeQuestions>>,
    /// Over all quizzes.
    score: Score,
}

pub(crate) fn entry() -> ScreenEntry {
    ScreenEntry::new("Tree", "Tree", TreeScreen::usual, TreeScreen::opened)
}

impl TreeScreen {
    fn new(task: TreeTask) -> Self {
        let analysis = task.analyse();
        Self {
            playback: Playback::new(analysis.steps.len()),
            analysis: analysis.into(),
            leaf: None,
            shape: Shape::default(),
            earlier: History::keeping(UNDO_LEVELS),
            quiz: None,
            score: Score::default(),
        }
    }

    pub fn usual() -> Self {
        Self::new(TreeTask::default())
    }

    pub fn opened(opening: &Opening, _context: &mut Context) -> Option<Self> {
        opening.request().map(Self::new)
    }

    fn task(&self) -> TreeTask {
        self.task_for(self.analysis.tree.clone())
    }

    fn task_for(&self, tree: Tree) -> TreeTask {
        let rules = self.analysis.settings;
        TreeTask { tree, rules }
    }

    /// Starts the search afresh, and the quiz with it if there is one.
    fn show(&mut self, task: TreeTask) {
        if self.quiz.is_some() {
            self.start_quiz(task);
        } else {
            self.search(task);
        }
    }

    fn search(&mut self, task: TreeTask) {
        let leaves = task.tree.leaves().count();
        self.leaf = self.leaf.filter(|leaf| *leaf < leaves);
        self.analysis = task.analyse().into();
        self.playback = Playback::new(self.analysis.steps.len());
    }

    /// Shows another tree under the same rules, in a way that can be undone.
    fn replace(&mut self, mut tree: Tree) {
        tree.root = self.analysis.tree.root;
        self.earlier.push(self.analysis.tree.clone());
        self.show(self.task_for(tree));
    }

    fn draw_random(&mut self, shape: Shape, context: &mut Context) -> Result<()> {
        let tree = Tree::random(shape.depth, shape.branching, &mut context.random)?;
        self.replace(tree);
        self.shape = shape;
        Ok(())
    }

    fn choose_leaf(&mut self, step: Step) {
        let leaves = self.analysis.tree.leaves().count();
        self.leaf = Some(self.leaf.map_or(0, |leaf| step.wrapping(leaf, leaves)));
    }

    /// The chosen leaf, as a node of the tree.
    fn chosen_node(&self) -> Option<usize> {
        self.analysis.tree.leaves().nth(self.leaf?)
    }

    fn ask_for_leaf(&mut self) -> Prompt<Field> {
        self.leaf.get_or_insert(0);
        let nodes = &self.analysis.tree.nodes;
        let value = self.chosen_node().and_then(|leaf| nodes[leaf].value);
        Prompt::new(Field::Leaf, "Type the marked leaf's value.").suggesting(value.unwrap_or(0.0))
    }

    fn set_leaf(&mut self, value: f64) {
        if let Some(leaf) = self.chosen_node() {
            let mut tree = self.analysis.tree.clone();
            tree.nodes[leaf].value = Some(value);
            self.replace(tree);
        }
    }

    fn start_quiz(&mut self, mut task: TreeTask) {
        // Minimax has no α and β to ask about.
        if task.rules.strategy == Strategy::Minimax {
            task.rules.strategy = Strategy::AlphaBeta;
        }
        self.leaf = None;
        self.search(task);
        let questions = TreeQuestions::new(self.analysis.clone());
        self.playback.go(questions.steps_shown());
        self.quiz = Some(Quiz::new(questions, self.score));
    }

    fn answer_quiz(&mut self, answer: Answer) -> Result<()> {
        if let Some(quiz) = &mut self.quiz {
            quiz.answer(answer)?;
            self.score = quiz.score;
            self.playback.go(quiz.questions.steps_shown());
        }
        Ok(())
    }

    fn tree_view(&self) -> TreeView<'_> {
        TreeView {
            analysis: &self.analysis,
            playback: &self.playback,
            chosen_leaf: self.chosen_node(),
            quiz: self.quiz.as_ref(),
        }
    }
}

fn quiz_bindings(questions: &TreeQuestions) -> Vec<Binding<Action>> {
    let type_digit = |digit| Action::TypeWindow(Some(char::from(b'0' + digit)));
    let mut bindings = match questions.question().map(|question| question.asked) {
        Some(Asked::Window { .. }) => vec![
            Binding::new(Key::Enter, Action::TypeWindow(None), "answer"),
            Binding::digits(type_digit, "type α and β"),
            Binding::new('-', Action::TypeWindow(Some('-')), "type -inf"),
        ],
        Some(Asked::Cut) => vec![
            Binding::new('c', Action::Answer(Answer::Cut), "cut"),
            Binding::new('g', Action::Answer(Answer::GoOn), "go on"),
        ],
        None => Vec::new(),
    };
    bindings.extend([
        Binding::new('n', Action::RandomTree, "new tree"),
        Binding::settings(),
        Binding::new(Key::Esc, Action::LeaveQuiz, "back"),
    ]);
    bindings
}

impl Screen for TreeScreen {
    type Action = Action;
    type Field = Field;
    type Work = TreeTask;

    fn bindings(&self) -> Vec<Binding<Action>> {
        if let Some(quiz) = &self.quiz {
            return quiz_bindings(&quiz.questions);
        }
        let [run, step, ends, speed] = self.playback.controls(Action::Playback);
        let jump_to_end = Action::Playback(Control::Jump(Step::Forward));
        vec![
            Binding::new(Key::Enter, jump_to_end, "solve"),
            run,
            step,
            Binding::left_right(Action::ChooseLeaf, "leaf"),
            Binding::new('e', Action::EditLeaf, "edit leaf"),
            Binding::new('t', Action::TypeTree, "type"),
            Binding::new('n', Action::RandomTree, "random"),
            Binding::settings(),
            Binding::new('z', Action::StartQuiz, "quiz"),
            Binding::new('u', Action::Undo, "undo"),
            Binding::export(),
            ends,
            speed,
            Binding::open(),
            Binding::save(),
        ]
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Reply<Field> {
        match action {
            Action::Playback(control) => {
                self.playback.apply(control);
                self.leaf = None;
            }
            Action::ChooseLeaf(step) => self.choose_leaf(step),
            Action::EditLeaf => return Ok(Some(self.ask_for_leaf())),
            Action::TypeTree => {
                let question = "Type or paste a tree as nested lists, such as [[3,5],[2,9]].";
                let prompt = Prompt::new(Field::Tree, question);
                return Ok(Some(prompt.suggesting(&self.analysis.tree)));
            }
            Action::RandomTree => self.draw_random(self.shape, context)?,
            Action::Undo => match self.earlier.undo() {
                Some(tree) => self.show(self.task_for(tree)),
                None => context.say_nothing_to_undo(),
            },
            Action::StartQuiz => self.start_quiz(self.task()),
            Action::TypeWindow(first) => {
                let mut prompt = Prompt::new(Field::Window, "Type α then β, with inf for ∞.");
                if let Some(first) = first {
                    prompt = prompt.begun_with(first);
                }
                return Ok(Some(prompt));
            }
            Action::Answer(answer) => self.answer_quiz(answer)?,
            Action::LeaveQuiz => self.quiz = None,
        }
        Ok(None)
    }

    fn view(&self, area: Rect, frame: &mut Buffer) {
        self.tree_view().draw(area, frame);
    }

    fn status(&self) -> Line {
        self.tree_view().status()
    }

    fn menu(&self) -> Vec<MenuRow<Self>> {
        let change_rules = |screen: &mut Self, task, _: &mut Context| {
            screen.show(task);
            Ok(())
        };
        let mut rows = MenuRow::all(TreeTask::settings(), self.task(), change_rules);
        rows.extend(MenuRow::all(
            Shape::settings(),
            self.shape,
            Self::draw_random,
        ));
        rows
    }

    fn answer(&mut self, field: Field, text: &str, _: &mut Context) -> Reply<Field> {
        match field {
            Field::Tree => self.replace(Tree::parse(text, None)?),
            Field::Leaf => self.set_leaf(tree::leaf(text)?),
            Field::Window => self.answer_quiz(Answer::Window(read_window(text)?))?,
        }
        Ok(None)
    }

    fn problem_field(&self) -> Option<Field> {
        Some(Field::Tree)
    }

    fn file(&self) -> Option<ProblemFile> {
        Some(ProblemFile {
            usual_name: "tree.txt",
            text: format!("{}\n", self.analysis.tree),
        })
    }

    fn export(&self) -> Document {
        let mut document = wording::document(&self.analysis);
        document.push(Block::Table(wording::steps_table(&self.analysis)));
        document
    }

    fn work(&self) -> Option<TreeTask> {
        Some(self.task())
    }

    fn restore(&mut self, task: TreeTask, _: &mut Context) -> Result<()> {
        self.earlier.push(self.analysis.tree.clone());
        self.show(task);
        Ok(())
    }

    fn playback(&mut self) -> Option<&mut Playback> {
        Some(&mut self.playback)
    }
}
