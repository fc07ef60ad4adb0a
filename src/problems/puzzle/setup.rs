//! A puzzle as it is set: its two boards, its heuristic, and how to solve it.

use super::{Board, Heuristic, UsualGoal};
use crate::grid::{ChildOrder, Direction};
use crate::notation::named_enum;
use crate::problems::expression::Expression;

named_enum! {
    /// Whose direction a move is named by.
    pub(crate) enum Notation { Blank = "blank", Tile = "tile" }
}

impl Notation {
    /// The name of a move of the blank. Applied to a name, it gives the blank's move back.
    pub fn of(self, blank_move: Direction) -> Direction {
        if self == Self::Tile {
            blank_move.opposite()
        } else {
            blank_move
        }
    }
}

#[derive(Clone)]
pub(crate) struct Setup {
    pub start: Board,
    pub goal: Board,
    pub heuristic: Expression<Heuristic>,
    pub order: ChildOrder,
    pub notation: Notation,
    /// On large boards `auto` goes on until it has a proof.
    pub prove: bool,
    pub threads: usize,
}

impl Setup {
    pub fn new(start: Board, goal: Board) -> Self {
        let heuristic = Heuristic::default().into();
        Self {
            start,
            goal,
            heuristic,
            order: ChildOrder::default(),
            notation: Notation::Blank,
            prove: false,
            threads: 1,
        }
    }

    pub fn classic() -> Self {
        Self::new(
            Board::classic(),
            Board::goal(Board::classic().grid, UsualGoal::Spiral),
        )
    }
}
