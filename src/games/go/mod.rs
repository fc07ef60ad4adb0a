//! Go: whether one string of stones can be captured.
//!
//! Start with `rules`. `textbook` hands them to the generic AND-OR searches, and `solver` is the
//! tuned search. `judge` turns either's results into verdicts, and `proof` into an AND-OR tree.

mod board;
mod diagram;
mod judge;
pub(crate) mod lessons;
pub(crate) mod points;
mod problem;
mod proof;
mod prover;
mod read;
mod rules;
pub(crate) mod sgf;
mod solver;
#[cfg(test)]
mod tests;
mod textbook;

pub(crate) use board::{Board, Colour, MAX_SIDE, Point};
pub(crate) use judge::{Assessment, Judge, Method, Rated, Settled};
pub(crate) use problem::{Fight, Problem, Region, RegionKind};
pub(crate) use proof::{Leaf, Proof};
pub(crate) use prover::Evident;
pub(crate) use read::{Selection, read_problems};
pub(crate) use rules::{Ending, Move, Position, Verdict};
