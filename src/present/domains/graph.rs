//! A graph as a figure.

use crate::present::Block;
use crate::present::draw::{Edge, Figure, Ink, arrange};
use crate::present::paths::{Wording, figures};
use crate::present::words::one_of;
use crate::problems::graph::GraphDescription;
use crate::search::Cost;
use crate::session::domains::graph::GraphDomain;
use crate::session::paths::Report;
use crate::text::width;

/// Beside longer names there is no room for `h=`.
const SHORT_NAME: usize = 4;
const GOALS_NAMED: usize = 8;
/// The most nodes or edges of a graph that a report draws.
const MAX_PRINTED: usize = 70;

impl Wording for GraphDomain {
    const MOVES_ARE_STATES: bool = true;

    const DRAWS_SOLUTION: bool = true;

    fn move_separator() -> &'static str {
        " → "
    }

    fn title(&self) -> String {
        let nodes = counted!(self.graph.nodes.len(), "{n} node" | "{n} nodes");
        let edges = counted!(self.graph.edges.len(), "{n} edge" | "{n} edges");
        tr!("Graph of {nodes} and {edges}", nodes, edges)
    }

    fn start_and_goal(&self) -> String {
        let nodes = &self.graph.nodes;
        let start = self.graph.start.map_or("", |start| &nodes[start].name);
        let goals = nodes.iter().filter(|node| node.is_goal);
        let goals: Vec<&String> = goals.map(|node| &node.name).collect();
        match goals.len() {
            0 => tr!(
                "Start at {start}, and visit all that can be reached.",
                start
            ),
            1..=GOALS_NAMED => tr!("Start at {start}, and reach {}.", one_of(&goals), start),
            count => tr!(
                "Start at {start}, and reach any of {}.",
                counted!(count, "{n} goal" | "{n} goals"),
                start
            ),
        }
    }

    fn fits_a_page(&self) -> bool {
        self.graph.nodes.len().max(self.graph.edges.len()) <= MAX_PRINTED
    }

    fn solution_figure(&self, report: &Report<Self>) -> Option<Block> {
        let mut figure = figure(&self.graph);
        if let Some(answer) = report.answer() {
            let names = answer.route.states.iter();
            let path: Vec<usize> = names
                .flat_map(|name| self.graph.find(name.as_str()))
                .collect();
            figures::highlight(&mut figure, &path);
        }
        Some(Block::Figure(figure))
    }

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
        figure.nodes.push(figures::state_node(
            &node.name,
            &label,
            is_start,
            node.is_goal,
        ));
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
