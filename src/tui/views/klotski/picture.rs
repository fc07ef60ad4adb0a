//! A layout of filled, named pieces in a frame with an exit.

use super::names::{self, Character};
use crate::grid::Direction;
use crate::present::draw::{Canvas, Hue, Ink};
use crate::problems::klotski::{EMPTY, Layout};
use crate::text::{width, wrapped};
use crate::tui::views::path::{Patch, Room, steady_window};
use crate::tui::widgets::charset;

const TALLEST: usize = 8;
/// The frame and a space, at each side.
const MARGIN: usize = 2;
const GAP: usize = 2;

/// The cell that the player points at, and whether its piece is picked up.
#[derive(Clone, Copy, Default)]
pub(super) struct Hand {
    pub cell: usize,
    pub is_holding: bool,
}

/// Where a layout's cells go.
#[derive(Clone, Copy)]
struct Plan<'a> {
    layout: &'a Layout,
    /// From one cell to the next.
    across: usize,
    down: usize,
}

impl<'a> Plan<'a> {
    fn of_height(layout: &'a Layout, down: usize) -> Self {
        let across = 2 * down + 3;
        Self {
            layout,
            across,
            down,
        }
    }

    fn fitting(layout: &'a Layout, (columns, rows): Room) -> Self {
        let mut plans = (1..=TALLEST).rev().map(|it| Self::of_height(layout, it));
        let fits = |plan: &Self| plan.frame().width <= columns && plan.frame().height <= rows;
        plans.find(fits).unwrap_or(Self::of_height(layout, 1))
    }

    /// Cells of one row have no gap between their rows.
    fn cell(self, cell: usize) -> Patch {
        let (row, column) = self.layout.grid.place(cell);
        Patch {
            x: MARGIN + column * self.across,
            y: 1 + row * self.down,
            width: self.across - GAP,
            height: (self.down - 1).max(1),
        }
    }

    fn frame(self) -> Patch {
        let last = self.cell(self.layout.letters.len() - 1);
        Patch {
            x: 0,
            y: 0,
            width: last.x + last.width + MARGIN,
            height: last.y + last.height + 1,
        }
    }

    /// The largest rectangle of a piece that runs right, and then down, from `cell`.
    fn block(self, cell: usize) -> Patch {
        let Layout { grid, letters } = self.layout;
        let is_own = |other: &usize| letters[*other] == letters[cell];
        let mut last = cell;
        while let Some(next) = grid.step(last, Direction::Right).filter(is_own) {
            last = next;
        }
        let length = last - cell;
        while let Some(next) = grid.step(last, Direction::Down)
            && (next - length..=next).all(|cell| is_own(&cell))
        {
            last = next;
        }
        self.spanning(cell, last)
    }

    fn spanning(self, first: usize, last: usize) -> Patch {
        let first = self.cell(first);
        let last = self.cell(last);
        Patch {
            width: last.x + last.width - first.x,
            height: last.y + last.height - first.y,
            ..first
        }
    }

    /// Fills a cell, and the gaps to the other cells of its piece.
    fn fill(self, canvas: &mut Canvas, cell: usize, ink: Ink) {
        let Layout { grid, letters } = self.layout;
        self.block(cell).fill(canvas, " ", ink);
        if let Some(below) = grid.step(cell, Direction::Down)
            && letters[below] == letters[cell]
        {
            self.spanning(cell, below).fill(canvas, " ", ink);
        }
    }
}

pub(super) fn least_room(layout: &Layout) -> Room {
    let frame = Plan::of_height(layout, 1).frame();
    (frame.width, frame.height)
}

pub(super) fn draw(layout: &Layout, hand: Option<Hand>, room: Room) -> Canvas {
    let plan = Plan::fitting(layout, room);
    let frame = plan.frame();
    let focus = plan.cell(hand.map_or(layout.grid.centre(), |hand| hand.cell));
    let mut canvas = steady_window((focus.x, focus.y), (frame.width, frame.height), room);
    frame.outline(&mut canvas, Ink::Faint);
    let mut exit = plan.spanning(layout.exit(), layout.exit() + 1);
    exit.y = frame.height - 1;
    exit.height = 1;
    exit.label(&mut canvas, phrase!("↓ exit ↓"), Ink::Good);

    let cast = names::cast(layout);
    let pointed = hand.map(|hand| layout.letters[hand.cell]);
    let is_holding = hand.is_some_and(|hand| hand.is_holding);
    for (cell, letter) in layout.letters.iter().enumerate() {
        match cast.get(letter) {
            Some(character) => plan.fill(&mut canvas, cell, Ink::Tile(character.hue)),
            None => plan.cell(cell).label(&mut canvas, "·", Ink::Faint),
        }
    }
    for (&letter, &character) in &cast {
        let Some(first_cell) = layout.first_cell(letter) else {
            continue;
        };
        let block = plan.block(first_cell);
        write_name(&mut canvas, block, character);
        let top = Patch { height: 1, ..block };
        if pointed != Some(letter) {
            top.label(&mut canvas, &letter.to_string(), Ink::Tile(character.hue));
        } else if is_holding {
            top.label(&mut canvas, &format!("◄{letter}►"), Ink::Tile(Hue::White));
        } else {
            top.label(&mut canvas, &format!("[{letter}]"), Ink::Tile(Hue::Cyan));
        }
    }
    if let Some(hand) = hand.filter(|_| pointed == Some(EMPTY)) {
        let top = Patch {
            height: 1,
            ..plan.cell(hand.cell)
        };
        top.label(&mut canvas, "[ ]", Ink::Tile(Hue::Cyan));
    }
    canvas
}

/// As much of the name as fits below the piece's letter.
fn write_name(canvas: &mut Canvas, block: Patch, character: Character) {
    let Character { name, chinese, hue } = character;
    let rows = block.height - 1;
    let mut lines = wrapped(name, block.width);
    if name.split(' ').any(|word| width(word) > block.width) {
        lines.clear();
    }
    if !charset::is_ascii() && width(chinese) <= block.width {
        let both = format!("{chinese} {name}");
        if names::is_chinese_read() {
            lines = vec![chinese.into()];
        } else if lines.len() < rows {
            lines.insert(0, chinese.into());
        } else if width(&both) <= block.width {
            lines = vec![both];
        } else {
            lines = vec![chinese.into()];
        }
    }
    let top = (block.height.saturating_sub(lines.len()) / 2).max(1);
    for (row, line) in lines.iter().enumerate() {
        block.write(canvas, top + row, line, Ink::Tile(hue));
    }
}
