//! Pictures made of characters, for the screens, the command line and Markdown alike.
//!
//! Where a point or a size is passed as a pair, columns come before rows.

mod board;
mod canvas;
mod edge_table;
mod figure;
mod geometry;
mod network;
mod places;
mod router;
mod text;
mod tree;

pub(crate) use board::{BoardCell, BoardFigure, Boards, Fill};
pub(crate) use canvas::{Canvas, Hue, Ink};
pub(crate) use edge_table::{EdgeRow, edge_entry, edge_table};
pub(crate) use figure::{Edge, Figure, Node, Shape};
pub(crate) use network::network;
pub(crate) use places::arrange;
pub(crate) use tree::TreePlan;
