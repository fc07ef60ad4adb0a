//! Striking out candidates, two digits to a vector.
//!
//! A single is only ever cleared from its box. The rule of the triads then clears its row and its
//! column, and in turn leaves a hidden single of any row or column alone in its box.

use super::candidates::{Candidates, Pairs};
use super::cells::{BAND, BOXES};
use super::triads::{VECTORS_AT_ONCE, match_triads};
use fearless_simd::{prelude::*, u32x8};

pub(super) struct DeadEnd;

/// Applies the rules until nothing changes.
#[inline(always)]
pub(super) fn propagate<S: Simd>(candidates: &mut Candidates<S>) -> Result<(), DeadEnd> {
    let Candidates { simd, mut pairs } = *candidates;
    let zero = u32x8::splat(simd, 0);
    loop {
        let before = pairs;

        let (low_digits, high_digits) = pairs.split_at_mut(VECTORS_AT_ONCE);
        match_triads(simd, low_digits);
        match_triads(simd, high_digits);

        // A digit that has one cell left in a box is fixed there.
        let mut fixed = pairs;
        let mut tally = Tally::new(zero);
        for (cells, fixed) in pairs.iter().zip(&mut fixed) {
            *fixed = alone_in_box(*cells);
            tally.add(*cells, *fixed);
        }
        tally.join_halves();

        let mut changed = zero;
        for ((cells, fixed), before) in pairs.iter_mut().zip(fixed).zip(before) {
            // A cell in which one digit is fixed is lost to the others.
            let left = *cells & (!tally.taken | fixed);
            // A cell's only candidate leaves the rest of that box. If it is the only candidate of
            // two cells there, the second is left with none.
            let naked_singles = left & !tally.twice;
            *cells = (left & !boxes_touched(naked_singles)) | first_in_box(naked_singles);
            changed |= *cells ^ before;
        }

        if is_dead_end(simd, &pairs, tally.once) {
            return Err(DeadEnd);
        }
        if changed.simd_eq(0).all_true() {
            candidates.pairs = pairs;
            return Ok(());
        }
    }
}

/// What all the digits together say about each cell.
struct Tally<S: Simd> {
    /// Some digit is fixed in it.
    taken: u32x8<S>,
    /// It has at least one candidate.
    once: u32x8<S>,
    /// It has at least two.
    twice: u32x8<S>,
}

impl<S: Simd> Tally<S> {
    #[inline(always)]
    fn new(zero: u32x8<S>) -> Self {
        Self {
            taken: zero,
            once: zero,
            twice: zero,
        }
    }

    #[inline(always)]
    fn add(&mut self, cells: u32x8<S>, fixed: u32x8<S>) {
        self.taken |= fixed;
        self.twice |= self.once & cells;
        self.once |= cells;
    }

    /// Each half of a vector has counted every second digit. Afterwards both have counted all.
    #[inline(always)]
    fn join_halves(&mut self) {
        let other_once = other_digit(self.once);
        self.taken |= other_digit(self.taken);
        self.twice |= other_digit(self.twice) | (self.once & other_once);
        self.once |= other_once;
    }
}

/// Whether a digit has no place in some band, or a cell has no digit.
#[inline(always)]
fn is_dead_end<S: Simd>(simd: S, pairs: &Pairs<S>, has_candidate: u32x8<S>) -> bool {
    let all_cells = u32x8::simd_from(simd, [BAND, BAND, BAND, 0, BAND, BAND, BAND, 0]);
    let tenth_digit = u32x8::simd_from(simd, [0, 0, 0, 0, 1, 1, 1, 1]);
    let mut least = pairs[4] | tenth_digit;
    for cells in &pairs[..4] {
        least = least.min(*cells);
    }
    let digit_has_no_place = least.simd_eq(0) & !all_cells.simd_eq(0);
    let cell_has_no_digit = !has_candidate.simd_eq(all_cells);
    (digit_has_no_place | cell_has_no_digit).any_true()
}

/// The cells that are the only ones in their boxes.
#[inline(always)]
fn alone_in_box<S: Simd>(cells: u32x8<S>) -> u32x8<S> {
    // An empty box borrows from the next, but it is a dead end in any case.
    let all_but_first = cells & (cells - BOXES);
    cells & !boxes_touched(all_but_first)
}

/// The first of `cells` in each box.
#[inline(always)]
fn first_in_box<S: Simd>(cells: u32x8<S>) -> u32x8<S> {
    // To add 511 to a box is to take 1 from it, which clears only the first of its set bits.
    cells & !(cells + BAND)
}

/// Whole boxes, for each box in which `cells` has any.
#[inline(always)]
fn boxes_touched<S: Simd>(cells: u32x8<S>) -> u32x8<S> {
    const SPARE_BITS: u32 = 0o1000 * BOXES;
    let carries = (cells + BAND) & SPARE_BITS;
    carries - (carries >> 9)
}

/// Swaps the halves of a vector.
#[inline(always)]
fn other_digit<S: Simd>(words: u32x8<S>) -> u32x8<S> {
    let [a, b, c, d, e, f, g, h] = words.into();
    u32x8::simd_from(words.simd, [e, f, g, h, a, b, c, d])
}
