//! Sudoku.

mod bands;
mod parse;
#[cfg(test)]
mod tests;
mod textbook;

pub(crate) use textbook::Event;

use crate::budget::{Budget, Meter};
use crate::notation::named_enum;
use crate::present::words::counted;
use crate::random::Random;
use crate::search::Status;

named_enum! {
    pub(crate) enum Method { Auto = "auto", Backtrack = "backtrack", Mrv = "mrv" }
}

/// Row by row, with 0 for a gap.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Sudoku(pub [u8; 81]);

pub(crate) struct Solved {
    pub status: Status,
    pub solution: Option<Sudoku>,
    pub unique: bool,
    /// Digits tried in a cell that had a choice.
    pub guesses: u64,
    /// Digits taken back.
    pub backtracks: u64,
    /// Why there is no solution.
    pub proof: Option<String>,
}

impl Solved {
    pub fn verdict(&self) -> String {
        let work = format!(
            "{}, {}",
            counted(self.guesses, "guess"),
            counted(self.backtracks, "backtrack")
        );
        match (self.status, &self.proof) {
            (Status::Stopped(limit), _) => {
                format!("{} after {work}. {}", limit.cause(), limit.advice())
            }
            (_, Some(proof)) => format!("unsolvable: {proof}"),
            _ => format!(
                "{} · {work}",
                if self.unique {
                    "the only solution"
                } else {
                    "one of several solutions"
                }
            ),
        }
    }
}

/// A cell's row, column and box.
pub(crate) const fn units(cell: usize) -> [usize; 3] {
    [cell / 9, cell % 9, cell / 27 * 3 + cell % 9 / 3]
}

pub(crate) fn cell_name(cell: usize) -> String {
    format!("r{}c{}", cell / 9 + 1, cell % 9 + 1)
}

impl Sudoku {
    /// The first unit in which this cell's digit stands twice: 0 a row, 1 a column, 2 a box.
    pub fn clash(&self, cell: usize) -> Option<usize> {
        let repeats = |unit: &usize| {
            (0..81).any(|other| {
                other != cell
                    && self.0[other] == self.0[cell]
                    && units(other)[*unit] == units(cell)[*unit]
            })
        };
        (0..3).filter(|_| self.0[cell] != 0).find(repeats)
    }

    pub fn clash_text(&self, cell: usize) -> Option<String> {
        self.clash(cell).map(|unit| {
            format!(
                "{} {} has two {}s",
                ["row", "column", "box"][unit],
                units(cell)[unit] + 1,
                self.0[cell]
            )
        })
    }

    pub fn solve(&self, method: Method, budget: &Budget, observe: &mut dyn FnMut(Event)) -> Solved {
        let found = bands::search(self);
        let mut solved = Solved {
            status: Status::Solved,
            solution: found.first,
            unique: found.count == 1,
            guesses: found.guesses,
            backtracks: found.dead_ends,
            proof: None,
        };
        let clash = found
            .first
            .is_none()
            .then(|| (0..81).find_map(|cell| self.clash_text(cell)))
            .flatten();
        if method != Method::Auto && clash.is_none() {
            textbook::search(
                self,
                method == Method::Mrv,
                &mut Meter::start(budget),
                observe,
                &mut solved,
            );
        }
        if solved.status == Status::Solved && solved.solution.is_none() {
            (solved.status, solved.proof) = (
                Status::Exhausted,
                clash.or_else(|| {
                    Some("no givens clash, but every way of filling the gaps does".into())
                }),
            );
        }
        solved
    }

    /// A puzzle with one solution and `givens` digits, or as few more as this draw allows.
    pub fn generate(givens: usize, random: &mut Random) -> Self {
        let mut puzzle = Self([0; 81]);
        let mut cells: Vec<usize> = (0..81).collect();
        random.shuffle(&mut cells);
        for &cell in &cells {
            let mut digits: Vec<u8> = (1..=9).collect();
            random.shuffle(&mut digits);
            while let Some(digit) = digits.pop() {
                puzzle.0[cell] = digit;
                if puzzle.clash(cell).is_none() && bands::search(&puzzle).count > 0 {
                    break;
                }
            }
        }
        random.shuffle(&mut cells);
        let mut left = 81;
        for cell in cells {
            let mut fewer = puzzle;
            fewer.0[cell] = 0;
            if left > givens && bands::search(&fewer).count == 1 {
                (puzzle, left) = (fewer, left - 1);
            }
        }
        puzzle
    }

    pub fn drawn(&self) -> String {
        let text = self.to_string().replace('0', ".");
        let third = |at: usize| crate::text::joined(text[at..at + 3].chars(), " ");
        let row = |row: usize| {
            format!(
                "{} | {} | {}\n",
                third(9 * row),
                third(9 * row + 3),
                third(9 * row + 6)
            )
        };
        crate::text::joined(
            (0..3).map(|band| (3 * band..3 * band + 3).map(row).collect::<String>()),
            "------+-------+------\n",
        )
    }
}

impl std::fmt::Display for Sudoku {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(
            &self
                .0
                .iter()
                .map(|digit| char::from(b'0' + digit))
                .collect::<String>(),
        )
    }
}
