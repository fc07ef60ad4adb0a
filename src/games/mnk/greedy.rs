//! A one-ply player: it scores each empty cell by the rows that a mark there would make or block.

use super::board::AXES;
use super::{Board, Mark};

/// By the marks still missing, from 1: what a row is worth with one end closed, and with both open.
/// In gomoku these are fours, threes and twos.
const WORTH: [[i64; 2]; 3] = [[1_000, 10_000], [100, 1_000], [10, 100]];
const WINNING: i64 = 100_000;

/// Making a row counts in full, and blocking the same row nine tenths.
pub(crate) fn score(board: &Board, cell: usize) -> i64 {
    worth(board, cell, board.turn) + worth(board, cell, board.turn.other()) * 9 / 10
}

pub(super) fn best(board: &Board) -> Option<usize> {
    let grid = board.variant.grid;
    board.empty_cells().min_by_key(|cell| {
        (
            !board.would_win(*cell, board.turn),
            -score(board, *cell),
            grid.distance(*cell, grid.centre()),
        )
    })
}

fn worth(board: &Board, cell: usize, mark: Mark) -> i64 {
    if board.would_win(cell, mark) {
        return WINNING;
    }
    let (grid, k) = (board.variant.grid, board.variant.k as isize);
    let along = |(down, right): (isize, isize)| {
        let content = |step: isize| {
            grid.shifted(cell, (step * down, step * right))
                .map(|at| board.cells[at])
                .filter(|held| *held != Some(mark.other()))
        };
        // The marks missing from each run of k cells that holds `cell` and is not blocked.
        let missing = |first: isize| {
            (first..first + k)
                .map(|step| content(step).map(|held| usize::from(held.is_none())))
                .sum::<Option<usize>>()
        };
        let runs: Vec<usize> = (1 - k..=0)
            .filter_map(missing)
            .map(|empty| empty - 1)
            .collect();
        let Some(&fewest) = runs.iter().min() else {
            return 0;
        };
        let is_open = runs.iter().filter(|missing| **missing == fewest).count() > 1;
        WORTH
            .get(fewest.wrapping_sub(1))
            .map_or(1, |worth| worth[usize::from(is_open)])
    };
    AXES.into_iter().map(along).sum()
}
