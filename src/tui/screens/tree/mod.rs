//! The tree screen: minimax and α-β a step at a time. `state` is what it holds and does, and this
//! file its keys.

mod settings;
mod state;

use crate::games::tree::{Solution, Tree};
use crate::notation::{Result, bail};
use crate::present::domains::tree::solution;
use crate::present::{Block, Document};
use crate::session::Configurable;
use crate::session::domains::tree::TreeTask;
use crate::session::domains::tree_choices::TreeChoices;
use crate::session::domains::tree_quiz::{Answer, Asked, TreeQuestions, read_window};
use crate::session::quiz::Questions;
use crate::tui::ScreenEntry;
use crate::tui::framework::{
    Binding, Context, Control, Job, Key, MenuRow, Playback, ProblemFile, Prominence, Prompt, Reply,
    Screen, Step,
};
use crate::tui::widgets::Line;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use settings::Shape;
use state::{Mode, Shown, TreeScreen};

pub(crate) enum Action {
    Playback(Control),
    EditLeaves,
    ChooseLeaf(Step),
    /// Opens a field, with the character that began it if one did.
    Type(Field, Option<char>),
    RandomTree,
    Undo,
    StartQuiz,
    Point(Step),
    AnswerPointed,
    Answer(Answer),
    Back,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Field {
    Tree,
    Leaf,
    Window,
}

pub(crate) fn entry() -> ScreenEntry {
    ScreenEntry::new("Tree", "Tree", TreeScreen::usual, TreeScreen::opened)
}

impl TreeScreen {
    fn stepping_bindings(&self) -> Vec<Binding<Action>> {
        let [run, step, ends, speed] = self.playback.controls(Action::Playback);
        let jump = |step| Action::Playback(Control::Jump(step));
        let enter = if self.playback.is_at_end() {
            Binding::new(Key::Enter, jump(Step::Back), phrase!("start again"))
        } else {
            Binding::new(Key::Enter, jump(Step::Forward), phrase!("solve"))
        };
        vec![
            Binding::left_right(
                |step| Action::Playback(Control::Step(step)),
                phrase!("step"),
            ),
            enter,
            run.also('v', Action::Playback(Control::Step(Step::Forward))),
            Binding::new('z', Action::StartQuiz, phrase!("quiz")),
            Binding::new('e', Action::EditLeaves, phrase!("edit"))
                .described(phrase!("edit the leaves")),
            Binding::new('n', Action::RandomTree, phrase!("random"))
                .described(phrase!("draw a random tree")),
            Binding::new('t', Action::Type(Field::Tree, None), phrase!("type"))
                .described(phrase!("type a tree")),
            Binding::settings(),
            Binding::new('u', Action::Undo, phrase!("undo")),
            step.shown(Prominence::Never),
            ends,
            speed,
            Binding::export(),
            Binding::open(),
            Binding::save(),
        ]
    }

    fn prompt(&self, field: Field) -> Prompt<Field> {
        match field {
            Field::Tree => {
                let question = phrase!(
                    "Type or paste a tree, such as [[3,5],[2,x]] or A: B, 4; B: chance 1, 9."
                );
                let text = self.task.tree.to_string();
                Prompt::new(field, question).suggesting(text.replace('\n', "; "))
            }
            Field::Leaf => {
                let nodes = &self.solution.tree().nodes;
                let value = self.chosen_node().and_then(|leaf| nodes[leaf].value);
                Prompt::new(field, phrase!("Type the marked leaf's value, or x."))
                    .suggesting(value.unwrap_or(0.0))
            }
            Field::Window => Prompt::new(field, phrase!("Type α then β, with inf for ∞.")),
        }
    }
}

/// A digit or a minus sign begins to type in `field`.
fn number_binding(field: Field, label: &'static str) -> Binding<Action> {
    let begin = |first| Action::Type(field, Some(first));
    Binding::digits(|digit| begin(char::from(b'0' + digit)), label).also('-', begin('-'))
}

fn editing_bindings() -> Vec<Binding<Action>> {
    vec![
        Binding::left_right(Action::ChooseLeaf, phrase!("leaf")),
        Binding::new(
            Key::Enter,
            Action::Type(Field::Leaf, None),
            phrase!("change it"),
        ),
        Binding::new(Key::Esc, Action::Back, phrase!("done")),
        Binding::new('u', Action::Undo, phrase!("undo")),
        number_binding(Field::Leaf, phrase!("type its value")),
    ]
}

fn quiz_bindings(questions: &TreeQuestions) -> Vec<Binding<Action>> {
    let back = Binding::new(Key::Esc, Action::Back, phrase!("back"));
    let Some(question) = questions.question() else {
        let again = Binding::new(Key::Enter, Action::RandomTree, phrase!("new tree"));
        return vec![again.also('n', Action::RandomTree), back];
    };
    let mut bindings = vec![
        Binding::up_down(Action::Point, phrase!("choose")),
        Binding::new(Key::Enter, Action::AnswerPointed, phrase!("answer")),
        back,
    ];
    match question.asked {
        Asked::Window { .. } => {
            bindings.push(number_binding(Field::Window, phrase!("type α and β")))
        }
        Asked::Cut => bindings.extend([
            Binding::new('c', Action::Answer(Answer::Cut), phrase!("cut")),
            Binding::new('g', Action::Answer(Answer::GoOn), phrase!("go on")),
        ]),
    }
    bindings.push(Binding::new('n', Action::RandomTree, phrase!("new tree")));
    bindings.push(Binding::settings());
    bindings
}

fn choices_bindings(choices: &TreeChoices) -> Vec<Binding<Action>> {
    let back = Binding::new(Key::Esc, Action::Back, phrase!("back"));
    if choices.question().is_none() {
        return vec![
            Binding::new(Key::Enter, Action::StartQuiz, phrase!("again")),
            back,
        ];
    }
    vec![
        Binding::up_down(Action::Point, phrase!("choose")),
        Binding::new(Key::Enter, Action::AnswerPointed, phrase!("answer")),
        back,
    ]
}

impl Screen for TreeScreen {
    type Action = Action;
    type Field = Field;
    type Work = TreeTask;

