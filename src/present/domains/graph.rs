//! A graph as a figure.

use crate::present::Block;
use crate::present::draw::{Edge, Figure, Ink, arrange};
use crate::present::paths::{Wording, figures};
use crate::problems::graph::GraphDescription;
use crate::search::Cost;
use crate::session::domains::graph::GraphDomain;
use crate::text::width;

/// Beside longer names there is no room for `h=`.
const SHORT_NAME: usize = 4;

impl Wording for GraphDomain {
    const MOVE_SEPARATOR: &str = " → ";
    const MOVES_ARE_STATES: bool = true;

    fn statement(&self) -> Block {
        Block::Figure(figure(&self.graph))
    }
}

/// Costs and values of h are shown only if the graph has any.
pub(crate) fn figure(graph: &GraphDescription) -> Figure {
    let has_h = graph.nodes.iter().any(|node| node.h != Cost::ZERO);
    let has_costs = graph.edges.iter().any(|edge| edge.cost != Cost::ONE);
    let has_long_names = graph
        .nodes
        .iter()
        .any(|node| width(&node.name) > SHORT_NAME);

    let mut figure = Figure::default();
    for (index, node) in graph.nodes.iter().enumerate() {
        let label = if !has_h {
            node.name.clone()
        } else if has_long_names {
            format!("{} {}", node.name, node.h)
        } else {
            format!("{} h={}", node.name, node.h)
        };
        let is_start = graph.start == Some(index);
        figure
            .nodes
            .push(figures::state_node(&label, is_start, node.is_goal));
    }
    for edge in &graph.edges {
        figure.edges.push(Edge {
            from: edge.from,
            to: edge.to,
            label: if has_costs {
                edge.cost.to_string()
            } else {
                String::new()
            },
            is_arrow: !edge.both_ways,
            ink: Ink::Plain,
        });
    }
    figure.places = match graph.places() {
        Some(on_a_map) => on_a_map,
        None => arrange(&figure, graph.start.unwrap_or(0)),
    };
    figure
}
