//! A Sudoku being played: the grids, the cursor and undo.

use super::work::Grids;
use crate::grid::Direction;
use crate::notation::{Result, bail};
use crate::problems::sudoku::{CELLS, Sudoku};
use crate::session::History;
use crate::tui::views::sudoku::GRID;

pub(super) struct Game {
    pub grids: Grids,
    pub cursor: usize,
    pub edits_givens: bool,
    earlier: History<Grids>,
}

pub(super) struct Hint {
    pub cell: usize,
    pub digit: u8,
}

impl Game {
    pub fn new(givens: Sudoku) -> Self {
        Self {
            grids: Grids::unplayed(givens),
            cursor: GRID.centre(),
            edits_givens: false,
            earlier: History::default(),
        }
    }

    pub fn change(&mut self, grids: Grids) {
        self.earlier.push(self.grids);
        self.grids = grids;
    }

    pub fn can_undo(&self) -> bool {
        self.earlier.latest().is_some()
    }

    pub fn undo(&mut self) {
        if let Some(grids) = self.earlier.undo() {
            self.grids = grids;
        }
    }

    pub fn move_cursor(&mut self, direction: Direction) {
        self.cursor = GRID.nudged(self.cursor, direction);
    }

    pub fn can_write(&self) -> bool {
        self.edits_givens || self.grids.givens.is_gap(self.cursor)
    }

    pub fn write(&mut self, digit: u8) -> Result<()> {
        let mut grids = self.grids;
        grids.played.digits[self.cursor] = digit;
        if self.edits_givens {
            grids.givens.digits[self.cursor] = digit;
            // A puzzle is copied in reading order.
            self.cursor = (self.cursor + 1) % CELLS;
        } else if !grids.givens.is_gap(self.cursor) {
            bail!("that digit is given. Press e to edit the givens");
        }
        self.change(grids);
        Ok(())
    }

    /// Moves the cursor to a mistake, or else to the next gap, and gives the right digit there.
    pub fn hint(&mut self, solution: Sudoku) -> Hint {
        let played = self.grids.played;
        let mut filled = (0..CELLS).filter(|&cell| !played.is_gap(cell));
        let mistake = filled.find(|&cell| played.digits[cell] != solution.digits[cell]);
        let mut from_cursor = (self.cursor..CELLS).chain(0..self.cursor);
        let gap = from_cursor.find(|&cell| played.is_gap(cell));
        self.cursor = mistake.or(gap).unwrap_or(self.cursor);
        Hint {
            cell: self.cursor,
            digit: solution.digits[self.cursor],
        }
    }
}
