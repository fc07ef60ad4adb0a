//! What the search knows of a state.

use super::field::{Index, NOWHERE};
use crate::games::go::rules::Threats;

const FEWEST: i8 = Threats::ATTACKERS.0;
const MOST: i8 = Threats::DEFENDERS.0;

/// Threats only ever help their owner, so one result holds for a whole range of them. Most lines
/// have no ko in them, and are then settled for every range at once.
#[derive(Clone, Copy)]
pub(super) struct Knowledge {
    /// The target is captured under these threats and all below.
    pub captured_up_to: i8,
    /// It lives under these threats and all above.
    pub lives_from: i8,
    /// The move that gave the mover its strongest result.
    pub best: Index,
    /// While it is unsettled: the work that a proof of capture is thought to need, and a disproof.
    pub proof: u32,
    pub disproof: u32,
}

impl Knowledge {
    pub const CAPTURED: Self = Self {
        captured_up_to: MOST,
        ..Self::guess(1, 1)
    };
    pub const LIVES: Self = Self {
        lives_from: FEWEST,
        ..Self::guess(1, 1)
    };

    pub const fn guess(proof: u32, disproof: u32) -> Self {
        Self {
            captured_up_to: FEWEST - 1,
            lives_from: MOST + 1,
            best: NOWHERE,
            proof,
            disproof,
        }
    }

    /// Whether the target is captured, if that is known.
    #[inline(always)]
    pub fn is_captured(&self, Threats(balance): Threats) -> Option<bool> {
        if balance <= self.captured_up_to {
            Some(true)
        } else if balance >= self.lives_from {
            Some(false)
        } else {
            None
        }
    }

    /// The same as the parent sees it, if the move to it spends one of the mover's threats.
    pub fn before_retake(self, by_attacker: bool) -> Self {
        let mut before = self;
        if by_attacker {
            before.captured_up_to = (self.captured_up_to - 1).min(-1);
            before.lives_from = self.lives_from - 1;
        } else {
            before.captured_up_to = self.captured_up_to + 1;
            before.lives_from = (self.lives_from + 1).max(1);
        }
        before
    }
}
