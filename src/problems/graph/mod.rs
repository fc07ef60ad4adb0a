//! Explicit weighted graphs.

mod berkeley;
mod description;
mod dot;
mod edge_list;
mod plain;
mod romania;

pub(crate) use description::{Edge, GraphDescription};

use crate::notation::{Error, Result, bail, named_enum};
use crate::search::space::{Space, Transition};
use crate::search::{Cost, Guarantees, Problem, Reversible};
use std::cmp::Ordering;
use std::sync::OnceLock;

named_enum! {
    pub(crate) enum EdgeOrder { File = "file", Name = "name" }
}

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

/// Each node's arcs, side by side in one array.
struct Adjacency {
    first: Vec<usize>,
    arcs: Vec<(u32, Cost)>,
}

impl Adjacency {
    fn new(nodes: usize, mut arcs: Vec<(u32, u32, Cost)>, order: EdgeOrder) -> Self {
        arcs.sort_by_key(|(from, to, _)| (*from, if order == EdgeOrder::Name { *to } else { 0 }));
        let mut first = vec![0; nodes + 1];
        arcs.iter().for_each(|arc| first[arc.0 as usize + 1] += 1);
        (0..nodes).for_each(|node| first[node + 1] += first[node]);
        Self {
            first,
            arcs: arcs.into_iter().map(|(_, to, cost)| (to, cost)).collect(),
        }
    }

    fn of(&self, node: u32) -> &[(u32, Cost)] {
        &self.arcs[self.first[node as usize]..self.first[node as usize + 1]]
    }
}

/// A name that is a number sorts as one, before all other names; those go by code point.
fn by_name(a: &(Option<f64>, &str), b: &(Option<f64>, &str)) -> Ordering {
    let number = |name: &(Option<f64>, &str)| name.0.unwrap_or(f64::INFINITY);
    number(a).total_cmp(&number(b)).then_with(|| a.1.cmp(b.1))
}

fn sort_key(name: &str) -> (Option<f64>, &str) {
    (
        name.parse().ok().filter(|number: &f64| number.is_finite()),
        name,
    )
}

impl Graph {
    /// Reads a graph in any of the formats that `searchlab graph` reads. It must name its start.
    ///
    /// # Errors
    /// If the text is malformed; the message names the line.
    pub fn parse(text: &str) -> std::result::Result<Self, Error> {
        Self::new(&GraphDescription::parse(text, false)?, EdgeOrder::File)
    }

    /// The name of a node.
    pub fn name(&self, state: u32) -> &str {
        &self.names[state as usize]
    }

    pub(crate) fn new(graph: &GraphDescription, order: EdgeOrder) -> Result<Self> {
        let Some(start) = graph.start else {
            bail!("the graph has no start; add a line 'start: NAME' or give --from NAME")
        };
        let mut sorted: Vec<_> = graph
            .nodes
            .iter()
            .map(|node| sort_key(&node.name))
            .zip(0..)
            .collect();
        sorted.sort_unstable_by(|a, b| by_name(&a.0, &b.0));
        let mut state = vec![0; sorted.len()];
        sorted
            .iter()
            .zip(0..)
            .for_each(|((_, node), rank): (&(_, usize), u32)| state[*node] = rank);
        let arcs = graph.edges.iter().flat_map(|edge| {
            let (from, to) = (state[edge.from], state[edge.to]);
            [(from, to, edge.cost), (to, from, edge.cost)]
                .into_iter()
                .take(1 + usize::from(edge.both_ways && from != to))
        });
        Ok(Self {
            forward: Adjacency::new(sorted.len(), arcs.clone().collect(), order),
            backward: Adjacency::new(
                sorted.len(),
                arcs.map(|(from, to, cost)| (to, from, cost)).collect(),
                order,
            ),
            names: sorted.iter().map(|(key, _)| key.1.to_owned()).collect(),
            h: sorted
                .iter()
                .map(|(_, node)| graph.nodes[*node].h)
                .collect(),
            is_goal: sorted
                .iter()
                .map(|(_, node)| graph.nodes[*node].is_goal)
                .collect(),
            start: state[start],
            guarantees: OnceLock::new(),
            order,
        })
    }

    pub(crate) fn find(&self, name: &str) -> Result<u32> {
        let exact = self
            .names
            .binary_search_by(|other| by_name(&sort_key(other), &sort_key(name)));
        exact
            .or_else(|_| description::loosely(name, self.names.iter().map(String::as_str)))
            .map(|state| state as u32)
    }

    fn arcs(&self) -> impl Iterator<Item = (u32, u32, Cost)> {
        (0..self.names.len() as u32).flat_map(|from| {
            self.forward
                .of(from)
                .iter()
                .map(move |(to, cost)| (from, *to, *cost))
        })
    }

    /// Tests the costs and the heuristic on the whole graph.
    fn measure(&self) -> Guarantees {
        let h = |node: u32| self.h[node as usize];
        let consistent = self.goals().into_iter().all(|goal| h(goal) == Cost::ZERO)
            && self.arcs().all(|(from, to, cost)| h(from) <= cost + h(to));
        let admissible = consistent || {
            let space = Space {
                states: (0..self.names.len() as u32).collect(),
                steps: self
                    .arcs()
                    .map(|(from, to, cost)| Transition { from, to, cost })
                    .collect(),
                is_whole: true,
            };
            space
                .costs_to_go(|node| self.is_goal(node))
                .iter()
                .zip(&self.h)
                .all(|(cost, h)| cost.is_none_or(|cost| *h <= cost))
        };
        Guarantees {
            equal_costs: self
                .forward
                .arcs
                .windows(2)
                .all(|pair| pair[0].1 == pair[1].1),
            admissible,
            consistent,
        }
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
        self.forward
            .of(*state)
            .iter()
            .for_each(|(to, cost)| visit(*to, *cost));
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
        (0..self.names.len() as u32)
            .filter(|node| self.is_goal(node))
            .collect()
    }
    fn predecessors(&self, state: &u32, mut visit: impl FnMut(u32, Cost)) {
        self.backward
            .of(*state)
            .iter()
            .for_each(|(from, cost)| visit(*from, *cost));
    }
}
