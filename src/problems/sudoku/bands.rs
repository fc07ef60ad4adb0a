//! The bit-parallel solver.
//!
//! A band is three rows, and one word holds a digit's 27 possible cells in a band, nine bits a row.
//! In a band a digit takes each row and each box once, so a piece of a row in a box is possible only
//! as part of such a matching; the same holds for columns and bands. That one rule covers hidden
//! singles and locked candidates. It needs no branch and no table, so it runs in vector registers.

use super::{Sudoku, units};
use crate::cpu::{ones, vector_level};
use fearless_simd::{dispatch, prelude::*, u32x8};

const BAND: u32 = (1 << 27) - 1;
/// The first cell of each row.
const ROWS: u32 = 1 | 1 << 9 | 1 << 18;

/// A set of cells: three bands and an empty word. A cell's spot in it is 32 times its band, plus its bit.
type Cells = [u32; 4];
/// Each digit's cells. An empty tenth fills the last vector.
type Candidates = [Cells; 10];

const fn spot(cell: usize) -> usize {
    cell / 27 * 32 + cell % 27
}

/// For each spot, the others in its row, column and box.
static PEERS: [Cells; 96] = {
    let (mut peers, mut pair) = ([[0; 4]; 96], 0);
    while pair < 81 * 81 {
        let (cell, other) = (pair / 81, pair % 81);
        let (a, b) = (units(cell), units(other));
        peers[spot(cell)][other / 27] |=
            ((cell != other && (a[0] == b[0] || a[1] == b[1] || a[2] == b[2])) as u32)
                << (other % 27);
        pair += 1;
    }
    peers
};

#[derive(Default)]
pub(super) struct Found {
    /// Solutions, counted up to two.
    pub count: u32,
    pub first: Option<Sudoku>,
    pub guesses: u64,
    pub dead_ends: u64,
}

pub(super) fn search(grid: &Sudoku) -> Found {
    let mut start = [[BAND, BAND, BAND, 0]; 10];
    start[9] = [0; 4];
    grid.0
        .iter()
        .enumerate()
        .filter(|(_, digit)| **digit != 0)
        .for_each(|(cell, digit)| place(&mut start, spot(cell), usize::from(digit - 1)));
    dispatch!(vector_level(), simd => explore(simd, start))
}

#[inline(always)]
fn explore<S: Simd>(simd: S, start: Candidates) -> Found {
    let (mut found, mut pending) = (Found::default(), vec![start]);
    while let Some(mut state) = pending.pop().filter(|_| found.count < 2) {
        loop {
            if !propagate(simd, &mut state) {
                found.dead_ends += 1;
                break;
            }
            let Some((spot, digit)) = guess(&state) else {
                found.count += 1;
                found.first.get_or_insert_with(|| grid(&state));
                break;
            };
            found.guesses += 1;
            let mut without = state;
            without[digit][spot / 32] ^= 1 << (spot % 32);
            pending.push(without);
            place(&mut state, spot, digit);
        }
    }
    found
}

#[inline(always)]
fn place(state: &mut Candidates, spot: usize, digit: usize) {
    let kept = whole(state[digit]) & !whole(PEERS[spot]);
    state
        .iter_mut()
        .for_each(|cells| *cells = bytemuck::cast(whole(*cells) & !(1 << spot)));
    state[digit] = bytemuck::cast(kept);
}

#[inline(always)]
fn whole(cells: Cells) -> u128 {
    bytemuck::cast(cells)
}

#[inline(always)]
fn spots(cells: u128) -> impl Iterator<Item = usize> {
    ones(cells as u64).chain(ones((cells >> 64) as u64).map(|bit| bit + 64))
}

/// Whole rows, for each row in which `cells` has any.
#[inline(always)]
fn rows_touched<S: Simd>(cells: u32x8<S>) -> u32x8<S> {
    let tops = (((cells & (0xff * ROWS)) + 0xff * ROWS) | cells) & (0x100 * ROWS);
    (tops << 1) - (tops >> 8)
}

#[inline(always)]
fn next_box<S: Simd>(pieces: u32x8<S>) -> u32x8<S> {
    (pieces >> 3 & (0o011 * ROWS)) | (pieces << 6 & (0o100 * ROWS))
}

/// Keeps the pieces of rows that are part of a matching of rows with boxes.
#[inline(always)]
fn match_rows<S: Simd>(cells: u32x8<S>) -> u32x8<S> {
    let pieces = (cells | cells >> 1 | cells >> 2) & (0o111 * ROWS);
    let (second, third) = (pieces >> 9 | pieces << 18, pieces >> 18 | pieces << 9);
    let possible = next_box(second & next_box(third) | next_box(second) & third);
    cells & ((possible << 3) - possible)
}

