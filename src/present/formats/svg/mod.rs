//! Figures as SVG, alone or inside a page. Lengths are in pixels.

mod boards;
mod drawing;
mod graph;
mod layout;

pub(super) use boards::draw as boards;
pub(super) use drawing::Drawing;
pub(super) use graph::{MAX_NODES, draw as figure, fits};

use crate::notation::{Result, bail};
use crate::present::Block;
use graph::MAX_GRAPH_EDGES;

/// The document's figures, one below another.
pub(super) fn write(document: &[Block]) -> Result<String> {
    let mut drawings = Vec::new();
    for block in document {
        match block {
            Block::Figure(dense) if dense.nodes.len() <= MAX_NODES && !fits(dense) => {
                let edges = dense.edges.len();
                bail!(
                    "the graph has {edges} edges, and SVG draws {MAX_GRAPH_EDGES} at most; use --format dot",
                    edges,
                    MAX_GRAPH_EDGES
                );
            }
            Block::Figure(too_large) if !fits(too_large) => {
                let nodes = too_large.nodes.len();
                bail!(
                    "the figure has {nodes} nodes, and SVG draws {MAX_NODES} at most; use --format dot",
                    nodes,
                    MAX_NODES
                );
            }
            Block::Figure(graph) => drawings.push(figure(graph)),
            Block::Boards(group) => drawings.push(boards(group)),
            _ => {}
        }
    }
    if drawings.is_empty() {
        bail!("this result has no figure to draw as SVG; choose html for a whole page");
    }
    Ok(Drawing::stacked(drawings).svg())
}
