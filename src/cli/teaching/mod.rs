//! `searchlab exercise` and `searchlab mark`, for each kind of exercise in the catalog.

mod class;
mod commands;
mod details;
mod exercise;
mod mark;
mod rule_flags;
mod students;

pub(crate) use commands::{Topic, exercise_command, mark_command};
