//! Path problems played and edited by hand, with a file for each domain's moves.

mod graph;
pub(crate) mod klotski;
mod maze;
mod play;
mod playable;
mod puzzle;
mod riddle;
mod saved;
#[cfg(test)]
mod tests;

pub(crate) use play::{Play, Undo, Undone};
pub(crate) use playable::{Best, Hint, Playable};
pub(crate) use saved::SavedPlay;
