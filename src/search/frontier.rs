//! The nodes that wait to be expanded, and which of them is next.
//!
//! | search | frontier | next |
//! |---|---|---|
//! | BFS | a queue | the oldest |
//! | DFS, and the searches under a bound | a stack | the newest |
//! | UCS | a priority queue | the lowest g |
//! | greedy | a priority queue | the lowest h |
//! | A* | a priority queue | the lowest g + h |

use super::bucket_queue::{BucketQueue, Priority};
use super::tree::{NodeId, Tree};
use super::{Algorithm, Cost, DfsChild, Meaning, Problem, Rules, Ties};
use std::collections::{BTreeSet, VecDeque};
use std::ops::Range;

/// About what an entry of a sorted set takes, its states apart.
const SORTED_ENTRY_BYTES: usize = 100;

pub(super) struct Frontier<'a, P: Problem> {
    problem: &'a P,
    rules: &'a Rules,
    queue: Queue<P::State>,
    /// Whether a new node goes before its equals.
    is_newest_first: bool,
    /// Whether siblings are pushed last to first, so that the first comes back first.
    reverses_siblings: bool,
    len: usize,
    /// Nodes from this id on have not been offered yet.
    unpushed: NodeId,
    /// By id. To find a node in the queue is slow, so a removed one stays there and is skipped.
    is_removed: Vec<bool>,
}

enum Queue<S> {
    Fifo(VecDeque<NodeId>),
    Lifo(Vec<NodeId>),
    Priority(BucketQueue),
    /// A priority queue for the rules that break ties by comparing states.
    Sorted {
        entries: BTreeSet<SortedEntry<S>>,
        /// How many states the entries hold in all.
        state_count: usize,
    },
}

/// Entries are compared field by field.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct SortedEntry<S> {
    f: Cost,
    /// The node's state, or its whole path.
    states: Vec<S>,
    node: NodeId,
}

