//! A board of filled tiles, as large as its room allows.

use crate::present::draw::{Canvas, Hue, Ink};
use crate::problems::puzzle::Board;
use crate::tui::views::path::{Patch, Room, steady_window};

const TALLEST: usize = 13;
const HOME: &str = "✓";

/// Each digit in five rows of three, for tiles that have the room.
const LARGE_DIGITS: [&str; 5] = [
    "███ ██  ███ ███ █ █ ███ ███ ███ ███ ███",
    "█ █  █    █   █ █ █ █   █     █ █ █ █ █",
    "█ █  █  ███ ███ ███ ███ ███   █ ███ ███",
    "█ █  █  █     █   █   █ █ █   █ █ █   █",
    "███ ███ ███ ███   █ ███ ███   █ ███ ███",
];
/// A digit and the gap after it, in the rows above.
const DIGIT_PITCH: usize = 4;

#[derive(Clone, Copy)]
pub(super) struct Editing {
    pub cursor: usize,
    pub held: Option<usize>,
}

/// The size of a tile, and of the gaps between tiles.
#[derive(Clone, Copy)]
struct Tiling {
    width: usize,
    height: usize,
    gap_across: usize,
    gap_down: usize,
}

impl Tiling {
    /// Room for the number, and a mark on each side of it.
    fn smallest(board: &Board) -> Self {
        Self {
            width: digits(board) + 2,
            height: 1,
            gap_across: 1,
            gap_down: 0,
        }
    }

    /// A character is about twice as high as it is wide. An odd height has a middle row.
    fn fitting(board: &Board, (columns, rows): Room) -> Self {
        let smallest = Self::smallest(board);
        let of_height = |height: usize| Self {
            width: (2 * height + 1).max(smallest.width + 2),
            height,
            gap_across: 2,
            gap_down: 1,
        };
        let spaced = Self {
            gap_down: 1,
            ..smallest
        };
        let larger = (1..=TALLEST).rev().filter(|it| *it == 2 || it % 2 == 1);
        let mut choices = larger.map(of_height).chain([spaced]);
        let fits = |tiling: &Self| {
            let (width, height) = tiling.size(board);
            width <= columns && height <= rows
        };
        choices.find(fits).unwrap_or(smallest)
    }

    fn size(self, board: &Board) -> Room {
        let last = self.patch(board, board.tiles.len() - 1);
        (last.x + last.width, last.y + last.height)
    }

    fn patch(self, board: &Board, cell: usize) -> Patch {
        let (row, column) = board.grid.place(cell);
        Patch {
            x: column * (self.width + self.gap_across),
            y: row * (self.height + self.gap_down),
            width: self.width,
            height: self.height,
        }
    }
}

fn digits(board: &Board) -> usize {
    (board.tiles.len() - 1).to_string().len()
}

pub(super) fn least_room(board: &Board) -> Room {
    Tiling::smallest(board).size(board)
}

pub(super) fn draw(board: &Board, goal: &Board, editing: Option<Editing>, room: Room) -> Canvas {
    let tiling = Tiling::fitting(board, room);
    let cursor = editing.map(|editing| editing.cursor);
    let held = editing.and_then(|editing| editing.held);
    let focus = tiling.patch(board, cursor.unwrap_or(board.blank()));
    let mut canvas = steady_window((focus.x, focus.y), tiling.size(board), room);
    let digits = digits(board);
    // A number in large digits is two columns a dot, and needs a margin.
    let has_large_digits =
        tiling.width >= 2 * DIGIT_PITCH * digits + 2 && tiling.height >= LARGE_DIGITS.len() + 2;
    for (cell, &tile) in board.tiles.iter().enumerate() {
        let patch = tiling.patch(board, cell);
        // Of the goal itself, that goes without saying.
        let is_marked_home = tile == goal.tiles[cell] && !std::ptr::eq(board, goal);
        let ink = match tile {
            _ if Some(cell) == held => Ink::Tile(Hue::Magenta),
            0 => Ink::Faint,
            _ if tile == goal.tiles[cell] => Ink::Tile(Hue::Green),
            _ => Ink::Tile(Hue::Blue),
        };
        let number = match tile {
            0 => "·".to_owned(),
            _ => tile.to_string(),
        };
        patch.label(&mut canvas, &number, ink);
        if has_large_digits && tile != 0 {
            draw_large_number(&mut canvas, patch, &number, ink);
        }
        let right = patch.x + patch.width - 1;
        if is_marked_home && tile != 0 {
            let inset = usize::from(patch.height > 1);
            canvas.put(right - inset, patch.y + patch.height - 1, HOME, ink);
        }
        let middle = patch.y + (patch.height - 1) / 2;
        if Some(cell) == cursor {
            canvas.put(patch.x, middle, "►", Ink::Tile(Hue::Yellow));
            canvas.put(right, middle, "◄", Ink::Tile(Hue::Yellow));
        } else if Some(cell) == held {
            canvas.put(patch.x, middle, "(", ink);
            canvas.put(right, middle, ")", ink);
        }
    }
    canvas
}

fn draw_large_number(canvas: &mut Canvas, patch: Patch, number: &str, ink: Ink) {
    let top = (patch.height - LARGE_DIGITS.len()) / 2;
    for (row, dots) in LARGE_DIGITS.iter().enumerate() {
        let mut shapes = Vec::new();
        for digit in number.chars().filter_map(|digit| digit.to_digit(10)) {
            let dots = dots.chars().skip(digit as usize * DIGIT_PITCH);
            let wide = dots.take(DIGIT_PITCH - 1).flat_map(|dot| [dot, dot]);
            shapes.push(String::from_iter(wide));
        }
        patch.write(canvas, top + row, &shapes.join("  "), ink);
    }
}
