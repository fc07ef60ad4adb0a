//! Cells and sets of cells, numbered alike on boards of every size.

use crate::cpu::ones;

/// A cell as its row times [`WIDTH`], plus its column.
pub(super) type Spot = u16;
pub(super) const WIDTH: usize = 32;
pub(super) const SPOTS: usize = WIDTH * WIDTH;
const MAX_ROWS: usize = 20;

pub(super) fn at(row: usize, column: usize) -> Spot {
    (row * WIDTH + column) as Spot
}

pub(super) fn row(spot: Spot) -> usize {
    usize::from(spot) / WIDTH
}

pub(super) fn column(spot: Spot) -> usize {
    usize::from(spot) % WIDTH
}

/// A set of cells: one word a row.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Spots {
    rows: [u32; MAX_ROWS],
}

impl Spots {
    /// Adds the cell, or takes it out if it is in.
    pub fn flip(&mut self, spot: Spot) {
        self.rows[row(spot)] ^= 1 << column(spot);
    }

    pub fn is_empty(self) -> bool {
        self.iter().next().is_none()
    }

    pub fn union(self, other: Self) -> Self {
        let rows = std::array::from_fn(|row| self.rows[row] | other.rows[row]);
        Self { rows }
    }

    pub fn intersection(self, other: Self) -> Self {
        let rows = std::array::from_fn(|row| self.rows[row] & other.rows[row]);
        Self { rows }
    }

    /// The cells within two rows and two columns of one of these.
    pub fn surroundings(self) -> Self {
        let widened = self
            .rows
            .map(|row| row | row << 1 | row << 2 | row >> 1 | row >> 2);
        let rows = std::array::from_fn(|row| {
            let near = row.saturating_sub(2)..(row + 3).min(MAX_ROWS);
            widened[near].iter().fold(0, |all, row| all | row)
        });
        Self { rows }
    }

    /// Row by row. Reading two rows at a time halves the words to test.
    pub fn iter(self) -> impl Iterator<Item = Spot> {
        (0..MAX_ROWS / 2).flat_map(move |pair| {
            let upper = u64::from(self.rows[2 * pair]);
            let lower = u64::from(self.rows[2 * pair + 1]);
            ones(upper | lower << WIDTH).map(move |bit| (2 * pair * WIDTH + bit) as Spot)
        })
    }
}
