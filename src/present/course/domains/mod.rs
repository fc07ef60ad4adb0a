//! What each kind of exercise says on its sheet.

mod csp;
mod graph;
mod maze;
mod puzzle;
mod tree;
mod tree_nodes;
