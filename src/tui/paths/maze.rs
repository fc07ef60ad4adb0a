//! Mazes on screen.

use super::super::keys::{ARROWS, Binding, Key};
use super::super::screen::{Context, Setting, whole};
use super::world::{Change, Scene, World};
use crate::grid::Grid;
use crate::lab::Task;
use crate::notation::{self, Named, Result};
use crate::present::draw::{Canvas, Ink};
use crate::problems::Maze;
use crate::problems::maze::{Distance, WALL};
use crate::random::Random;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

#[derive(Default)]
pub(super) struct MazeWorld {
    cursor: (u16, u16),
    /// What Enter and a click paint: a cost, or a wall.
    brush: u8,
    hides_numbers: bool,
    seed: Option<u64>,
    /// The ground that the seed gave, so that the title drops the seed once it is changed.
    seeded: Option<Arc<Vec<u8>>>,
    /// The columns and rows of a cell as last drawn, for clicks.
    pitch: std::cell::Cell<(usize, usize)>,
}

fn maze(task: &Task) -> Maze {
    if let Task::Maze(maze) = task {
        maze.clone()
    } else {
        Maze::open_ground(Grid::new(1, 1))
    }
}

/// The same settings on other ground.
fn on_new_ground(task: &Task, new: Maze) -> Change {
    let old = maze(task);
    let diagonal = if new.diagonal == Default::default() {
        old.diagonal
    } else {
        new.diagonal
    };
    Change::Replaced(Task::Maze(Maze {
        diagonal,
        estimate: old.estimate,
        ..new
    }))
}

impl MazeWorld {
    fn generated(&mut self, task: &Task, grid: Grid, seed: u64) -> Result<Change> {
        let new = Maze::generate(grid, &mut Random::new(seed))?;
        (self.seed, self.seeded) = (Some(seed), Some(new.ground.clone()));
        Ok(on_new_ground(task, new))
    }

    /// Paints with the brush, or clears a cell that has it already.
    fn paint(&self, mut maze: Maze, context: &mut Context) -> Change {
        if maze.start == Some(self.cursor) || maze.goals.contains(&self.cursor) {
            context.say(
                Ink::Bad,
                "That is the start or a goal. Move it first, with s or g.",
            );
            return Change::Nothing;
        }
        let index = maze.index(self.cursor);
        Arc::make_mut(&mut maze.ground)[index] = if maze.ground[index] == self.brush {
            1
        } else {
            self.brush
        };
        Change::Replaced(Task::Maze(maze))
    }
}

impl World for MazeWorld {
    fn reset(&mut self, task: &Task) {
        let grid = maze(task).grid;
        self.cursor = (
            self.cursor.0.min(grid.rows as u16 - 1),
            self.cursor.1.min(grid.columns as u16 - 1),
        );
    }

    fn title(&self, task: &Task, scene: Scene) -> String {
        let maze = maze(task);
        let seed = self
            .seed
            .filter(|_| {
                self.seeded
                    .as_ref()
                    .is_some_and(|ground| Arc::ptr_eq(ground, &maze.ground))
            })
            .map_or(String::new(), |seed| format!(" · seed {seed}"));
        match scene {
            Scene::Steps(trace, ..) if trace.rules.algorithm.uses_stack() => {
                "Maze · 1 2 3 the order taken · o frontier · * path · × dead end".into()
            }
            Scene::Steps(..) => "Maze · 1 2 3 the order taken · o frontier · * path".into(),
            Scene::Edit => format!(
                "Editing · ({},{}) · brush {}",
                self.cursor.0,
                self.cursor.1,
                if self.brush == WALL {
                    "wall".into()
                } else {
                    format!("cost {}", self.brush)
                }
            ),
            _ => format!("Maze {}{seed}", maze.grid),
        }
    }

