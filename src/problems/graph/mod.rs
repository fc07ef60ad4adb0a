//! Explicit weighted graphs.

mod adjacency;
mod berkeley;
mod description;
mod dot;
mod edge_list;
mod plain;
mod problem;
mod read;
mod romania;

pub(crate) use adjacency::EdgeOrder;
pub(crate) use description::{Edge, GraphDescription};
pub use problem::Graph;
