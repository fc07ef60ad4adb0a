//! A set of cells as bits: a word for each band, and an empty word.

use crate::problems::sudoku::grid::{CELLS, Unit};
use fearless_simd::{prelude::*, u32x4, u32x8};

const WORD_BITS: usize = 32;
/// The bits of the three bands' words.
const BITS: usize = 3 * WORD_BITS;
/// A box's nine cells, row by row, and a spare bit that catches carries.
pub(super) const BOX_BITS: u32 = 10;

/// The first cell of each box of a band. A box's mask times this is the mask for all three boxes.
/// The masks are octal, so each of their digits is a row of the box.
pub(super) const BOXES: u32 = 1 | 1 << BOX_BITS | 1 << (2 * BOX_BITS);
/// Every cell of a band.
pub(super) const BAND: u32 = 0o777 * BOXES;

/// The bit that stands for a cell in a set.
pub(super) const fn bit_of(cell: usize) -> usize {
    let (row, column) = (cell / 9, cell % 9);
    row / 3 * WORD_BITS + column / 3 * BOX_BITS as usize + row % 3 * 3 + column % 3
}

pub(super) const fn cell_of(bit: usize) -> usize {
    let (band, in_band) = (bit / WORD_BITS, bit % WORD_BITS);
    let (stack, in_box) = (in_band / BOX_BITS as usize, in_band % BOX_BITS as usize);
    (band * 3 + in_box / 3) * 9 + stack * 3 + in_box % 3
}

/// For each cell's bit, the set of that cell alone. To load it is quicker than to shift 128 bits.
pub(super) static ALONE: [u128; BITS] = {
    let mut alone = [0; BITS];
    let mut bit = 0;
    while bit < BITS {
        alone[bit] = 1 << bit;
        bit += 1;
    }
    alone
};

/// For each cell's bit, the other cells in its row, column and box.
pub(super) static PEERS: [u128; BITS] = {
    let mut peers = [0; BITS];
    let mut pair = 0;
    while pair < CELLS * CELLS {
        let cell = pair / CELLS;
        let other = pair % CELLS;
        let shares_unit = Unit::Row.holds_both(cell, other)
            || Unit::Column.holds_both(cell, other)
            || Unit::Box.holds_both(cell, other);
        if shares_unit && cell != other {
            peers[bit_of(cell)] |= 1 << bit_of(other);
        }
        pair += 1;
    }
    peers
};

/// The positions of the set bits, lowest first.
#[inline(always)]
pub(super) fn set_bits(mut cells: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (cells != 0).then(|| cells.trailing_zeros() as usize);
        cells &= cells.wrapping_sub(1);
        lowest
    })
}

#[inline(always)]
pub(super) fn as_number<S: Simd>(cells: u32x4<S>) -> u128 {
    bytemuck::cast(<[u32; 4]>::from(cells))
}

/// The same set for each of a vector's two digits.
#[inline(always)]
pub(super) fn for_both_digits<S: Simd>(simd: S, cells: u128) -> u32x8<S> {
    let half = u32x4::simd_from(simd, bytemuck::cast::<_, [u32; 4]>(cells));
    half.combine(half)
}
