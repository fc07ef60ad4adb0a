//! The bit-parallel solver.
//!
//! A band is three rows, and one word holds a digit's 27 possible cells in a band, nine bits a row.
//! In a band a digit takes each row and each box once, so a piece of a row in a box is possible only
//! as part of such a matching; the same holds for columns and bands. That one rule covers hidden
//! singles and locked candidates. It needs no branch and no table, so all digits go through it at
//! once in vector registers.

use super::{Sudoku, units};
use crate::cpu::{accelerated, ones};

const BAND: u32 = (1 << 27) - 1;
/// The first cell of each row.
const ROWS: u32 = 1 | 1 << 9 | 1 << 18;
/// Nine digits, padded to whole vectors.
const LANES: usize = 12;

type Cells = [u32; 3];

/// By band, then digit.
#[derive(Clone, Copy)]
#[repr(align(16))]
struct Candidates([[u32; LANES]; 3]);

/// For each cell, the others in its row, column and box.
static PEERS: [Cells; 81] = {
    let mut peers = [[0; 3]; 81];
    let mut pair = 0;
    while pair < 81 * 81 {
        let (cell, other) = (pair / 81, pair % 81);
        let (a, b) = (units(cell), units(other));
        peers[cell][other / 27] |= ((cell != other && (a[0] == b[0] || a[1] == b[1] || a[2] == b[2])) as u32) << (other % 27);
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
    let mut start = Candidates([std::array::from_fn(|digit| if digit < 9 { BAND } else { 0 }); 3]);
    grid.0.iter().enumerate().filter(|(_, digit)| **digit != 0).for_each(|(cell, digit)| start.place(cell, usize::from(digit - 1)));
    accelerated(#[inline(always)] || {
        let (mut found, mut pending) = (Found::default(), vec![start]);
        while let Some(mut state) = pending.pop().filter(|_| found.count < 2) {
            loop {
                let Some(open) = state.propagate() else {
                    found.dead_ends += 1;
                    break;
                };
                if open == [0; 3] {
                    found.count += 1;
                    found.first.get_or_insert_with(|| state.grid());
                    break;
                }
                let (cell, digit) = state.guess(open);
                found.guesses += 1;
                let mut without = state;
                without.0[cell / 27][digit] ^= 1 << (cell % 27);
                pending.push(without);
                state.place(cell, digit);
            }
        }
        found
    })
}

/// Whole rows, for each row in which `cells` has any.
#[inline(always)]
fn rows_touched(cells: u32) -> u32 {
    let tops = (((cells & (0xff * ROWS)) + 0xff * ROWS) | cells) & (0x100 * ROWS);
    (tops << 1).wrapping_sub(tops >> 8)
}

/// Keeps the pieces of rows that are part of a matching of rows with boxes.
#[inline(always)]
fn match_rows(cells: u32) -> u32 {
    let next_box = |pieces: u32| (pieces >> 3 & (0o011 * ROWS)) | (pieces << 6 & (0o100 * ROWS));
    let pieces = (cells | cells >> 1 | cells >> 2) & (0o111 * ROWS);
    let (second, third) = (pieces >> 9 | pieces << 18, pieces >> 18 | pieces << 9);
    let possible = next_box(second & next_box(third) | next_box(second) & third);
    cells & (possible << 3).wrapping_sub(possible)
}

/// Keeps the pieces of columns that are part of a matching of columns with bands.
#[inline(always)]
fn match_columns(bands: Cells) -> Cells {
    let next_column = |columns: u32| (columns >> 1 & (0o333 * ROWS)) | (columns << 2 & (0o444 * ROWS));
    let columns = |cells: u32| cells | cells >> 9 | cells >> 18 | cells << 9 | cells << 18;
    let [a, b, c] = [columns(bands[0]), columns(bands[1]), columns(bands[2])];
    let [next_a, next_b, next_c] = [next_column(a), next_column(b), next_column(c)];
    [bands[0] & next_column(b & next_c | next_b & c), bands[1] & next_column(a & next_c | next_a & c), bands[2] & next_column(a & next_b | next_a & b)]
}

impl Candidates {
    #[inline(always)]
    fn place(&mut self, cell: usize, digit: usize) {
        let kept = self.0[cell / 27][digit];
        self.0[cell / 27].iter_mut().for_each(|cells| *cells &= !(1 << (cell % 27)));
        self.0[cell / 27][digit] = kept;
        (0..3).for_each(|band| self.0[band][digit] &= !PEERS[cell][band]);
    }

    /// Applies the rules until nothing changes. Gives the cells still open, or `None` at a dead end.
    #[inline(always)]
    fn propagate(&mut self) -> Option<Cells> {
        loop {
            let (before, mut fixed) = (*self, [[0; LANES]; 3]);
            for digit in 0..LANES {
                let bands = match_columns([self.0[0][digit], self.0[1][digit], self.0[2][digit]]);
                for band in 0..3 {
                    let cells = match_rows(bands[band]);
                    self.0[band][digit] = cells;
                    fixed[band][digit] = cells & !rows_touched(cells & cells.wrapping_sub(ROWS));
                }
            }
            let (mut open, mut filled, mut changed) = ([0; 3], BAND, 0);
            for band in 0..3 {
                let taken = fixed[band].iter().fold(0, |all, cells| all | cells);
                let (once, twice) = self.0[band][..9].iter().fold((0, 0), |(once, twice), cells| (once | cells, twice | once & cells));
                (open[band], filled) = (twice, filled & once);
                for digit in 0..LANES {
                    let cells = self.0[band][digit] & (!taken | fixed[band][digit]);
                    let alone = cells & !twice;
                    self.0[band][digit] = cells & !rows_touched(alone) | alone;
                    changed |= self.0[band][digit] ^ before.0[band][digit];
                }
            }
            if filled != BAND || self.0[0][..9].iter().fold(false, |is_dead, cells| is_dead | (*cells == 0)) {
                return None;
            }
            if changed == 0 {
                return Some(open);
            }
        }
    }

    /// Among the cells with two candidates, the one whose digits matter to the most open cells.
    #[inline(always)]
    fn guess(&self, open: Cells) -> (usize, usize) {
        let pairs: Cells = std::array::from_fn(|band| {
            let counts = self.0[band][..9].iter().fold([0; 3], |[once, twice, thrice], cells| [once | cells, twice | once & cells, thrice | twice & cells]);
            counts[1] & !counts[2]
        });
        let choices = if pairs == [0; 3] { open } else { pairs };
        let mut best = (0, 0, 0);
        for (band, bit) in (0..3).flat_map(|band| ones(choices[band]).map(move |bit| (band, bit))) {
            let digits = (0..9).fold(0u32, |digits, digit| digits | (self.0[band][digit] >> bit & 1) << digit);
            let (first, last, peers) = (digits.trailing_zeros() as usize, digits.ilog2() as usize, PEERS[band * 27 + bit]);
            let reach = |digit: usize| (0..3).map(|band| (peers[band] & self.0[band][digit]).count_ones() + 2 * (peers[band] & self.0[band][digit] & pairs[band]).count_ones()).sum::<u32>();
            best = best.max((1 + reach(first) + reach(last), band * 27 + bit, first));
        }
        (best.1, best.2)
    }

    fn grid(&self) -> Sudoku {
        let mut grid = Sudoku([0; 81]);
        for (band, digit) in (0..3).flat_map(|band| (0..9).map(move |digit| (band, digit))) {
            ones(self.0[band][digit]).for_each(|bit| grid.0[band * 27 + bit] = digit as u8 + 1);
        }
        grid
    }
}