    fn draw(&self, task: &Task, scene: Scene, room: (usize, usize)) -> Canvas {
        let (maze, inks) = (maze(task), scene.inks());
        let (mut numbers, mut trail) = (HashMap::new(), None::<HashSet<&str>>);
        let mut most_steps = 0;
        if let Scene::Steps(trace, done, _) = scene {
            let round = trace.round_start(done);
            numbers.extend(
                trace.steps[round..done]
                    .iter()
                    .enumerate()
                    .rev()
                    .map(|(index, step)| (&*trace.nodes[step.node].name, index + 1)),
            );
            let last = done
                .checked_sub(1)
                .filter(|_| trace.rules.algorithm.uses_stack());
            trail = last.map(|step| {
                trace
                    .ancestry(trace.steps[step].node)
                    .map(|node| &*trace.nodes[node].name)
                    .collect()
            });
            most_steps = trace.steps.len();
        }
        let for_numbers = if self.hides_numbers || most_steps == 0 {
            2
        } else {
            most_steps.to_string().len() + 1
        };
        let fits = |pitch: &(usize, usize)| {
            maze.grid.columns * pitch.0 <= room.0 && maze.grid.rows * pitch.1 <= room.1
        };
        let pitch = [(7, 3), (5, 2), (4, 1), (3, 1)]
            .into_iter()
            .filter(|pitch| pitch.0 >= for_numbers)
            .find(fits)
            .unwrap_or((for_numbers, 1));
        self.pitch.set(pitch);
        let focus = scene
            .focus()
            .and_then(|name| maze.read_cell(name).ok())
            .unwrap_or(self.cursor);
        let mut canvas = Canvas::around(
            (
                usize::from(focus.1) * pitch.0,
                usize::from(focus.0) * pitch.1,
            ),
            (maze.grid.columns * pitch.0, maze.grid.rows * pitch.1),
            room,
        );
        let visible = |origin: usize, room: usize, pitch: usize, count: usize| {
            origin / pitch..((origin + room) / pitch + 1).min(count)
        };
        let columns = visible(canvas.origin.0, room.0, pitch.0, maze.grid.columns);
        for (row, column) in visible(canvas.origin.1, room.1, pitch.1, maze.grid.rows)
            .flat_map(|row| columns.clone().map(move |column| (row, column)))
        {
            let (name, symbol) = (
                format!("({row},{column})"),
                maze.symbol(maze.grid.cell(row, column)),
            );
            let is_dead = trail.as_ref().is_some_and(|trail| !trail.contains(&*name));
            let (text, ink) = match (inks.get(&*name).copied(), numbers.get(&*name)) {
                (Some(Ink::Done), Some(number)) if is_dead => (
                    if self.hides_numbers {
                        "×".into()
                    } else {
                        format!("×{number}")
                    },
                    Ink::Faint,
                ),
                (Some(ink), Some(number)) if !self.hides_numbers => (
                    format!("{}{number}", if ink == Ink::Good { "*" } else { "" }),
                    ink,
                ),
                (ink, _) if symbol.is_alphabetic() => (symbol.into(), ink.unwrap_or(Ink::Strong)),
                (Some(ink @ (Ink::Waiting | Ink::Cursor)), _) => ("o".into(), ink),
                (Some(ink), _) => (if ink == Ink::Done { "•" } else { "*" }.into(), ink),
                _ if symbol == '.' => ("·".into(), Ink::Faint),
                _ => (symbol.into(), Ink::Plain),
            };
            let (x, y, middle) = (column * pitch.0, row * pitch.1, (pitch.1 - 1) / 2);
            let has_cursor =
                matches!(scene, Scene::Edit) && (row as u16, column as u16) == self.cursor;
            if symbol == '#' {
                (0..pitch.1)
                    .for_each(|line| canvas.put(x, y + line, &"█".repeat(pitch.0), Ink::Faint));
            } else {
                canvas.put(x, y + middle, &format!("{text:^0$}", pitch.0), ink);
            }
            if has_cursor {
                canvas.put(
                    x,
                    y + middle,
                    &format!(
                        "{:^1$}",
                        if pitch.0 > 2 {
                            format!("[{symbol}]")
                        } else {
                            format!(">{symbol}")
                        },
                        pitch.0
                    ),
                    Ink::Cursor,
                );
            }
        }
        canvas
    }

    fn bindings(&self) -> Vec<Binding> {
        vec![
            ("e", "edit"),
            ("n", "new maze"),
            ("u", "undo"),
            (ARROWS, "scroll"),
        ]
    }

