//! The pair α, β.

use super::game::{Score, Side};

/// The range of values that can still matter: α is its lower end, and β its upper end.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Window {
    pub alpha: Score,
    pub beta: Score,
}

impl Window {
    pub const OPEN: Self = Self {
        alpha: Score::NEG_INFINITY,
        beta: Score::INFINITY,
    };

    /// The same window as the opponent sees it.
    pub fn negated(self) -> Self {
        Self {
            alpha: -self.beta,
            beta: -self.alpha,
        }
    }

    /// Turns `side`'s window into MAX's.
    pub(super) fn for_max(self, side: Side) -> Self {
        match side {
            Side::Max => self,
            Side::Min => self.negated(),
        }
    }
}
