//! k in a row on m rows and n columns: tic-tac-toe, gomoku and everything between.

mod board;
mod board_game;
pub(crate) mod engine;
mod exact;
pub(crate) mod gomocup;
mod gomoku;
pub(crate) mod greedy;
#[cfg(test)]
mod mcts_tests;
mod move_list;
mod notation;
mod position;
mod psq;
pub(crate) mod techniques;
#[cfg(test)]
mod tests;
mod variant;

pub(crate) use crate::adversarial::Value;
pub(crate) use board::{Board, Mark};
pub(crate) use engine::EngineKind;
pub(crate) use gomoku::training;
pub(crate) use notation::{Note, Options, Origin};
pub(crate) use variant::{Variant, column_letter};

/// An engine's answer. A move is a cell.
pub(crate) type Choice = crate::adversarial::Choice<usize>;
