//! Each domain's settings, and how it plugs into the generic requests.

pub(crate) mod checkers;
pub(crate) mod csp;
pub(super) mod directions;
pub(crate) mod go;
pub(crate) mod go_exchange;
pub(crate) mod graph;
pub(crate) mod klotski;
pub(crate) mod maze;
mod mnk;
pub(crate) mod puzzle;
pub(crate) mod queens;
pub(crate) mod queens_recording;
pub(crate) mod riddle;
pub(crate) mod sudoku;
pub(crate) mod tree;
pub(crate) mod tree_choices;
pub(crate) mod tree_quiz;
pub(crate) mod xiangqi;
