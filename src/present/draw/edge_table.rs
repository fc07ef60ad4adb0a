//! A graph as a table, for when its picture could not be followed.

use super::figure::Figure;
use crate::text::{padded, width};

const GAP: usize = 2;

/// A node, and every edge that can be taken from it.
pub(crate) struct EdgeRow {
    pub node: String,
    pub edges: Vec<String>,
}

/// An edge as it leaves a node: `─6→ B`.
pub(crate) fn edge_entry(label: &str, to: &str) -> String {
    if label.is_empty() {
        format!("→ {to}")
    } else {
        format!("─{label}→ {to}")
    }
}

impl Figure {
    /// An edge that goes both ways is in the rows of both its ends.
    pub fn edge_rows(&self) -> Vec<EdgeRow> {
        let mut rows = Vec::new();
        for node in &self.nodes {
            rows.push(EdgeRow {
                node: node.bracketed(),
                edges: Vec::new(),
            });
        }
        for edge in &self.edges {
            let entry = |to: usize| edge_entry(&edge.label, self.nodes[to].name());
            rows[edge.from].edges.push(entry(edge.to));
            if !edge.is_arrow && edge.from != edge.to {
                rows[edge.to].edges.push(entry(edge.from));
            }
        }
        rows
    }
}

/// Each row's lines, with the edges in columns that wrap to fit.
pub(crate) fn edge_table(rows: &[EdgeRow], columns: usize) -> Vec<Vec<String>> {
    let widest_node = rows.iter().map(|row| width(&row.node)).max().unwrap_or(0);
    let node_width = widest_node + GAP;
    let edges = rows.iter().flat_map(|row| &row.edges);
    let edge_width = edges.map(|edge| width(edge)).max().unwrap_or(0) + GAP;
    let across = ((columns + GAP).saturating_sub(node_width) / edge_width).max(1);
    let lines_of = |row: &EdgeRow| {
        let mut lines = vec![padded(&row.node, node_width)];
        for (index, edges) in row.edges.chunks(across).enumerate() {
            if index > 0 {
                lines.push(" ".repeat(node_width));
            }
            for edge in edges {
                lines[index] += &padded(edge, edge_width);
            }
        }
        lines.iter().map(|it| it.trim_end().to_owned()).collect()
    };
    rows.iter().map(lines_of).collect()
}
