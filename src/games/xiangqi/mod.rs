//! Xiangqi, or Chinese chess: its rules and notations, an engine, a mate solver and endgame tables.
//!
//! Start with `position` and `moves`. `game` adds the history that draws depend on, `engine`
//! chooses a move, and `mate` proves one. `tables` shows knowledge in place of search.

mod board_game;
mod classics;
pub(crate) mod engine;
mod evaluation;
mod fen;
mod game;
pub(crate) mod geometry;
mod legality;
pub(crate) mod mate;
mod moves;
mod pgn;
pub(crate) mod piece;
mod position;
mod read_move;
pub(crate) mod tables;
#[cfg(test)]
mod tests;
mod write_move;

pub(crate) use classics::Classic;
pub(crate) use game::{End, Xiangqi};
pub(crate) use legality::check_point;
pub(crate) use position::{Move, Position};
pub(crate) use write_move::Notation;
