//! Two-player games. A board game implements [`BoardGame`], in a folder of its own.
//!
//! `mnk` (k in a row) and `xiangqi` are board games. `tree` and `go` are not: they answer a given
//! tree or a local fight, and share only the searches.

pub(crate) mod arena;
mod board_game;
pub(crate) mod checkers;
pub(crate) mod external;
pub(crate) mod go;
pub(crate) mod mnk;
mod player;
pub(crate) mod position_tree;
pub(crate) mod sprt;
pub(crate) mod study;
pub(crate) mod tree;
pub(crate) mod xiangqi;

pub(crate) use board_game::BoardGame;
pub(crate) use player::{Level, Player};
