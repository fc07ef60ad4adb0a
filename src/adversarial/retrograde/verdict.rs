//! A position's exact value.

use super::cells::Cell;
use crate::adversarial::Value;
use std::cmp::Ordering;

/// For the player to move, with the plies to the end. A win's are odd, and a loss's even.
/// Verdicts are ordered from the quickest loss to the quickest win.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Verdict {
    Win(u32),
    Draw,
    Loss(u32),
}

impl Verdict {
    /// Reads a byte of a finished table. `None` is an illegal position.
    #[inline(always)]
    pub fn from_byte(byte: u8) -> Option<Self> {
        Cell::from_byte(byte).verdict()
    }

    /// What a move to a position with this verdict is worth to the player who makes it.
    #[inline(always)]
    pub fn before_move(self) -> Self {
        match self {
            Self::Win(plies) => Self::Loss(plies + 1),
            Self::Draw => Self::Draw,
            Self::Loss(plies) => Self::Win(plies + 1),
        }
    }

    #[inline(always)]
    pub fn plies(self) -> Option<u32> {
        match self {
            Self::Win(plies) | Self::Loss(plies) => Some(plies),
            Self::Draw => None,
        }
    }

    pub fn value(self) -> Value {
        match self {
            Self::Win(_) => Value::Win,
            Self::Draw => Value::Draw,
            Self::Loss(_) => Value::Loss,
        }
    }

    #[inline(always)]
    fn merit(self) -> i64 {
        match self {
            Self::Win(plies) => i64::MAX - i64::from(plies),
            Self::Draw => 0,
            Self::Loss(plies) => i64::MIN + i64::from(plies),
        }
    }
}

impl Ord for Verdict {
    #[inline(always)]
    fn cmp(&self, other: &Self) -> Ordering {
        self.merit().cmp(&other.merit())
    }
}

impl PartialOrd for Verdict {
    #[inline(always)]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
