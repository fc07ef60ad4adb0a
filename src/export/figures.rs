//! Graphs, state spaces, search trees and game trees as figures.

use super::paths;
use crate::lab::{Atlas, Kind, Trace};
use crate::present::draw::{Edge, Figure, Ink, Node, Shape, arrange};
use crate::problems::graph::GraphDescription;
use crate::search::Cost;
use crate::text::width;
use rustc_hash::FxHashSet;

/// Nodes are written `name h=3` if any h is set; the start has an arrow in front.
pub(crate) fn graph(graph: &GraphDescription) -> Figure {
    let has_h = graph.nodes.iter().any(|node| node.h != Cost::ZERO);
    let has_costs = graph.edges.iter().any(|edge| edge.cost != Cost::ONE);
    let is_tight = graph.nodes.iter().any(|node| width(&node.name) > 4);
    let nodes = graph.nodes.iter().enumerate().map(|(id, node)| {
        let h = if has_h {
            format!(" {}{}", if is_tight { "" } else { "h=" }, node.h)
        } else {
            String::new()
        };
        let label = format!(
            "{}{}{h}",
            if graph.start == Some(id) { "→" } else { "" },
            node.name
        );
        Node {
            shape: if node.is_goal {
                Shape::Goal
            } else {
                Shape::Box
            },
            ..Node::new([label], Ink::Plain)
        }
    });
    let edges = graph.edges.iter().map(|edge| {
        let label = if has_costs {
            edge.cost.to_string()
        } else {
            String::new()
        };
        Edge {
            from: edge.from,
            to: edge.to,
            label,
            is_arrow: !edge.both_ways,
            ink: Ink::Plain,
        }
    });
    let figure = Figure {
        nodes: nodes.collect(),
        edges: edges.collect(),
        ..Figure::default()
    };
    Figure {
        places: graph
            .places()
            .unwrap_or_else(|| arrange(&figure, graph.start.unwrap_or(0))),
        ..figure
    }
}

/// Marks a path of nodes and the edges along it.
pub(crate) fn highlight(figure: &mut Figure, path: &[usize]) {
    let steps: FxHashSet<(usize, usize)> = path.windows(2).map(|step| (step[0], step[1])).collect();
    path.iter()
        .for_each(|node| figure.nodes[*node].ink = Ink::Good);
    for edge in &mut figure.edges {
        if steps.contains(&(edge.from, edge.to))
            || !edge.is_arrow && steps.contains(&(edge.to, edge.from))
        {
            edge.ink = Ink::Good;
        }
    }
}

/// Two steps that undo each other are drawn as one line.
pub(crate) fn state_graph(atlas: &Atlas) -> Figure {
    let nodes = atlas
        .names
        .iter()
        .zip(&atlas.is_goal)
        .enumerate()
        .map(|(id, (name, is_goal))| {
            let label = format!("{}{name}", if id == 0 { "→" } else { "" });
            Node {
                shape: if *is_goal { Shape::Goal } else { Shape::Box },
                ..Node::new([label], Ink::Plain)
            }
        });
    let label = |index: usize| match atlas.space.steps[index].cost {
        Cost::ONE => atlas.moves.get(index).cloned().unwrap_or_default(),
        cost => cost.to_string(),
    };
    let steps = || {
        atlas
            .space
            .steps
            .iter()
            .enumerate()
            .map(|(index, step)| (step.from as usize, step.to as usize, label(index)))
    };
    let all: FxHashSet<_> = steps().collect();
    let edges = steps().filter_map(|(from, to, label)| {
        let has_twin = from != to && all.contains(&(to, from, label.clone()));
        (!has_twin || from < to).then_some(Edge {
            from,
            to,
            label,
            is_arrow: !has_twin,
            ink: Ink::Plain,
        })
    });
    let figure = Figure {
        nodes: nodes.collect(),
        edges: edges.collect(),
        ..Figure::default()
    };
    Figure {
        places: arrange(&figure, 0),
        ..figure
    }
}

/// The search tree once `done` steps are done, in the latest round of deepening, and the node in hand.
pub(crate) fn search_tree(trace: &Trace, kind: Kind, done: usize) -> (Figure, usize) {
    let current = done.checked_sub(1).map(|step| trace.steps[step].node);
    let round = trace.round_start(done);
    let first = if round == 0 {
        0
    } else {
        trace.steps[round].node
    };
    let solution: Vec<usize> = trace
        .solution(done)
        .map(|goal| trace.ancestry(goal).collect())
        .unwrap_or_default();
    let (mut figure, mut ids, mut focus) = (
        Figure {
            is_tree: true,
            ..Figure::default()
        },
        vec![0; trace.nodes.len()],
        0,
    );
    for (id, node) in trace
        .nodes
        .iter()
        .enumerate()
        .skip(first)
        .filter(|(_, node)| node.born <= done && node.fate.is_kept())
    {
        let taken = node.taken.filter(|step| *step < done);
        let ink = match taken {
            _ if solution.contains(&id) => Ink::Good,
            Some(_) if Some(id) == current => Ink::Current,
            Some(_) => Ink::Done,
            None => Ink::Waiting,
        };
        let mut lines: Vec<String> = if kind.has_boards() {
            paths::board_lines(&node.name)
        } else {
            vec![node.name.clone()]
        };
        let number = taken.map(|step| format!("#{}", step + 1));
        lines.push(crate::text::joined(
            number
                .into_iter()
                .chain(trace.score(id).get(2..).map(String::from)),
            " ",
        ));
        ids[id] = figure.nodes.len();
        focus = if Some(id) == current { ids[id] } else { focus };
        figure.nodes.push(Node::new(lines, ink));
        let ink = if ink == Ink::Good { ink } else { Ink::Plain };
        figure.edges.extend(node.parent.map(|parent| Edge {
            from: ids[parent],
            to: ids[id],
            is_arrow: true,
            ink,
            ..Edge::default()
        }));
    }
    (figure, focus)
}
