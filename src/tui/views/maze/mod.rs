//! Mazes on screen.

mod half_blocks;
mod marks;
mod picture;

use super::path::{Act, Change, PathView, PlayAction, Room, Scene, ViewField, own_setting};
use crate::course::{Difficulty, draw_problem};
use crate::grid::{Direction, Grid};
use crate::notation::{self, Result, bail};
use crate::present::draw::{Canvas, Ink};
use crate::problems::Maze;
use crate::problems::maze::{Diagonal, WALL};
use crate::random::Random;
use crate::session::by_hand::Play;
use crate::session::domains::maze::{MazeDomain, Place};
use crate::session::setting::{Setting, Value, Whole};
use crate::tui::framework::{Binding, Context, Key, MenuRow, Prompt};
use crate::tui::widgets::Line;
use picture::Picture;
use std::convert::Infallible;
use std::sync::Arc;

const OPEN: u8 = 1;
/// A wall, and the costs from 1 to 9.
const BRUSHES: u8 = 10;
const SIZES: [&str; 5] = ["5x7", "11x17", "13x37", "41x77", "201x201"];

#[derive(Default)]
pub(crate) struct MazeView {
    /// The index of the cell being edited.
    cursor: usize,
    /// What Enter and a click paint: a cost, or a wall.
    brush: u8,
    hides_numbers: bool,
    /// What drew the maze on show, until that is changed.
    seed: Option<u64>,
    /// What draws the maze that has been asked for.
    coming_seed: Option<u64>,
}

#[derive(Clone)]
pub(crate) enum Action {
    Walk(Direction),
    Type,
    NewMaze,
    Resize(Grid),
    Reseed(u64),
    ShowNumbers(bool),
    MoveCursor(Direction),
    Paint,
    PaintWith(u8),
    NextBrush,
    PaintAt(usize),
    PutStart,
    PutGoal,
    Clear,
}

/// The same settings on other ground.
fn on_new_ground(problem: &MazeDomain, mut maze: Maze) -> MazeDomain {
    if maze.diagonal == Diagonal::Never {
        maze.diagonal = problem.maze.diagonal;
    }
    maze.estimate = problem.maze.estimate.clone();
    MazeDomain {
        maze,
        child_order: problem.child_order,
    }
}

/// Sets one cell's ground, and lets `mark` move the start or the goals.
fn edit_cell(cell: usize, ground: u8, mark: impl FnOnce(&mut Maze) + 'static) -> Change<MazeView> {
    Change::edit(move |problem: &mut MazeDomain| {
        let maze = &mut problem.maze;
        let start = maze.start;
        let goals = maze.goals.clone();
        let earlier = std::mem::replace(&mut Arc::make_mut(&mut maze.ground)[cell], ground);
        mark(maze);
        Ok(Box::new(move |problem: &mut MazeDomain| {
            Arc::make_mut(&mut problem.maze.ground)[cell] = earlier;
            problem.maze.start = start;
            problem.maze.goals = goals;
        }))
    })
}

impl MazeView {
    fn generate(&mut self, problem: &MazeDomain, grid: Grid, seed: u64) -> Result<Change<Self>> {
        let problem = problem.clone();
        let change = Change::making(grid.cells(), move || {
            let maze = Maze::generate(grid, &mut Random::new(seed))?;
            Ok(on_new_ground(&problem, maze))
        })?;
        self.coming_seed = Some(seed);
        Ok(change)
    }

    /// Paints with the brush, or clears a cell that has it already.
    fn paint(&self, maze: &Maze) -> Result<Change<Self>> {
        let cell = maze.cell(self.cursor);
        if maze.start == Some(cell) || maze.goals.contains(&cell) {
            bail!("that is the start or a goal. Move it first, with s or g");
        }
        let is_painted = maze.ground[self.cursor] == self.brush;
        let ground = if is_painted { OPEN } else { self.brush };
        Ok(edit_cell(self.cursor, ground, |_| ()))
    }

    fn picture<'a>(&self, play: &'a Play<MazeDomain>, scene: &'a Scene<MazeDomain>) -> Picture<'a> {
        let maze = &play.problem().maze;
        Picture {
            maze,
            scene,
            walk: walk(play),
            cursor: Place::of(maze.cell(self.cursor)),
            shows_numbers: !self.hides_numbers,
        }
    }
}

/// The cells that the player has been through, the start first.
fn walk(play: &Play<MazeDomain>) -> Vec<Place> {
    let maze = &play.problem().maze;
    let Some(start) = maze.start else {
        return Vec::new();
    };
    let mut cell = maze.index(start);
    let mut places = vec![Place::of(start)];
    for direction in play.steps() {
        cell = maze.grid.nudged(cell, *direction);
        places.push(Place::of(maze.cell(cell)));
    }
    places
}

