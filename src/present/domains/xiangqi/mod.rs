//! Xiangqi in words, pictures and JSON.

pub(crate) mod board;
pub(crate) mod ending;
mod game;
pub(crate) mod mate;
pub(crate) mod values;

pub(crate) use game::{classic_lesson, classic_title, end_reason};
