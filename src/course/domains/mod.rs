//! How each kind of exercise is drawn, and what makes one fit to set.

mod graph;
mod maze;
mod puzzle;
pub(crate) mod tree;
pub(crate) mod tree_nodes;
