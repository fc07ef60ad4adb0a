//! What the Sudoku screen keeps from one run to the next.

use crate::notation::Result;
use crate::problems::sudoku::Sudoku;
use crate::session::domains::sudoku::Request;
use crate::session::saved::Work;
use crate::session::setting::Value;
use crate::session::{Configurable, Setting};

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

#[derive(Clone, Copy)]
pub(crate) struct Saved {
    pub grids: Grids,
    pub request: Request,
}

impl Default for Saved {
    fn default() -> Self {
        Self {
            grids: Grids::unplayed(Sudoku::EMPTY),
            request: Request::default(),
        }
    }
}

impl Work for Saved {
    fn settings() -> Vec<Setting<Self>> {
        let mut settings = vec![
            Setting::new(
                "problem",
                phrase!("The givens."),
                |saved: &Self| saved.grids.givens,
                |saved, givens| saved.grids = Grids::unplayed(givens),
            ),
            Setting::new(
                "played",
                phrase!("The givens and the player's digits."),
                |saved: &Self| saved.grids.played,
                |saved, played| saved.grids.played = played,
            ),
        ];
        for setting in Request::settings() {
            settings
                .push(setting.within(|saved: &Self| &saved.request, |saved| &mut saved.request));
        }
        settings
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
