//! One screen for every path problem. A [`World`] adds how its states look and how to play it.

mod graph;
mod klotski;
mod maze;
mod puzzle;
mod quiz;
mod riddle;
mod searches;
mod settings;
mod steps;
mod view;
mod world;

use super::job::Job;
use super::keys::{Binding, Key};
use super::playback::Playback;
use super::screen::{Context, Screen, Setting, Work};
use crate::lab::{Kind, Lesson, Method, Report, Task};
use crate::notation::Result;
use crate::present::Document;
use crate::present::draw::Ink;
use quiz::Quiz;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use world::{Change, World};

enum Mode {
    Play,
    Edit,
    /// A solution, from the position in the task.
    Replay(Task, Report),
    Steps(Report),
    Compare(Vec<Report>, usize),
    SideBySide(Box<[Report; 2]>),
    Quiz(Quiz),
}

pub(super) struct PathScreen {
    lesson: Lesson,
    method: Method,
    world: Box<dyn World>,
    mode: Mode,
    playback: Playback,
    shows_tree: bool,
    /// The problems before each change, with the moves played on them, for undoing.
    earlier: Vec<(Task, String)>,
    /// The best solution's length from the start, and whether that is proved.
    best: Option<(usize, bool)>,
    /// Right answers and questions, over all quizzes.
    score: (u32, u32),
    job: Option<Job<Self>>,
    best_job: Option<Job<Self>>,
}

impl PathScreen {
    pub fn new(lesson: Lesson, method: Method) -> Self {
        let world = world::of(&lesson.task);
        Self {
            lesson,
            method,
            world,
            mode: Mode::Play,
            playback: Playback::default(),
            shows_tree: false,
            earlier: Vec::new(),
            best: None,
            score: (0, 0),
            job: None,
            best_job: None,
        }
    }

    pub fn usual(kind: Kind) -> Self {
        let (task, method) = world::usual(kind);
        let mut lesson = Lesson::new(task);
        lesson.options.depth_limit = (kind == Kind::Puzzle).then_some(5);
        Self::new(lesson, method)
    }

    fn kind(&self) -> Kind {
        self.lesson.task.kind()
    }

    /// Results belong to the problem and rules that they came from, so they go when those change.
    fn drop_results(&mut self) {
        self.job = None;
        if !matches!(self.mode, Mode::Edit) {
            self.mode = Mode::Play;
        }
    }

    fn replace(&mut self, task: Task) {
        let undo_levels = if matches!(&task, Task::Maze(maze) if maze.grid.cells() > 100_000) {
            3
        } else {
            200
        };
        self.earlier.push((
            std::mem::replace(&mut self.lesson.task, task),
            self.world.moves(),
        ));
        self.earlier
            .drain(..self.earlier.len().saturating_sub(undo_levels));
        self.restart();
    }

    fn restart(&mut self) {
        self.world.reset(&self.lesson.task);
        (self.best, self.best_job) = (None, None);
        self.drop_results();
    }

    fn apply(&mut self, change: Change, context: &mut Context) {
        match change {
            Change::Nothing => {}
            Change::Replaced(task) => self.replace(task),
            Change::Moved => {
                self.drop_results();
                self.find_best(context);
            }
        }
    }

    fn undo(&mut self, context: &mut Context) {
        if self.world.undo() {
            return self.drop_results();
        }
        let Some((task, moves)) = self.earlier.pop() else {
            return context.say(Ink::Plain, "There is nothing to undo.");
        };
        self.lesson.task = task;
        self.restart();
        let _ = self.world.replay(&moves);
    }

