//! Sudoku.

mod bands;
mod generate;
mod grid;
mod parse;
mod solve;
#[cfg(test)]
mod tests;
mod textbook;

pub(crate) use grid::{CELLS, Clash, Sudoku, Unit, cell_name};
pub(crate) use parse::Note;
pub(crate) use solve::{Method, Solved};
pub(crate) use textbook::Event;
