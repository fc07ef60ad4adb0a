//! Drawing. A view reads what it is given, and changes nothing.

pub(crate) mod game;
pub(crate) mod mnk;
mod mnk_analysis;
pub(crate) mod queens;
pub(crate) mod sudoku;
pub(crate) mod tree;
