//! What every path command does with its problem.

mod args;
mod checks;
mod run;
mod searches;
mod survey;

pub(crate) use args::PathArgs;
pub(crate) use checks::verdict;
pub(crate) use searches::exit_of;
