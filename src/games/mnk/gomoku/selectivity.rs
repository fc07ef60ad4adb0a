//! Guesses at which lines deserve more depth, less, or none.
//!
//! Each can be wrong, and each pays by letting the search see further along the lines that matter.

use super::position::Position;
use super::score::{self, DECIDED};
use super::shape::Threat;
use super::spots::Spot;

/// Depth is counted in quarters of a ply, so that a move can cost less than one.
pub(super) const PLY: i32 = 4;

const DEFENCE_COST: i32 = PLY / 2;
const HORIZON_EXTENSION: i32 = 2 * PLY;
/// For each unit of depth.
const FUTILITY_MARGIN: i32 = 25;

const MOVES_AT_ANY_DEPTH: i32 = 5;
const MOVES_PER_PLY: i32 = 3;
const MORE_MOVES_ON_PRINCIPAL_VARIATION: usize = 8;
const MORE_MOVES_WHEN_LOSING: usize = 24;
/// Fewer, because the moves that stop a double threat rank high anyway.
const MORE_MOVES_WHEN_LOSING_TO_DOUBLE_THREAT: usize = 12;

const UNREDUCED_MOVES: usize = 2;
const IDLE_FOUR_REDUCTION: i32 = PLY;

/// What the guesses know of a node.
#[derive(Clone, Copy)]
pub(super) struct Situation {
    /// The depth that is left.
    pub depth: i32,
    pub is_root: bool,
    /// It may be on the principal variation, the line of best play, where a wrong guess costs most.
    pub is_principal: bool,
    /// The opponent is about to make an unstoppable four.
    pub is_threatened: bool,
}

impl Situation {
    /// Quiescence: an estimate means little in the middle of an attack, so the search goes on.
    pub fn is_at_horizon(self) -> bool {
        let horizon = if self.is_threatened {
            -HORIZON_EXTENSION
        } else {
            0
        };
        self.depth <= horizon
    }

    /// Reverse futility pruning: a quiet position far above β will hardly fall below it in the
    /// depth that is left.
    pub fn is_safely_above(self, beta: i32, estimate: i32) -> bool {
        if self.is_principal || self.is_threatened || beta.abs() >= DECIDED {
            return false;
        }
        estimate - FUTILITY_MARGIN * self.depth >= beta
    }

    /// Threat extension: a threat leaves few replies, so it is cheap to follow it further.
    pub fn depth_after_move(self) -> i32 {
        let cost = if self.is_threatened {
            DEFENCE_COST
        } else {
            PLY
        };
        self.depth - cost
    }

    /// Late move pruning: how many moves to try, given the `best` score so far. A move that ranks
    /// low is almost never the best.
    pub fn move_limit(self, position: &Position, best: i32) -> usize {
        if self.is_root || self.is_threatened {
            return usize::MAX;
        }
        let mut limit = (MOVES_AT_ANY_DEPTH + MOVES_PER_PLY * self.depth / PLY) as usize;
        if self.is_principal {
            limit += MORE_MOVES_ON_PRINCIPAL_VARIATION;
        }
        if score::is_loss(best) {
            limit += more_moves_when_losing(position);
        }
        limit
    }

    /// How much less deep to search a move at first, after `tried` others.
    pub fn reduction(self, position: &Position, spot: Spot, tried: usize) -> i32 {
        if tried == 0 {
            return 0;
        }
        self.late_move_reduction(tried) + idle_four_reduction(position, spot)
    }

    /// Late move reduction: a shallow search is enough to show that most late moves are bad.
    fn late_move_reduction(self, tried: usize) -> i32 {
        if self.is_threatened || tried < UNREDUCED_MOVES {
            return 0;
        }
        let lateness = tried.ilog2();
        let height = self.depth.max(1).ilog2();
        (lateness * height / 2) as i32
    }
}

/// While every move loses, the search for a defence goes on for longer.
fn more_moves_when_losing(position: &Position) -> usize {
    let faces = |threat| position.can_make(position.opponent(), threat);
    if faces(Threat::FourThree) || faces(Threat::DoubleThree) {
        MORE_MOVES_WHEN_LOSING_TO_DOUBLE_THREAT
    } else {
        MORE_MOVES_WHEN_LOSING
    }
}

/// A four that builds nothing and blocks nothing only puts off what is coming.
fn idle_four_reduction(position: &Position, spot: Spot) -> i32 {
    let is_bare_four = position.prospect(spot, position.turn).threat == Threat::Four;
    if is_bare_four && position.prospect(spot, position.opponent()).threat < Threat::Four {
        IDLE_FOUR_REDUCTION
    } else {
        0
    }
}
