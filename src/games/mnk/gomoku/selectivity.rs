//! Guesses at which lines deserve more depth, less, or none.
//!
//! Each can be wrong, and each pays by letting the search see further along the lines that matter.
//! The numbers were tuned together, by matches between slightly different sets of them.

use super::ordering::Candidate;
use super::policy::APPEAL_PER_LOGIT;
use super::score::{self, MAX_ESTIMATE};

/// Depth is counted in parts of a ply, so that a move can cost less than one.
pub(super) const PLY: i32 = 16;

// Extensions, as depths.
const DEFENCE_COST: i32 = 8;
const HORIZON_EXTENSION: i32 = 17;

// Singular extension: two depths, and a margin in points.
const SINGULAR_FROM: i32 = 6 * PLY;
const SINGULAR_EXTENSION: i32 = 12;
const SINGULAR_MARGIN: i32 = 44;

// Internal iterative reduction, as depths.
const UNHINTED_FROM: i32 = 4 * PLY;
const UNHINTED_REDUCTION: i32 = 8;

// Futility pruning and razoring, in points.
const FUTILITY_MARGIN: i32 = 17;
const FUTILITY_MARGIN_PER_PLY: i32 = 60;
const RAZOR_MARGIN: i32 = 93;
const RAZOR_MARGIN_PER_PLY: i32 = 130;

// Late move pruning by rank, in tenths of a move.
const MOVES_AT_ANY_DEPTH: i32 = 33;
const MOVES_PER_PLY: i32 = 15;
const MORE_MOVES_ON_PRINCIPAL_VARIATION: i32 = 63;
const MOVES_WHEN_LOSING: i32 = 83;
const MOVES_PER_PLY_WHEN_LOSING: i32 = 58;

// Late move pruning by appeal.
const SHORTFALL_AT_ANY_DEPTH: i32 = 270;
const SHORTFALL_PER_PLY: i32 = 54;

// Late move reduction, as depths.
const LATENESS_REDUCTION: i32 = 11;
const REDUCTION_PER_LOGIT: i32 = 7;
const EXPECTED_CUT_REDUCTION: i32 = 8;
const PRINCIPAL_RELIEF: i32 = 11;
/// The lateness that costs one `LATENESS_REDUCTION`: that of the fourth move, four plies deep.
const UNIT_LATENESS: i32 = 64;

/// What the guesses know of a node.
#[derive(Clone, Copy)]
pub(super) struct Situation {
    /// The depth that is left.
    pub depth: i32,
    pub is_root: bool,
    /// It may be on the principal variation, the line of best play, where a wrong guess costs most.
    pub is_principal: bool,
    /// Its first move will probably refute the move that led to it.
    pub expects_cutoff: bool,
    /// The opponent is about to make an unstoppable four.
    pub is_threatened: bool,
}

impl Situation {
    /// Quiescence: an estimate means little in the middle of an attack, so the search goes on.
    pub fn is_at_horizon(self) -> bool {
        self.depth + i32::from(self.is_threatened) * HORIZON_EXTENSION <= 0
    }

    /// A margin that grows with the depth that is left.
    fn grown(self, at_any_depth: i32, per_ply: i32) -> i32 {
        at_any_depth + per_ply * self.depth.max(0) / PLY
    }

    fn trusts_estimate(self, bound: i32) -> bool {
        !self.is_principal && bound.abs() < MAX_ESTIMATE
    }

    /// Reverse futility pruning: a quiet position far above β will hardly fall below it in the
    /// depth that is left.
    pub fn is_safely_above(self, beta: i32, estimate: i32) -> bool {
        let margin = self.grown(FUTILITY_MARGIN, FUTILITY_MARGIN_PER_PLY);
        self.trusts_estimate(beta) && !self.is_threatened && estimate - margin >= beta
    }

    /// Razoring: nor will one far below α rise above it.
    pub fn is_far_below(self, alpha: i32, estimate: i32) -> bool {
        let margin = self.grown(RAZOR_MARGIN, RAZOR_MARGIN_PER_PLY);
        self.trusts_estimate(alpha) && estimate + margin <= alpha
    }

    /// Internal iterative reduction: a deep node that no earlier search found a move for is
    /// probably unimportant, and will have one next time.
    pub fn without_hint(mut self) -> Self {
        if self.depth >= UNHINTED_FROM && !self.is_root {
            self.depth -= UNHINTED_REDUCTION;
        }
        self
    }

    /// Singular extension: the score that every other move must stay under, for the hinted move to
    /// be the only good one. It scored at least `score` at `known_depth`.
    pub fn singular_bound(self, score: i32, known_depth: i32) -> Option<i32> {
        let is_worth_testing = self.depth >= SINGULAR_FROM
            && !self.is_root
            && known_depth >= self.depth - 3 * PLY
            && score.abs() < MAX_ESTIMATE;
        is_worth_testing.then_some(score - SINGULAR_MARGIN)
    }

    /// Threat extension: a threat leaves few replies, so it is cheap to follow it further.
    pub fn depth_after_move(self, is_singular: bool) -> i32 {
        let cost = if self.is_threatened {
            DEFENCE_COST
        } else {
            PLY
        };
        self.depth - cost + i32::from(is_singular) * SINGULAR_EXTENSION
    }

    /// Late move pruning: a move that ranks low, or has far less appeal than the best, is almost
    /// never the best. While every move loses, the search for a defence goes on for longer.
    pub fn prunes(self, candidate: Candidate, tried: usize, best: i32) -> bool {
        if self.is_root || tried == 0 {
            return false;
        }
        let tenths = 10 * tried as i32;
        if score::is_hopeless(best) {
            let limit = self.grown(MOVES_WHEN_LOSING, MOVES_PER_PLY_WHEN_LOSING);
            return !self.is_threatened && tenths >= limit;
        }
        let limit = self.grown(MOVES_AT_ANY_DEPTH, MOVES_PER_PLY);
        if self.is_principal {
            return tenths >= limit + MORE_MOVES_ON_PRINCIPAL_VARIATION;
        }
        let allowed = self.grown(SHORTFALL_AT_ANY_DEPTH, SHORTFALL_PER_PLY);
        tenths >= limit || candidate.shortfall > allowed
    }

    /// Late move reduction: how much less deep to search a move at first, after `tried` others.
    /// A shallow search is enough to show that most late or unlikely moves are bad.
    pub fn reduction(self, candidate: Candidate, tried: usize) -> i32 {
        if tried == 0 || self.depth < 2 * PLY {
            return 0;
        }
        let lateness = quarter_doublings(tried as i32 + 1) * quarter_doublings(self.depth / PLY);
        let reduction = lateness * LATENESS_REDUCTION / UNIT_LATENESS
            + candidate.shortfall * REDUCTION_PER_LOGIT / APPEAL_PER_LOGIT
            + i32::from(self.expects_cutoff) * EXPECTED_CUT_REDUCTION
            - i32::from(self.is_principal) * PRINCIPAL_RELIEF;
        // At least one reply is always looked at.
        reduction.min(self.depth_after_move(false) - 1).max(0)
    }
}

/// Four times the logarithm to base two, rounded down.
fn quarter_doublings(number: i32) -> i32 {
    (number as u64).pow(4).ilog2() as i32
}
