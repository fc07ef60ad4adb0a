//! Striking out candidates, two digits to a vector.
//!
//! A triad is the three cells that a row or a column shares with a box. In a band a digit takes
//! each row and each box once, so a row's triad is possible only as part of such a matching; the
//! same holds for columns and bands. That one rule covers hidden singles and locked candidates. It
//! needs no branch and no table, so it runs in vector registers.

use super::candidates::{BAND, Candidates};
use fearless_simd::{prelude::*, u32x8};

/// The first cell of each row of a band. A row's mask times this is the mask for all three rows.
/// The masks are octal, so each of their digits is a box.
const ROWS: u32 = 1 | 1 << 9 | 1 << 18;

/// Orders for [`shuffled`].
const NEXT_BAND: [usize; 8] = [1, 2, 0, 3, 5, 6, 4, 7];
const OTHER_DIGIT: [usize; 8] = [4, 5, 6, 7, 0, 1, 2, 3];

/// Five vectors, each with the cells of two digits.
type Pairs<S> = [u32x8<S>; 5];

pub(super) struct DeadEnd;

/// Applies the rules until nothing changes.
#[inline(always)]
pub(super) fn propagate<S: Simd>(simd: S, candidates: &mut Candidates) -> Result<(), DeadEnd> {
    let zero = u32x8::splat(simd, 0);
    let words: [[u32; 8]; 5] = bytemuck::cast(candidates.by_digit);
    let mut pairs = words.map(|words| u32x8::simd_from(simd, words));
    loop {
        let before = pairs;

        // A digit that has one cell left in a row is fixed there.
        let mut fixed = pairs;
        let mut tally = Tally::new(zero);
        for (cells, fixed) in pairs.iter_mut().zip(&mut fixed) {
            *cells = match_rows(match_columns(*cells));
            *fixed = alone_in_row(*cells);
            tally.add(*cells, *fixed);
        }
        tally.join_halves();

        let mut changed = zero;
        for ((cells, fixed), before) in pairs.iter_mut().zip(fixed).zip(before) {
            // A cell in which one digit is fixed is lost to the others.
            let left = *cells & (!tally.taken | fixed);
            // A cell's only candidate leaves the rest of that row.
            let naked_singles = left & !tally.twice;
            *cells = (left & !rows_touched(naked_singles)) | naked_singles;
            changed |= *cells ^ before;
        }

        if is_dead_end(simd, &pairs, tally.once) {
            return Err(DeadEnd);
        }
        if changed.simd_eq(0).all_true() {
            candidates.by_digit = bytemuck::cast(pairs.map(<[u32; 8]>::from));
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
        let other_once = shuffled(self.once, OTHER_DIGIT);
        self.taken |= shuffled(self.taken, OTHER_DIGIT);
        self.twice |= shuffled(self.twice, OTHER_DIGIT) | (self.once & other_once);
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

/// Keeps the triads of rows that are part of a matching of rows with boxes.
#[inline(always)]
fn match_rows<S: Simd>(cells: u32x8<S>) -> u32x8<S> {
    // A triad that has any candidate is marked in its first cell.
    let triads = (cells | cells >> 1 | cells >> 2) & (0o111 * ROWS);
    let second_row = triads >> 9 | triads << 18;
    let third_row = triads >> 18 | triads << 9;
    // The other two rows must take the other two boxes, one way round or the other.
    let one_way = second_row & next_box(third_row);
    let other_way = next_box(second_row) & third_row;
    let possible = next_box(one_way | other_way);
    // Times 7 spreads each mark over its triad.
    cells & ((possible << 3) - possible)
}

/// Keeps the triads of columns that are part of a matching of columns with bands.
#[inline(always)]
fn match_columns<S: Simd>(cells: u32x8<S>) -> u32x8<S> {
    let triads = cells | cells >> 9 | cells >> 18 | cells << 9 | cells << 18;
    let second_band = shuffled(triads, NEXT_BAND);
    let second_band_turned = next_column(second_band);
    // The other two bands must take the box's other two columns, one way round or the other.
    let one_way = second_band & shuffled(second_band_turned, NEXT_BAND);
    let other_way = second_band_turned & shuffled(second_band, NEXT_BAND);
    cells & next_column(one_way | other_way)
}

/// The cells that are the only ones in their rows.
#[inline(always)]
fn alone_in_row<S: Simd>(cells: u32x8<S>) -> u32x8<S> {
    let all_but_first = cells & (cells - ROWS);
    cells & !rows_touched(all_but_first)
}

/// Whole rows, for each row in which `cells` has any.
#[inline(always)]
fn rows_touched<S: Simd>(cells: u32x8<S>) -> u32x8<S> {
    const FIRST_EIGHT: u32 = 0o377 * ROWS;
    const LAST: u32 = 0o400 * ROWS;
    // Any of a row's first eight cells carries into its last.
    let carried = (cells & FIRST_EIGHT) + FIRST_EIGHT;
    let marks = (carried | cells) & LAST;
    (marks << 1) - (marks >> 8)
}

/// Gives each triad the mark of the next one in its row, wrapping round.
#[inline(always)]
fn next_box<S: Simd>(triads: u32x8<S>) -> u32x8<S> {
    (triads >> 3 & (0o011 * ROWS)) | (triads << 6 & (0o100 * ROWS))
}

/// Gives each column the bits of the next one in its box, wrapping round.
#[inline(always)]
fn next_column<S: Simd>(columns: u32x8<S>) -> u32x8<S> {
    (columns >> 1 & (0o333 * ROWS)) | (columns << 2 & (0o444 * ROWS))
}

#[inline(always)]
fn shuffled<S: Simd>(words: u32x8<S>, order: [usize; 8]) -> u32x8<S> {
    u32x8::simd_from(words.simd, order.map(|lane| words[lane]))
}
