//! A large maze, with two cells to a character.

use super::marks::{Mark, Marks, WALL_HUE, WALL_INK, draw_border, end_ink, mark_ink};
use crate::present::draw::{Canvas, Hue, Ink};
use crate::problems::Maze;
use crate::problems::maze::WALL;
use crate::session::domains::maze::Place;
use crate::tui::views::path::{Room, steady_window};

pub(super) fn draw(maze: &Maze, marks: &Marks, focus: Place, room: Room) -> Canvas {
    let grid = maze.grid;
    let size = (grid.columns + 2, grid.rows.div_ceil(2) + 2);
    let spot = |place: Place| {
        (
            1 + usize::from(place.column),
            1 + usize::from(place.row) / 2,
        )
    };
    let mut canvas = steady_window(spot(focus), size, room);
    draw_border(&mut canvas, size);
    let (left, top) = canvas.origin;
    let (width, height) = canvas.size();
    for y in top.max(1)..(top + height).min(grid.rows.div_ceil(2) + 1) {
        for x in left.max(1)..(left + width).min(grid.columns + 1) {
            let upper = Half::of(maze, marks, 2 * (y - 1), x - 1);
            let lower = Half::of(maze, marks, 2 * (y - 1) + 1, x - 1);
            let (sign, ink) = character(upper, lower);
            canvas.put(x, y, sign, ink);
        }
    }
    for cell in maze.start.iter().chain(&maze.goals) {
        let place = Place::of(*cell);
        if marks.cells.get(&place) != Some(&Mark::Player) {
            let letter = maze.symbol(maze.index(*cell));
            let (x, y) = spot(place);
            canvas.put(x, y, &letter.to_string(), end_ink(letter));
        }
    }
    canvas
}

#[derive(Clone, Copy)]
struct Half {
    is_wall: bool,
    mark: Option<Mark>,
}

impl Half {
    /// Below an odd number of rows there is wall.
    fn of(maze: &Maze, marks: &Marks, row: usize, column: usize) -> Self {
        let cell = maze.grid.cell(row, column);
        Self {
            is_wall: maze.ground.get(cell).is_none_or(|ground| *ground == WALL),
            mark: marks.cells.get(&Place::of(maze.cell(cell))).copied(),
        }
    }
}

/// The cells that were only passed through colour the half beside a wall. Any other mark takes
/// the whole character, so that it shows without colour too.
fn character(upper: Half, lower: Half) -> (&'static str, Ink) {
    let wall = match (upper.is_wall, lower.is_wall) {
        (true, true) => "█",
        (true, false) => "▀",
        (false, true) => "▄",
        (false, false) => " ",
    };
    let has_wall = upper.is_wall || lower.is_wall;
    let behind = |back| Ink::Over {
        front: WALL_HUE,
        back,
    };
    match upper.mark.max(lower.mark) {
        None => (wall, WALL_INK),
        Some(Mark::DeadEnd | Mark::Expanded) if has_wall => (wall, behind(Hue::Magenta)),
        Some(Mark::DeadEnd | Mark::Expanded) => ("·", behind(Hue::Magenta)),
        Some(Mark::Frontier) => (Mark::Frontier.sign(), Ink::Tile(Hue::Cyan)),
        Some(mark) => (mark.sign(), mark_ink(mark)),
    }
}
