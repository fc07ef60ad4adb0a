//! A Klotski position with a letter for each piece.

use crate::grid::{Direction, Grid};
use crate::text::joined;

pub(crate) const EMPTY: char = '.';

/// The shape of the piece that must reach the exit.
pub(super) const SQUARE: [Offset; 4] = [
    Offset { down: 0, right: 0 },
    Offset { down: 0, right: 1 },
    Offset { down: 1, right: 0 },
    Offset { down: 1, right: 1 },
];

/// Where a cell of a piece is, from the piece's first cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Offset {
    pub down: isize,
    pub right: isize,
}

pub(super) struct Piece {
    pub letter: char,
    /// The first of its cells in reading order.
    pub first_cell: usize,
    pub shape: Vec<Offset>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Layout {
    pub grid: Grid,
    pub letters: Vec<char>,
}

impl Layout {
    /// The letter of the 2×2 piece.
    pub fn square(&self) -> char {
        let mut pieces = self.pieces().into_iter();
        let square = pieces.find(|piece| piece.shape == SQUARE);
        square.map_or(EMPTY, |piece| piece.letter)
    }

    /// Where the 2×2 piece's first cell must end.
    pub fn exit(&self) -> usize {
        let Grid { rows, columns } = self.grid;
        self.grid.cell(rows - 2, columns / 2 - 1)
    }

    pub fn is_solved(&self) -> bool {
        self.first_cell(self.square()) == Some(self.exit())
    }

    pub fn first_cell(&self, letter: char) -> Option<usize> {
        self.cells(letter).next()
    }

    pub(super) fn cells(&self, letter: char) -> impl Iterator<Item = usize> {
        (0..self.letters.len()).filter(move |cell| self.letters[*cell] == letter)
    }

    /// The pieces in reading order.
    pub(super) fn pieces(&self) -> Vec<Piece> {
        let mut pieces = Vec::new();
        for (first_cell, &letter) in self.letters.iter().enumerate() {
            if letter != EMPTY && self.first_cell(letter) == Some(first_cell) {
                let shape = self.cells(letter).map(|cell| self.offset(first_cell, cell));
                pieces.push(Piece {
                    letter,
                    first_cell,
                    shape: shape.collect(),
                });
            }
        }
        pieces
    }

    fn offset(&self, from: usize, to: usize) -> Offset {
        let (from_row, from_column) = self.grid.place(from);
        let (to_row, to_column) = self.grid.place(to);
        Offset {
            down: to_row as isize - from_row as isize,
            right: to_column as isize - from_column as isize,
        }
    }

    /// The layout after one piece takes one step, if nothing is in its way.
    pub fn slid(&self, letter: char, direction: Direction) -> Option<Self> {
        let mut next = self.clone();
        for cell in self.cells(letter) {
            next.letters[cell] = EMPTY;
        }
        for cell in self.cells(letter) {
            let target = self.grid.step(cell, direction)?;
            if next.letters[target] != EMPTY {
                return None;
            }
            next.letters[target] = letter;
        }
        Some(next)
    }
}

impl std::fmt::Display for Layout {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let rows = self.letters.chunks(self.grid.columns);
        f.write_str(&joined(rows.map(String::from_iter), "/"))
    }
}
