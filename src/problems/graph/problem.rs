//! A graph as a search problem.

use super::adjacency::{Adjacency, EdgeOrder};
use super::description::{GraphDescription, find_ignoring_case};
use crate::notation::{Result, bail};
use crate::search::space::{Space, Transition};
use crate::search::{Cost, Guarantees, Problem, Reversible};
use std::cmp::Ordering;
use std::sync::OnceLock;

/// A graph with costs, a start, any number of goals and a value of h for each node.
///
/// A state is a node's number; [`Graph::name`] gives its name.
pub struct Graph {
    /// Sorted, so that comparing states compares names.
    names: Vec<String>,
    forward: Adjacency,
    backward: Adjacency,
    h: Vec<Cost>,
    start: u32,
    is_goal: Vec<bool>,
    guarantees: OnceLock<Guarantees>,
    pub(crate) order: EdgeOrder,
}

/// A name that is a number sorts as one, before all other names; those go by code point.
struct SortKey<'a> {
    /// Infinite for a name that is no number.
    number: f64,
    name: &'a str,
}

impl<'a> SortKey<'a> {
    fn new(name: &'a str) -> Self {
        let number = match name.parse::<f64>() {
            Ok(number) if number.is_finite() => number,
            _ => f64::INFINITY,
        };
        Self { number, name }
    }

    fn compare(&self, other: &Self) -> Ordering {
        let by_number = self.number.total_cmp(&other.number);
        by_number.then_with(|| self.name.cmp(other.name))
    }
}

/// The description's nodes in the order of their names.
fn sorted_nodes(graph: &GraphDescription) -> Vec<usize> {
    let keys = graph.nodes.iter().map(|node| SortKey::new(&node.name));
    let mut sorted: Vec<(usize, SortKey)> = keys.enumerate().collect();
    sorted.sort_unstable_by(|(_, a), (_, b)| a.compare(b));
    sorted.into_iter().map(|(node, _)| node).collect()
}

impl Graph {
    /// The name of a node.
    pub fn name(&self, state: u32) -> &str {
        &self.names[state as usize]
    }

    pub(crate) fn new(graph: &GraphDescription, order: EdgeOrder) -> Result<Self> {
        let Some(start) = graph.start else {
            bail!("the graph has no start; add a line 'start: NAME' or give --from NAME")
        };
        let sorted = sorted_nodes(graph);
        let mut state_of = vec![0; sorted.len()];
        for (state, &node) in (0..).zip(&sorted) {
            state_of[node] = state;
        }
        let mut arcs = Vec::with_capacity(graph.edges.len());
        for edge in &graph.edges {
            let arc = Transition {
                from: state_of[edge.from],
                to: state_of[edge.to],
                cost: edge.cost,
            };
            arcs.push(arc);
            if edge.both_ways && edge.from != edge.to {
                arcs.push(arc.reversed());
            }
        }
        let reversed_arcs = arcs.iter().map(|arc| arc.reversed()).collect();
        let nodes = || sorted.iter().map(|node| &graph.nodes[*node]);
        Ok(Self {
            forward: Adjacency::new(sorted.len(), arcs, order),
            backward: Adjacency::new(sorted.len(), reversed_arcs, order),
            names: nodes().map(|node| node.name.clone()).collect(),
            h: nodes().map(|node| node.h).collect(),
            is_goal: nodes().map(|node| node.is_goal).collect(),
            start: state_of[start],
            guarantees: OnceLock::new(),
            order,
        })
    }

    pub(crate) fn find(&self, name: &str) -> Result<u32> {
        let key = SortKey::new(name);
        let compare = |other: &String| SortKey::new(other).compare(&key);
        let state = match self.names.binary_search_by(compare) {
            Ok(state) => state,
            Err(_) => find_ignoring_case(name, self.names.iter().map(String::as_str))?,
        };
        Ok(state as u32)
    }

    fn states(&self) -> std::ops::Range<u32> {
        0..self.names.len() as u32
    }

    /// Tests the costs and the heuristic on the whole graph.
    fn measure(&self) -> Guarantees {
        let arcs = &self.forward.arcs;
        let consistent = self.is_consistent();
        Guarantees {
            equal_costs: arcs.iter().all(|arc| arc.cost == arcs[0].cost),
            admissible: consistent || self.is_admissible(),
            consistent,
        }
    }

    fn is_consistent(&self) -> bool {
        let h = |node: u32| self.heuristic(&node);
        let is_zero_at_goals = self.goals().into_iter().all(|goal| h(goal) == Cost::ZERO);
        let mut arcs = self.forward.arcs.iter();
        is_zero_at_goals && arcs.all(|arc| h(arc.from) <= arc.cost + h(arc.to))
    }

    fn is_admissible(&self) -> bool {
        let space = Space {
            states: self.states().collect(),
            steps: self.forward.arcs.clone(),
            is_whole: true,
        };
        let true_costs = space.costs_to_go(|node| self.is_goal(node));
        let mut pairs = self.h.iter().zip(true_costs);
        pairs.all(|(h, true_cost)| true_cost.is_none_or(|cost| *h <= cost))
    }
}

impl Problem for Graph {
    type State = u32;

    fn start(&self) -> u32 {
        self.start
    }

    fn is_goal(&self, state: &u32) -> bool {
        self.is_goal[*state as usize]
    }

    fn successors(&self, state: &u32, mut visit: impl FnMut(u32, Cost)) {
        for arc in self.forward.leaving(*state) {
            visit(arc.to, arc.cost);
        }
    }

    fn heuristic(&self, state: &u32) -> Cost {
        self.h[*state as usize]
    }

    fn guarantees(&self) -> Guarantees {
        *self.guarantees.get_or_init(|| self.measure())
    }

    fn slots(&self) -> Option<usize> {
        Some(self.names.len())
    }

    fn slot(&self, state: &u32) -> usize {
        *state as usize
    }
}

impl Reversible for Graph {
    fn goals(&self) -> Vec<u32> {
        self.states().filter(|node| self.is_goal(node)).collect()
    }

    fn predecessors(&self, state: &u32, mut visit: impl FnMut(u32, Cost)) {
        for arc in self.backward.leaving(*state) {
            visit(arc.to, arc.cost);
        }
    }
}
