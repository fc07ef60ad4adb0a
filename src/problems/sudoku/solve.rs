//! Solving a grid by the method chosen.

use super::bands;
use super::grid::{Clash, Sudoku};
use super::textbook::{Backtracking, CellOrder, Event};
use crate::budget::{Budget, Meter};
use crate::notation::named_enum;
use crate::search::Status;

named_enum! {
    pub(crate) enum Method {
        /// The bit-parallel solver, which has no steps to show.
        Auto = "auto",
        /// The first gap, and each digit that fits it.
        Backtrack = "backtrack",
        /// Minimum remaining values: the gap that the fewest digits fit.
        Mrv = "mrv",
    }
}

pub(crate) struct Solved {
    pub method: Method,
    pub status: Status,
    pub solution: Option<Sudoku>,
    /// Whether the puzzle has exactly one solution.
    pub is_unique: bool,
    /// Givens that break the rule as they stand.
    pub clash: Option<Clash>,
    /// Digits tried in a cell that had a choice.
    pub guesses: u64,
    /// Digits taken back.
    pub backtracks: u64,
    pub seconds: f64,
}

impl Sudoku {
    /// `observe` gets each step of a textbook method.
    pub fn solve(&self, method: Method, budget: &Budget, observe: &mut dyn FnMut(Event)) -> Solved {
        let mut meter = Meter::start(budget);
        // The textbook methods stop at their first solution, so this settles uniqueness for all.
        let found = bands::search(self);
        let mut solved = Solved {
            method,
            status: Status::Solved,
            solution: found.first,
            is_unique: found.solutions == 1,
            clash: None,
            guesses: found.guesses,
            backtracks: found.dead_ends,
            seconds: 0.0,
        };
        if found.first.is_none() {
            solved.status = Status::Exhausted;
            solved.clash = self.first_clash();
        }
        let order = match method {
            Method::Auto => None,
            Method::Backtrack => Some(CellOrder::FirstGap),
            Method::Mrv => Some(CellOrder::FewestCandidates),
        };
        if let Some(order) = order
            && solved.clash.is_none()
        {
            let mut search = Backtracking::new(self, order, &mut meter, observe);
            match search.solve() {
                Ok(solution) => solved.solution = solution,
                Err(limit) => {
                    solved.status = Status::Stopped(limit);
                    solved.solution = None;
                }
            }
            solved.guesses = search.guesses;
            solved.backtracks = search.backtracks;
        }
        solved.seconds = meter.seconds();
        solved
    }
}
