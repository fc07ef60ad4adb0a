//! Backtracking as textbooks give it: plain, or with forward checking and fewest candidates first.

use super::grid::{CELLS, Digits, Sudoku, Unit};
use crate::budget::{Activity, Limit, Meter};
use crate::csp::{Attempt, PartialAssignment, backtrack};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Event {
    /// `candidates` are all the digits that fitted the cell.
    Place {
        cell: usize,
        digit: u8,
        candidates: Digits,
    },
    /// `stuck` is the cell that had nothing left to try.
    TakeBack { cell: usize, stuck: usize },
}

/// Which gap to fill next.
#[derive(Clone, Copy)]
pub(super) enum CellOrder {
    FirstGap,
    /// This includes forward checking, since a cell with no candidates is found at once.
    FewestCandidates,
}

pub(super) struct Backtracking<'a> {
    pub guesses: u64,
    pub backtracks: u64,
    placements: u64,
    grid: Sudoku,
    /// The digits that each row, each column and each box still lacks.
    missing: [[Digits; 9]; 3],
    order: CellOrder,
    meter: &'a mut Meter,
    observe: &'a mut dyn FnMut(Event),
}

impl<'a> Backtracking<'a> {
    /// The givens must not clash.
    pub fn new(
        givens: &Sudoku,
        order: CellOrder,
        meter: &'a mut Meter,
        observe: &'a mut dyn FnMut(Event),
    ) -> Self {
        let mut search = Self {
            guesses: 0,
            backtracks: 0,
            placements: 0,
            grid: Sudoku::EMPTY,
            missing: [[Digits::ALL; 9]; 3],
            order,
            meter,
            observe,
        };
        for cell in 0..CELLS {
            if !givens.is_gap(cell) {
                search.assign(cell, givens.digits[cell]);
            }
        }
        search
    }

    /// The first solution, if there is one.
    pub fn solve(&mut self) -> Result<Option<Sudoku>, Limit> {
        let is_solved = backtrack(self)? == Attempt::Solved;
        Ok(is_solved.then_some(self.grid))
    }

    fn candidates(&self, cell: usize) -> Digits {
        let mut candidates = Digits::ALL;
        for unit in Unit::ALL {
            candidates = candidates.intersection(self.missing[unit as usize][unit.index_of(cell)]);
        }
        candidates
    }

    fn count_placement(&mut self, candidates: Digits) -> Result<(), Limit> {
        self.meter
            .tick(self.placements, || Activity::Backtracking)?;
        self.placements += 1;
        if candidates.count() > 1 {
            self.guesses += 1;
        }
        Ok(())
    }

    fn assign(&mut self, cell: usize, digit: u8) {
        self.grid.digits[cell] = digit;
        for unit in Unit::ALL {
            self.missing[unit as usize][unit.index_of(cell)].remove(digit);
        }
    }

    fn unassign(&mut self, cell: usize, digit: u8) {
        self.grid.digits[cell] = 0;
        for unit in Unit::ALL {
            self.missing[unit as usize][unit.index_of(cell)].insert(digit);
        }
    }
}

/// The variables are the cells, and only the digits that fit a cell are tried in it.
impl<'a> PartialAssignment for Backtracking<'a> {
    type Value = u8;

    fn select_unassigned_variable(&self) -> Option<usize> {
        let mut gaps = (0..CELLS).filter(|&cell| self.grid.is_gap(cell));
        match self.order {
            CellOrder::FirstGap => gaps.next(),
            CellOrder::FewestCandidates => gaps.min_by_key(|&cell| self.candidates(cell).count()),
        }
    }

    fn order_domain_values(
        &mut self,
        cell: usize,
    ) -> Result<impl Iterator<Item = u8> + use<'a>, Limit> {
        Ok(self.candidates(cell).iter())
    }

    fn try_value(&mut self, cell: usize, digit: u8) -> Result<bool, Limit> {
        let candidates = self.candidates(cell);
        self.count_placement(candidates)?;
        self.assign(cell, digit);
        (self.observe)(Event::Place {
            cell,
            digit,
            candidates,
        });
        Ok(true)
    }

    fn take_back(&mut self, cell: usize, digit: u8, stuck: usize) -> Result<(), Limit> {
        self.backtracks += 1;
        self.unassign(cell, digit);
        (self.observe)(Event::TakeBack { cell, stuck });
        Ok(())
    }
}
