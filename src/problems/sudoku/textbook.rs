//! Backtracking as textbooks give it: plain, or with forward checking and fewest candidates first.

use super::grid::{CELLS, Digits, Sudoku, Unit};
use crate::budget::{Activity, Limit, Meter};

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

enum Attempt {
    Complete,
    DeadEnd { stuck: usize },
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
        match self.backtrack()? {
            Attempt::Complete => Ok(Some(self.grid)),
            Attempt::DeadEnd { .. } => Ok(None),
        }
    }

    /// AIMA's BACKTRACK.
    fn backtrack(&mut self) -> Result<Attempt, Limit> {
        let Some(cell) = self.select_gap() else {
            return Ok(Attempt::Complete);
        };
        let candidates = self.candidates(cell);
        for digit in candidates.iter() {
            self.count_placement(candidates)?;
            self.assign(cell, digit);
            (self.observe)(Event::Place {
                cell,
                digit,
                candidates,
            });
            let Attempt::DeadEnd { stuck } = self.backtrack()? else {
                return Ok(Attempt::Complete);
            };
            self.backtracks += 1;
            self.unassign(cell, digit);
            (self.observe)(Event::TakeBack { cell, stuck });
        }
        Ok(Attempt::DeadEnd { stuck: cell })
    }

    fn select_gap(&self) -> Option<usize> {
        let mut gaps = (0..CELLS).filter(|&cell| self.grid.is_gap(cell));
        match self.order {
            CellOrder::FirstGap => gaps.next(),
            CellOrder::FewestCandidates => gaps.min_by_key(|&cell| self.candidates(cell).count()),
        }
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
