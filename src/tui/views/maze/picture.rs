//! A maze in a border, with a walk, a search or a path drawn in.

use super::half_blocks;
use super::marks::{Mark, Marks, WALL_INK, draw_border, end_ink, mark_ink};
use crate::grid::Grid;
use crate::present::draw::{Canvas, Hue, Ink};
use crate::problems::Maze;
use crate::problems::maze::WALL;
use crate::session::domains::maze::{MazeDomain, Place};
use crate::tui::views::path::{Patch, Room, Scene, steady_window};
use crate::tui::widgets::charset;

/// The border takes a row or a column at each side.
const BORDERS: usize = 2;

/// The columns and rows of one cell.
#[derive(Clone, Copy)]
struct Pitch {
    across: usize,
    down: usize,
}

const fn pitch(across: usize, down: usize) -> Pitch {
    Pitch { across, down }
}

const SMALLEST: Pitch = pitch(2, 1);
const PITCHES: [Pitch; 8] = [
    pitch(11, 5),
    pitch(9, 4),
    pitch(7, 3),
    pitch(5, 3),
    pitch(5, 2),
    pitch(4, 1),
    pitch(3, 1),
    SMALLEST,
];

impl Pitch {
    fn size(self, grid: Grid) -> Room {
        let width = grid.columns * self.across + BORDERS;
        (width, grid.rows * self.down + BORDERS)
    }

    fn patch(self, place: Place) -> Patch {
        Patch {
            x: 1 + usize::from(place.column) * self.across,
            y: 1 + usize::from(place.row) * self.down,
            width: self.across,
            height: self.down,
        }
    }
}

pub(super) fn least_room(grid: Grid) -> Room {
    SMALLEST.size(grid)
}

pub(super) struct Picture<'a> {
    pub maze: &'a Maze,
    pub scene: &'a Scene<'a, MazeDomain>,
    /// The cells that the player has been through.
    pub walk: Vec<Place>,
    pub cursor: Place,
    pub shows_numbers: bool,
}

impl Picture<'_> {
    /// There is none where the maze is drawn in half blocks. Those cannot show a cursor.
    fn pitch(&self, (columns, rows): Room) -> Option<Pitch> {
        let fits = |pitch: &Pitch| {
            let (width, height) = pitch.size(self.maze.grid);
            width <= columns && height <= rows
        };
        let must_scroll = matches!(self.scene, Scene::Edit) || charset::is_ascii();
        let scrolled = must_scroll.then_some(SMALLEST);
        PITCHES.into_iter().find(fits).or(scrolled)
    }

    pub fn cell_at(&self, (x, y): (usize, usize), room: Room) -> Option<usize> {
        let pitch = self.pitch(room)?;
        let grid = self.maze.grid;
        let row = y.checked_sub(1)? / pitch.down;
        let column = x.checked_sub(1)? / pitch.across;
        (row < grid.rows && column < grid.columns).then(|| grid.cell(row, column))
    }

    fn focus(&self) -> Place {
        let player = match self.scene {
            Scene::Edit => None,
            scene => scene.focus().or(self.walk.last()),
        };
        *player.unwrap_or(&self.cursor)
    }

    pub fn draw(&self, room: Room) -> Canvas {
        let marks = Marks::of(self.scene, &self.walk);
        let Some(pitch) = self.pitch(room) else {
            return half_blocks::draw(self.maze, &marks, self.focus(), room);
        };
        let grid = self.maze.grid;
        let focus = pitch.patch(self.focus());
        let mut canvas = steady_window((focus.x, focus.y), pitch.size(grid), room);
        draw_border(&mut canvas, pitch.size(grid));
        let (left, top) = canvas.origin;
        let (width, height) = canvas.size();
        let visible = |first: usize, length: usize, pitch: usize, count: usize| {
            first.saturating_sub(1) / pitch..(first + length).div_ceil(pitch).min(count)
        };
        for row in visible(top, height, pitch.down, grid.rows) {
            for column in visible(left, width, pitch.across, grid.columns) {
                self.draw_cell(&mut canvas, grid.cell(row, column), pitch, &marks);
            }
        }
        canvas
    }

    fn draw_cell(&self, canvas: &mut Canvas, cell: usize, pitch: Pitch, marks: &Marks) {
        let place = Place::of(self.maze.cell(cell));
        let patch = pitch.patch(place);
        let symbol = self.maze.symbol(cell);
        if matches!(self.scene, Scene::Edit) && place == self.cursor {
            let text = match pitch.across {
                ..=2 => format!("►{symbol}"),
                _ => format!("[{symbol}]"),
            };
            return patch.label(canvas, &text, Ink::Tile(Hue::Yellow));
        }
        if self.maze.ground[cell] == WALL {
            return patch.fill(canvas, "█", WALL_INK);
        }
        let Some(&mark) = marks.cells.get(&place) else {
            return match symbol {
                '.' => patch.label(canvas, "", Ink::Plain),
                '1'..='9' => patch.label(canvas, &symbol.to_string(), Ink::Strong),
                _ => patch.label(canvas, &symbol.to_string(), end_ink(symbol)),
            };
        };
        let number = marks.numbers.get(&place).filter(|_| self.shows_numbers);
        let numbered = number.map(|number| match mark {
            Mark::Path | Mark::DeadEnd | Mark::InHand => format!("{}{number}", mark.sign()),
            _ => number.to_string(),
        });
        // A number needs a column to spare, to tell it from the next.
        let is_legible = |_: &String| marks.numbers.len().to_string().len() < pitch.across;
        let text = match numbered.filter(is_legible) {
            Some(numbered) => numbered,
            None if symbol.is_alphabetic() && mark == Mark::Walked => {
                return patch.label(canvas, &symbol.to_string(), end_ink(symbol));
            }
            None if symbol.is_alphabetic() && mark != Mark::Player => symbol.to_string(),
            None => mark.sign().to_owned(),
        };
        patch.label(canvas, &text, mark_ink(mark));
    }
}
