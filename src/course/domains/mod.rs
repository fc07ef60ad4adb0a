//! How each kind of exercise is drawn, and what makes one fit to set.

pub(crate) mod csp;
mod graph;
mod maze;
mod puzzle;
pub(crate) mod tree;
pub(crate) mod tree_nodes;
