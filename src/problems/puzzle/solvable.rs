//! Which boards can reach which.

use super::{Board, UsualGoal};
use crate::notation::Named;
use crate::present::words::counted;

/// The fewest swaps of any two cells that turn `board` into `goal`.
fn swaps(board: &Board, goal: &Board) -> usize {
    let homes = goal.cells_of_tiles();
    let mut wanted: Vec<usize> = board
        .tiles
        .iter()
        .map(|tile| homes[usize::from(*tile)])
        .collect();
    let mut swaps = 0;
    for cell in 0..wanted.len() {
        while wanted[cell] != cell {
            let home = wanted[cell];
            wanted.swap(cell, home);
            swaps += 1;
        }
    }
    swaps
}

fn is_line(board: &Board) -> bool {
    board.grid.rows == 1 || board.grid.columns == 1
}

pub(crate) fn can_reach(board: &Board, goal: &Board) -> bool {
    if is_line(board) {
        return board
            .tiles
            .iter()
            .filter(|tile| **tile != 0)
            .eq(goal.tiles.iter().filter(|tile| **tile != 0));
    }
    swaps(board, goal) % 2 == board.grid.distance(board.blank(), goal.blank()) % 2
}

pub(crate) fn reachable_goal(board: &Board) -> Option<UsualGoal> {
    UsualGoal::ALL
        .iter()
        .copied()
        .find(|kind| can_reach(board, &Board::goal(board.grid, *kind)))
}

/// The proof that `board` cannot reach `goal`, if it cannot.
pub(crate) fn why_unsolvable(board: &Board, goal: &Board) -> Option<String> {
    if can_reach(board, goal) {
        return None;
    }
    let (swaps, steps) = (
        swaps(board, goal),
        board.grid.distance(board.blank(), goal.blank()),
    );
    let parity = |count: usize| ["even", "odd"][count % 2];
    let proof = if is_line(board) {
        "In a single line tiles cannot pass each other, and these are in another order than the goal's.".to_owned()
    } else {
        format!(
            "Each move swaps two cells and takes the blank one step. The goal is {} away ({}), but the blank is {} from home ({}), so no number of moves fits both.",
            counted(swaps, "swap"),
            parity(swaps),
            counted(steps, "step"),
            parity(steps)
        )
    };
    Some(match reachable_goal(board) {
        Some(other) => format!("{proof} It can reach the goal '{other}'."),
        None => proof,
    })
}
