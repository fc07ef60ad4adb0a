//! Explicit weighted graphs.

mod adjacency;
mod description;
mod problem;
mod read;
mod revision;
mod romania;
mod write;

pub(crate) use adjacency::EdgeOrder;
pub(crate) use description::{Edge, GraphDescription};
pub use problem::Graph;
pub(crate) use read::{Form, Note, Origin, ReadOptions, Size};
pub(crate) use revision::{Checkpoint, Losses, Revision};
