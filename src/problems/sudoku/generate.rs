//! Making puzzles.

use super::bands;
use super::grid::{CELLS, Sudoku};
use crate::budget::{Budget, Meter};
use crate::random::Random;

impl Sudoku {
    /// A puzzle with one solution and `givens` digits, or as few more as this draw allows.
    pub fn generate(givens: usize, random: &mut Random) -> Self {
        let mut cells: Vec<usize> = (0..CELLS).collect();
        random.shuffle(&mut cells);
        let mut puzzle = full_grid(&cells, random);

        random.shuffle(&mut cells);
        let mut filled = CELLS;
        for cell in cells {
            if filled <= givens {
                break;
            }
            let mut sparser = puzzle;
            sparser.digits[cell] = 0;
            if solutions(&sparser) == 1 {
                puzzle = sparser;
                filled -= 1;
            }
        }
        puzzle
    }
}

/// Gives each of `cells` in turn a random digit that leaves the grid solvable.
fn full_grid(cells: &[usize], random: &mut Random) -> Sudoku {
    let mut grid = Sudoku::EMPTY;
    for &cell in cells {
        let mut digits: Vec<u8> = (1..=9).collect();
        random.shuffle(&mut digits);
        while let Some(digit) = digits.pop() {
            grid.digits[cell] = digit;
            if grid.clash(cell).is_none() && solutions(&grid) > 0 {
                break;
            }
        }
    }
    grid
}

/// No limit applies, since a seed must always give the same puzzle.
fn solutions(grid: &Sudoku) -> u32 {
    bands::search(grid, &mut Meter::start(&Budget::default())).solutions
}
