//! k in a row on m rows and n columns: tic-tac-toe, gomoku and everything between.

mod board;
pub(crate) mod engine;
mod exact;
pub(crate) mod greedy;
mod notation;
pub(crate) mod psq;
pub(crate) mod study;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use crate::adversarial::Value;
pub(crate) use board::{Board, Mark, Variant};
pub(crate) use engine::{Engine, Humans, Level, Player};
pub(crate) use notation::{PRESETS, cell_name, column_letter};

/// An engine's answer. A move is a cell.
pub(crate) type Choice = crate::adversarial::Choice<usize>;
