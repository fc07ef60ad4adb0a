//! The results of any board game, in words and as JSON.

pub(crate) mod arena;
pub(crate) mod census;
pub(crate) mod choice;
pub(crate) mod mcts;
pub(crate) mod mcts_steps;
pub(crate) mod play;
pub(crate) mod position_tree;
pub(crate) mod record;
pub(crate) mod sprt;
mod wording;

pub(crate) use wording::{GameWording, level_name};
