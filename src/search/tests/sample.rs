//! Small graphs to search.

use crate::random::Random;
use crate::search::{Cost, Guarantees, Problem, Reversible, Solution};

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub from: usize,
    pub to: usize,
    pub cost: u32,
}

/// A graph from state 0 to its last state, with free steps, loops, twin edges and any h at all.
pub(super) struct Sample {
    pub edges: Vec<Edge>,
    pub h: Vec<u32>,
    pub goal: usize,
}

impl Sample {
    pub fn new(edges: Vec<Edge>, h: Vec<u32>) -> Self {
        let goal = h.len() - 1;
        Self { edges, h, goal }
    }

    pub fn random(seed: u64) -> Self {
        let mut random = Random::new(seed);
        let states = random.between(1, 7);
        let mut edges = Vec::new();
        for _ in 0..random.between(0, 2 * states + 2) {
            edges.push(Edge {
                from: random.below(states),
                to: random.below(states),
                cost: random.below(4) as u32,
            });
        }
        let mut h: Vec<u32> = (1..states).map(|_| random.below(4) as u32).collect();
        h.push(0);
        Self::new(edges, h)
    }

    pub fn edges_from(&self, state: usize) -> impl Iterator<Item = &Edge> {
        self.edges.iter().filter(move |edge| edge.from == state)
    }

    /// Each state's true cost to the goal, by Bellman and Ford.
    pub fn costs_to_go(&self) -> Vec<Option<u32>> {
        let mut costs = vec![None; self.h.len()];
        costs[self.goal] = Some(0);
        for _ in 0..self.h.len() {
            for edge in &self.edges {
                let Some(rest) = costs[edge.to] else { continue };
                let cost = edge.cost + rest;
                if costs[edge.from].is_none_or(|known| cost < known) {
                    costs[edge.from] = Some(cost);
                }
            }
        }
        costs
    }

    /// Whether the path runs from the start to the goal, along edges that add up to its cost.
    pub fn is_solved_by(&self, solution: &Solution<usize>) -> bool {
        let mut totals = vec![0];
        for step in solution.path.windows(2) {
            let mut longer = Vec::new();
            for edge in self.edges_from(step[0]).filter(|edge| edge.to == step[1]) {
                longer.extend(totals.iter().map(|total| total + edge.cost));
            }
            longer.sort_unstable();
            longer.dedup();
            totals = longer;
        }
        solution.path.first() == Some(&0)
            && solution.path.last() == Some(&self.goal)
            && totals
                .into_iter()
                .any(|total| solution.cost == total.into())
    }
}

impl Problem for Sample {
    type State = usize;

    fn start(&self) -> usize {
        0
    }

    fn is_goal(&self, state: &usize) -> bool {
        *state == self.goal
    }

    fn successors(&self, state: &usize, mut visit: impl FnMut(usize, Cost)) {
        for edge in self.edges_from(*state) {
            visit(edge.to, edge.cost.into());
        }
    }

    fn heuristic(&self, state: &usize) -> Cost {
        self.h[*state].into()
    }

    fn guarantees(&self) -> Guarantees {
        let is_consistent = |edge: &Edge| self.h[edge.from] <= edge.cost + self.h[edge.to];
        let mut truths = self.costs_to_go().into_iter().zip(&self.h);
        Guarantees {
            equal_costs: self
                .edges
                .iter()
                .all(|edge| edge.cost == self.edges[0].cost),
            admissible: truths.all(|(cost, h)| cost.is_none_or(|cost| *h <= cost)),
            consistent: self.edges.iter().all(is_consistent),
        }
    }

    /// Half of the samples number their states, so that both kinds of index are tested.
    fn slots(&self) -> Option<usize> {
        self.edges.len().is_multiple_of(2).then_some(self.h.len())
    }

    fn slot(&self, state: &usize) -> usize {
        *state
    }
}

impl Reversible for Sample {
    fn goals(&self) -> Vec<usize> {
        vec![self.goal]
    }

    fn predecessors(&self, state: &usize, mut visit: impl FnMut(usize, Cost)) {
        for edge in self.edges.iter().filter(|edge| edge.to == *state) {
            visit(edge.from, edge.cost.into());
        }
    }
}
