//! What the textbook searches and the tuned solver have in common.

use super::rules::{Move, Position, Threats};
use crate::budget::{Limit, Meter};

/// How a fight ends under one balance of threats.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Proved {
    pub is_captured: bool,
    /// The mover's move, if the mover wins and the fight is not over.
    pub winning_move: Option<Move>,
}

/// Why a position needs no search.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Evident {
    /// By Benson's test.
    TwoEyes,
    NoRoomForEyes,
}

/// Anything that can settle the positions of one fight.
pub(super) trait Prover: Send {
    fn prove(
        &mut self,
        position: &Position,
        threats: Threats,
        meter: &mut Meter,
    ) -> Result<Proved, Limit>;

    /// The positions expanded so far.
    fn nodes(&self) -> u64;

    /// How hard a position was to settle, for comparing it with others.
    fn toughness(&self, _position: &Position) -> u8 {
        0
    }

    /// For a position in which the fight is not over.
    fn evident(&self, _position: &Position) -> Option<Evident> {
        None
    }
}
