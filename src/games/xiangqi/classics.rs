//! Endings that every player learns. Red moves first in each.

use super::game::Xiangqi;
use super::pgn;
use crate::notation::{Named, named_enum};

named_enum! {
    pub(crate) enum Classic {
        RookAndGuards = "rook-v-guards",
        RookAndLooseGuards = "rook-v-loose-guards",
        RookAndFortress = "rook-v-fortress",
        PawnAndKing = "pawn-v-king",
        HorseAndAdvisor = "horse-v-advisor",
        HorseAndElephant = "horse-v-elephant",
        PawnsAndAdvisors = "pawns-v-advisors",
        CannonAndAdvisors = "cannon-v-advisors",
    }
}

impl Classic {
    fn fen(self) -> &'static str {
        match self {
            Self::RookAndGuards => "3a1k3/4a4/b7b/9/9/9/9/9/9/R3K4 w",
            Self::RookAndLooseGuards => "3k1ab2/4a4/8b/9/9/9/9/9/9/R3K4 w",
            Self::RookAndFortress => "2b1ka3/4a4/4b4/9/9/9/9/9/9/R3K4 w",
            Self::PawnAndKing => "4k4/9/9/9/9/9/2P6/9/9/3K5 w",
            Self::HorseAndAdvisor => "4k4/4a4/9/9/9/9/9/2N6/9/4K4 w",
            Self::HorseAndElephant => "3k5/9/b8/9/4N4/9/9/9/9/4K4 w",
            Self::PawnsAndAdvisors => "3aka3/9/9/9/2P3P2/9/9/9/9/3K5 w",
            Self::CannonAndAdvisors => "3aka3/9/9/9/9/9/9/1C7/4A4/4K4 w",
        }
    }

    pub fn with_fen(fen: &str) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|classic| classic.fen() == fen)
    }

    pub fn game(self) -> Xiangqi {
        pgn::from_fen(self.fen()).expect("a classic ending is a legal position")
    }
}
