//! Game trees written out in full.

mod analysis;
mod moment;
mod nodes;
mod parse;
#[cfg(test)]
mod tests;

pub(crate) use analysis::{Analysis, Cut, Read, Step};
pub(crate) use moment::{Known, Moment, NodeState};
pub(crate) use nodes::{Player, ROOT, Tree};
pub(crate) use parse::{Note, leaf};
