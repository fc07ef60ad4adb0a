//! English draughts, and an evaluation that is learned by self-play.
//!
//! `position` and `game` are the rules. `features`, `patterns` and `weights` are the evaluation,
//! `search` uses it, and `training` hands both to the learner in `adversarial/td_leaf.rs`.

pub(crate) mod analysis;
mod board_game;
pub(crate) mod endings;
pub(crate) mod engine;
mod features;
mod fen;
mod game;
mod patterns;
mod pdn;
mod position;
pub(crate) mod protocol;
mod read_move;
mod search;
pub(crate) mod squares;
mod table;
#[cfg(test)]
mod tests;
pub(crate) mod training;
mod weights;

pub(crate) use features::Feature;
pub(crate) use game::{Checkers, End};
pub(crate) use position::{Move, Position};
pub(crate) use weights::{Evaluation, Weights, unsigned_if_zero};
