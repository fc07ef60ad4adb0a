//! The wording of each domain.

mod board_reading;
pub(crate) mod checkers;
pub(crate) mod csp;
pub(crate) mod go;
pub(crate) mod graph;
mod graph_reading;
mod klotski;
mod maze;
pub(crate) mod maze_scenarios;
pub(crate) mod mnk;
pub(crate) mod mnk_training;
pub(crate) mod puzzle;
pub(crate) mod puzzle_stages;
pub(crate) mod puzzle_tables;
pub(crate) mod queens;
mod riddle;
pub(crate) mod riddle_stories;
pub(crate) mod sudoku;
pub(crate) mod tree;
pub(crate) mod xiangqi;
