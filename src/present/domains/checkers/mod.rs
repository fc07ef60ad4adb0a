//! The words and pictures of checkers.

pub(crate) mod endings;
mod game;
pub(crate) mod learning;

pub(crate) use game::{end_reason, piece_letter};
