//! The command line: arguments become a request, and a result becomes text.

mod args;
mod batch;
mod command;
mod console;
pub(crate) mod domains;
mod exit;
mod flags;
pub(crate) mod games;
pub(crate) mod help;
mod locale;
mod manual;
mod paths;
mod program;
mod read_as;
mod streams;
pub(crate) mod tables;
pub(crate) mod teaching;
mod usage;
mod watchdog;

pub(crate) use command::{Command, Run};
pub(crate) use flags::Flags;
#[cfg(test)]
pub(crate) use program::definition;
pub(crate) use program::run;
