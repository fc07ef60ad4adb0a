//! The sliding puzzle, on any board and to any goal.

mod board;
mod heuristic;
mod parse;
pub(crate) mod patterns;
mod problem;
mod solvable;
pub(crate) mod solver;
#[cfg(test)]
mod tests;

pub(crate) use board::{Board, UsualGoal};
pub(crate) use heuristic::Heuristic;
pub use problem::SlidingPuzzle;
pub(crate) use problem::{Notation, Puzzle, Setup, Tiles};
pub(crate) use solvable::{Obstruction, Unsolvable, can_reach, reachable_goal, why_unsolvable};
