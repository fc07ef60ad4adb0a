//! What the tuned solvers know of a board so far.

use crate::budget::{Activity, Limit};
use crate::grid::Direction;
use crate::notation::Error;
use crate::search::Counts;

#[derive(Default)]
pub(crate) struct Answer {
    /// The shortest solution found.
    pub moves: Option<Vec<Direction>>,
    /// No solution is shorter than this.
    pub lower_bound: usize,
    pub counts: Counts,
    /// The limit that cut a proof short. Running out of thinking time is not one.
    pub stopped: Option<Limit>,
    /// Why the stored tables were not used.
    pub warning: Option<Error>,
}

impl Answer {
    /// The length to beat.
    pub(super) fn length(&self) -> usize {
        self.moves.as_ref().map_or(usize::MAX, Vec::len)
    }

    pub fn is_optimal(&self) -> bool {
        self.length() <= self.lower_bound
    }

    pub(super) fn raise_lower_bound(&mut self, bound: usize) {
        self.lower_bound = self.lower_bound.max(bound);
    }

    pub(super) fn activity(&self) -> Activity {
        Activity::Bounding {
            best: self.moves.as_ref().map(Vec::len),
            lower_bound: self.lower_bound,
        }
    }
}
