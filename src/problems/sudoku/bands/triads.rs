//! Hidden singles and locked candidates, as one rule about triads.
//!
//! A triad is the three cells that a row or a column shares with a box. In a band a digit takes
//! each row and each box once, so a row's triad is possible only as part of such a matching; the
//! same holds for columns and bands. The rule needs no branch and no table.
//!
//! Whether a triad has a candidate takes one bit where its cells take three. So the marks of up to
//! three vectors are interleaved in one, and matched at once.

use super::cells::{BOX_BITS, BOXES};
use fearless_simd::{prelude::*, u32x8};

/// How many vectors [`match_triads`] can take.
pub(super) const VECTORS_AT_ONCE: usize = 3;

/// In each box.
const FIRST_ROW: u32 = 0o007 * BOXES;
const LAST_ROW: u32 = 0o700 * BOXES;
const FIRST_TWO_ROWS: u32 = 0o077 * BOXES;
const FIRST_COLUMN: u32 = 0o111 * BOXES;
const LAST_COLUMN: u32 = 0o444 * BOXES;
const FIRST_TWO_COLUMNS: u32 = 0o333 * BOXES;

/// Strikes out the triads that are part of no matching.
#[inline(always)]
pub(super) fn match_triads<S: Simd>(simd: S, vectors: &mut [u32x8<S>]) {
    match_columns(simd, vectors);
    match_rows(simd, vectors);
}

/// Keeps the triads of rows that are part of a matching of rows with boxes.
#[inline(always)]
fn match_rows<S: Simd>(simd: S, vectors: &mut [u32x8<S>]) {
    // Each vector marks its triads in a column of its own.
    let mut triads = u32x8::splat(simd, 0);
    for (column, &cells) in (0u32..).zip(&*vectors) {
        // Either of a triad's first two cells carries into its last.
        let carried = (cells & FIRST_TWO_COLUMNS) + FIRST_TWO_COLUMNS;
        triads |= ((carried | cells) & LAST_COLUMN) >> (2 - column);
    }
    let second_box = triads >> BOX_BITS | triads << (2 * BOX_BITS);
    let third_box = triads >> (2 * BOX_BITS) | triads << BOX_BITS;
    // The other two boxes must take the other two rows, one way round or the other.
    let one_way = second_box & next_row(third_box);
    let other_way = next_row(second_box) & third_box;
    let possible = next_row(one_way | other_way);
    for (column, cells) in (0u32..).zip(vectors) {
        // Times 7 spreads each mark along its row.
        let marks = possible >> column & FIRST_COLUMN;
        *cells &= (marks << 3) - marks;
    }
}

/// Keeps the triads of columns that are part of a matching of columns with bands.
#[inline(always)]
fn match_columns<S: Simd>(simd: S, vectors: &mut [u32x8<S>]) {
    // Each vector marks its triads in a row of its own.
    let mut triads = u32x8::splat(simd, 0);
    for (row, &cells) in (0u32..).zip(&*vectors) {
        triads |= ((cells | cells >> 3 | cells >> 6) & FIRST_ROW) << (3 * row);
    }
    let second_band = next_band(triads);
    let second_band_turned = next_column(second_band);
    // The other two bands must take the other two columns, one way round or the other.
    let one_way = second_band & next_band(second_band_turned);
    let other_way = second_band_turned & next_band(second_band);
    let possible = next_column(one_way | other_way);
    for (row, cells) in (0u32..).zip(vectors) {
        // Times octal 111 spreads each mark down its column.
        *cells &= (possible >> (3 * row) & FIRST_ROW) * 0o111;
    }
}

/// Gives each row the bits of the next one in its box, wrapping round.
#[inline(always)]
fn next_row<S: Simd>(marks: u32x8<S>) -> u32x8<S> {
    (marks >> 3 & FIRST_TWO_ROWS) | (marks << 6 & LAST_ROW)
}

/// Gives each column the bits of the next one in its box, wrapping round.
#[inline(always)]
fn next_column<S: Simd>(marks: u32x8<S>) -> u32x8<S> {
    (marks >> 1 & FIRST_TWO_COLUMNS) | (marks << 2 & LAST_COLUMN)
}

/// Gives each band the word of the digit's next one, wrapping round.
#[inline(always)]
fn next_band<S: Simd>(words: u32x8<S>) -> u32x8<S> {
    let [a, b, c, d, e, f, g, h] = words.into();
    u32x8::simd_from(words.simd, [b, c, a, d, f, g, e, h])
}
