//! Explicit weighted graphs.

mod adjacency;
mod berkeley;
mod description;
mod dot;
mod edge_list;
mod plain;
mod problem;
mod read;
mod revision;
mod romania;

pub(crate) use adjacency::EdgeOrder;
pub(crate) use description::{Edge, GraphDescription};
pub use problem::Graph;
pub(crate) use revision::{Checkpoint, Losses, Revision};
