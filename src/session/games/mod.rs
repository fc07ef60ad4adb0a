//! A board game as the console and the screen both hold it, and its settings.

mod configurable;
mod in_progress;
mod mcts;
mod mcts_steps;
mod opponent;
mod players;

pub(crate) use configurable::{ConfigurableGame, board_setting};
pub(crate) use in_progress::GameInProgress;
pub(crate) use mcts_steps::{MctsMoment, MctsSteps, Phase};
pub(crate) use opponent::Opponent;
pub(crate) use players::{Humans, Players};
