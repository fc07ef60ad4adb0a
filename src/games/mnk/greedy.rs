//! A one-ply player: it scores each empty cell by the rows that a mark there would make or block.

use super::board::{Board, Mark};
use super::variant::{AXES, Axis};

const WINNING: i64 = 100_000;

/// Making a row counts in full, and blocking the same row nine tenths.
pub(crate) fn score(board: &Board, cell: usize) -> i64 {
    let made = worth(board, cell, board.turn);
    let blocked = worth(board, cell, board.turn.other());
    made + blocked * 9 / 10
}

/// A win, or else the highest score, and among equals the cell nearest to the centre.
pub(super) fn best(board: &Board) -> Option<usize> {
    let grid = board.variant.grid;
    board.empty_cells().min_by_key(|&cell| {
        let wins = board.would_win(cell, board.turn);
        let from_centre = grid.distance(cell, grid.centre());
        (!wins, -score(board, cell), from_centre)
    })
}

fn worth(board: &Board, cell: usize, mark: Mark) -> i64 {
    if board.would_win(cell, mark) {
        return WINNING;
    }
    let rows = AXES.map(|axis| worth_along(board, cell, mark, axis));
    rows.iter().sum()
}

/// In gomoku a row that lacks 1, 2 or 3 marks is a four, a three or a two.
fn worth_along(board: &Board, cell: usize, mark: Mark, axis: Axis) -> i64 {
    let k = board.variant.k as isize;
    let lacking: Vec<usize> = (1 - k..=0)
        .filter_map(|first| marks_lacking(board, cell, mark, axis, first))
        .collect();
    let Some(&fewest) = lacking.iter().min() else {
        return 0;
    };
    let closed_worth = match fewest {
        1 => 1_000,
        2 => 100,
        3 => 10,
        _ => return 1,
    };
    // A row with both ends open can be completed in more than one way.
    let ways = lacking.iter().filter(|marks| **marks == fewest).count();
    if ways > 1 {
        10 * closed_worth
    } else {
        closed_worth
    }
}

/// What a run of k cells would still lack after a mark on `cell`; `None` if it is blocked. The run
/// begins `first` steps from `cell`.
fn marks_lacking(
    board: &Board,
    cell: usize,
    mark: Mark,
    axis: Axis,
    first: isize,
) -> Option<usize> {
    let mut lacking = 0;
    for steps in first..first + board.variant.k as isize {
        match board.cells[board.variant.along(cell, axis, steps)?] {
            None if steps != 0 => lacking += 1,
            Some(held) if held != mark => return None,
            _ => {}
        }
    }
    Some(lacking)
}
