//! Each domain's command.

pub(crate) mod graph;
pub(crate) mod klotski;
pub(crate) mod maze;
pub(crate) mod puzzle;
pub(crate) mod riddle;
