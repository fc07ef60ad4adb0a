//! A layout, with each piece an outline round its own cells.

use crate::grid::Direction;
use crate::notation::Named;
use crate::present::draw::{Canvas, Ink};
use crate::problems::klotski::{EMPTY, Layout};
use crate::tui::views::path::Room;

/// The cell that the player points at, and whether its piece is picked up.
#[derive(Clone, Copy, Default)]
pub(super) struct Hand {
    pub cell: usize,
    pub is_holding: bool,
}

pub(super) fn draw(layout: &Layout, hand: Option<Hand>, room: Room) -> Canvas {
    let grid = layout.grid;
    let (columns, rows) = room;
    let tall = (rows.saturating_sub(1) / grid.rows).min(columns / grid.columns / 2);
    let tall = tall.clamp(2, 6);
    let wide = (2 * tall + 1).min(columns / grid.columns).max(4);
    let width = grid.columns * wide;
    let height = grid.rows * tall;
    let (row, column) = grid.place(hand.map_or(grid.centre(), |hand| hand.cell));
    let mut canvas = Canvas::around((column * wide, row * tall), (width, height + 1), room);

    let held = hand.filter(|hand| hand.is_holding);
    let held = held.map(|hand| layout.letters[hand.cell]);
    let square = layout.square();
    let ink = |letter| match letter {
        _ if Some(letter) == held => Ink::Good,
        _ if letter == square => Ink::Bad,
        _ => Ink::Plain,
    };
    let letter_at = |x: usize, y: usize| {
        (x < width && y < height).then(|| layout.letters[grid.cell(y / tall, x / wide)])
    };
    for y in 0..height {
        for x in 0..width {
            let Some(letter) = letter_at(x, y).filter(|letter| *letter != EMPTY) else {
                continue;
            };
            let is_in_piece = |right: isize, down: isize| {
                letter_at(x.wrapping_add_signed(right), y.wrapping_add_signed(down)) == Some(letter)
            };
            let ways = std::array::from_fn(|way| has_line(Direction::ALL[way], is_in_piece));
            canvas.join(x, y, ways, ink(letter));
        }
    }
    for (cell, &letter) in layout.letters.iter().enumerate() {
        let (row, column) = grid.place(cell);
        let x = column * wide + wide / 2;
        let y = row * tall + (tall - 1) / 2;
        match hand.filter(|hand| hand.cell == cell) {
            Some(hand) if hand.is_holding => {
                canvas.centre(x, y, &format!("◄{letter}►"), Ink::Cursor);
            }
            Some(_) => canvas.centre(x, y, &format!("[{letter}]"), Ink::Cursor),
            None if letter == EMPTY => canvas.put(x, y, "·", Ink::Faint),
            None => canvas.put(x, y, &letter.to_string(), ink(letter)),
        }
    }
    canvas.centre(width / 2, height, "↓ exit ↓", Ink::Faint);
    canvas
}

/// A line runs toward a neighbour in the piece if the piece ends on one side of the two.
fn has_line(direction: Direction, is_in_piece: impl Fn(isize, isize) -> bool) -> bool {
    let (down, right) = direction.offset();
    let ends_on = |side: isize| {
        !is_in_piece(side * down, side * right)
            || !is_in_piece(right + side * down, down + side * right)
    };
    is_in_piece(right, down) && (ends_on(1) || ends_on(-1))
}
