//! Drawing. A view reads what it is given, and changes nothing.

pub(crate) mod checkers;
pub(crate) mod csp;
pub(crate) mod game;
pub(crate) mod go;
pub(crate) mod graph;
pub(crate) mod klotski;
pub(crate) mod maze;
pub(crate) mod mcts;
pub(crate) mod mnk;
pub(crate) mod path;
pub(crate) mod puzzle;
pub(crate) mod queens;
pub(crate) mod riddle;
pub(crate) mod sudoku;
pub(crate) mod tree;
pub(crate) mod xiangqi;
