//! The search tree. Its nodes stand in one list, and a node's id is its place there.

use super::observer::Visit;
use super::{Cost, Solution};

pub(super) type NodeId = u32;

/// In place of an `Option`, which would make every node larger.
const NO_PARENT: NodeId = NodeId::MAX;
/// Ids have 32 bits, so a tree of this size counts as over any memory limit.
const MOST_NODES: usize = 1 << 31;

pub(super) struct Node<S> {
    pub state: S,
    /// The cost of the path from the start: AIMA's PATH-COST.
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

    /// The node as an observer sees it.
    pub fn visit(&self, id: NodeId) -> Visit<'_, S> {
        Visit {
            id: id as usize,
            parent: self.parent().map(|parent| parent as usize),
            state: &self.state,
            g: self.g,
            from_goal: false,
        }
    }
}

pub(super) struct Tree<S> {
    nodes: Vec<Node<S>>,
}

impl<S> std::ops::Index<NodeId> for Tree<S> {
    type Output = Node<S>;

    fn index(&self, id: NodeId) -> &Node<S> {
        &self.nodes[id as usize]
    }
}

impl<S: Clone + Eq> Tree<S> {
    pub fn new() -> Self {
        Self { nodes: Vec::new() }
    }

    /// The id that the next node to be added will have.
    pub fn next_id(&self) -> NodeId {
        self.nodes.len() as NodeId
    }

    /// A new node one step below `parent`. It is not yet in the tree.
    #[inline]
    pub fn child(&self, parent: NodeId, state: S, step_cost: Cost) -> Node<S> {
        Node {
            state,
            g: self[parent].g + step_cost,
            depth: self[parent].depth + 1,
            parent,
        }
    }

    #[inline]
    pub fn add(&mut self, node: Node<S>) -> NodeId {
        let id = self.next_id();
        // Field by field. A copy of the whole would wait for the writes that have just made it.
        self.nodes.push(Node { ..node });
        id
    }

    pub fn visit(&self, id: NodeId) -> Visit<'_, S> {
        self[id].visit(id)
    }

    /// The node's state, its parent's, and so on up to the root's.
    pub fn states_to_root(&self, id: NodeId) -> impl Iterator<Item = &S> {
        let ids = std::iter::successors(Some(id), |id| self[*id].parent());
        ids.map(|id| &self[id].state)
    }

    /// AIMA's IS-CYCLE.
    pub fn repeats_an_ancestor(&self, node: &Node<S>) -> bool {
        let Some(parent) = node.parent() else {
            return false;
        };
        let mut ancestors = self.states_to_root(parent);
        ancestors.any(|state| *state == node.state)
    }

    #[inline(always)]
    pub fn repeats_grandparent(&self, node: &Node<S>) -> bool {
        // `NO_PARENT` is beyond the end, so one test serves for both.
        let parent_of = |node: &Node<S>| self.nodes.get(node.parent as usize);
        let grandparent = parent_of(node).and_then(parent_of);
        grandparent.is_some_and(|grandparent| grandparent.state == node.state)
    }

    /// The states from the root to the node.
    pub fn path(&self, id: NodeId) -> Vec<S> {
        let mut path: Vec<S> = self.states_to_root(id).cloned().collect();
        path.reverse();
        path
    }

    pub fn solution(&self, goal: NodeId) -> Solution<S> {
        Solution::new(self.path(goal), self[goal].g)
    }

    /// Frees the subtrees that a depth-first search has left, now that it is back at `depth`.
    pub fn backtrack(&mut self, depth: u32) {
        while self.nodes.last().is_some_and(|node| node.depth > depth) {
            self.nodes.pop();
        }
    }

    /// `heap_bytes` is what each state owns.
    pub fn bytes(&self, heap_bytes: usize) -> usize {
        if self.nodes.len() > MOST_NODES {
            // Huge, but safe to add to.
            return usize::MAX / 4;
        }
        self.nodes.len() * (size_of::<Node<S>>() + heap_bytes)
    }
}