impl PathView for MazeView {
    type Domain = MazeDomain;
    type Action = Action;
    type Field = Infallible;

    const ID: &str = "Maze";
    const TITLE: &str = "Maze";
    const FILE_NAME: Option<&str> = Some("maze.txt");
    const IS_MAP: bool = true;
    const SHOWS_SEARCH_TREE: bool = true;
    const HAS_HEURISTICS: bool = true;
    const WANTS_MOUSE: bool = true;
    const EXERCISE: Option<fn(u64) -> Result<MazeDomain>> =
        Some(|seed| draw_problem(&[], Difficulty::Easy, seed));

    fn reset(&mut self, problem: &MazeDomain) {
        self.cursor = self.cursor.min(problem.maze.grid.cells() - 1);
        self.seed = self.coming_seed.take();
    }

    fn title(&self, play: &Play<MazeDomain>, scene: &Scene<MazeDomain>) -> String {
        let maze = &play.problem().maze;
        let cursor = Place::of(maze.cell(self.cursor));
        let size = maze.grid;
        match (scene, self.seed) {
            (Scene::Search(search), _) if search.trace.rules.algorithm.uses_stack() => {
                phrase!("Maze · 1 2 3 the order taken · o frontier · * path · × dead end").into()
            }
            (Scene::Search(_), _) => {
                phrase!("Maze · 1 2 3 the order taken · o frontier · * path").into()
            }
            (Scene::Edit, _) if self.brush == WALL => {
                tr!("Editing · {cursor} · brush wall", cursor)
            }
            (Scene::Edit, _) => tr!("Editing · {cursor} · brush cost {}", self.brush, cursor),
            (Scene::Play { best }, _) if !best.is_empty() => {
                tr!("Maze {size} · * the best path · + your detours", size)
            }
            (_, Some(seed)) => tr!("Maze {size} · seed {seed}", size, seed),
            (_, None) => tr!("Maze {size}", size),
        }
    }

    fn draw(&self, play: &Play<MazeDomain>, scene: &Scene<MazeDomain>, room: Room) -> Canvas {
        self.picture(play, scene).draw(room)
    }

    fn least_room(&self, problem: &MazeDomain) -> Room {
        picture::least_room(problem.maze.grid)
    }

    fn invitation(&self, play: &Play<MazeDomain>, scene: &Scene<MazeDomain>) -> Line {
        if matches!(scene, Scene::Edit) {
            Line::plain(phrase!(
                "Enter or a click paints with the brush. 0 is a wall, and 1 to 9 are costs."
            ))
        } else if play.problem().maze.start.is_none() {
            let advice = phrase!("The maze has no start. Press e, move to a cell, and press s.");
            Line::new(Ink::Bad, advice)
        } else {
            Line::plain(phrase!(
                "Walk with the arrows, press Enter to find a path, or click to draw walls."
            ))
        }
    }

    fn bindings(&self, _play: &Play<MazeDomain>) -> Vec<Binding<PlayAction<Action>>> {
        use PlayAction::Own;
        vec![
            Binding::arrows(|direction| Own(Action::Walk(direction)), phrase!("walk"))
                .described(phrase!("walk the maze")),
            PlayAction::solve(Self::SOLVE_KEY),
            Binding::new('e', PlayAction::Edit, phrase!("edit"))
                .described(phrase!("edit the maze")),
            Binding::new('n', Own(Action::NewMaze), phrase!("new maze"))
                .described(phrase!("draw a new maze")),
            Binding::new('t', Own(Action::Type), phrase!("type"))
                .described(phrase!("type or paste a maze")),
            PlayAction::hint(),
            PlayAction::undo(),
            PlayAction::reset(),
        ]
    }

    fn edit_bindings(&self) -> Vec<Binding<Action>> {
        vec![
            Binding::arrows(Action::MoveCursor, phrase!("move the cursor" => "move"))
                .described(phrase!("move the cursor")),
            Binding::new(Key::Enter, Action::Paint, phrase!("paint"))
                .described(phrase!("paint or clear the cell")),
            Binding::digits(Action::PaintWith, phrase!("wall or cost"))
                .described(phrase!("paint a wall or a cost")),
            Binding::new('s', Action::PutStart, phrase!("put the start" => "start"))
                .described(phrase!("put the start here")),
            Binding::new('g', Action::PutGoal, phrase!("put the goal" => "goal"))
                .described(phrase!("put the goal here")),
            Binding::new('b', Action::NextBrush, phrase!("brush"))
                .described(phrase!("take the next brush")),
            Binding::new('n', Action::Clear, phrase!("clear"))
                .described(phrase!("clear every wall")),
        ]
    }

