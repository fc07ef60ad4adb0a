//! Reading an answer as a teaching assistant would.
//!
//! `clean` takes out a web form's HTML and any step numbers. `scan` finds the states, and skips
//! arrows, costs and joining words. `list` tells the states asked for from a label in front of
//! them and a remark after them. A word that fits none of these is refused, and never skipped.
//! `chinese` puts Chinese signs and words into the notation that the other readers take.

pub(super) mod chinese;
mod clean;
mod leaves;
mod list;
mod names;
mod scan;
#[cfg(test)]
mod tests;
mod words;
mod written;

pub(super) use clean::{clean, is_no_answer, says_none};
pub(super) use leaves::Leaves;
pub(super) use list::{List, read};
pub(super) use names::Names;
pub(super) use written::Written;
