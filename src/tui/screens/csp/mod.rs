//! The screen of constraint problems. `state` is what it holds and does, and this file its keys.

mod state;

use crate::language::translated;
use crate::notation::Result;
use crate::present::domains::csp::{self as present, SearchTree};
use crate::present::{Block, Document};
use crate::problems::csp::Problem;
use crate::session::Configurable;
use crate::session::domains::csp::{CspTask, Method};
use crate::session::quiz::Questions;
use crate::text::joined;
use crate::tui::ScreenEntry;
use crate::tui::framework::{
    Binding, Context, Control, Job, Key, MenuRow, Playback, ProblemFile, Prominence, Prompt, Reply,
    Screen, Step,
};
use crate::tui::widgets::Line;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use state::CspScreen;

/// An exported search tree is of so many steps.
const MOST_STEPS_DRAWN: usize = 200;
const MOST_LINES_SHOWN: usize = 2_000;

const LANGUAGE: &str = deferred!(
    "A, B, C: 1..4          # variables, and the values to try
WA NT: red green blue
A < B
abs(A - C) != 1 and B + C = 5
alldiff(A, B, C)"
);

pub(crate) enum Action {
    Playback(Control),
    Type(Field),
    ShowProblem,
    NextExample,
    NextMethod,
    Undo,
    StartQuiz,
    Point(Step),
    AnswerPointed,
    Back,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Field {
    Problem,
    Line,
}

pub(crate) fn entry() -> ScreenEntry {
    ScreenEntry::new("CSP", "CSP", CspScreen::usual, CspScreen::opened)
}

impl CspScreen {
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
            Binding::new('m', Action::NextMethod, phrase!("method"))
                .described(phrase!("try the next method")),
            Binding::new('z', Action::StartQuiz, phrase!("quiz")),
            Binding::settings(),
            show_problem(),
            Binding::new('n', Action::NextExample, phrase!("example"))
                .described(phrase!("show the next example")),
            Binding::new('e', Action::Type(Field::Line), phrase!("add"))
                .described(phrase!("add a constraint")),
            Binding::new('t', Action::Type(Field::Problem), phrase!("type"))
                .described(phrase!("type a problem")),
            Binding::new('u', Action::Undo, phrase!("undo")),
            step.shown(Prominence::Never),
            ends,
            speed,
            Binding::export(),
            Binding::open(),
            Binding::save(),
        ]
    }
}

fn show_problem() -> Binding<Action> {
    Binding::new('p', Action::ShowProblem, phrase!("problem"))
        .described(phrase!("read the problem"))
}

fn prompt(field: Field) -> Prompt<Field> {
    let question = match field {
        Field::Problem => {
            phrase!("Type a problem, such as 'A, B: 1..3; A < B', zebra or TO+GO=OUT.")
        }
        Field::Line => {
            phrase!("Type a constraint to add, such as A != B, or a variable, such as C: 1..3.")
        }
    };
    Prompt::new(field, question)
}

impl Screen for CspScreen {
    type Action = Action;
    type Field = Field;
    type Work = CspTask;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let Some(quiz) = &self.quiz else {
            return self.stepping_bindings();
        };
        let back = Binding::new(Key::Esc, Action::Back, phrase!("back"));
        if quiz.questions.question().is_none() {
            let next = Binding::new(Key::Enter, Action::NextExample, phrase!("next example"));
            return vec![next, back];
        }
        vec![
            Binding::up_down(Action::Point, phrase!("choose")),
            Binding::new(Key::Enter, Action::AnswerPointed, phrase!("answer")),
            back,
            show_problem(),
            Binding::settings(),
        ]
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Reply<Field> {
        match action {
            Action::Playback(control) => self.playback.apply(control),
            Action::Type(field) => return Ok(Some(prompt(field))),
            Action::ShowProblem => {
                let lines = self.task.problem.text.lines().take(MOST_LINES_SHOWN);
                context.page(
                    phrase!("The problem"),
                    vec![Block::Code(joined(lines, "\n"))],
                );
            }
            Action::NextExample => self.show_next_example(context)?,
            Action::NextMethod => self.try_next_method(context),
            Action::Undo => self.undo(context),
            Action::StartQuiz => self.start_quiz(context),
            Action::Point(step) => self.point_in_quiz(step),
            Action::AnswerPointed => self.answer_quiz()?,
            Action::Back => self.quiz = None,
        }
        Ok(None)
    }

    fn view(&self, area: Rect, frame: &mut Buffer) {
        self.csp_view().draw(area, frame);
    }

    fn status(&self) -> Line {
        self.csp_view().status()
    }

    fn menu(&self) -> Vec<MenuRow<Self>> {
        let change = |screen: &mut Self, task, context: &mut Context| {
            screen.change_to(task, context);
            Ok(())
        };
        MenuRow::all(CspTask::settings(), self.task.clone(), change)
    }

    fn answer(&mut self, field: Field, text: &str, context: &mut Context) -> Reply<Field> {
        let task = match field {
            Field::Problem => self.task.on(Problem::parse(text)?),
            Field::Line => {
                let so_far = self.task.problem.text.trim_end();
                CspTask {
                    given: self.task.given.clone(),
                    ..self
                        .task
                        .on(Problem::parse(&format!("{so_far}\n{text}\n"))?)
                }
            }
        };
        self.change_to(task, context);
        Ok(None)
    }

    fn problem_field(&self) -> Option<Field> {
        Some(Field::Problem)
    }

    fn file(&self) -> Option<ProblemFile> {
        let problem = self.task.problem.clone();
        Some(ProblemFile {
            usual_name: "problem.csp",
            write: Box::new(move || format!("{}\n", problem.text.trim_end())),
        })
    }

    fn export(&self) -> Document {
        let report = &self.report;
        let mut document = present::document(report);
        document.push(Block::Figure(self.graph.clone()));
        if report.task.method == Method::Backtrack {
            let steps = &report.steps[..report.steps.len().min(MOST_STEPS_DRAWN)];
            let tree = SearchTree::new(&report.task.problem, steps);
            document.push(Block::Figure(tree.figure));
        }
        document.push(Block::Table(present::steps_table(report)));
        document
    }

    fn help(&self) -> Document {
        let marks = phrase!(
            "[1] is a variable's value, ×1 has just been removed, and · went earlier. In \
                     the search tree ×A=1 failed at once, and (A=1) was taken back."
        );
        vec![
            Block::Text(marks.into()),
            Block::Text(tr!(
                "A problem is written like this. A semicolon also ends a line."
            )),
            Block::Code(translated(LANGUAGE).into()),
        ]
    }

    fn work(&self) -> Option<CspTask> {
        Some(self.task.clone())
    }

    fn restore(&mut self, task: CspTask, context: &mut Context) -> Result<()> {
        self.change_to(task, context);
        Ok(())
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
