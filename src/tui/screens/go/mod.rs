//! The Go screen: try a problem against the solver, walk through its proof, or edit it.

mod bindings;
mod editor;
mod searches;
mod walk;

use crate::games::go::lessons::LESSONS;
use crate::games::go::{Leaf, Move, Point, Problem, Selection, read_problems, sgf};
use crate::grid::Direction;
use crate::notation::{Result, bail};
use crate::present::domains::go as present;
use crate::present::domains::go::diagram::{Window, legend};
use crate::present::{Block, Document};
use crate::session::domains::go::{Request, Scene, Study};
use crate::session::domains::go_exchange::Exchange;
use crate::session::{Configurable, History, Opening};
use crate::tui::ScreenEntry;
use crate::tui::framework::{
    Binding, Context, Job, Key, MenuRow, ProblemFile, Prompt, Reply, Screen, Step,
};
use crate::tui::views::go::{Activity, GoView};
use crate::tui::widgets::Line;
use bindings::Action;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use walk::Walk;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Field {
    Problem,
}

enum Mode {
    Playing,
    Editing,
    Walking(Walk),
}

pub(crate) struct GoScreen {
    request: Request,
    /// What the request comes to, or why it is not yet a problem.
    scene: Result<Scene>,
    earlier: History<Request>,
    /// The problems that the next and previous keys go through: the lessons, or a collection.
    course: Vec<Problem>,
    place_in_course: usize,
    mode: Mode,
    cursor: Point,
    /// How the latest try went.
    exchange: Option<Exchange>,
    /// What is known of the position on show.
    study: Study,
    job: Option<Job<Self>>,
}

pub(crate) fn entry() -> ScreenEntry {
    let opened = |opening: &Opening, _: &mut Context| opening.request().map(GoScreen::new);
    ScreenEntry::new(
        "Go",
        deferred!("Go"),
        || GoScreen::new(Request::default()),
        opened,
    )
}

impl GoScreen {
    fn new(request: Request) -> Self {
        let mut screen = Self {
            scene: request.scene(),
            request,
            earlier: History::default(),
            course: LESSONS.iter().map(|lesson| lesson.problem()).collect(),
            place_in_course: 0,
            mode: Mode::Playing,
            cursor: 0,
            exchange: None,
            study: Study::default(),
            job: None,
        };
        screen.enter_problem();
        screen
    }

    /// Finds a new problem's place in the course, and puts the cursor beside its target.
    fn enter_problem(&mut self) {
        let place = self
            .course
            .iter()
            .position(|problem| *problem == self.request.problem);
        self.place_in_course = place.unwrap_or(self.place_in_course);
        let liberty = self.scene.as_ref().ok().and_then(|scene| {
            let liberties = scene
                .position
                .board
                .liberties(&scene.fight.target_in(&scene.position));
            liberties.first().copied()
        });
        self.cursor = liberty.unwrap_or(self.request.grid().centre());
    }

    /// Drops all that was worked out for the request before.
    fn show(&mut self, request: Request) {
        let is_same_board = request.grid() == self.request.grid();
        let is_other_problem = request.problem != self.request.problem;
        self.scene = request.scene();
        self.request = request;
        self.exchange = None;
        self.study = Study::default();
        self.job = None;
        let is_editing = matches!(self.mode, Mode::Editing);
        if !is_editing {
            self.mode = Mode::Playing;
        }
        if !is_same_board || (is_other_problem && !is_editing) {
            self.enter_problem();
        }
    }

    fn change(&mut self, request: Request) {
        self.earlier.push(self.request.clone());
        self.show(request);
    }

    fn take_up(&mut self, problem: Problem) {
        self.change(Request {
            method: self.request.method,
            ..Request::new(problem)
        });
    }

    fn edit(&mut self, change: impl FnOnce(&mut Problem, Point) -> Result<()>) -> Result<()> {
        let mut edited = self.request.problem.clone();
        change(&mut edited, self.cursor)?;
        let mut request = self.request.clone();
        request.set_up(|problem| *problem = edited);
        self.change(request);
        Ok(())
    }

