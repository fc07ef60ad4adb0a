//! The search tree, as an arena, and an index from states to their nodes.

use super::observer::Visit;
use super::{Cost, Problem};
use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;

pub(super) type NodeId = u32;
const NO_PARENT: NodeId = NodeId::MAX;

pub(super) struct Node<S> {
    pub state: S,
    pub g: Cost,
    pub depth: u32,
    parent: NodeId,
}

impl<S> Node<S> {
    pub fn root(state: S) -> Self {
        Self {
            state,
            g: Cost::ZERO,
            depth: 0,
            parent: NO_PARENT,
        }
    }

    pub fn parent(&self) -> Option<NodeId> {
        (self.parent != NO_PARENT).then_some(self.parent)
    }

    pub fn visit(&self, id: NodeId) -> Visit<'_, S> {
        let parent = self.parent().map(|parent| parent as usize);
        Visit {
            id: id as usize,
            parent,
            state: &self.state,
            g: self.g,
            from_goal: false,
        }
    }
}

pub(super) struct Tree<S>(Vec<Node<S>>);

impl<S> std::ops::Index<NodeId> for Tree<S> {
    type Output = Node<S>;
    fn index(&self, id: NodeId) -> &Node<S> {
        &self.0[id as usize]
    }
}

impl<S: Clone> Tree<S> {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    pub fn next_id(&self) -> NodeId {
        self.0.len() as NodeId
    }

    #[inline]
    pub fn child(&self, parent: NodeId, state: S, cost: Cost) -> Node<S> {
        Node {
            state,
            g: self[parent].g + cost,
            depth: self[parent].depth + 1,
            parent,
        }
    }

    #[inline]
    pub fn add(&mut self, node: Node<S>) -> NodeId {
        self.0.push(node);
        self.next_id() - 1
    }

    pub fn visit(&self, id: NodeId) -> Visit<'_, S> {
        self[id].visit(id)
    }

    /// The node's state, its parent's, and so on up to the root's.
    pub fn ancestry(&self, id: NodeId) -> impl Iterator<Item = &S> {
        std::iter::successors(Some(id), |id| self[*id].parent()).map(|id| &self[id].state)
    }

    pub fn path(&self, id: NodeId) -> Vec<S> {
        let mut path: Vec<S> = self.ancestry(id).cloned().collect();
        path.reverse();
        path
    }

    pub fn solution(&self, id: NodeId) -> Option<(Vec<S>, Cost)> {
        Some((self.path(id), self[id].g))
    }

    /// Frees the subtrees that a depth-first search has left, now that it is back at `depth`.
    pub fn backtrack(&mut self, depth: u32) {
        while self.0.pop_if(|node| node.depth > depth).is_some() {}
    }

    pub fn bytes(&self, heap_bytes: usize) -> usize {
        // Ids are 32 bits, so a tree near that size counts as over any limit.
        if self.0.len() > 1 << 31 {
            usize::MAX / 4
        } else {
            self.0.len() * (size_of::<Node<S>>() + heap_bytes)
        }
    }
}

/// The latest node for each state.
pub(super) enum StateIndex {
    /// A bit for each slot that has a node, and those nodes. The bits alone answer most questions,
    /// and they fit the processor's nearest cache.
    Slots(Vec<u64>, Vec<NodeId>),
    Hashed(HashTable<NodeId>),
}

impl StateIndex {
    pub fn new(problem: &impl Problem) -> Self {
        problem.slots().map_or_else(
            || Self::Hashed(HashTable::new()),
            |slots| Self::Slots(vec![0; slots.div_ceil(64)], vec![0; slots]),
        )
    }

    #[inline(always)]
    pub fn key<P: Problem>(&self, problem: &P, state: &P::State) -> u64 {
        match self {
            Self::Slots(..) => problem.slot(state) as u64,
            Self::Hashed(_) => FxBuildHasher.hash_one(state),
        }
    }

    #[inline(always)]
    pub fn get<S: Eq>(&self, key: u64, state: &S, tree: &Tree<S>) -> Option<NodeId> {
        match self {
            Self::Slots(bits, nodes) => {
                (bits[key as usize / 64] >> (key % 64) & 1 == 1).then(|| nodes[key as usize])
            }
            Self::Hashed(table) => table.find(key, |id| tree[*id].state == *state).copied(),
        }
    }

    #[inline(always)]
    pub fn has<S: Eq>(&self, key: u64, state: &S, tree: &Tree<S>) -> bool {
        match self {
            Self::Slots(bits, _) => bits[key as usize / 64] >> (key % 64) & 1 == 1,
            Self::Hashed(_) => self.get(key, state, tree).is_some(),
        }
    }

    #[inline(always)]
    pub fn set<S: Eq + std::hash::Hash>(&mut self, key: u64, id: NodeId, tree: &Tree<S>) {
        match self {
            Self::Slots(bits, nodes) => {
                bits[key as usize / 64] |= 1 << (key % 64);
                nodes[key as usize] = id;
            }
            Self::Hashed(table) => {
                let rehash = |other: &NodeId| FxBuildHasher.hash_one(&tree[*other].state);
                table
                    .entry(key, |other| tree[*other].state == tree[id].state, rehash)
                    .insert(id);
            }
        }
    }

    pub fn bytes(&self) -> usize {
        match self {
            Self::Slots(bits, nodes) => {
                size_of_val(bits.as_slice()) + size_of_val(nodes.as_slice())
            }
            // While it grows, the table and its double are both alive.
            Self::Hashed(table) => table.allocation_size() * 3,
        }
    }
}
