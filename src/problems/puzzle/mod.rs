//! The sliding puzzle, on any board and to any goal.

mod board;
mod heuristic;
mod parse;
pub(crate) mod patterns;
mod problem;
mod rank;
mod setup;
mod shape;
mod sliding;
mod solvable;
pub(crate) mod solver;
#[cfg(test)]
mod tests;
mod tiles;
mod written;

pub(crate) use board::{Board, UsualGoal};
pub(crate) use heuristic::Heuristic;
pub(crate) use problem::Puzzle;
pub(crate) use setup::{Notation, Setup};
pub use sliding::SlidingPuzzle;
pub(crate) use solvable::{Obstruction, Unsolvable, can_reach, reachable_goal, why_unsolvable};
pub(crate) use tiles::Tiles;
pub(crate) use written::{Boards, Note};
