//! Ready-made problems for the algorithms in [`search`](crate::search).

// `csp`, `queens` and `sudoku` are not path problems: they use `crate::csp` and `crate::local`.

pub(crate) mod csp;
pub(crate) mod expression;
pub(crate) mod graph;
pub(crate) mod klotski;
pub(crate) mod maze;
pub(crate) mod puzzle;
pub(crate) mod queens;
pub(crate) mod riddles;
pub(crate) mod sudoku;

pub use graph::Graph;
pub use maze::Maze;
pub use puzzle::SlidingPuzzle;
