//! The bit-parallel solver: propagate, guess, and come back for the other branch.
//!
//! A band is three rows, and one word holds a digit's 27 possible cells in a band, box by box.
//! Everything is `#[inline(always)]`, so that it is compiled anew for each set of vector
//! instructions.

mod candidates;
mod cells;
mod guess;
mod propagate;
mod triads;

use super::grid::Sudoku;
use crate::budget::{Activity, Limit, Meter};
use crate::cpu::vector_level;
use candidates::Candidates;
use fearless_simd::{Simd, dispatch};
use guess::best_guess;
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
    dispatch!(vector_level(), simd => depth_first(simd, givens, meter))
}

#[inline(always)]
fn depth_first<S: Simd>(simd: S, givens: &Sudoku, meter: &mut Meter) -> Found {
    let mut found = Found::default();
    let mut other_branches = vec![Candidates::new(simd, givens)];
    while found.solutions < MOST_SOLUTIONS
        && let Some(mut candidates) = other_branches.pop()
    {
        loop {
            if propagate(&mut candidates).is_err() {
                found.dead_ends += 1;
                break;
            }
            let Some(guess) = best_guess(&candidates) else {
                found.solutions += 1;
                if found.first.is_none() {
                    found.first = Some(candidates.solution());
                }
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