    fn shared_bindings(&self) -> Vec<Binding> {
        let is_taught = matches!(self.kind(), Kind::Puzzle | Kind::Graph | Kind::Maze);
        let mut bindings = vec![("v", "steps"), ("c", "compare"), ("a", "settings")];
        bindings.extend(is_taught.then_some(("z", "quiz")));
        bindings.extend([("d", "side by side"), ("y", "audit h"), ("x", "export")]);
        bindings.extend(
            [("o", "open"), ("w", "save")]
                .into_iter()
                .filter(|_| self.kind() != Kind::Riddle),
        );
        bindings.push(("C", "compare all"));
        bindings.extend(
            matches!(self.kind(), Kind::Puzzle | Kind::Maze).then_some(("Y", "h against another")),
        );
        bindings
    }

    /// The key that solves. Enter is taken where it picks up a piece or makes a move.
    fn solve_binding(&self) -> Binding {
        (
            if matches!(self.kind(), Kind::Klotski | Kind::Riddle) {
                "f"
            } else {
                "Enter"
            },
            "solve",
        )
    }
}

impl Screen for PathScreen {
    fn bindings(&self) -> Vec<Binding> {
        let (back, shared) = (vec![("Esc", "back")], self.shared_bindings());
        let own = match &self.mode {
            Mode::Edit => {
                return [
                    self.world.edit_bindings(),
                    vec![("u", "undo"), ("Esc", "done"), ("w", "save")],
                ]
                .concat();
            }
            Mode::Quiz(_) => {
                return vec![
                    ("←→", "choose"),
                    ("Enter", "take it"),
                    ("n", "new problem"),
                    ("a", "settings"),
                    ("Esc", "back"),
                ];
            }
            Mode::Play => {
                let mut own = self.world.bindings();
                own.insert(
                    own.iter().take_while(|binding| binding.0.len() > 1).count(),
                    self.solve_binding(),
                );
                let later = own.split_off(own.len().min(3));
                let stop = self.job.iter().map(|_| ("Esc", "cancel")).collect();
                return [
                    stop,
                    own,
                    shared[..3].to_vec(),
                    later,
                    shared[3..].to_vec(),
                    vec![("Space", "run steps"), (".", "first step")],
                ]
                .concat();
            }
            Mode::Replay(..) => {
                // Only the puzzle's replay shows what the arrows and Enter would act on.
                let own = self
                    .world
                    .bindings()
                    .into_iter()
                    .filter(|binding| binding.0.len() == 1 || self.kind() == Kind::Puzzle);
                [self.playback.bindings(), back, own.collect()].concat()
            }
            Mode::Steps(_) => [
                self.playback.bindings(),
                back,
                vec![
                    ("t", if self.shows_tree { "hide tree" } else { "tree" }),
                    ("←→", "step"),
                    self.solve_binding(),
                ],
            ]
            .concat(),
            Mode::Compare(..) => {
                [vec![("↑↓", "choose"), ("Enter", "step through it")], back].concat()
            }
            Mode::SideBySide(_) => [
                vec![("Enter", "first difference")],
                self.playback.bindings(),
                back,
                vec![("←→", "step")],
            ]
            .concat(),
        };
        let (own, later) = own.split_at(own.len().min(6));
        let solve = matches!(self.mode, Mode::Replay(..)).then(|| self.solve_binding());
        let mut bindings = [own, &shared[..3], later, solve.as_slice(), &shared[3..]].concat();
        bindings.retain(|binding| {
            binding.0 != "v" || !matches!(self.mode, Mode::Steps(_) | Mode::Compare(..))
        });
        bindings
    }

