//! A board of tiles, as large as its room allows.

use crate::present::draw::{BoardLayout, Canvas, Ink};
use crate::problems::puzzle::Board;
use crate::tui::views::path::Room;

#[derive(Clone, Copy)]
pub(super) struct Editing {
    pub cursor: usize,
    pub held: Option<usize>,
}

pub(super) fn draw(board: &Board, goal: &Board, editing: Option<Editing>, room: Room) -> Canvas {
    let digits = (board.tiles.len() - 1).to_string().len();
    let layout = BoardLayout::fitting(board.grid, room, digits + 1);
    let cursor = editing.map(|editing| editing.cursor);
    let held = editing.and_then(|editing| editing.held);
    let mut canvas = layout.canvas(cursor.unwrap_or(board.blank()), room);
    for (cell, &tile) in board.tiles.iter().enumerate() {
        let text = match tile {
            0 if layout.has_lines => " ".repeat(digits),
            0 => format!("{:>digits$}", '·'),
            _ => format!("{tile:digits$}"),
        };
        if Some(cell) == cursor {
            layout.write(&mut canvas, cell, &format!("[{text}]"), Ink::Cursor);
        } else if Some(cell) == held {
            layout.write(&mut canvas, cell, &format!("({text})"), Ink::Current);
        } else if tile == goal.tiles[cell] {
            layout.write(&mut canvas, cell, &text, Ink::Good);
        } else {
            layout.write(&mut canvas, cell, &text, Ink::Plain);
        }
    }
    canvas
}
