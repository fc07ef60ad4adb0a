//! The steps by which the human method explains itself.

use crate::grid::Grid;
use std::ops::Range;

/// A row or a column, counted from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Line {
    Row(usize),
    Column(usize),
}

/// What a stage is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Aim {
    /// On a board of one line, only the blank can be out of place.
    BlankHome,
    /// One tile of a line goes home and stays there.
    TileHome { line: Line, tile: u16 },
    /// The last tile but one of a line waits in the home of the last.
    Park { line: Line, tile: u16 },
    /// The last tile of a line comes near the parked one.
    BringClose { line: Line, tile: u16 },
    /// The last two tiles of a line go home together.
    TurnIn { line: Line, first: u16, second: u16 },
    /// The three tiles of the last 2×2 go round until they are home.
    LastSquare,
}

/// A rectangle of a board.
#[derive(Clone)]
pub(crate) struct Area {
    pub rows: Range<usize>,
    pub columns: Range<usize>,
}

impl Area {
    pub fn size(&self) -> usize {
        self.rows.len() * self.columns.len()
    }

    /// Row by row.
    pub fn cells(&self, grid: Grid) -> impl Iterator<Item = usize> {
        let cells_of = move |row| {
            self.columns
                .clone()
                .map(move |column| grid.cell(row, column))
        };
        self.rows.clone().flat_map(cells_of)
    }
}

pub(crate) struct Stage {
    /// The index of its first move.
    pub start: usize,
    pub aim: Aim,
    pub unsolved: Area,
}
