//! The five rules for repeated states.

use super::observer::Fate;
use super::tree::{Node, NodeId, StateIndex, Tree};
use super::{Duplicates, Problem, Rules};
use rustc_hash::FxHashSet;

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Waiting,
    Taken,
    /// A cheaper path to its state has joined the frontier.
    Void,
}

/// What a search remembers about the states that it has met.
pub(super) struct Reached<S> {
    rule: Duplicates,
    /// Whether a cheaper path may replace a dearer one. Only then are `marks` kept.
    compares_costs: bool,
    index: Option<StateIndex>,
    marks: Vec<Mark>,
    /// A depth-first search's current path, to test for loops without walking it.
    path: Option<(Vec<S>, FxHashSet<S>)>,
    /// Void entries that are still on the frontier.
    pub voids: usize,
}

impl<S: Clone + Eq + std::hash::Hash> Reached<S> {
    pub fn new(problem: &impl Problem<State = S>, rules: &Rules) -> Self {
        let rule = rules.duplicates;
        let at_generation = matches!(rule, Duplicates::Reached | Duplicates::Seen);
        Self {
            rule,
            compares_costs: at_generation && rules.algorithm.uses_priority(),
            index: (at_generation || rule == Duplicates::Closed).then(|| StateIndex::new(problem)),
            marks: Vec::new(),
            path: (rule == Duplicates::Path && rules.algorithm.uses_stack()).then(Default::default),
            voids: 0,
        }
    }

    /// Whether no node is needed once a depth-first search has left it.
    pub fn forgets(&self) -> bool {
        self.index.is_none()
    }

    /// Applies the rule to a new node: adds it to the tree, or hands it back.
    #[inline(always)]
    pub fn admit(
        &mut self,
        problem: &impl Problem<State = S>,
        tree: &mut Tree<S>,
        node: Node<S>,
    ) -> (Fate, Option<Node<S>>) {
        let Some(index) = self
            .index
            .as_mut()
            .filter(|_| self.rule != Duplicates::Closed)
        else {
            if self.rule == Duplicates::Path && self.is_on_own_path(tree, &node) {
                return (Fate::OnPath, Some(node));
            }
            tree.add(node);
            return (Fate::Kept, None);
        };
        // Undoing the last step is the commonest repeat, and needs no look-up.
        if node
            .parent()
            .and_then(|parent| tree[parent].parent())
            .is_some_and(|id| tree[id].state == node.state)
        {
            return (Fate::Duplicate, Some(node));
        }
        let key = index.key(problem, &node.state);
        let mut fate = Fate::Kept;
        if !self.compares_costs {
            if index.has(key, &node.state, tree) {
                return (Fate::Duplicate, Some(node));
            }
        } else if let Some(earlier) = index.get(key, &node.state, tree) {
            if node.g >= tree[earlier].g {
                return (Fate::Duplicate, Some(node));
            }
            if self.marks[earlier as usize] == Mark::Waiting {
                self.marks[earlier as usize] = Mark::Void;
                self.voids += 1;
            } else if self.rule == Duplicates::Seen {
                return (Fate::Closed, Some(node));
            }
            fate = Fate::Cheaper;
        }
        let id = tree.add(node);
        index.set(key, id, tree);
        if self.compares_costs {
            self.marks.push(Mark::Waiting);
        }
        (fate, None)
    }

    fn is_on_own_path(&self, tree: &Tree<S>, node: &Node<S>) -> bool {
        match &self.path {
            Some((_, states)) => states.contains(&node.state),
            None => node
                .parent()
                .is_some_and(|parent| tree.ancestry(parent).any(|state| *state == node.state)),
        }
    }

    #[inline]
    pub fn is_void(&self, id: NodeId) -> bool {
        self.compares_costs && self.marks[id as usize] == Mark::Void
    }

    #[inline]
    pub fn is_closed(&self, problem: &impl Problem<State = S>, tree: &Tree<S>, id: NodeId) -> bool {
        let state = &tree[id].state;
        self.rule == Duplicates::Closed
            && self
                .index
                .as_ref()
                .is_some_and(|index| index.has(index.key(problem, state), state, tree))
    }

    /// Notes that the node is about to be expanded.
    #[inline(always)]
    pub fn close(&mut self, problem: &impl Problem<State = S>, tree: &Tree<S>, id: NodeId) {
        if self.compares_costs {
            self.marks[id as usize] = Mark::Taken;
        } else if let (Duplicates::Closed, Some(index)) = (self.rule, &mut self.index) {
            index.set(index.key(problem, &tree[id].state), id, tree);
        } else if let Some((path, states)) = &mut self.path {
            for left in path.drain(tree[id].depth as usize..) {
                states.remove(&left);
            }
            path.push(tree[id].state.clone());
            states.insert(tree[id].state.clone());
        }
    }

    pub fn bytes(&self, heap_bytes: usize) -> usize {
        let path = self.path.as_ref().map_or(0, |(path, _)| {
            path.len() * (5 * size_of::<S>() + 2 * heap_bytes)
        });
        self.index.as_ref().map_or(0, StateIndex::bytes) + self.marks.len() + path
    }
}
