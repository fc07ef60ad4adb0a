//! The constraint graph and the search tree.

use crate::csp::{Event, Relation};
use crate::present::draw::{Edge, Figure, Ink, Node, arrange};
use crate::problems::csp::Problem;
use crate::session::domains::csp::Step;

/// A longer constraint would crowd the picture.
const LONGEST_LABEL: usize = 7;

/// A line joins each two variables that share a constraint. Its nodes are the variables.
pub(crate) fn constraint_graph(problem: &Problem) -> Figure {
    let mut figure = Figure::default();
    for (from, neighbours) in problem.csp.neighbours.iter().enumerate() {
        let name = problem.name(from).to_owned();
        figure.nodes.push(Node::new([name], Ink::Plain));
        for &to in neighbours.iter().filter(|to| **to > from) {
            figure.edges.push(Edge {
                from,
                to,
                ..Edge::default()
            });
        }
    }
    label_edges(problem, &mut figure);
    figure.places = arrange(&figure, 0);
    figure
}

/// Writes each short constraint on its line, unless they all say the same, as on a map.
fn label_edges(problem: &Problem, figure: &mut Figure) {
    let constraints = &problem.csp.constraints;
    if constraints
        .iter()
        .all(|it| it.relation == Relation::AllDifferent)
    {
        return;
    }
    for constraint in constraints {
        let label = constraint.text.replace(' ', "");
        if let [first, second] = constraint.scope[..]
            && label.len() <= LONGEST_LABEL
        {
            // The edges are in the order of their ends.
            let ends = [first.min(second), first.max(second)];
            if let Ok(edge) = figure
                .edges
                .binary_search_by_key(&ends, |it| [it.from, it.to])
            {
                figure.edges[edge].label = label;
            }
        }
    }
}

/// A node for each value that backtracking has tried.
pub(crate) struct SearchTree {
    pub figure: Figure,
    /// The node that the last step was about.
    pub latest: usize,
}

impl SearchTree {
    pub fn new(problem: &Problem, steps: &[Step]) -> Self {
        let mut figure = Figure {
            is_tree: true,
            nodes: vec![Node::new(
                [tr!("of a constraint search" => "start")],
                Ink::Plain,
            )],
            ..Figure::default()
        };
        let mut path = Vec::new();
        let mut latest = 0;
        for step in steps {
            match step.event {
                Event::Tried { choice, failure } => {
                    latest = figure.nodes.len();
                    figure.edges.push(Edge {
                        from: path.last().copied().unwrap_or(0),
                        to: latest,
                        ..Edge::default()
                    });
                    let label = problem.choice_text(choice);
                    if failure.is_some() {
                        figure
                            .nodes
                            .push(Node::new([format!("×{label}")], Ink::Bad));
                    } else {
                        figure.nodes.push(Node::new([label], Ink::Good));
                        path.push(latest);
                    }
                }
                Event::TookBack { .. } => {
                    latest = path.pop().unwrap_or(0);
                    let node = &mut figure.nodes[latest];
                    *node = Node::new([format!("({})", node.label())], Ink::Faint);
                }
                _ => {}
            }
        }
        Self { figure, latest }
    }
}
