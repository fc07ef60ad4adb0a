//! A board game as the console and the screen both hold it, and its settings.

mod in_progress;
mod playable;
mod players;

pub(crate) use in_progress::GameInProgress;
pub(crate) use playable::{Playable, board_setting};
pub(crate) use players::{Humans, Players};