    fn key(&mut self, key: Key, task: &Task, context: &mut Context) -> Change {
        match key {
            Key::Arrow(direction) => (0..if direction.offset().0 == 0 { 24 } else { 8 })
                .fold(Change::Nothing, |_, _| self.edit_key(key, task, context)),
            _ => self
                .generated(task, maze(task).grid, context.seed())
                .unwrap_or(Change::Nothing),
        }
    }

    fn invitation(&self, task: &Task, is_editing: bool) -> (Ink, String) {
        match maze(task).start {
            _ if is_editing => (
                Ink::Plain,
                "Enter or a click paints with the brush. 0 is a wall, and 1 to 9 are costs.".into(),
            ),
            None => (
                Ink::Bad,
                "The maze has no start. Press e, move to a cell, and press s.".into(),
            ),
            Some(_) => (
                Ink::Plain,
                "Press Enter to find a path, Space to watch the search, or click to draw walls."
                    .into(),
            ),
        }
    }

    fn edit_bindings(&self) -> Vec<Binding> {
        vec![
            (ARROWS, "move"),
            ("Enter", "paint"),
            ("0-9", "wall or cost"),
            ("s", "start here"),
            ("g", "goal here"),
            ("n", "clear all"),
        ]
    }

    fn edit_key(&mut self, key: Key, task: &Task, context: &mut Context) -> Change {
        let mut maze = maze(task);
        let index = maze.index(self.cursor);
        match key {
            Key::Arrow(direction) => {
                self.cursor = maze.cell(maze.grid.nudged(index, direction));
                return Change::Nothing;
            }
            Key::Char('n') => maze.ground = Maze::open_ground(maze.grid).ground,
            Key::Char(letter @ ('s' | 'g')) => {
                Arc::make_mut(&mut maze.ground)[index] = 1;
                if letter == 's' {
                    maze.start = Some(self.cursor)
                } else {
                    maze.goals = vec![self.cursor]
                }
            }
            _ => {
                self.brush = key.digit().unwrap_or(self.brush);
                return self.paint(maze, context);
            }
        }
        Change::Replaced(Task::Maze(maze))
    }

    fn click(&mut self, (x, y): (usize, usize), task: &Task, context: &mut Context) -> Change {
        self.cursor = (
            (y / self.pitch.get().1) as u16,
            (x / self.pitch.get().0) as u16,
        );
        self.paint(maze(task), context)
    }

    fn settings(&self, task: &Task) -> Vec<Setting> {
        let maze = maze(task);
        let distances: Vec<&str> = [""].into_iter().chain(Distance::names()).collect();
        vec![
            Setting::new(
                "heuristic",
                maze.estimate
                    .as_ref()
                    .map_or(String::new(), ToString::to_string),
                &distances,
                format!("The distance to the nearest goal; now {}.", maze.estimate()),
            ),
            Setting::named(
                "diagonal",
                maze.diagonal,
                "A diagonal step costs √2. With no-corners, both cells beside it must be open.",
            ),
            Setting::new(
                "size",
                maze.grid,
                &["5x7", "11x17", "13x37", "41x77", "201x201"],
                "Draws a new maze.",
            ),
            Setting::new(
                "seed",
                self.seed.map_or(String::new(), |seed| seed.to_string()),
                &[],
                "Draws the maze that this number stands for.",
            ),
            Setting::new(
                "numbers",
                if self.hides_numbers { "off" } else { "on" },
                &["on", "off"],
                "Number the cells in the order taken.",
            ),
        ]
    }

    fn set(
        &mut self,
        name: &str,
        value: &str,
        task: &Task,
        context: &mut Context,
    ) -> Option<Result<Change>> {
        Some(match name {
            "problem" => Maze::read(value).map(|new| on_new_ground(task, new)),
            "size" => notation::size(value)
                .and_then(Maze::grid)
                .and_then(|grid| self.generated(task, grid, context.seed())),
            "seed" => whole(name, value, 0..=usize::MAX)
                .and_then(|seed| self.generated(task, maze(task).grid, seed as u64)),
            "numbers" => {
                self.hides_numbers = value.trim() == "off";
                Ok(Change::Nothing)
            }
            _ => return None,
        })
    }
}