    fn restart(&mut self) {
        if !self.request.moves.is_empty() {
            self.take_up(self.request.problem.clone());
        }
    }

    fn go_through_course(&mut self, step: Step) {
        self.place_in_course = step.wrapping(self.place_in_course, self.course.len());
        self.take_up(self.course[self.place_in_course].clone());
    }

    fn move_by(&mut self, direction: Direction, context: &Context) -> Result<()> {
        let grid = self.request.grid();
        let next = grid.nudged(self.cursor, direction);
        match (&mut self.mode, &self.scene) {
            (Mode::Walking(walk), _)
                if direction == Direction::Down
                    && walk.proof.nodes[walk.at].leaf == Some(Leaf::Unexplored) =>
            {
                self.deepen_proof(context)?;
            }
            (Mode::Walking(walk), _) => {
                walk.go(direction);
                self.job = None;
            }
            (Mode::Playing, Ok(scene))
                if !Window::of(&scene.fight, &scene.position).holds(grid, next) => {}
            (Mode::Playing | Mode::Editing, _) => self.cursor = next,
        }
        Ok(())
    }

    fn choose(&mut self, point: Point, context: &Context) -> Result<()> {
        self.cursor = point;
        match self.mode {
            Mode::Editing => self.edit(|problem, point| {
                editor::cycle_stone(problem, point);
                Ok(())
            }),
            Mode::Playing | Mode::Walking(_) => self.try_move(Move::Play(point), context),
        }
    }

    fn go_view(&self) -> GoView<'_> {
        GoView {
            request: &self.request,
            scene: self.scene.as_ref(),
            activity: match &self.mode {
                Mode::Playing => Activity::Playing {
                    exchange: self.exchange,
                    study: &self.study,
                },
                Mode::Editing => Activity::Editing,
                Mode::Walking(walk) => Activity::Walking {
                    proof: &walk.proof,
                    at: walk.at,
                },
            },
            cursor: self.cursor,
        }
    }
}

impl Screen for GoScreen {
    type Action = Action;
    type Field = Field;
    type Work = Request;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let mut all = Vec::new();
        if self.job.is_some() {
            all.push(Binding::new(Key::Esc, Action::Back, phrase!("cancel")));
        }
        all.extend(match self.mode {
            Mode::Playing => bindings::playing(),
            Mode::Editing => bindings::editing(),
            Mode::Walking(_) => bindings::walking(),
        });
        all
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Reply<Field> {
        match action {
            Action::Move(direction) => self.move_by(direction, context)?,
            Action::Choose(point) => self.choose(point.unwrap_or(self.cursor), context)?,
            Action::Pass => self.try_move(Move::Pass, context)?,
            Action::Hint => self.hint(context)?,
            Action::RateMoves if self.study.rated.is_some() => self.study = Study::default(),
            Action::RateMoves => self.rate_moves(context)?,
            Action::Prove => self.prove(context)?,
            Action::Undo => match self.earlier.undo() {
                Some(request) => self.show(request),
                None => context.say_nothing_to_undo(),
            },
            Action::Restart if self.request.moves.is_empty() => {
                bail!("no move has been played yet")
            }
            Action::Restart => self.restart(),
            Action::Lesson(step) => self.go_through_course(step),
            Action::Type => {
                let question = phrase!(
                    "Type or paste SGF, a lesson's name, or rows of X, O and . with / between."
                );
                return Ok(Some(Prompt::new(Field::Problem, question)));
            }
            Action::Edit => {
                self.restart();
                self.job = None;
                self.mode = Mode::Editing;
            }
            Action::MarkTarget => self.edit(editor::mark_target)?,
            Action::ToggleRegion => self.edit(editor::toggle_region)?,
            Action::SwapTurn => self.edit(|problem, _| {
                problem.start.turn = problem.start.turn.other();
                Ok(())
            })?,
            Action::Clear => self.edit(|problem, _| {
                editor::clear(problem);
                Ok(())
            })?,
            Action::Back if self.job.is_some() => self.job = None,
            Action::Back => {
                if matches!(self.mode, Mode::Editing) {
                    self.enter_problem();
                }
                self.mode = Mode::Playing;
            }
        }
        Ok(None)
    }

