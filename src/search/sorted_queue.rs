//! A priority queue for the rules that break ties by comparing states or paths.

use super::tree::{NodeId, Tree};
use super::{Cost, Ties};
use std::collections::BTreeSet;

/// About what an entry of a sorted set takes, its states apart.
const ENTRY_BYTES: usize = 100;

pub(super) struct SortedQueue<S> {
    ties: Ties,
    entries: BTreeSet<Entry<S>>,
    /// How many states the entries hold in all.
    state_count: usize,
}

/// Entries are compared field by field.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Entry<S> {
    f: Cost,
    /// The node's state, or its whole path. A path may be long, so this stays empty until
    /// another node has the same f.
    states: Vec<S>,
    node: NodeId,
}

impl<S: Clone + Ord> SortedQueue<S> {
    pub fn new(ties: Ties) -> Self {
        Self {
            ties,
            entries: BTreeSet::new(),
            state_count: 0,
        }
    }

    pub fn push(&mut self, node: NodeId, f: Cost, tree: &Tree<S>) {
        let bare = |node| Entry {
            f,
            states: Vec::new(),
            node,
        };
        let next = self.entries.range(bare(0)..).next();
        let Some(rival) = next.filter(|entry| entry.f == f).map(|entry| entry.node) else {
            self.entries.insert(bare(node));
            return;
        };
        if self.entries.remove(&bare(rival)) {
            self.insert_with_states(rival, f, tree);
        }
        self.insert_with_states(node, f, tree);
    }

    fn insert_with_states(&mut self, node: NodeId, f: Cost, tree: &Tree<S>) {
        let states = match self.ties {
            Ties::Path => tree.path(node),
            _ => vec![tree[node].state.clone()],
        };
        self.state_count += states.len();
        self.entries.insert(Entry { f, states, node });
    }

    pub fn pop(&mut self) -> Option<NodeId> {
        let entry = self.entries.pop_first()?;
        self.state_count -= entry.states.len();
        Some(entry.node)
    }

    pub fn iter(&self) -> impl Iterator<Item = NodeId> {
        self.entries.iter().map(|entry| entry.node)
    }

    /// `heap_bytes` is what each state owns.
    pub fn bytes(&self, heap_bytes: usize) -> usize {
        self.entries.len() * ENTRY_BYTES + self.state_count * (size_of::<S>() + heap_bytes)
    }
}