    fn act(
        &mut self,
        action: Action,
        play: &Play<MazeDomain>,
        context: &mut Context,
    ) -> Result<Change<Self>> {
        let problem = play.problem();
        let maze = &problem.maze;
        let here = maze.cell(self.cursor);
        self.coming_seed = None;
        match action {
            Action::Walk(direction) => {
                let cell = maze.index(play.position().cell());
                if maze.grid.step(cell, direction).is_some() {
                    return Ok(Change::Step(direction));
                }
            }
            Action::Type => {
                let question =
                    phrase!("Type or paste a maze: # walls, S start, G goal, / between rows.");
                return Ok(Change::Ask(Prompt::new(ViewField::Problem, question)));
            }
            Action::NextBrush => self.brush = (self.brush + 1) % BRUSHES,
            Action::MoveCursor(direction) => self.cursor = maze.grid.nudged(self.cursor, direction),
            Action::ShowNumbers(shows) => self.hides_numbers = !shows,
            Action::NewMaze => return self.generate(problem, maze.grid, context.seed()),
            Action::Resize(grid) => return self.generate(problem, grid, context.seed()),
            Action::Reseed(seed) => return self.generate(problem, maze.grid, seed),
            Action::Paint => return self.paint(maze),
            Action::PaintWith(brush) => {
                self.brush = brush;
                return self.paint(maze);
            }
            Action::PaintAt(cell) => {
                self.cursor = cell;
                return self.paint(maze);
            }
            Action::PutStart if maze.start == Some(here) => bail!("the start is here already"),
            Action::PutGoal if maze.goals == [here] => bail!("the goal is here already"),
            Action::PutStart => {
                return Ok(edit_cell(self.cursor, OPEN, move |it| {
                    it.start = Some(here)
                }));
            }
            Action::PutGoal => {
                return Ok(edit_cell(self.cursor, OPEN, move |it| {
                    it.goals = vec![here]
                }));
            }
            Action::Clear => {
                let mut cleared = problem.clone();
                cleared.maze.ground = Maze::open_ground(maze.grid).ground;
                return Ok(Change::Replace(cleared));
            }
        }
        Ok(Change::Nothing)
    }

    fn answer(
        &mut self,
        _field: ViewField<Infallible>,
        text: &str,
        play: &Play<MazeDomain>,
        _context: &mut Context,
    ) -> Result<Change<Self>> {
        let problem = play.problem().clone();
        let text = text.to_owned();
        self.coming_seed = None;
        Change::reading(text.len(), move || {
            let reading = Maze::read(&text, None)?;
            Ok(reading.map(|maze| on_new_ground(&problem, maze)).into())
        })
    }

    fn action_at(
        &self,
        play: &Play<MazeDomain>,
        scene: &Scene<MazeDomain>,
        spot: (usize, usize),
        room: Room,
    ) -> Option<Action> {
        self.picture(play, scene)
            .cell_at(spot, room)
            .map(Action::PaintAt)
    }

    fn menu<S: 'static>(&self, problem: &MazeDomain, act: Act<S, Action>) -> Vec<MenuRow<S>> {
        let size = MenuRow::new(
            own_setting("size", phrase!("Draws a new maze."), &SIZES),
            problem.maze.grid.to_string(),
            move |screen, size, context| {
                let grid = Maze::grid(notation::size(&size)?)?;
                act(screen, Action::Resize(grid), context)
            },
        );
        let seed = MenuRow::new(
            own_setting(
                "seed",
                phrase!("Draws the maze that this number stands for."),
                &[],
            ),
            self.seed.map(|seed| seed.to_string()).unwrap_or_default(),
            move |screen, seed, context| {
                let Whole(seed) = Whole::<0, { u64::MAX }>::read("seed", &seed)?;
                act(screen, Action::Reseed(seed), context)
            },
        );
        let help = phrase!("Number the cells in the order taken.");
        let numbers = MenuRow::new(
            Setting::new("numbers", help, |shown| *shown, |shown, new| *shown = new),
            !self.hides_numbers,
            move |screen, shown, context| act(screen, Action::ShowNumbers(shown), context),
        );
        vec![
            size,
            seed.in_force(phrase!("none"), phrase!("not drawn from a seed")),
            numbers,
        ]
    }

    fn steps_recorded(_problem: &MazeDomain) -> usize {
        50_000
    }
}
