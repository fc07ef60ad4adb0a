//! The bit-parallel solver: propagate, guess, and come back for the other branch.
//!
//! A band is three rows, and one word holds a digit's 27 possible cells in a band, nine bits a row.
//! Everything is `#[inline(always)]`, so that it is compiled anew for each set of vector
//! instructions.

mod candidates;
mod propagate;

use super::grid::Sudoku;
use crate::budget::{Activity, Limit, Meter};
use crate::cpu::vector_level;
use candidates::Candidates;
use fearless_simd::{Simd, dispatch};
use propagate::propagate;

/// Two solutions are enough to show that a puzzle is not unique.
const MOST_SOLUTIONS: u32 = 2;

#[derive(Default)]
pub(super) struct Found {
    /// Counted up to [`MOST_SOLUTIONS`].
    pub solutions: u32,
    pub first: Option<Sudoku>,
    pub guesses: u64,
    pub dead_ends: u64,
    /// What ended the search early, so that there may be more solutions than it counted.
    pub stopped: Option<Limit>,
}

/// Each guess counts as an expansion.
pub(super) fn search(givens: &Sudoku, meter: &mut Meter) -> Found {
    let start = Candidates::new(givens);
    dispatch!(vector_level(), simd => depth_first(simd, start, meter))
}

#[inline(always)]
fn depth_first<S: Simd>(simd: S, start: Candidates, meter: &mut Meter) -> Found {
    let mut found = Found::default();
    let mut other_branches = vec![start];
    while found.solutions < MOST_SOLUTIONS
        && let Some(mut candidates) = other_branches.pop()
    {
        loop {
            if propagate(simd, &mut candidates).is_err() {
                found.dead_ends += 1;
                break;
            }
            let Some(guess) = candidates.best_guess() else {
                found.solutions += 1;
                found.first.get_or_insert_with(|| candidates.solution());
                break;
            };
            if let Err(limit) = meter.tick(found.guesses, || Activity::Backtracking) {
                found.stopped = Some(limit);
                return found;
            }
            found.guesses += 1;
            other_branches.push(candidates.without(guess));
            candidates.place(guess);
        }
    }
    found
}