    fn key(&mut self, key: Key, context: &mut Context) {
        if self.playback().is_some_and(|playback| playback.key(key)) {
            return;
        }
        let is_solve = super::keys::covers(self.solve_binding().0, key);
        match (&mut self.mode, key) {
            (_, Key::Esc) if self.job.is_some() => self.job.iter().for_each(Job::stop),
            (_, Key::Esc) | (Mode::Edit, Key::Char('e')) => self.mode = Mode::Play,
            (_, Key::Char('u')) => self.undo(context),
            (Mode::Quiz(_), _) => self.quiz_key(key, context),
            (Mode::Edit, _) => {
                let change = self.world.edit_key(key, &self.lesson.task, context);
                self.apply(change, context);
            }
            (Mode::Compare(reports, row), Key::Arrow(_)) => *row = key.moved(*row, reports.len()),
            (Mode::Compare(reports, row), Key::Enter) => {
                self.method = reports[*row].method;
                self.record(None, context);
            }
            (Mode::SideBySide(pair), Key::Enter) => self
                .playback
                .go(steps::first_difference(pair).map_or(usize::MAX, |step| step + 1)),
            (Mode::Steps(_) | Mode::SideBySide(_), Key::Arrow(_)) => self
                .playback
                .go(self.playback.at.saturating_add_signed(key.step())),
            (Mode::Steps(_), Key::Char('t')) => self.shows_tree = !self.shows_tree,
            _ if is_solve => self.solve(context),
            (_, Key::Char('v')) => self.record(None, context),
            (_, Key::Char(' ' | '.')) => self.record(Some(key), context),
            (_, Key::Char(letter @ ('c' | 'C'))) => self.compare(letter == 'C', context),
            (_, Key::Char('d')) => context.ask(
                "rival",
                format!(
                    "Run {} beside which algorithm or course? Such as ucs, mit, or bfs aima4.",
                    self.method.traceable().title()
                ),
                "",
            ),
            (_, Key::Char('y')) => self.audit(None, context),
            (_, Key::Char('Y')) => {
                context.ask("against", "Test for dominance against which heuristic?", "")
            }
            (_, Key::Char('z')) => self.start_quiz(context),
            (_, Key::Char('i')) => self.hint(context),
            (_, Key::Char('b')) => self.offer_tables(context),
            (_, Key::Char('e')) if !self.world.edit_bindings().is_empty() => {
                self.mode = Mode::Edit;
                self.job = None;
            }
            (_, Key::Char('r')) => self.replace(self.lesson.task.clone()),
            _ => {
                let change = self.world.key(key, &self.lesson.task, context);
                self.apply(change, context);
            }
        }
    }

    fn view(&self, area: Rect, frame: &mut Buffer) {
        self.draw(area, frame);
    }

    fn status(&self) -> (Ink, String) {
        self.status_line()
    }

    fn settings(&self) -> Vec<Setting> {
        self.setting_list()
    }

    fn set(&mut self, name: &str, value: &str, context: &mut Context) -> Result<()> {
        self.take_setting(name, value, context)
    }

    fn work(&self) -> Work {
        let start = super::screen::work([
            ("problem", self.lesson.task.text()),
            ("algorithm", self.method.name().into()),
            ("depth-limit", String::new()),
        ]);
        [
            start,
            self.lesson.choices(),
            super::screen::work([("moves", self.world.moves())]),
        ]
        .concat()
    }

    fn file(&self) -> Option<(&'static str, String)> {
        let name = ["puzzle.txt", "graph.txt", "maze.txt", "", "klotski.txt"][self.kind() as usize];
        (!name.is_empty()).then(|| (name, self.lesson.task.text().trim_end().to_owned() + "\n"))
    }

    fn export(&self) -> Document {
        self.document()
    }

    fn poll(&mut self, context: &mut Context) {
        Job::poll(self, |screen| &mut screen.job, context);
        Job::poll(self, |screen| &mut screen.best_job, context);
    }

    fn busy(&self) -> Option<String> {
        self.job.as_ref().map(Job::status)
    }

    fn playback(&mut self) -> Option<&mut Playback> {
        matches!(
            self.mode,
            Mode::Replay(..) | Mode::Steps(_) | Mode::SideBySide(_)
        )
        .then_some(&mut self.playback)
    }

    fn wants_mouse(&self) -> bool {
        self.kind() == Kind::Maze
    }

    fn click(&mut self, place: Position, area: Rect, context: &mut Context) {
        if let (Mode::Play | Mode::Edit, Some(spot)) = (&self.mode, self.spot_under(place, area)) {
            let change = self.world.click(spot, &self.lesson.task, context);
            self.apply(change, context);
        }
    }
}
