//! Backtracking as textbooks give it: plain, or with forward checking and fewest candidates first.

use super::{Solved, Sudoku, units};
use crate::budget::{Activity, Limit, Meter};
use crate::cpu::ones;
use crate::search::Status;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Event {
    /// `candidates` has bit d set for each digit d that fitted the cell.
    Place {
        cell: usize,
        digit: u8,
        candidates: u16,
    },
    /// `stuck` is the cell that had nothing left to try.
    TakeBack { cell: usize, stuck: usize },
}

struct Search<'a> {
    grid: Sudoku,
    /// The digits in each row, column and box.
    used: [[u16; 9]; 3],
    fewest_first: bool,
    placed: u64,
    meter: &'a mut Meter,
    observe: &'a mut dyn FnMut(Event),
    solved: &'a mut Solved,
}

/// Fills in `solved`'s solution and counts. The givens must not clash.
pub(super) fn search(
    grid: &Sudoku,
    fewest_first: bool,
    meter: &mut Meter,
    observe: &mut dyn FnMut(Event),
    solved: &mut Solved,
) {
    (solved.solution, solved.guesses, solved.backtracks) = (None, 0, 0);
    let mut search = Search {
        grid: Sudoku([0; 81]),
        used: [[0; 9]; 3],
        fewest_first,
        placed: 0,
        meter,
        observe,
        solved,
    };
    (0..81)
        .filter(|cell| grid.0[*cell] != 0)
        .for_each(|cell| search.toggle(cell, grid.0[cell]));
    match search.fill() {
        Ok(None) => search.solved.solution = Some(search.grid),
        Ok(Some(_)) => {}
        Err(limit) => search.solved.status = Status::Stopped(limit),
    }
}

impl Search<'_> {
    fn candidates(&self, cell: usize) -> u16 {
        self.used
            .iter()
            .zip(units(cell))
            .fold(0x3fe, |free, (used, unit)| free & !used[unit])
    }

    fn toggle(&mut self, cell: usize, digit: u8) {
        self.grid.0[cell] ^= digit;
        self.used
            .iter_mut()
            .zip(units(cell))
            .for_each(|(used, unit)| used[unit] ^= 1 << digit);
    }

    /// `None` once the grid is full, or else the cell that ran out of digits. Taking the cell with
    /// the fewest candidates includes forward checking: a cell with none is found at once.
    fn fill(&mut self) -> Result<Option<usize>, Limit> {
        let mut gaps = (0..81).filter(|cell| self.grid.0[*cell] == 0);
        let next = if self.fewest_first {
            gaps.min_by_key(|cell| self.candidates(*cell).count_ones())
        } else {
            gaps.next()
        };
        let Some(cell) = next else { return Ok(None) };
        let candidates = self.candidates(cell);
        for digit in ones(candidates).map(|digit| digit as u8) {
            self.meter.tick(self.placed, || Activity::Backtracking)?;
            self.placed += 1;
            self.solved.guesses += u64::from(candidates.count_ones() > 1);
            self.toggle(cell, digit);
            (self.observe)(Event::Place {
                cell,
                digit,
                candidates,
            });
            let Some(stuck) = self.fill()? else {
                return Ok(None);
            };
            self.solved.backtracks += 1;
            self.toggle(cell, digit);
            (self.observe)(Event::TakeBack { cell, stuck });
        }
        Ok(Some(cell))
    }
}
