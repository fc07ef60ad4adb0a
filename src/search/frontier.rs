//! The nodes that wait: a queue, a stack or a priority queue.

use super::bucket_queue::BucketQueue;
use super::tree::{NodeId, Tree};
use super::{Algorithm, Cost, DfsChild, Rules, Ties};
use std::collections::{BTreeSet, VecDeque};

pub(super) enum Frontier<S> {
    Queue(VecDeque<NodeId>),
    Stack(Vec<NodeId>),
    Priority(BucketQueue),
    /// By f, then by state or by path, then by age. The number counts the states in the keys.
    Sorted(BTreeSet<(Cost, Vec<S>, NodeId)>, usize),
}

impl<S: Clone + Ord> Frontier<S> {
    pub fn new(rules: &Rules) -> Self {
        match (rules.algorithm, rules.ties) {
            (Algorithm::Bfs, _) => Self::Queue(VecDeque::new()),
            (algorithm, _) if algorithm.uses_stack() => Self::Stack(Vec::new()),
            (_, Ties::Name | Ties::Path) => Self::Sorted(BTreeSet::new(), 0),
            _ => Self::Priority(BucketQueue::default()),
        }
    }

    /// Adds the siblings with these ids. `h` is called only where the order depends on it.
    #[inline(always)]
    pub fn add(
        &mut self,
        siblings: std::ops::Range<NodeId>,
        tree: &Tree<S>,
        rules: &Rules,
        h: impl Fn(&S) -> Cost,
    ) {
        let newest_first = rules.algorithm.uses_stack()
            || rules.ties == Ties::Lifo && rules.algorithm.uses_priority();
        let reversed = newest_first && rules.dfs_child == DfsChild::First;
        for offset in 0..siblings.len() as NodeId {
            let id = if reversed {
                siblings.end - 1 - offset
            } else {
                siblings.start + offset
            };
            match self {
                Self::Queue(queue) => queue.push_back(id),
                Self::Stack(stack) => stack.push(id),
                Self::Priority(lines) => {
                    let needs_h = rules.algorithm != Algorithm::Ucs || rules.ties == Ties::LowH;
                    let h = if needs_h {
                        h(&tree[id].state)
                    } else {
                        Cost::ZERO
                    };
                    let tie = if rules.ties == Ties::LowH {
                        h
                    } else {
                        Cost::ZERO
                    };
                    lines.join((rules.priority(tree[id].g, h), tie), id, newest_first);
                }
                Self::Sorted(set, states) => {
                    let tie = if rules.ties == Ties::Path {
                        tree.path(id)
                    } else {
                        vec![tree[id].state.clone()]
                    };
                    *states += tie.len();
                    set.insert((rules.priority(tree[id].g, h(&tree[id].state)), tie, id));
                }
            }
        }
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<NodeId> {
        match self {
            Self::Queue(queue) => queue.pop_front(),
            Self::Stack(stack) => stack.pop(),
            Self::Priority(lines) => lines.pop(),
            Self::Sorted(set, states) => set.pop_first().map(|(_, tie, id)| {
                *states -= tie.len();
                id
            }),
        }
    }

    /// The nodes in the order that they would be taken.
    pub fn iter(&self) -> Box<dyn Iterator<Item = NodeId> + '_> {
        match self {
            Self::Queue(queue) => Box::new(queue.iter().copied()),
            Self::Stack(stack) => Box::new(stack.iter().rev().copied()),
            Self::Priority(lines) => Box::new(lines.each().flatten()),
            Self::Sorted(set, _) => Box::new(set.iter().map(|entry| entry.2)),
        }
    }

    /// The nodes with an equal claim to be next: the first one's siblings, or its equals in f.
    pub fn tied(&self, tree: &Tree<S>) -> Vec<NodeId> {
        let Some(first) = self.iter().next() else {
            return Vec::new();
        };
        match self {
            Self::Priority(lines) => lines.each().take(1).flatten().collect(),
            Self::Sorted(..) => vec![first],
            _ => self
                .iter()
                .take_while(|id| tree[*id].parent() == tree[first].parent())
                .collect(),
        }
    }

    /// Removes the node at `place` among [`Self::tied`].
    pub fn remove(&mut self, place: usize) -> Option<NodeId> {
        match self {
            Self::Queue(queue) => queue.remove(place),
            Self::Stack(stack) => Some(stack.remove(stack.len() - 1 - place)),
            Self::Priority(lines) if place > 0 => lines.remove(place),
            _ => self.pop(),
        }
    }

    pub fn bytes(&self, heap_bytes: usize) -> usize {
        match self {
            Self::Queue(queue) => queue.capacity() * size_of::<NodeId>(),
            Self::Stack(stack) => stack.capacity() * size_of::<NodeId>(),
            Self::Priority(lines) => lines.bytes(),
            Self::Sorted(set, states) => set.len() * 100 + states * (size_of::<S>() + heap_bytes),
        }
    }
}
