//! Cells and sets of cells, numbered alike on boards of every size.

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
    pub rows: [u32; MAX_ROWS],
}

impl Spots {
    /// Adds the cell, or takes it out if it is in.
    #[inline(always)]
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
        let mut padded = [0; MAX_ROWS + 4];
        padded[2..MAX_ROWS + 2].copy_from_slice(&widened);
        let rows = std::array::from_fn(|row| padded[row..row + 5].iter().fold(0, |a, b| a | b));
        Self { rows }
    }

    /// Row by row. Reading two rows at a time halves the words to test.
    #[inline(always)]
    pub fn iter(self) -> impl Iterator<Item = Spot> {
        let words: [u64; MAX_ROWS / 2] = std::array::from_fn(|pair| {
            u64::from(self.rows[2 * pair]) | u64::from(self.rows[2 * pair + 1]) << WIDTH
        });
        let mut pair = 0;
        let mut bits = words[0];
        std::iter::from_fn(move || {
            while bits == 0 {
                pair += 1;
                bits = *words.get(pair)?;
            }
            let bit = bits.trailing_zeros() as usize;
            bits &= bits - 1;
            Some((2 * pair * WIDTH + bit) as Spot)
        })
    }
}
