//! The nodes on the frontier by their states, for an observer that steers the search.
//!
//! With it, taking one of n tied nodes needs no look at the others.

use super::tree::{NodeId, Tree};
use rustc_hash::FxHashMap;
use std::hash::Hash;

pub(super) struct Waiting<S> {
    by_state: FxHashMap<S, Vec<NodeId>>,
}

impl<S: Clone + Eq + Hash> Waiting<S> {
    pub fn new() -> Self {
        Self {
            by_state: FxHashMap::default(),
        }
    }

    pub fn add(&mut self, node: NodeId, tree: &Tree<S>) {
        let state = tree[node].state.clone();
        self.by_state.entry(state).or_default().push(node);
    }

    pub fn remove(&mut self, node: NodeId, tree: &Tree<S>) {
        if let Some(nodes) = self.by_state.get_mut(&tree[node].state) {
            nodes.retain(|other| *other != node);
        }
    }

    /// Nodes that a cheaper one replaced are still among them.
    pub fn with_state(&self, state: &S) -> &[NodeId] {
        self.by_state.get(state).map_or(&[], Vec::as_slice)
    }
}
