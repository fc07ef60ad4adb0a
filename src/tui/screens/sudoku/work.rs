//! What the Sudoku screen keeps from one run to the next.

use crate::notation::Result;
use crate::problems::sudoku::Sudoku;
use crate::session::Setting;
use crate::session::saved::Work;
use crate::session::setting::Value;

/// A puzzle, and how far the player has got with it.
#[derive(Clone, Copy)]
pub(crate) struct Grids {
    pub givens: Sudoku,
    /// The givens and the player's digits.
    pub played: Sudoku,
}

impl Grids {
    pub fn unplayed(givens: Sudoku) -> Self {
        Self {
            givens,
            played: givens,
        }
    }
}

impl Default for Grids {
    fn default() -> Self {
        Self::unplayed(Sudoku::EMPTY)
    }
}

impl Work for Grids {
    fn settings() -> Vec<Setting<Self>> {
        vec![
            Setting::new(
                "problem",
                "The givens.",
                |grids: &Self| grids.givens,
                |grids, givens| *grids = Self::unplayed(givens),
            ),
            Setting::new(
                "played",
                "The givens and the player's digits.",
                |grids: &Self| grids.played,
                |grids, played| grids.played = played,
            ),
        ]
    }
}

impl Value for Sudoku {
    fn read(_key: &str, text: &str) -> Result<Self> {
        Self::parse(text)
    }

    fn write(&self) -> String {
        self.to_string()
    }
}