impl<'a, P: Problem> Frontier<'a, P> {
    pub fn new(problem: &'a P, rules: &'a Rules) -> Self {
        let queue = if rules.algorithm == Algorithm::Bfs {
            Queue::Fifo(VecDeque::new())
        } else if rules.algorithm.uses_stack() {
            Queue::Lifo(Vec::new())
        } else if matches!(rules.ties, Ties::Name | Ties::Path) {
            Queue::Sorted {
                entries: BTreeSet::new(),
                state_count: 0,
            }
        } else {
            Queue::Priority(BucketQueue::default())
        };
        let is_newest_first = rules.algorithm.uses_stack()
            || (rules.algorithm.uses_priority() && rules.ties == Ties::Lifo);
        Self {
            problem,
            rules,
            queue,
            is_newest_first,
            reverses_siblings: is_newest_first && rules.dfs_child == DfsChild::First,
            len: 0,
            unpushed: 0,
            is_removed: Vec::new(),
        }
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<NodeId> {
        loop {
            let node = match &mut self.queue {
                Queue::Fifo(queue) => queue.pop_front()?,
                Queue::Lifo(stack) => stack.pop()?,
                Queue::Priority(buckets) => buckets.pop()?,
                Queue::Sorted {
                    entries,
                    state_count,
                } => {
                    let entry = entries.pop_first()?;
                    *state_count -= entry.states.len();
                    entry.node
                }
            };
            if !self.is_removed(node) {
                self.len -= 1;
                return Some(node);
            }
        }
    }

    /// Pushes the children of one node, and calls `pushed` with each.
    #[inline(always)]
    pub fn push_all(
        &mut self,
        mut siblings: Range<NodeId>,
        tree: &Tree<P::State>,
        mut pushed: impl FnMut(NodeId),
    ) {
        self.unpushed = siblings.end;
        if self.rules.meaning == Some(Meaning::DfsByH) {
            return self.push_by_h(siblings, tree, pushed);
        }
        loop {
            let next = if self.reverses_siblings {
                siblings.next_back()
            } else {
                siblings.next()
            };
            let Some(node) = next else { return };
            // A later sibling may have found a cheaper step to the same state.
            if !self.is_removed(node) {
                self.push(node, tree);
                pushed(node);
            }
        }
    }

    /// Lists the siblings by h and then by state, in place of the problem's own order.
    #[cold]
    fn push_by_h(
        &mut self,
        siblings: Range<NodeId>,
        tree: &Tree<P::State>,
        mut pushed: impl FnMut(NodeId),
    ) {
        let mut sorted: Vec<NodeId> = siblings.collect();
        sorted.sort_by_cached_key(|node| {
            let state = &tree[*node].state;
            (self.problem.heuristic(state), state)
        });
        if self.reverses_siblings {
            sorted.reverse();
        }
        for node in sorted {
            self.push(node, tree);
            pushed(node);
        }
    }

    #[inline(always)]
    fn push(&mut self, node: NodeId, tree: &Tree<P::State>) {
        let rules = self.rules;
        self.len += 1;
        match &mut self.queue {
            Queue::Fifo(queue) => queue.push_back(node),
            Queue::Lifo(stack) => stack.push(node),
            Queue::Priority(buckets) => {
                let priority = priority(self.problem, rules, &tree[node].state, tree[node].g);
                buckets.push(node, priority, self.is_newest_first);
            }
            Queue::Sorted {
                entries,
                state_count,
            } => {
                let state = &tree[node].state;
                let f = rules.priority(tree[node].g, self.problem.heuristic(state));
                let states = match rules.ties {
                    Ties::Path => tree.path(node),
                    _ => vec![state.clone()],
                };
                *state_count += states.len();
                entries.insert(SortedEntry { f, states, node });
            }
        }
    }

    /// Takes out a node that waits, or that is about to be pushed.
    #[inline]
    pub fn remove(&mut self, node: NodeId) {
        if self.is_removed.len() <= node as usize {
            self.is_removed.resize(2 * node as usize + 1, false);
        }
        self.is_removed[node as usize] = true;
        if node < self.unpushed {
            self.len -= 1;
        }
    }

    #[inline(always)]
    fn is_removed(&self, node: NodeId) -> bool {
        self.is_removed.get(node as usize) == Some(&true)
    }

    /// The nodes in the order that they would be popped.
    pub fn iter(&self) -> impl Iterator<Item = NodeId> {
        let queued: Box<dyn Iterator<Item = NodeId>> = match &self.queue {
            Queue::Fifo(queue) => Box::new(queue.iter().copied()),
            Queue::Lifo(stack) => Box::new(stack.iter().rev().copied()),
            Queue::Priority(buckets) => Box::new(buckets.buckets().flatten()),
            Queue::Sorted { entries, .. } => Box::new(entries.iter().map(|entry| entry.node)),
        };
        queued.filter(|node| !self.is_removed(*node))
    }

    /// The nodes with an equal claim to be next: the first one's siblings, or its equals in f.
    pub fn tied(&mut self, tree: &Tree<P::State>) -> Vec<NodeId> {
        let Some(first) = self.iter().next() else {
            return Vec::new();
        };
        match &mut self.queue {
            Queue::Fifo(_) | Queue::Lifo(_) => {
                let is_sibling = |node: &NodeId| tree[*node].parent() == tree[first].parent();
                self.iter().take_while(is_sibling).collect()
            }
            Queue::Priority(buckets) => {
                // The nodes before the first were removed, and may fill whole buckets.
                while buckets.peek() != Some(first) {
                    buckets.pop();
                }
                let mut equals: Vec<NodeId> = buckets.buckets().take(1).flatten().collect();
                equals.retain(|node| !self.is_removed(*node));
                equals
            }
            Queue::Sorted { .. } => vec![first],
        }
    }

    /// Makes one of the [`Self::tied`] nodes the next.
    pub fn bring_to_front(&mut self, node: NodeId) {
        match &mut self.queue {
            Queue::Fifo(queue) => {
                if let Some(index) = queue.iter().position(|other| *other == node) {
                    queue.remove(index);
                    queue.push_front(node);
                }
            }
            Queue::Lifo(stack) => {
                if let Some(index) = stack.iter().rposition(|other| *other == node) {
                    stack[index..].rotate_left(1);
                }
            }
            Queue::Priority(buckets) => buckets.bring_to_front(node),
            Queue::Sorted { .. } => {}
        }
    }

    pub fn bytes(&self) -> usize {
        let queue_bytes = match &self.queue {
            Queue::Fifo(queue) => queue.capacity() * size_of::<NodeId>(),
            Queue::Lifo(stack) => stack.capacity() * size_of::<NodeId>(),
            Queue::Priority(buckets) => buckets.bytes(),
            Queue::Sorted {
                entries,
                state_count,
            } => {
                let state_bytes = size_of::<P::State>() + self.problem.heap_bytes();
                entries.len() * SORTED_ENTRY_BYTES + state_count * state_bytes
            }
        };
        queue_bytes + self.is_removed.len()
    }
}

/// f, and then h if that breaks ties. h is computed only where the order depends on it.
#[inline(always)]
fn priority<P: Problem>(problem: &P, rules: &Rules, state: &P::State, g: Cost) -> Priority {
    let breaks_ties_by_h = rules.ties == Ties::LowH;
    let h = if rules.algorithm != Algorithm::Ucs || breaks_ties_by_h {
        problem.heuristic(state)
    } else {
        Cost::ZERO
    };
    let tie_break = if breaks_ties_by_h { h } else { Cost::ZERO };
    Priority::new(rules.priority(g, h), tie_break)
}
