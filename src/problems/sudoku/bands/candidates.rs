//! Where each digit may still go.

use super::cells::{ALONE, BAND, PEERS, as_number, bit_of, cell_of, for_both_digits, set_bits};
use crate::problems::sudoku::grid::Sudoku;
use fearless_simd::{mask32x8, prelude::*, u32x4, u32x8};

/// A digit in a cell.
#[derive(Clone, Copy)]
pub(super) struct Placement {
    bit: usize,
    /// From 0.
    digit: u32,
}

/// Five vectors, each with the cells of two digits. An empty tenth digit fills the last.
pub(super) type Pairs<S> = [u32x8<S>; 5];

#[derive(Clone, Copy)]
pub(super) struct Candidates<S: Simd> {
    pub simd: S,
    pub pairs: Pairs<S>,
}

impl<S: Simd> Candidates<S> {
    #[inline(always)]
    pub fn new(simd: S, givens: &Sudoku) -> Self {
        let all_cells = u32x4::simd_from(simd, [BAND, BAND, BAND, 0]);
        let mut pairs = [all_cells.combine(all_cells); 5];
        pairs[4] = all_cells.combine(u32x4::splat(simd, 0));
        let mut candidates = Self { simd, pairs };
        for (cell, &digit) in givens.digits.iter().enumerate() {
            if digit != 0 {
                candidates.place(Placement {
                    bit: bit_of(cell),
                    digit: u32::from(digit - 1),
                });
            }
        }
        candidates
    }

    /// Takes the cell's peers from the digit, and the cell from the other digits.
    #[inline(always)]
    pub fn place(&mut self, Placement { bit, digit }: Placement) {
        self.strike_out(digit, PEERS[bit], ALONE[bit]);
    }

    #[inline(always)]
    pub fn without(mut self, Placement { bit, digit }: Placement) -> Self {
        self.strike_out(digit, ALONE[bit], 0);
        self
    }

    #[inline(always)]
    fn strike_out(&mut self, digit: u32, from_digit: u128, from_others: u128) {
        let from_digit = for_both_digits(self.simd, from_digit);
        let from_others = for_both_digits(self.simd, from_others);
        let mut digits = u32x8::simd_from(self.simd, [0, 0, 0, 0, 1, 1, 1, 1]);
        for cells in &mut self.pairs {
            *cells &= !digits.simd_eq(digit).select(from_digit, from_others);
            digits += 2;
        }
    }

    /// `digit` is from 0.
    #[inline(always)]
    pub fn cells_of(&self, digit: usize) -> u32x4<S> {
        let (even, odd) = self.pairs[digit / 2].split();
        [even, odd][digit % 2]
    }

    /// The cells that have a candidate in common with this one.
    #[inline(always)]
    pub fn sharing_a_digit_with(&self, bit: usize) -> u128 {
        let cell = for_both_digits(self.simd, ALONE[bit]);
        let none = u32x8::splat(self.simd, 0);
        let mut sharing = none;
        for &cells in &self.pairs {
            sharing |= is_empty_by_digit(cells & cell).select(none, cells);
        }
        let (even, odd) = sharing.split();
        as_number(even | odd)
    }

    /// The greatest candidate of a cell that has any.
    #[inline(always)]
    pub fn last_placement_at(&self, bit: usize) -> Placement {
        let cell = for_both_digits(self.simd, ALONE[bit]);
        let mut words_with_cell = 0;
        for (pair, &cells) in self.pairs.iter().enumerate() {
            words_with_cell |= (!(cells & cell).simd_eq(0)).to_bitmask() << (8 * pair);
        }
        let digit = words_with_cell.ilog2() / 4;
        Placement { bit, digit }
    }

    /// The grid, once every cell has a single candidate.
    #[inline(always)]
    pub fn solution(self) -> Sudoku {
        let mut grid = Sudoku::EMPTY;
        for digit in 0..9 {
            for bit in set_bits(as_number(self.cells_of(digit))) {
                grid.digits[cell_of(bit)] = digit as u8 + 1;
            }
        }
        grid
    }
}

/// True in all four words of a digit that has no cell.
#[inline(always)]
fn is_empty_by_digit<S: Simd>(cells: u32x8<S>) -> mask32x8<S> {
    let [a, b, c, d, e, f, g, h] = cells.into();
    let by_twos = cells | u32x8::simd_from(cells.simd, [b, a, d, c, f, e, h, g]);
    let [a, b, c, d, e, f, g, h] = by_twos.into();
    let by_fours = by_twos | u32x8::simd_from(cells.simd, [c, d, a, b, g, h, e, f]);
    by_fours.simd_eq(0)
}
