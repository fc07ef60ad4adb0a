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
    /// Whether the puzzle is proved to have exactly one solution.
    pub is_unique: bool,
    /// Givens that break the rule as they stand.
    pub clash: Option<Clash>,
    /// Digits tried in a cell that had a choice.
    pub guesses: u64,
    /// Digits taken back.
    pub backtracks: u64,
    pub seconds: f64,
}

impl Solved {
    fn new(status: Status) -> Self {
        Self {
            method: Method::Auto,
            status,
            solution: None,
            is_unique: false,
            clash: None,
            guesses: 0,
            backtracks: 0,
            seconds: 0.0,
        }
    }
}

impl Sudoku {
    /// `observe` gets each step of a textbook method.
    pub fn solve(&self, method: Method, budget: &Budget, observe: &mut dyn FnMut(Event)) -> Solved {
        let mut meter = Meter::start(budget);
        let order = match method {
            Method::Auto => None,
            Method::Backtrack => Some(CellOrder::FirstGap),
            Method::Mrv => Some(CellOrder::FewestCandidates),
        };
        let solved = match order {
            Some(order) if self.first_clash().is_none() => {
                self.backtrack(order, &mut meter, observe)
            }
            _ => self.solve_fast(&mut meter),
        };
        Solved {
            method,
            seconds: meter.seconds(),
            ..solved
        }
    }

    fn solve_fast(&self, meter: &mut Meter) -> Solved {
        let found = bands::search(self, meter);
        let status = match found.stopped {
            Some(limit) => Status::Stopped(limit),
            None if found.first.is_some() => Status::Solved,
            None => Status::Exhausted,
        };
        Solved {
            solution: found.first,
            is_unique: status == Status::Solved && found.solutions == 1,
            clash: match status {
                Status::Exhausted => self.first_clash(),
                _ => None,
            },
            guesses: found.guesses,
            backtracks: found.dead_ends,
            ..Solved::new(status)
        }
    }

    fn backtrack(
        &self,
        order: CellOrder,
        meter: &mut Meter,
        observe: &mut dyn FnMut(Event),
    ) -> Solved {
        let mut search = Backtracking::new(self, order, meter, observe);
        let ended = search.solve();
        let guesses = search.guesses;
        let backtracks = search.backtracks;
        let solved = match ended {
            Err(limit) => Solved::new(Status::Stopped(limit)),
            Ok(None) => Solved::new(Status::Exhausted),
            Ok(solution) => {
                // It stops at its first solution, so the fast solver settles uniqueness. That
                // solver's guesses are no part of the search that the user asked for.
                meter.budget.nodes = None;
                Solved {
                    solution,
                    ..self.solve_fast(meter)
                }
            }
        };
        Solved {
            guesses,
            backtracks,
            ..solved
        }
    }
}
