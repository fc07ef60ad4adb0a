//! Path problems played and edited by hand, with a file for each domain's moves.

mod graph;
pub(crate) mod klotski;
mod maze;
mod play;
mod playable;
mod puzzle;
mod riddle;
mod rules;
mod saved;
#[cfg(test)]
mod tests;

pub(crate) use play::{Play, Tally, Undo, Undone};
pub(crate) use playable::{Best, Hint, Playable, best_answer};
pub(crate) use rules::{RuleInForce, idle_settings, rules_in_force};
pub(crate) use saved::SavedPlay;
