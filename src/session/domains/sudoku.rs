//! What can be asked of a Sudoku.

use crate::notation::Named;
use crate::problems::sudoku::{CELLS, Method, Sudoku};
use crate::random::Random;
use crate::session::setting::{Flag, Whole};
use crate::session::{Configurable, Setting};

/// No puzzle with fewer givens has just one solution.
const FEWEST_GIVENS: u64 = 17;

type Givens = Whole<FEWEST_GIVENS, { CELLS as u64 }>;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Request {
    pub puzzle: Sudoku,
    /// The search to step through. It is never `Auto`, which has no steps.
    pub watched: Method,
    /// The givens that a generated puzzle aims for.
    pub givens: usize,
}

impl Default for Request {
    fn default() -> Self {
        Self {
            puzzle: Sudoku::EMPTY,
            watched: Method::Mrv,
            givens: 30,
        }
    }
}

impl Request {
    pub fn watch(&mut self, method: Method) {
        self.watched = match method {
            Method::Auto | Method::Mrv => Method::Mrv,
            Method::Backtrack => Method::Backtrack,
        };
    }

    /// The puzzle that a seed stands for.
    pub fn generate(&self, seed: u64) -> Sudoku {
        Sudoku::generate(self.givens, &mut Random::new(seed))
    }
}

impl Configurable for Request {
    fn settings() -> Vec<Setting<Self>> {
        let mut search = Setting::new(
            "search",
            phrase!(
                "The search to watch. mrv adds forward checking and takes the cell with the fewest \
             candidates."
            ),
            |request: &Self| request.watched,
            Self::watch,
        );
        search.choices = vec![Method::Backtrack.name(), Method::Mrv.name()];
        let givens = Setting::new(
            "givens",
            phrase!("How many digits a generated puzzle aims to give (30 by default)."),
            |request: &Self| -> Givens { Whole(request.givens as u64) },
            |request, Whole(givens)| request.givens = givens as usize,
        );
        vec![
            search.flag(Flag::None),
            givens
                .placeholder("N")
                .suggesting(&["24", "27", "30", "36", "45"]),
        ]
    }
}
