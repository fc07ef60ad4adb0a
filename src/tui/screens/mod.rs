//! Each screen's state and actions.

pub(crate) mod game;
