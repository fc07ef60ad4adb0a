//! Whom a person plays against.

use super::configurable::ConfigurableGame;
use super::players::{Humans, Players};
use crate::adversarial::Side;
use crate::games::Level;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Opponent {
    Computer(Level),
    Friend,
}

impl Opponent {
    /// The computer's levels go from the weakest to the strongest.
    pub const ALL: [Self; 6] = [
        Self::Computer(Level::Child),
        Self::Computer(Level::Beginner),
        Self::Computer(Level::Casual),
        Self::Computer(Level::Club),
        Self::Computer(Level::Full),
        Self::Friend,
    ];

    pub fn of<G: ConfigurableGame>(players: &Players<G>) -> Self {
        match players.humans {
            Humans::Both => Self::Friend,
            Humans::Only(_) | Humans::None => Self::Computer(players.computer.level),
        }
    }

    /// In place of a friend, the computer takes the side that is not to move.
    pub fn join<G: ConfigurableGame>(self, players: &mut Players<G>, to_move: Side) {
        match self {
            Self::Friend => players.humans = Humans::Both,
            Self::Computer(level) => {
                players.computer.level = level;
                if players.humans == Humans::Both {
                    players.humans = Humans::Only(to_move);
                }
            }
        }
    }
}
