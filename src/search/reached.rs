//! What a search remembers of the states that it has met, under each rule for repeated states.

use super::node_set::NodeSet;
use super::observer::Fate;
use super::state_index::StateIndex;
use super::tree::{Node, NodeId, Tree};
use super::{Duplicates, Problem, Rules};
use rustc_hash::FxHashSet;

pub(super) struct Reached<'a, P: Problem> {
    problem: &'a P,
    rule: Rule,
    /// Whether a cheaper path to an expanded state is kept.
    reopens: bool,
    /// Whether a dearer node that still waits leaves the frontier.
    replaces: bool,
    /// The latest node for each state that the rule remembers.
    index: StateIndex,
    /// Kept under [`Rule::Cheapest`].
    expanded: NodeSet,
    /// Under [`Rule::CurrentPath`], the states from the start to the node being expanded.
    path: Vec<P::State>,
    on_path: FxHashSet<P::State>,
    needs_only_current_path: bool,
}

/// What [`Duplicates`] comes to for one algorithm.
#[derive(Clone, Copy, PartialEq)]
enum Rule {
    /// Keep a child whose state is new.
    First,
    /// Keep a child whose state is new, or whose path is cheaper than the best so far.
    Cheapest,
    /// Keep every child, but never expand a state twice.
    Closed,
    /// Keep a child unless an ancestor has its state.
    Ancestors,
    /// The same for a depth-first search, where the ancestors can be held in a set.
    CurrentPath,
    /// Keep every child: tree search.
    KeepAll,
}

/// What [`Reached::look_up`] found, so that [`Reached::insert`] need not look again.
#[derive(Clone, Copy)]
pub(super) struct Lookup {
    pub fate: Fate,
    key: u64,
    /// The node for the same state that still waits, with a dearer path.
    dearer: Option<NodeId>,
}

impl Lookup {
    #[inline(always)]
    fn without_key(fate: Fate) -> Self {
        Self {
            fate,
            key: 0,
            dearer: None,
        }
    }
}

impl<'a, P: Problem> Reached<'a, P> {
    pub fn new(problem: &'a P, rules: &Rules) -> Self {
        let compares_costs = rules.algorithm.uses_priority() && !rules.keeps_first_parent;
        let is_depth_first = rules.algorithm.uses_stack();
        let rule = match rules.duplicates {
            Duplicates::Reached | Duplicates::Lazy | Duplicates::Seen if compares_costs => {
                Rule::Cheapest
            }
            Duplicates::Reached | Duplicates::Lazy | Duplicates::Seen => Rule::First,
            Duplicates::Closed => Rule::Closed,
            Duplicates::Path if is_depth_first => Rule::CurrentPath,
            Duplicates::Path => Rule::Ancestors,
            Duplicates::None => Rule::KeepAll,
        };
        let has_index = !matches!(rule, Rule::CurrentPath | Rule::KeepAll);
        Self {
            problem,
            rule,
            reopens: rules.duplicates != Duplicates::Seen,
            replaces: rules.duplicates != Duplicates::Lazy,
            index: StateIndex::new(problem.slots().filter(|_| has_index)),
            expanded: NodeSet::default(),
            path: Vec::new(),
            on_path: FxHashSet::default(),
            needs_only_current_path: is_depth_first && !has_index,
        }
    }

    /// The reached test: decides whether a child is kept.
    #[inline(always)]
    pub fn look_up(&self, child: &Node<P::State>, tree: &Tree<P::State>) -> Lookup {
        if self.remembers_children() {
            return self.look_up_in_index(child, tree);
        }
        let is_on_own_path = match self.rule {
            // Only a state that was expanded can be an ancestor, so a new one needs no walk.
            Rule::Ancestors => {
                self.was_expanded(&child.state, tree) && tree.repeats_an_ancestor(child)
            }
            Rule::CurrentPath => self.on_path.contains(&child.state),
            _ => false,
        };
        if is_on_own_path {
            Lookup::without_key(Fate::OnPath)
        } else {
            Lookup::without_key(Fate::Kept)
        }
    }

    /// Whether the index holds every child that was kept, and not only the expanded ones.
    #[inline(always)]
    fn remembers_children(&self) -> bool {
        matches!(self.rule, Rule::First | Rule::Cheapest)
    }

    #[inline(always)]
    fn look_up_in_index(&self, child: &Node<P::State>, tree: &Tree<P::State>) -> Lookup {
        // Undoing the last step is the commonest repeat, and needs no hashing.
        if tree.repeats_grandparent(child) {
            return Lookup::without_key(Fate::Duplicate);
        }
        let key = self.index.key(self.problem, &child.state);
        let found = |fate, dearer| Lookup { fate, key, dearer };
        if self.rule == Rule::First {
            if self.index.contains(key, &child.state, tree) {
                return found(Fate::Duplicate, None);
            }
            return found(Fate::Kept, None);
        }
        let Some(earlier) = self.index.get(key, &child.state, tree) else {
            return found(Fate::Kept, None);
        };
        if child.g >= tree[earlier].g {
            found(Fate::Duplicate, None)
        } else if !self.expanded.contains(earlier) {
            found(Fate::Cheaper, self.replaces.then_some(earlier))
        } else if self.reopens {
            found(Fate::Cheaper, None)
        } else {
            found(Fate::Closed, None)
        }
    }

    /// Records a child that was kept. Returns the node on the frontier that it replaces, if any.
    #[inline(always)]
    pub fn insert(
        &mut self,
        child: NodeId,
        lookup: Lookup,
        tree: &Tree<P::State>,
    ) -> Option<NodeId> {
        if self.remembers_children() {
            self.index.insert(lookup.key, child, tree);
        }
        lookup.dearer
    }

    /// Whether a node that was just popped must be dropped, since its state was expanded before.
    #[inline(always)]
    pub fn is_closed(&self, state: &P::State, tree: &Tree<P::State>) -> bool {
        self.rule == Rule::Closed && self.was_expanded(state, tree)
    }

    /// For the rules whose index holds the expanded states.
    #[inline(always)]
    fn was_expanded(&self, state: &P::State, tree: &Tree<P::State>) -> bool {
        let key = self.index.key(self.problem, state);
        self.index.contains(key, state, tree)
    }

    #[inline(always)]
    pub fn note_expanded(&mut self, node: NodeId, tree: &Tree<P::State>) {
        if self.rule == Rule::Cheapest {
            self.expanded.insert(node);
        } else if self.rule == Rule::CurrentPath {
            self.move_path_to(&tree[node]);
        } else if matches!(self.rule, Rule::Closed | Rule::Ancestors) {
            let key = self.index.key(self.problem, &tree[node].state);
            self.index.insert(key, node, tree);
        }
    }

    #[inline(always)]
    fn move_path_to(&mut self, node: &Node<P::State>) {
        for left_behind in self.path.drain(node.depth as usize..) {
            self.on_path.remove(&left_behind);
        }
        self.path.push(node.state.clone());
        self.on_path.insert(node.state.clone());
    }

    /// Whether a node can be freed once a depth-first search has left it.
    #[inline(always)]
    pub fn needs_only_current_path(&self) -> bool {
        self.needs_only_current_path
    }

    pub fn bytes(&self) -> usize {
        // A state on the path is held twice, and the list and the set both have room to spare.
        let path_state_bytes = 5 * size_of::<P::State>() + 2 * self.problem.heap_bytes();
        self.index.bytes() + self.expanded.bytes() + self.path.len() * path_state_bytes
    }
}
