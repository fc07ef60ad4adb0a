//! A puzzle as it is searched from one of its ends. Moves can be undone, so either end will do, and
//! one is often far easier than the other.

use crate::grid::Direction;
use crate::problems::puzzle::board::Board;
use crate::problems::puzzle::patterns::Frame;

pub(super) struct Approach {
    /// That of the board which the search heads for.
    pub frame: Frame,
    /// The board that it sets out from, in that frame.
    pub homes: Vec<u8>,
    is_backward: bool,
}

impl Approach {
    pub fn forward(start: &Board, goal: &Board) -> Self {
        let frame = Frame::new(goal);
        Self {
            homes: frame.homes(&start.tiles),
            frame,
            is_backward: false,
        }
    }

    pub fn backward(start: &Board, goal: &Board) -> Self {
        Self {
            is_backward: true,
            ..Self::forward(goal, start)
        }
    }

    /// The moves from the start to the goal, for the cells that the blank visited in the search.
    pub fn moves(&self, mut walk: Vec<u8>) -> Vec<Direction> {
        if self.is_backward {
            walk.reverse();
        }
        self.frame.moves(&walk)
    }
}
