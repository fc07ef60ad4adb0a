//! Estimates of the moves that a board needs.

use super::board::Board;
use super::patterns::{Frame, Patterns, Tier};
use crate::budget::{Budget, Meter};
use crate::notation::{Result, bail, named_enum};
use crate::problems::expression::Expression;
use crate::search::Cost;
use std::sync::Arc;

/// A packed board is one word, with a tile in each half of each byte.
const PACKED_CELLS: usize = 16;

named_enum! {
    pub(crate) enum Heuristic {
        /// The rows and columns between each tile and its home.
        Manhattan = "manhattan",
        /// The tiles that are not at home.
        Misplaced = "misplaced",
        /// The same with the blank counted too, which can overestimate.
        Mismatch = "mismatch",
        /// Manhattan distance, and two moves for each tile that must let others pass.
        LinearConflict = "linear-conflict",
        /// Additive pattern databases.
        Pattern = "pattern",
        Zero = "zero",
    }
}

#[derive(Clone, Copy)]
struct Home {
    row: usize,
    column: usize,
}

struct Databases {
    frame: Frame,
    patterns: Arc<Patterns>,
}

impl Databases {
    fn new(goal: &Board) -> Result<Self> {
        if !Patterns::cover(goal.grid) {
            bail!(
                "pattern databases need 2 or more rows and columns and at most 25 cells; \
                 use linear-conflict"
            );
        }
        let frame = Frame::new(goal);
        // The default budget limits nothing but memory.
        let mut meter = Meter::start(&Budget::default());
        let Ok(patterns) = Patterns::get(&frame, Tier::Small, &mut meter) else {
            bail!("building pattern databases stopped at the memory limit");
        };
        Ok(Self { frame, patterns })
    }

    fn estimate(&self, tiles: &[u16]) -> usize {
        self.patterns.estimate(&self.frame.homes(tiles))
    }
}

/// The Manhattan distance of two tiles at once: by byte of a packed board, then by its value.
type DistanceByByte = [[u8; 256]; PACKED_CELLS / 2];

fn distance_by_byte(goal: &Board) -> Box<DistanceByByte> {
    let mut by_cell = [[0; PACKED_CELLS]; PACKED_CELLS];
    for (tile, home) in goal.cells_of_tiles().into_iter().enumerate().skip(1) {
        for (cell, by_tile) in by_cell.iter_mut().enumerate().take(goal.grid.cells()) {
            by_tile[tile] = goal.grid.distance(cell, home) as u8;
        }
    }
    let mut by_byte = Box::new([[0; 256]; PACKED_CELLS / 2]);
    for (by_pair, cells) in by_byte.iter_mut().zip(by_cell.chunks(2)) {
        for (sums, first) in by_pair.chunks_exact_mut(PACKED_CELLS).zip(cells[0]) {
            sums.copy_from_slice(&cells[1].map(|second| first + second));
        }
    }
    by_byte
}

/// A heuristic, prepared for one goal.
pub(super) struct Estimator {
    expression: Expression<Heuristic>,
    goal: Board,
    /// By tile.
    homes: Vec<Home>,
    databases: Option<Databases>,
    /// Only for plain Manhattan distance on a board that packs.
    by_byte: Option<Box<DistanceByByte>>,
}

impl Estimator {
    pub fn new(expression: &Expression<Heuristic>, goal: &Board) -> Result<Self> {
        let mut databases = None;
        if expression.uses(Heuristic::Pattern) {
            databases = Some(Databases::new(goal)?);
        }
        let mut by_byte = None;
        if expression.plain() == Some(Heuristic::Manhattan) && goal.grid.cells() <= PACKED_CELLS {
            by_byte = Some(distance_by_byte(goal));
        }
        let home = |cell| {
            let (row, column) = goal.grid.place(cell);
            Home { row, column }
        };
        Ok(Self {
            expression: expression.clone(),
            goal: goal.clone(),
            homes: goal.cells_of_tiles().into_iter().map(home).collect(),
            databases,
            by_byte,
        })
    }

    pub fn is_consistent(&self) -> bool {
        self.expression
            .is_consistent(&|term| term != Heuristic::Mismatch)
    }

    /// The estimate for a packed board, where there is a quick way to it.
    #[inline(always)]
    pub fn of_packed(&self, packed: u64) -> Option<Cost> {
        let by_byte = self.by_byte.as_ref()?;
        // No packed board is further from its goal than a row of 16 in reverse, at 128.
        let mut sum = 0u8;
        for (distances, pair) in by_byte.iter().rev().zip(packed.to_le_bytes()) {
            sum += distances[usize::from(pair)];
        }
        Some(u32::from(sum).into())
    }

    pub fn of(&self, tiles: &[u16]) -> Cost {
        Cost::from_f64(self.expression.value(&|term| self.term(term, tiles) as f64))
    }

    fn term(&self, term: Heuristic, tiles: &[u16]) -> usize {
        match term {
            Heuristic::Manhattan => self.manhattan(tiles),
            Heuristic::Misplaced => self.out_of_place(tiles).filter(|tile| *tile != 0).count(),
            Heuristic::Mismatch => self.out_of_place(tiles).count(),
            Heuristic::LinearConflict => self.manhattan(tiles) + 2 * self.must_step_aside(tiles),
            Heuristic::Pattern => match &self.databases {
                Some(databases) => databases.estimate(tiles),
                None => 0,
            },
            Heuristic::Zero => 0,
        }
    }

    fn out_of_place(&self, tiles: &[u16]) -> impl Iterator<Item = u16> {
        let with_wanted = tiles.iter().zip(&self.goal.tiles);
        with_wanted
            .filter(|(tile, wanted)| tile != wanted)
            .map(|(tile, _)| *tile)
    }

    /// The blank has none.
    fn home(&self, tile: u16) -> Option<Home> {
        (tile != 0).then(|| self.homes[usize::from(tile)])
    }

    fn manhattan(&self, tiles: &[u16]) -> usize {
        let mut sum = 0;
        for (row, line) in tiles.chunks(self.goal.grid.columns).enumerate() {
            for (column, &tile) in line.iter().enumerate() {
                if let Some(home) = self.home(tile) {
                    sum += home.row.abs_diff(row) + home.column.abs_diff(column);
                }
            }
        }
        sum
    }

    /// The fewest tiles that must leave their home row or column to let the others there pass.
    fn must_step_aside(&self, tiles: &[u16]) -> usize {
        let grid = self.goal.grid;
        let mut count = 0;
        for row in 0..grid.rows {
            let mut line = Disorder::default();
            for column in 0..grid.columns {
                if let Some(home) = self.home(tiles[grid.cell(row, column)])
                    && home.row == row
                {
                    line.add(home.column);
                }
            }
            count += line.out_of_order;
        }
        for column in 0..grid.columns {
            let mut line = Disorder::default();
            for row in 0..grid.rows {
                if let Some(home) = self.home(tiles[grid.cell(row, column)])
                    && home.column == column
                {
                    line.add(home.row);
                }
            }
            count += line.out_of_order;
        }
        count
    }
}

/// Counts the numbers that are not in a longest increasing subsequence, by patience sorting: each
/// goes on the pile with the least top above it, or starts a pile, and the piles give that length.
#[derive(Default)]
struct Disorder {
    /// As a bit set.
    pile_tops: u128,
    out_of_order: usize,
}

impl Disorder {
    fn add(&mut self, number: usize) {
        let tops_above = self.pile_tops >> number << number;
        let covered = tops_above & tops_above.wrapping_neg();
        self.out_of_order += usize::from(tops_above != 0);
        self.pile_tops ^= covered | 1 << number;
    }
}
