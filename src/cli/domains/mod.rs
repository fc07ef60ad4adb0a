//! Each domain's command.

pub(crate) mod checkers;
pub(crate) mod csp;
pub(crate) mod go;
pub(crate) mod gomocup;
pub(crate) mod graph;
pub(crate) mod klotski;
pub(crate) mod maze;
mod mnk;
mod mnk_training;
pub(crate) mod puzzle;
pub(crate) mod queens;
pub(crate) mod riddle;
pub(crate) mod sudoku;
pub(crate) mod tree;
pub(crate) mod xiangqi;
