//! The command line: arguments become a request, and a result becomes text.

pub(crate) mod arena;
mod args;
mod batch;
mod command;
mod console;
pub(crate) mod domains;
mod flags;
pub(crate) mod game;
mod manual;
mod paths;
mod play;
mod program;
pub(crate) mod queens;
pub(crate) mod sudoku;
pub(crate) mod tables;
pub(crate) mod teaching;
pub(crate) mod tree;

pub(crate) use command::{Command, Run};
pub(crate) use flags::Flags;
pub(crate) use program::run;
