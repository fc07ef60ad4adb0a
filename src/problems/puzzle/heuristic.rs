//! Estimates of the moves that a board needs.

use super::Board;
use super::patterns::{Frame, Patterns, Tier};
use crate::budget::{Budget, Meter};
use crate::notation::{Result, bail, error, named_enum};
use crate::problems::expression::Expression;
use crate::search::Cost;
use std::sync::Arc;

named_enum! {
    pub(crate) enum Heuristic {
        Manhattan = "manhattan",
        Misplaced = "misplaced",
        Mismatch = "mismatch",
        LinearConflict = "linear-conflict",
        Pattern = "pattern",
        Zero = "zero",
    }
}

/// A heuristic, prepared for one goal.
pub(super) struct Estimator {
    expression: Expression<Heuristic>,
    goal: Board,
    /// Each tile's (row, column) in the goal.
    homes: Vec<(usize, usize)>,
    patterns: Option<(Frame, Arc<Patterns>)>,
    /// For plain Manhattan distance on a packed board: each byte's share, by place and value.
    by_byte: Option<Box<[[u8; 256]; 8]>>,
}

impl Estimator {
    pub fn new(expression: &Expression<Heuristic>, goal: &Board) -> Result<Self> {
        let grid = goal.grid;
        let homes = goal.cells_of_tiles();
        let mut patterns = None;
        if expression.uses(Heuristic::Pattern) {
            if !Patterns::cover(grid) {
                bail!(
                    "pattern databases need 2 or more rows and columns and at most 25 cells; use linear-conflict"
                );
            }
            let frame = Frame::new(goal);
            let built = Patterns::get(&frame, Tier::Small, &mut Meter::start(&Budget::default()));
            patterns = Some((
                frame,
                built.map_err(|_| {
                    error!("building pattern databases stopped at the memory limit")
                })?,
            ));
        }
        let share = |cell: usize, tile: usize| {
            homes
                .get(tile)
                .filter(|_| tile != 0 && cell < homes.len())
                .map_or(0, |home| grid.distance(cell, *home) as u8)
        };
        let by_byte = (expression.plain() == Some(Heuristic::Manhattan) && grid.cells() <= 16)
            .then(|| {
                Box::new(std::array::from_fn(|byte| {
                    std::array::from_fn(|two| {
                        share(2 * byte, two >> 4) + share(2 * byte + 1, two & 15)
                    })
                }))
            });
        let homes = homes.iter().map(|cell| grid.place(*cell)).collect();
        Ok(Self {
            expression: expression.clone(),
            goal: goal.clone(),
            homes,
            patterns,
            by_byte,
        })
    }

    pub fn is_consistent(&self) -> bool {
        self.expression
            .is_consistent(&|term| term != Heuristic::Mismatch)
    }

    #[inline]
    pub fn of_packed(&self, packed: u64) -> Option<Cost> {
        let shares = self.by_byte.as_ref()?.iter().zip(packed.to_be_bytes());
        Some(
            shares
                .map(|(table, two)| u32::from(table[usize::from(two)]))
                .sum::<u32>()
                .into(),
        )
    }

    pub fn of(&self, tiles: &[u16]) -> Cost {
        Cost::from_f64(self.expression.value(&|term| self.term(term, tiles) as f64))
    }

    fn term(&self, term: Heuristic, tiles: &[u16]) -> usize {
        let out_of_place = || {
            tiles
                .iter()
                .zip(&self.goal.tiles)
                .filter(|(tile, wanted)| tile != wanted)
        };
        match term {
            Heuristic::Manhattan => self.manhattan(tiles),
            Heuristic::Misplaced => out_of_place().filter(|(tile, _)| **tile != 0).count(),
            Heuristic::Mismatch => out_of_place().count(),
            Heuristic::LinearConflict => self.manhattan(tiles) + 2 * self.must_step_aside(tiles),
            Heuristic::Pattern => self.patterns.as_ref().map_or(0, |(frame, patterns)| {
                patterns.estimate(&frame.homes(tiles))
            }),
            Heuristic::Zero => 0,
        }
    }

    fn manhattan(&self, tiles: &[u16]) -> usize {
        let mut sum = 0;
        for (row, line) in tiles.chunks(self.goal.grid.columns).enumerate() {
            for (column, &tile) in line.iter().enumerate().filter(|(_, tile)| **tile != 0) {
                let home = self.homes[usize::from(tile)];
                sum += home.0.abs_diff(row) + home.1.abs_diff(column);
            }
        }
        sum
    }

    /// The fewest tiles that must leave their home row or column to let the others there pass.
    fn must_step_aside(&self, tiles: &[u16]) -> usize {
        let grid = self.goal.grid;
        let home = |row, column| {
            Some(tiles[grid.cell(row, column)])
                .filter(|tile| *tile != 0)
                .map(|tile| self.homes[usize::from(tile)])
        };
        let in_rows = (0..grid.rows).map(|row| {
            out_of_order(
                (0..grid.columns)
                    .filter_map(|column| home(row, column))
                    .filter(|home| home.0 == row)
                    .map(|home| home.1),
            )
        });
        let in_columns = (0..grid.columns).map(|column| {
            out_of_order(
                (0..grid.rows)
                    .filter_map(|row| home(row, column))
                    .filter(|home| home.1 == column)
                    .map(|home| home.0),
            )
        });
        in_rows.chain(in_columns).sum()
    }
}

/// How many places are not in a longest increasing subsequence, by patience sorting on a bit set.
fn out_of_order(places: impl Iterator<Item = usize>) -> usize {
    let (mut pile_tops, mut left_out) = (0u128, 0);
    for place in places {
        let above = pile_tops >> place << place;
        left_out += usize::from(above != 0);
        pile_tops ^= (above & above.wrapping_neg()) | 1 << place;
    }
    left_out
}
