//! The part of the board that a fight can change.
//!
//! A string with a liberty outside the region can never be captured. So only the region and the
//! other strings take part, and most problems then fit one word of bits.

use crate::games::go::board::{Board, Point};
use crate::games::go::rules::Terms;
use crate::grid::Grid;

pub(super) struct Frame {
    /// For each point of the board, whether it can change.
    pub takes_part: Vec<bool>,
    /// The smallest rectangle round those points.
    pub window: Grid,
    top: usize,
    left: usize,
    board: Grid,
}

impl Frame {
    pub fn new(terms: &Terms, board: &Board) -> Self {
        let mut takes_part = terms.region.clone();
        for string in board.strings() {
            let is_mortal = board
                .liberties(&string)
                .iter()
                .all(|point| terms.region[*point]);
            let is_in_fight = is_mortal || string.contains(&terms.target);
            for stone in string {
                takes_part[stone] = is_in_fight;
            }
        }
        let grid = board.grid;
        let points = || board.points().filter(|point| takes_part[*point]);
        let rows = || points().map(|point| point / grid.columns);
        let columns = || points().map(|point| point % grid.columns);
        let top = rows().min().unwrap_or(0);
        let left = columns().min().unwrap_or(0);
        let bottom = rows().max().unwrap_or(0);
        let right = columns().max().unwrap_or(0);
        Self {
            window: Grid::new(bottom - top + 1, right - left + 1),
            takes_part,
            top,
            left,
            board: grid,
        }
    }

    /// The bit of a point that takes part.
    pub fn index(&self, point: Point) -> u32 {
        let row = point / self.board.columns - self.top;
        let column = point % self.board.columns - self.left;
        self.window.cell(row, column) as u32
    }

    pub fn point(&self, index: u32) -> Point {
        let row = index as usize / self.window.columns + self.top;
        let column = index as usize % self.window.columns + self.left;
        self.board.cell(row, column)
    }
}
