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
use super::node_set::NodeSet;
use super::sorted_queue::SortedQueue;
use super::tree::{NodeId, Tree};
use super::{Algorithm, Cost, DfsChild, GoalTest, Meaning, Problem, Rules, Ties};
use std::collections::VecDeque;
use std::ops::Range;

pub(super) struct Frontier<'a, P: Problem> {
    problem: &'a P,
    rules: &'a Rules,
    queue: Queue<P::State>,
    /// Whether a new node goes before its equals.
    is_newest_first: bool,
    /// Whether siblings are pushed last to first, so that the first comes back first.
    reverses_siblings: bool,
    /// Whether a child waits outside until all its siblings are known: the rules may put them in
    /// another order, or end the search at one of them with none pushed.
    waits_for_siblings: bool,
    /// Whether f is g + h and the oldest wins a tie. This usual case then asks no rule at a push.
    is_plain_a_star: bool,
    len: usize,
    /// Nodes from this id on have not been offered yet.
    unpushed: NodeId,
    /// To find a node in the queue is slow, so a removed one stays there and is skipped.
    removed: NodeSet,
}

/// With a tag of its own, which is quicker to read than one hidden in a spare value of a field.
#[repr(u8)]
enum Queue<S> {
    Fifo(VecDeque<NodeId>),
    Lifo(Vec<NodeId>),
    Priority(BucketQueue),
    /// A priority queue for the rules that break ties by comparing states.
    Sorted(SortedQueue<S>),
}

impl<'a, P: Problem> Frontier<'a, P> {
    pub fn new(problem: &'a P, rules: &'a Rules) -> Self {
        let queue = if rules.algorithm == Algorithm::Bfs {
            Queue::Fifo(VecDeque::new())
        } else if rules.algorithm.uses_stack() {
            Queue::Lifo(Vec::new())
        } else if matches!(rules.ties, Ties::Name | Ties::Path) {
            Queue::Sorted(SortedQueue::new(rules.ties))
        } else {
            Queue::Priority(BucketQueue::default())
        };
        let is_newest_first = rules.algorithm.uses_stack()
            || (rules.algorithm.uses_priority() && rules.ties == Ties::Lifo);
        let reverses_siblings = is_newest_first && rules.dfs_child == DfsChild::First;
        Self {
            problem,
            rules,
            queue,
            is_newest_first,
            reverses_siblings,
            waits_for_siblings: reverses_siblings
                || rules.meaning == Some(Meaning::DfsByH)
                || rules.goal_test == GoalTest::Generate,
            is_plain_a_star: rules.algorithm == Algorithm::AStar
                && rules.weight == Cost::ONE
                && rules.ties == Ties::Fifo,
            len: 0,
            unpushed: 0,
            removed: NodeSet::default(),
        }
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<NodeId> {
        loop {
            let node = self.pop_entry()?;
            if !self.removed.contains(node) {
                self.len -= 1;
                return Some(node);
            }
        }
    }

    /// Pops the queue's first node, which may be a removed one.
    #[inline(always)]
    fn pop_entry(&mut self) -> Option<NodeId> {
        match &mut self.queue {
            Queue::Fifo(queue) => queue.pop_front(),
            Queue::Lifo(stack) => stack.pop(),
            Queue::Priority(buckets) => buckets.pop(),
            Queue::Sorted(sorted) => sorted.pop(),
        }
    }

    /// Pushes the tree's newest node, unless it must wait for [`Self::end_siblings`].
    #[inline(always)]
    pub fn add(&mut self, node: NodeId, tree: &Tree<P::State>) {
        if self.waits_for_siblings {
            return;
        }
        self.unpushed = node + 1;
        match &mut self.queue {
            Queue::Priority(buckets) if self.is_plain_a_star => {
                let f = tree[node].g + self.problem.heuristic(&tree[node].state);
                buckets.push(node, Priority::new(f, Cost::ZERO), false);
                self.len += 1;
            }
            _ => self.push(node, tree),
        }
    }

    /// Pushes the children of one node if they have waited, and calls `pushed` with each.
    #[inline(always)]
    pub fn end_siblings(
        &mut self,
        mut siblings: Range<NodeId>,
        tree: &Tree<P::State>,
        mut pushed: impl FnMut(NodeId),
    ) {
        if !self.waits_for_siblings {
            let kept = siblings.filter(|node| !self.removed.contains(*node));
            return kept.for_each(pushed);
        }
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
            if !self.removed.contains(node) {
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
            Queue::Sorted(sorted) => {
                let h = self.problem.heuristic(&tree[node].state);
                sorted.push(node, rules.priority(tree[node].g, h), tree);
            }
        }
    }

    /// Takes out a node that waits, or that is about to be pushed.
    #[inline]
    pub fn remove(&mut self, node: NodeId) {
        self.removed.insert(node);
        if node < self.unpushed {
            self.len -= 1;
        }
    }

    /// The nodes in the order that they would be popped.
    pub fn iter(&self) -> impl Iterator<Item = NodeId> {
        let queued: Box<dyn Iterator<Item = NodeId>> = match &self.queue {
            Queue::Fifo(queue) => Box::new(queue.iter().copied()),
            Queue::Lifo(stack) => Box::new(stack.iter().rev().copied()),
            Queue::Priority(buckets) => Box::new(buckets.buckets().flatten()),
            Queue::Sorted(sorted) => Box::new(sorted.iter()),
        };
        queued.filter(|node| !self.removed.contains(*node))
    }

    /// The node that would be popped next.
    pub fn peek(&mut self) -> Option<NodeId> {
        loop {
            let node = match &self.queue {
                Queue::Fifo(queue) => *queue.front()?,
                Queue::Lifo(stack) => *stack.last()?,
                Queue::Priority(buckets) => buckets.peek()?,
                Queue::Sorted(sorted) => sorted.iter().next()?,
            };
            if !self.removed.contains(node) {
                return Some(node);
            }
            self.pop_entry();
        }
    }

    /// Whether `node` has as good a claim to be next as `first`: it is a sibling, or equal in f.
    pub fn is_tied(&self, node: NodeId, first: NodeId, tree: &Tree<P::State>) -> bool {
        let priority_of =
            |node: NodeId| priority(self.problem, self.rules, &tree[node].state, tree[node].g);
        match self.queue {
            _ if self.removed.contains(node) => false,
            Queue::Fifo(_) | Queue::Lifo(_) => tree[node].parent() == tree[first].parent(),
            Queue::Priority(_) => priority_of(node) == priority_of(first),
            Queue::Sorted(_) => node == first,
        }
    }

    /// Forgets that a node was removed, now that a depth-first search has given its id to another.
    pub fn reuse_id(&mut self, node: NodeId) {
        self.removed.remove(node);
    }

    pub fn bytes(&self) -> usize {
        let queue_bytes = match &self.queue {
            Queue::Fifo(queue) => queue.capacity() * size_of::<NodeId>(),
            Queue::Lifo(stack) => stack.capacity() * size_of::<NodeId>(),
            Queue::Priority(buckets) => buckets.bytes(),
            Queue::Sorted(sorted) => sorted.bytes(self.problem.heap_bytes()),
        };
        queue_bytes + self.removed.bytes()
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
