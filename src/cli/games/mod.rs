//! The command of any board game: `play`, `best`, `count` and `match`, and its own verbs.

mod arena;
mod command;
mod play;
pub(super) mod position;
#[cfg(test)]
mod tests;
mod tree;
mod verbs;

pub(crate) use command::{GameCommand, Help};
pub(crate) use verbs::GameArgs;