#[inline(always)]
fn next_column<S: Simd>(columns: u32x8<S>) -> u32x8<S> {
    (columns >> 1 & (0o333 * ROWS)) | (columns << 2 & (0o444 * ROWS))
}

#[inline(always)]
fn shuffled<S: Simd>(words: u32x8<S>, order: [usize; 8]) -> u32x8<S> {
    u32x8::simd_from(words.simd, order.map(|lane| words[lane]))
}

/// Keeps the pieces of columns that are part of a matching of columns with bands.
#[inline(always)]
fn match_columns<S: Simd>(cells: u32x8<S>) -> u32x8<S> {
    const NEXT_BAND: [usize; 8] = [1, 2, 0, 3, 5, 6, 4, 7];
    let second = shuffled(
        cells | cells >> 9 | cells >> 18 | cells << 9 | cells << 18,
        NEXT_BAND,
    );
    let turned = next_column(second);
    cells & next_column(second & shuffled(turned, NEXT_BAND) | turned & shuffled(second, NEXT_BAND))
}

/// Applies the rules until nothing changes. False at a dead end.
#[inline(always)]
fn propagate<S: Simd>(simd: S, state: &mut Candidates) -> bool {
    const OTHER_DIGIT: [usize; 8] = [4, 5, 6, 7, 0, 1, 2, 3];
    let zero = u32x8::splat(simd, 0);
    let mut pairs =
        bytemuck::cast::<_, [[u32; 8]; 5]>(*state).map(|words| u32x8::simd_from(simd, words));
    loop {
        let (before, mut fixed) = (pairs, pairs);
        let (mut taken, mut once, mut twice) = (zero, zero, zero);
        for (cells, fixed) in pairs.iter_mut().zip(&mut fixed) {
            *cells = match_rows(match_columns(*cells));
            *fixed = *cells & !rows_touched(*cells & (*cells - ROWS));
            (taken, once, twice) = (taken | *fixed, once | *cells, twice | once & *cells);
        }
        taken |= shuffled(taken, OTHER_DIGIT);
        twice |= shuffled(twice, OTHER_DIGIT) | once & shuffled(once, OTHER_DIGIT);
        once |= shuffled(once, OTHER_DIGIT);
        let mut changed = zero;
        for ((cells, fixed), before) in pairs.iter_mut().zip(fixed).zip(before) {
            let left = *cells & (!taken | fixed);
            *cells = left & !rows_touched(left & !twice) | left & !twice;
            changed |= *cells ^ before;
        }
        // A dead end is a digit with no place in some band, or a cell with no digit.
        let fewest = pairs[0]
            .min(pairs[1])
            .min(pairs[2])
            .min(pairs[3])
            .min(pairs[4] | u32x8::simd_from(simd, [0, 0, 0, 0, 1, 1, 1, 1]));
        let bands = u32x8::simd_from(simd, [BAND, BAND, BAND, 0, BAND, BAND, BAND, 0]);
        if (fewest.simd_eq(0) & !bands.simd_eq(0) | !once.simd_eq(bands)).any_true() {
            return false;
        }
        if changed.simd_eq(0).all_true() {
            *state = bytemuck::cast(pairs.map(<[u32; 8]>::from));
            return true;
        }
    }
}

/// Among the cells with the fewest candidates, the one whose digits matter to the most open cells.
#[inline(always)]
fn guess(state: &Candidates) -> Option<(usize, usize)> {
    let tally = |[one, two, three, four]: [u128; 4], cells| {
        [
            one | cells,
            two | one & cells,
            three | two & cells,
            four | three & cells,
        ]
    };
    let [_, two, three, four] = state[..9]
        .iter()
        .map(|cells| whole(*cells))
        .fold([0; 4], tally);
    let choices = [two & !three, three & !four, four]
        .into_iter()
        .find(|cells| *cells != 0)?;
    let (mut reach, mut best) = ([0; 96], None);
    for (digit, cells) in state.iter().map(|cells| whole(*cells)).enumerate() {
        for spot in spots(cells & choices) {
            let peers = whole(PEERS[spot]) & cells;
            reach[spot] += peers.count_ones() + 2 * (peers & choices).count_ones();
            best = best.max(Some(reach[spot] << 16 | (spot as u32) << 8 | digit as u32));
        }
    }
    best.map(|best| ((best >> 8 & 0xff) as usize, (best & 0xff) as usize))
}

fn grid(state: &Candidates) -> Sudoku {
    let mut grid = Sudoku([0; 81]);
    for (digit, cells) in (1..).zip(state) {
        spots(whole(*cells)).for_each(|spot| grid.0[spot / 32 * 27 + spot % 32] = digit);
    }
    grid
}
