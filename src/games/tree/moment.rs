//! A tree as it stands after some steps of its search.

use super::analysis::Analysis;
use super::nodes::Tree;
use crate::adversarial::{Event, Score, Turn, Window};

/// What a node's value so far says of its true value.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Known {
    Exactly(Score),
    AtLeast(Score),
    AtMost(Score),
    /// The leaves that were read do not make it even a bound.
    Unproved(Score),
}

#[derive(Clone, Default)]
pub(crate) struct NodeState {
    pub value: Option<Score>,
    pub window: Option<Window>,
    pub is_done: bool,
    pub is_pruned: bool,
    pub has_cut: bool,
    /// The range in which the leaves read so far prove its true value to lie.
    proved: Option<Window>,
}

impl NodeState {
    pub fn known(&self) -> Option<Known> {
        let value = self.value?;
        let proved = self.proved?;
        let is_lower_bound = proved.alpha >= value;
        let is_upper_bound = proved.beta <= value;
        Some(match (is_lower_bound, is_upper_bound) {
            (true, true) => Known::Exactly(value),
            (true, false) => Known::AtLeast(value),
            (false, true) => Known::AtMost(value),
            (false, false) => Known::Unproved(value),
        })
    }
}

pub(crate) struct Moment {
    pub nodes: Vec<NodeState>,
    /// Where the last step happened.
    pub current: Option<usize>,
}

impl Moment {
    /// The tree after the first `done` steps.
    pub fn new(analysis: &Analysis, done: usize) -> Self {
        let mut moment = Self {
            nodes: vec![NodeState::default(); analysis.tree.nodes.len()],
            current: None,
        };
        for step in &analysis.steps[..done] {
            moment.current = Some(step.node);
            moment.apply(step.node, step.event);
        }
        for cut in analysis.cuts().take_while(|cut| cut.step < done) {
            for child in cut.skipped {
                moment.nodes[*child].is_pruned = true;
            }
        }
        moment.prune_descendants(&analysis.tree);
        moment.prove_bounds(&analysis.tree);
        moment
    }

    fn apply(&mut self, node: usize, event: Event) {
        let state = &mut self.nodes[node];
        match event {
            Event::Enter(window) => state.window = Some(window),
            Event::Read(value) | Event::Return(value) => {
                state.value = Some(value);
                state.is_done = true;
            }
            Event::Update { value, window } => {
                state.value = Some(value);
                state.window = Some(window);
            }
            Event::Cut { .. } => state.has_cut = true,
        }
    }

    fn prune_descendants(&mut self, tree: &Tree) {
        // A parent comes before its children.
        for (index, node) in tree.nodes.iter().enumerate() {
            if let Some(parent) = node.parent {
                self.nodes[index].is_pruned |= self.nodes[parent].is_pruned;
            }
        }
    }

    fn prove_bounds(&mut self, tree: &Tree) {
        for node in (0..tree.nodes.len()).rev() {
            let pick = match tree.turn(node) {
                Turn::Max => Score::max,
                Turn::Min => Score::min,
                // Part of an average bounds nothing, and the whole is exact.
                Turn::Chance => {
                    let state = &mut self.nodes[node];
                    let exact = state.value.filter(|_| state.is_done).map(|value| Window {
                        alpha: value,
                        beta: value,
                    });
                    state.proved = exact.or(Some(Window::OPEN));
                    continue;
                }
            };
            let children = tree.nodes[node].children.iter();
            let ranges = children.map(|child| self.range_passed_up(*child));
            let of_children = ranges.reduce(|first, second| Window {
                alpha: pick(first.alpha, second.alpha),
                beta: pick(first.beta, second.beta),
            });
            let of_leaf = self.nodes[node].value.map(|value| Window {
                alpha: value,
                beta: value,
            });
            self.nodes[node].proved = of_children.or(of_leaf);
        }
    }

    /// A node tells its parent nothing until it is done.
    fn range_passed_up(&self, node: usize) -> Window {
        let state = &self.nodes[node];
        match state.proved {
            Some(range) if state.is_done => range,
            _ => Window::OPEN,
        }
    }
}
