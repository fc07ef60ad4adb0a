//! A graph's sheet.

use crate::present::course::path_exercise::Instructions;
use crate::present::{Block, Document, Table};
use crate::session::domains::graph::GraphDomain;

/// How many nodes stand side by side in the table of edges.
const NODES_ACROSS: usize = 2;

impl Instructions for GraphDomain {
    const ANSWER_LINES: usize = 1;

    fn reminder(&self) -> Block {
        Block::Table(edge_table(self))
    }

    fn instructions(&self) -> Document {
        let text = phrase!(
            "The start has an arrow in front and the goal a double border. The table lists \
            each node's edges, with their costs. Write an answer as names with commas between \
            them."
        );
        vec![Block::Text(text.into()), Block::Table(edge_table(self))]
    }
}

/// A figure cannot show the order in which the edges are listed, on which the answers depend.
fn edge_table(GraphDomain { graph, .. }: &GraphDomain) -> Table {
    let mut edges = vec![Vec::new(); graph.nodes.len()];
    for edge in &graph.edges {
        let to = |node: usize| format!("{} ({})", graph.nodes[node].name, edge.cost);
        edges[edge.from].push(to(edge.to));
        if edge.both_ways && edge.from != edge.to {
            edges[edge.to].push(to(edge.from));
        }
    }
    let mut nodes: Vec<usize> = (0..graph.nodes.len()).collect();
    nodes.sort_by_key(|node| (graph.start != Some(*node), &graph.nodes[*node].name));

    let header = [
        phrase!("node"),
        "h",
        phrase!("a node's edges" => "leads to"),
    ]
    .repeat(NODES_ACROSS);
    let mut rows = vec![Vec::new(); nodes.len().div_ceil(NODES_ACROSS)];
    let height = rows.len();
    for (place, index) in nodes.into_iter().enumerate() {
        let node = &graph.nodes[index];
        rows[place % height].extend([
            node.name.clone(),
            node.h.to_string(),
            edges[index].join(", "),
        ]);
    }
    for row in &mut rows {
        row.resize(header.len(), String::new());
    }
    Table::new(header, rows)
}