    fn bindings(&self) -> Vec<Binding<Action>> {
        match &self.mode {
            Mode::Stepping => self.stepping_bindings(),
            Mode::Editing { .. } => editing_bindings(),
            Mode::Quiz(quiz) => quiz_bindings(&quiz.questions),
            Mode::Choices(quiz) => choices_bindings(&quiz.questions),
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Reply<Field> {
        match action {
            Action::Playback(control) => self.playback.apply(control),
            Action::EditLeaves if !matches!(self.solution, Solution::Search(_)) => {
                bail!("a tree with x or tuples is changed as text; press t");
            }
            Action::EditLeaves => {
                self.playback.go(0);
                self.mode = Mode::Editing { leaf: 0 };
            }
            Action::ChooseLeaf(step) => self.choose_leaf(step),
            Action::Type(field, None) => return Ok(Some(self.prompt(field))),
            Action::Type(field, Some(first)) => {
                return Ok(Some(self.prompt(field).begun_with(first)));
            }
            Action::RandomTree => self.draw_random(self.shape, context)?,
            Action::Undo => self.undo(context),
            Action::StartQuiz => self.start_quiz(context),
            Action::Point(step) => self.point_in_quiz(step),
            Action::AnswerPointed => self.answer_quiz(None)?,
            Action::Answer(answer) => self.answer_quiz(Some(answer))?,
            Action::Back => self.mode = Mode::Stepping,
        }
        Ok(None)
    }

    fn view(&self, area: Rect, frame: &mut Buffer) {
        match self.shown() {
            Shown::Search(view) => view.draw(area, frame),
            Shown::Steps(view) => view.draw(area, frame),
            Shown::Choices(view) => view.draw(area, frame),
        }
    }

    fn status(&self) -> Line {
        match self.shown() {
            Shown::Search(view) => view.status(),
            Shown::Steps(view) => view.status(),
            Shown::Choices(view) => view.status(),
        }
    }

    fn menu(&self) -> Vec<MenuRow<Self>> {
        let mut rows = MenuRow::all(TreeTask::settings(), self.task.clone(), Self::change_rules);
        let shape_rows = MenuRow::all(Shape::settings(), self.shape, Self::draw_random);
        rows.extend(shape_rows);
        rows
    }

    fn answer(&mut self, field: Field, text: &str, context: &mut Context) -> Reply<Field> {
        match field {
            Field::Tree => {
                let tree = context.told(Tree::read(text, None)?);
                self.replace(tree, context)?;
            }
            Field::Leaf => self.set_leaf(text, context)?,
            Field::Window => self.answer_quiz(Some(Answer::Window(read_window(text)?)))?,
        }
        Ok(None)
    }

    fn problem_field(&self) -> Option<Field> {
        Some(Field::Tree)
    }

    fn file(&self) -> Option<ProblemFile> {
        let tree = self.task.tree.clone();
        Some(ProblemFile {
            usual_name: "tree.txt",
            write: Box::new(move || format!("{tree}\n")),
        })
    }

    fn export(&self) -> Document {
        let mut document = solution::document(&self.solution);
        document.push(Block::Table(solution::steps_table(&self.solution)));
        document
    }

    fn work(&self) -> Option<TreeTask> {
        Some(self.task.clone())
    }

    fn restore(&mut self, task: TreeTask, context: &mut Context) -> Result<()> {
        self.change_to(task, context)
    }

    fn poll(&mut self, context: &mut Context) {
        Job::poll(self, |screen| &mut screen.job, context);
    }

    fn busy(&self) -> Option<String> {
        self.job.as_ref().map(Job::status)
    }

    fn playback(&mut self) -> Option<&mut Playback> {
        Some(&mut self.playback)
    }
}
