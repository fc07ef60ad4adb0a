//! State graphs and search trees as figures.

use super::{Wording, steps};
use crate::present::draw::{Edge, Figure, Ink, Node, Shape, arrange};
use crate::search::Cost;
use crate::session::paths::{Solver, StateGraph, Trace};
use crate::text::joined;
use rustc_hash::FxHashSet;

/// A node of a graph or a state space. The start has an arrow in front, and a goal a double border.
pub(crate) fn state_node(name: &str, label: &str, is_start: bool, is_goal: bool) -> Node {
    let label = if is_start {
        format!("→{label}")
    } else {
        label.to_owned()
    };
    let shape = if is_goal { Shape::Goal } else { Shape::Box };
    Node {
        shape,
        short_name: Some(name.to_owned()),
        ..Node::new([label], Ink::Plain)
    }
}

/// Marks a path of nodes and the edges along it.
pub(crate) fn highlight(figure: &mut Figure, path: &[usize]) {
    for &node in path {
        figure.nodes[node].ink = Ink::Good;
    }
    let steps: FxHashSet<&[usize]> = path.windows(2).collect();
    for edge in &mut figure.edges {
        let is_forward = steps.contains(&[edge.from, edge.to][..]);
        let is_backward = !edge.is_arrow && steps.contains(&[edge.to, edge.from][..]);
        if is_forward || is_backward {
            edge.ink = Ink::Good;
        }
    }
}

pub(crate) fn state_graph<D: Wording>(graph: &StateGraph<D>) -> Figure {
    let mut figure = unarranged_state_graph(graph);
    figure.places = arrange(&figure, 0);
    figure
}

/// Two steps that undo each other are drawn as one line.
pub(crate) fn unarranged_state_graph<D: Wording>(graph: &StateGraph<D>) -> Figure {
    let mut figure = Figure::default();
    for (index, state) in graph.states.iter().enumerate() {
        let name = state.to_string();
        let node = state_node(&name, &name, index == 0, graph.is_goal[index]);
        figure.nodes.push(node);
    }

    let steps = &graph.space.steps;
    let label = |index: usize| match (steps[index].cost, &graph.moves) {
        (Cost::ONE, Some(moves)) => D::move_name(&moves[index]),
        (Cost::ONE, None) => String::new(),
        (cost, _) => cost.to_string(),
    };
    let arrows = (0..steps.len()).map(|index| (steps[index].from, steps[index].to, label(index)));
    let all: FxHashSet<_> = arrows.clone().collect();
    for (from, to, label) in arrows {
        let has_twin = from != to && all.contains(&(to, from, label.clone()));
        if !has_twin || from < to {
            figure.edges.push(Edge {
                from: from as usize,
                to: to as usize,
                label,
                is_arrow: !has_twin,
                ink: Ink::Plain,
            });
        }
    }
    figure
}

pub(crate) struct SearchTree {
    pub figure: Figure,
    /// The figure's node that was taken last.
    pub focus: usize,
    /// The trace's node for each of the figure's.
    trace_nodes: Vec<usize>,
}

impl SearchTree {
    /// The figure with each edge's move on it, and its cost unless that is 1.
    pub fn labelled<D: Wording>(
        mut self,
        trace: &Trace<D::State>,
        solver: &dyn Solver<D>,
    ) -> Figure {
        for edge in &mut self.figure.edges {
            let child = self.trace_nodes[edge.to];
            let parent = self.trace_nodes[edge.from];
            let cost = trace.nodes[child].g.less(trace.nodes[parent].g);
            edge.label = match solver
                .move_to(trace, child)
                .filter(|_| !D::MOVES_ARE_STATES)
            {
                Some(action) if cost == Cost::ONE => D::move_name(&action),
                Some(action) => format!("{} {cost}", D::move_name(&action)),
                None => cost.to_string(),
            };
        }
        self.figure
    }
}

/// The search tree once `done` steps are done, in the latest round of deepening.
pub(crate) fn search_tree<D: Wording>(trace: &Trace<D::State>, done: usize) -> SearchTree {
    let current = trace.last_step(done).map(|step| step.node);
    let first = match trace.round_start(done) {
        0 => 0,
        step => trace.steps[step].node,
    };
    let goal = trace.solution(done);
    let solution: Vec<usize> = goal
        .into_iter()
        .flat_map(|goal| trace.ancestry(goal))
        .collect();

    let mut figure = Figure {
        is_tree: true,
        ..Figure::default()
    };
    let mut trace_nodes = Vec::new();
    let mut drawn_as = vec![0; trace.nodes.len()];
    for (index, node) in trace.nodes.iter().enumerate().skip(first) {
        if node.born > done || !node.fate.is_kept() {
            continue;
        }
        let taken = node.taken.filter(|step| *step < done);
        let ink = match taken {
            _ if solution.contains(&index) => Ink::Good,
            Some(_) if Some(index) == current => Ink::Current,
            Some(_) => Ink::Done,
            None => Ink::Waiting,
        };
        let number = taken.map(|step| format!("#{}", step + 1));
        let notes = [number, steps::working(trace, index)];
        let mut lines = D::state_lines(&node.state);
        lines.push(joined(notes.into_iter().flatten(), " "));

        drawn_as[index] = figure.nodes.len();
        trace_nodes.push(index);
        figure.nodes.push(Node::new(lines, ink));
        if let Some(parent) = node.parent {
            figure.edges.push(Edge {
                from: drawn_as[parent],
                to: drawn_as[index],
                is_arrow: true,
                ink: if ink == Ink::Good { ink } else { Ink::Plain },
                ..Edge::default()
            });
        }
    }
    SearchTree {
        figure,
        trace_nodes,
        focus: current.map_or(0, |node| drawn_as[node]),
    }
}
