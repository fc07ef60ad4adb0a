//! A Sudoku being played: the grids, the cursor and undo.

use super::work::Grids;
use crate::budget::Budget;
use crate::grid::Direction;
use crate::notation::{Result, bail};
use crate::problems::sudoku::{CELLS, Method, Solved, Sudoku};
use crate::session::History;
use crate::tui::views::sudoku::GRID;

pub(super) struct Game {
    pub grids: Grids,
    /// What the fast solver makes of the givens.
    pub answer: Solved,
    pub cursor: usize,
    pub edits_givens: bool,
    earlier: History<Grids>,
}

fn solve(grid: &Sudoku) -> Solved {
    grid.solve(Method::Auto, &Budget::default(), &mut |_| ())
}

impl Game {
    pub fn new(givens: Sudoku) -> Self {
        Self {
            grids: Grids::unplayed(givens),
            answer: solve(&givens),
            cursor: GRID.centre(),
            edits_givens: false,
            earlier: History::default(),
        }
    }

    fn show(&mut self, grids: Grids) {
        if grids.givens != self.grids.givens {
            self.answer = solve(&grids.givens);
        }
        self.grids = grids;
    }

    pub fn change(&mut self, grids: Grids) {
        self.earlier.push(self.grids);
        self.show(grids);
    }

    pub fn can_undo(&self) -> bool {
        self.earlier.latest().is_some()
    }

    pub fn undo(&mut self) {
        if let Some(grids) = self.earlier.undo() {
            self.show(grids);
        }
    }

    pub fn move_cursor(&mut self, direction: Direction) {
        self.cursor = GRID.nudged(self.cursor, direction);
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
    pub fn hint(&mut self, solution: Sudoku) -> u8 {
        let played = self.grids.played;
        // The player may be on the way to another solution than the one in hand.
        let solution = solve(&played).solution.unwrap_or(solution);
        let mut filled = (0..CELLS).filter(|&cell| !played.is_gap(cell));
        let mistake = filled.find(|&cell| played.digits[cell] != solution.digits[cell]);
        let mut from_cursor = (self.cursor..CELLS).chain(0..self.cursor);
        let gap = from_cursor.find(|&cell| played.is_gap(cell));
        self.cursor = mistake.or(gap).unwrap_or(self.cursor);
        solution.digits[self.cursor]
    }
}
