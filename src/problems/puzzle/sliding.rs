//! The puzzle as the library offers it.

use super::{Board, Puzzle, Setup, can_reach};
use crate::notation::{Error, bail};
use crate::search::{Cost, Guarantees, Problem};

/// A sliding puzzle of up to 16 cells, with the Manhattan heuristic.
///
/// A state holds four bits for each cell, the first cell in the highest. Unused bits are set.
pub struct SlidingPuzzle(Puzzle<u64>);

impl SlidingPuzzle {
    /// Reads a board such as `2 8 3/1 0 4/7 6 5`, and a goal: `last`, `first`, `spiral` or a board.
    ///
    /// # Errors
    /// If either is malformed, has over 16 cells, or the board cannot reach the goal.
    pub fn new(board: &str, goal: &str) -> Result<Self, Error> {
        let start = Board::parse(board, None)?;
        let goal = Board::parse_goal(goal, start.grid)?;
        if start.tiles.len() > 16 {
            bail!("a SlidingPuzzle has at most 16 cells");
        }
        if !can_reach(&start, &goal) {
            bail!(
                "unsolvable. No moves lead from this board to that goal; swap any two tiles, \
                 or choose another goal"
            );
        }
        Puzzle::new(Setup::new(start, goal)).map(Self)
    }
}

impl Problem for SlidingPuzzle {
    type State = u64;

    fn start(&self) -> u64 {
        self.0.start()
    }
    fn is_goal(&self, state: &u64) -> bool {
        self.0.is_goal(state)
    }
    #[inline(always)]
    fn successors(&self, state: &u64, visit: impl FnMut(u64, Cost)) {
        self.0.successors(state, visit);
    }
    #[inline]
    fn heuristic(&self, state: &u64) -> Cost {
        self.0.heuristic(state)
    }
    fn guarantees(&self) -> Guarantees {
        self.0.guarantees()
    }
    fn slots(&self) -> Option<usize> {
        self.0.slots()
    }
    #[inline(always)]
    fn slot(&self, state: &u64) -> usize {
        self.0.slot(state)
    }
}
