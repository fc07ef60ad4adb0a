//! Game trees written out in full.
//!
//! Start with `nodes`. `parse` reads a tree, and `solution` answers it according to its kind:
//! `analysis` records a search of numbers, `backups` gives each node's value under chance or
//! tuples, and `cases` covers every value of an unknown leaf.

mod analysis;
mod backups;
mod berkeley;
mod by_line;
mod cases;
mod interval;
#[cfg(test)]
mod kinds_tests;
mod leaves;
mod moment;
mod names;
mod nodes;
mod outline;
mod parse;
pub(crate) mod random;
mod solution;
mod table;
#[cfg(test)]
mod tests;
mod turns;

pub(crate) use analysis::{Analysis, Cut, Read, Step};
pub(crate) use backups::{Backups, Slip, Worth, is_about};
pub(crate) use by_line::chance_word;
pub(crate) use cases::{Case, Cases};
pub(crate) use interval::{Bound, Interval};
pub(crate) use leaves::leaf;
pub(crate) use moment::{Known, Moment, NodeState};
pub(crate) use nodes::{Player, ROOT, Tree};
pub(crate) use parse::Note;
pub(crate) use solution::Solution;
