//! Each screen's state and actions.

pub(crate) mod checkers;
pub(crate) mod csp;
pub(crate) mod game;
pub(crate) mod go;
pub(crate) mod paths;
pub(crate) mod queens;
pub(crate) mod sudoku;
pub(crate) mod tree;
pub(crate) mod xiangqi;
