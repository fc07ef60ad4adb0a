//! A maze with a search or a path drawn in.

use crate::present::draw::{Canvas, Ink};
use crate::problems::Maze;
use crate::session::domains::maze::{MazeDomain, Place};
use crate::tui::views::path::{Room, Scene};
use rustc_hash::{FxHashMap, FxHashSet};

/// The columns and rows of one cell.
#[derive(Clone, Copy)]
struct Pitch {
    across: usize,
    down: usize,
}

const PITCHES: [(usize, usize); 4] = [(7, 3), (5, 2), (4, 1), (3, 1)];

pub(super) struct Picture<'a> {
    pub maze: &'a Maze,
    pub scene: &'a Scene<'a, MazeDomain>,
    pub cursor: Place,
    pub shows_numbers: bool,
    pub room: Room,
}

/// What the search has done to each cell.
#[derive(Default)]
struct Marks<'a> {
    inks: FxHashMap<&'a Place, Ink>,
    /// The step that first took each cell, from 1.
    numbers: FxHashMap<&'a Place, usize>,
    /// The path that a depth-first search is on.
    trail: Option<FxHashSet<&'a Place>>,
}

impl<'a> Marks<'a> {
    fn of(scene: &Scene<'a, MazeDomain>) -> Self {
        let mut marks = Self {
            inks: scene.inks(),
            ..Self::default()
        };
        let Scene::Steps { trace, done, .. } = *scene else {
            return marks;
        };
        for (number, step) in (1..).zip(&trace.steps[trace.round_start(done)..done]) {
            marks
                .numbers
                .entry(trace.state(step.node))
                .or_insert(number);
        }
        if trace.rules.algorithm.uses_stack()
            && let Some(step) = trace.last_step(done)
        {
            let path = trace.ancestry(step.node);
            marks.trail = Some(path.map(|node| trace.state(node)).collect());
        }
        marks
    }
}

impl Picture<'_> {
    fn pitch(&self) -> Pitch {
        let least = match self.scene {
            Scene::Steps { trace, .. } if self.shows_numbers => {
                trace.steps.len().to_string().len() + 1
            }
            _ => 2,
        };
        let grid = self.maze.grid;
        let (columns, rows) = self.room;
        for (across, down) in PITCHES {
            if across >= least && grid.columns * across <= columns && grid.rows * down <= rows {
                return Pitch { across, down };
            }
        }
        Pitch {
            across: least,
            down: 1,
        }
    }

    pub fn cell_at(&self, (x, y): (usize, usize)) -> Option<usize> {
        let pitch = self.pitch();
        let grid = self.maze.grid;
        let row = y / pitch.down;
        let column = x / pitch.across;
        (row < grid.rows && column < grid.columns).then(|| grid.cell(row, column))
    }

    pub fn draw(&self) -> Canvas {
        let Pitch { across, down } = self.pitch();
        let grid = self.maze.grid;
        let focus = self.scene.focus().unwrap_or(&self.cursor);
        let centre = (
            usize::from(focus.column) * across,
            usize::from(focus.row) * down,
        );
        let size = (grid.columns * across, grid.rows * down);
        let mut canvas = Canvas::around(centre, size, self.room);
        let (left, top) = canvas.origin;
        let (width, height) = canvas.size();
        let marks = Marks::of(self.scene);
        for row in top / down..(top + height).div_ceil(down) {
            for column in left / across..(left + width).div_ceil(across) {
                let cell = grid.cell(row, column);
                let place = Place::of(self.maze.cell(cell));
                let symbol = self.maze.symbol(cell);
                let x = column * across;
                let middle = row * down + (down - 1) / 2;
                if symbol == '#' {
                    for y in row * down..(row + 1) * down {
                        canvas.put(x, y, &"█".repeat(across), Ink::Faint);
                    }
                } else {
                    let (text, ink) = self.mark(&marks, place, symbol);
                    canvas.put(x, middle, &format!("{text:^across$}"), ink);
                }
                if matches!(self.scene, Scene::Edit) && place == self.cursor {
                    let text = match across {
                        ..=2 => format!(">{symbol}"),
                        _ => format!("[{symbol}]"),
                    };
                    canvas.put(x, middle, &format!("{text:^across$}"), Ink::Cursor);
                }
            }
        }
        canvas
    }

    fn mark(&self, marks: &Marks, place: Place, symbol: char) -> (String, Ink) {
        let ink = marks.inks.get(&place).copied();
        let number = marks.numbers.get(&place).filter(|_| self.shows_numbers);
        let is_off_trail = marks.trail.as_ref().is_some_and(|it| !it.contains(&place));
        match (ink, number) {
            (Some(Ink::Done), Some(number)) if is_off_trail => (format!("×{number}"), Ink::Faint),
            (Some(Ink::Done), None) if is_off_trail => ("×".into(), Ink::Faint),
            (Some(Ink::Good), Some(number)) => (format!("*{number}"), Ink::Good),
            (Some(ink), Some(number)) => (number.to_string(), ink),
            _ if symbol.is_alphabetic() => (symbol.into(), ink.unwrap_or(Ink::Strong)),
            (Some(ink @ (Ink::Waiting | Ink::Cursor)), _) => ("o".into(), ink),
            (Some(Ink::Done), _) => ("•".into(), Ink::Done),
            (Some(ink), _) => ("*".into(), ink),
            _ if symbol == '.' => ("·".into(), Ink::Faint),
            _ => (symbol.into(), Ink::Plain),
        }
    }
}
