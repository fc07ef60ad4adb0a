//! Klotski (Huarong Dao): sliding blocks of several shapes.

mod folded;
mod layout;
mod parse;
mod problem;
mod slide;
mod spelling;
mod state;

pub(crate) use folded::Folded;
pub(crate) use layout::{EMPTY, Layout};
pub(crate) use parse::{Note, TRADITIONAL};
pub(crate) use problem::{Klotski, Metric};
pub(crate) use slide::Move;
pub(crate) use state::State;