    fn view(&self, area: Rect, frame: &mut Buffer) {
        self.go_view().draw(area, frame);
    }

    fn status(&self) -> Line {
        Line::plain(legend())
    }

    fn menu(&self) -> Vec<MenuRow<Self>> {
        let settings = Request::screen_settings()
            .into_iter()
            .chain(<Request as Configurable>::settings());
        MenuRow::all(
            settings,
            self.request.clone(),
            |screen: &mut Self, mut request: Request, _| {
                if request.problem != screen.request.problem {
                    request.moves.clear();
                }
                screen.change(request);
                Ok(())
            },
        )
    }

    fn answer(&mut self, Field::Problem: Field, text: &str, _: &mut Context) -> Reply<Field> {
        let read = read_problems(text, Selection::default())?;
        let is_collection = read.len() > 1;
        let mut problems = Vec::new();
        for (number, problem) in (1..).zip(read) {
            match problem {
                Ok(mut problem) => {
                    if is_collection {
                        problem.name.get_or_insert(format!("Problem {number}"));
                    }
                    problems.push(problem);
                }
                Err(fault) if is_collection => bail!("problem {number}: {fault}", number, fault),
                Err(fault) => return Err(fault),
            }
        }
        self.take_up(problems[0].clone());
        if is_collection {
            self.course = problems;
            self.place_in_course = 0;
        }
        Ok(None)
    }

    fn problem_field(&self) -> Option<Field> {
        Some(Field::Problem)
    }

    fn file(&self) -> Option<ProblemFile> {
        let problem = self.request.problem.clone();
        let (Mode::Walking(walk), Ok(scene)) = (&self.mode, self.scene.clone()) else {
            return Some(ProblemFile {
                usual_name: "problem.sgf",
                write: Box::new(move || sgf::problem_text(&problem)),
            });
        };
        let study = self.study.clone();
        let proof = walk.proof.clone();
        Some(ProblemFile {
            usual_name: "proof.sgf",
            write: Box::new(move || present::proof::sgf(&scene, problem.name, &study, &proof)),
        })
    }

    fn export(&self) -> Document {
        let Ok(scene) = &self.scene else {
            return Document::new();
        };
        let mut study = self.study.clone();
        if let Mode::Walking(walk) = &self.mode {
            study.proof = Some(walk.proof.clone());
        }
        present::document(&self.request, scene, &study)
    }

    fn help(&self) -> Document {
        let paragraphs = [
            phrase!(
                "The attacker must capture the target. Stones may be played only in the region, and the target escapes if it gains a liberty outside it."
            ),
            phrase!(
                "Dead (D): it is captured even if the defender has three ko threats. Alive (A): it is not, even if the attacker has three. Ko (K): the threats decide. Seki is life."
            ),
        ];
        let paragraphs = paragraphs.map(|text| Block::Text(text.into()));
        [
            vec![Block::Heading(phrase!("The rules").into())],
            paragraphs.to_vec(),
        ]
        .concat()
    }

    fn work(&self) -> Option<Request> {
        Some(self.request.clone())
    }

    fn restore(&mut self, request: Request, _: &mut Context) -> Result<()> {
        if !request.moves.is_empty() {
            request.scene()?;
        }
        // One change for each try, so that undo takes them back in turn.
        for played in (0..request.moves.len()).step_by(2) {
            self.change(Request {
                moves: request.moves[..played].to_vec(),
                ..request.clone()
            });
        }
        self.change(request);
        Ok(())
    }

    fn poll(&mut self, context: &mut Context) {
        Job::poll(self, |screen| &mut screen.job, context);
    }

    fn busy(&self) -> Option<String> {
        self.job.as_ref().map(Job::status)
    }

    fn wants_mouse(&self) -> bool {
        !matches!(self.mode, Mode::Walking(_))
    }

    fn action_at(&self, place: Position, area: Rect) -> Option<Action> {
        let point = self.go_view().point_at(place, area)?;
        Some(Action::Choose(Some(point)))
    }
}
