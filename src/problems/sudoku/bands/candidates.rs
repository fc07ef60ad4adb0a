//! Where each digit may still go, as bits.

use crate::cpu::ones;
use crate::problems::sudoku::grid::{CELLS, Sudoku, Unit};

const CELLS_IN_BAND: usize = 27;
const WORD_BITS: usize = 32;
/// The bits of the three bands' words.
const BITS: usize = 3 * WORD_BITS;

/// Every cell of a band.
pub(super) const BAND: u32 = (1 << CELLS_IN_BAND) - 1;

/// A set of cells: a word for each band, and an empty word.
type Cells = [u32; 4];

/// The bit that stands for a cell in a set.
const fn bit_of(cell: usize) -> usize {
    cell / CELLS_IN_BAND * WORD_BITS + cell % CELLS_IN_BAND
}

const fn cell_of(bit: usize) -> usize {
    bit / WORD_BITS * CELLS_IN_BAND + bit % WORD_BITS
}

/// For each cell's bit, the other cells in its row, column and box.
static PEERS: [Cells; BITS] = {
    let mut peers = [[0; 4]; BITS];
    let mut pair = 0;
    while pair < CELLS * CELLS {
        let cell = pair / CELLS;
        let other = pair % CELLS;
        let shares_unit = Unit::Row.holds_both(cell, other)
            || Unit::Column.holds_both(cell, other)
            || Unit::Box.holds_both(cell, other);
        if shares_unit && cell != other {
            peers[bit_of(cell)][other / CELLS_IN_BAND] |= 1 << (other % CELLS_IN_BAND);
        }
        pair += 1;
    }
    peers
};

#[inline(always)]
fn as_number(cells: Cells) -> u128 {
    bytemuck::cast(cells)
}

#[inline(always)]
fn as_words(cells: u128) -> Cells {
    bytemuck::cast(cells)
}

#[inline(always)]
fn set_bits(cells: u128) -> impl Iterator<Item = usize> {
    let low = ones(cells as u64);
    let high = ones((cells >> 64) as u64).map(|bit| bit + 64);
    low.chain(high)
}

/// A digit in a cell.
#[derive(Clone, Copy)]
pub(super) struct Placement {
    bit: usize,
    /// From 0.
    digit: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Candidates {
    /// Each digit's cells. An empty tenth fills the last vector.
    pub by_digit: [Cells; 10],
}

impl Candidates {
    pub fn new(givens: &Sudoku) -> Self {
        let mut by_digit = [[BAND, BAND, BAND, 0]; 10];
        by_digit[9] = [0; 4];
        let mut candidates = Self { by_digit };
        for (cell, &digit) in givens.digits.iter().enumerate() {
            if digit != 0 {
                candidates.place(Placement {
                    bit: bit_of(cell),
                    digit: usize::from(digit - 1),
                });
            }
        }
        candidates
    }

    /// Takes the cell from the other digits, and the cell's peers from the digit.
    #[inline(always)]
    pub fn place(&mut self, Placement { bit, digit }: Placement) {
        let kept = as_number(self.by_digit[digit]) & !as_number(PEERS[bit]);
        for cells in &mut self.by_digit {
            *cells = as_words(as_number(*cells) & !(1 << bit));
        }
        self.by_digit[digit] = as_words(kept);
    }

    #[inline(always)]
    pub fn without(mut self, Placement { bit, digit }: Placement) -> Self {
        self.by_digit[digit][bit / WORD_BITS] &= !(1 << (bit % WORD_BITS));
        self
    }

    /// Among the cells with the fewest candidates, the one whose digits matter to the most open
    /// cells. `None` once every cell has a single candidate.
    #[inline(always)]
    pub fn best_guess(&self) -> Option<Placement> {
        let choices = self.cells_with_fewest_candidates()?;
        let mut scores = [0; BITS];
        // The score, the bit and the digit are packed in one number, so that `max` needs no branch.
        let mut best = 0;
        for (digit, &cells) in self.by_digit.iter().enumerate() {
            let cells = as_number(cells);
            for bit in set_bits(cells & choices) {
                let peers = as_number(PEERS[bit]) & cells;
                scores[bit] += peers.count_ones() + 2 * (peers & choices).count_ones();
                best = best.max(scores[bit] << 16 | (bit as u32) << 8 | digit as u32);
            }
        }
        Some(Placement {
            bit: (best >> 8 & 0xff) as usize,
            digit: (best & 0xff) as usize,
        })
    }

    /// The cells with two candidates; failing those, three; failing those, more.
    #[inline(always)]
    fn cells_with_fewest_candidates(&self) -> Option<u128> {
        // The cells that have at least so many candidates.
        let mut one = 0;
        let mut two = 0;
        let mut three = 0;
        let mut four = 0;
        for &cells in &self.by_digit[..9] {
            let cells = as_number(cells);
            four |= three & cells;
            three |= two & cells;
            two |= one & cells;
            one |= cells;
        }
        let by_count = [two & !three, three & !four, four];
        by_count.into_iter().find(|&cells| cells != 0)
    }

    /// The grid, once every cell has a single candidate.
    pub fn solution(&self) -> Sudoku {
        let mut grid = Sudoku::EMPTY;
        for (digit, &cells) in (1..).zip(&self.by_digit) {
            for bit in set_bits(as_number(cells)) {
                grid.digits[cell_of(bit)] = digit;
            }
        }
        grid
    }
}
