//! Which boards can reach which.

use super::{Board, UsualGoal};
use crate::notation::Named;
use crate::random::Random;

/// The proof that a board cannot reach its goal.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Unsolvable {
    pub obstruction: Obstruction,
    /// A usual goal that it can reach.
    pub reachable_goal: Option<UsualGoal>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Obstruction {
    /// In a single row or column, tiles cannot pass each other.
    OrderInLine,
    /// A move is one swap and one step of the blank, so the swaps and the steps that are needed
    /// must be both even or both odd.
    Parity { swaps: usize, steps: usize },
}

pub(crate) fn can_reach(board: &Board, goal: &Board) -> bool {
    obstruction(board, goal).is_none()
}

pub(crate) fn reachable_goal(board: &Board) -> Option<UsualGoal> {
    let is_reachable = |kind: &UsualGoal| can_reach(board, &Board::goal(board.grid, *kind));
    UsualGoal::ALL.iter().copied().find(is_reachable)
}

pub(crate) fn why_unsolvable(board: &Board, goal: &Board) -> Option<Unsolvable> {
    Some(Unsolvable {
        obstruction: obstruction(board, goal)?,
        reachable_goal: reachable_goal(board),
    })
}

impl Board {
    /// A board drawn uniformly from those that can reach this one.
    pub fn shuffled(&self, random: &mut Random) -> Self {
        let mut board = self.clone();
        if self.grid.rows.min(self.grid.columns) == 1 {
            board.tiles.retain(|tile| *tile != 0);
            board.tiles.insert(random.below(self.tiles.len()), 0);
            return board;
        }
        random.shuffle(&mut board.tiles);
        if !can_reach(&board, self) {
            // One swap of two tiles crosses over to the other half of all boards.
            let cells = board.cells_of_tiles();
            board.tiles.swap(cells[1], cells[2]);
        }
        board
    }
}

fn obstruction(board: &Board, goal: &Board) -> Option<Obstruction> {
    if board.grid.rows == 1 || board.grid.columns == 1 {
        let is_in_order = without_blank(board).eq(without_blank(goal));
        return (!is_in_order).then_some(Obstruction::OrderInLine);
    }
    let swaps = swaps(board, goal);
    let steps = board.grid.distance(board.blank(), goal.blank());
    (swaps % 2 != steps % 2).then_some(Obstruction::Parity { swaps, steps })
}

fn without_blank(board: &Board) -> impl Iterator<Item = &u16> {
    board.tiles.iter().filter(|tile| **tile != 0)
}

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
