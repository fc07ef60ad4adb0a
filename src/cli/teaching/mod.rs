//! `searchlab exercise` and `searchlab mark`, for each kind of exercise in the catalog.

mod commands;
mod exercise;
mod mark;
mod rule_flags;

pub(crate) use commands::{Topic, exercise_command, mark_command};
