//! A priority queue with one bucket for each priority. Most problems have few priorities in play at
//! once, which makes this faster than a heap, and a bucket keeps its ties in order for free.

use super::Cost;
use super::tree::NodeId;
use std::collections::BTreeMap;

/// Up to this many buckets, a scan beats a tree.
const MOST_NEAR: usize = 48;
/// How many links to make room for at a time.
const LINK_BATCH: usize = 1024;
/// About what a bucket takes in the tree.
const FAR_BUCKET_BYTES: usize = 48;

/// f and then what breaks its ties, as one number so that they are compared at once.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Priority(u128);

impl Priority {
    #[inline(always)]
    pub fn new(f: Cost, tie_break: Cost) -> Self {
        Self(u128::from(f.billionths()) << 64 | u128::from(tie_break.billionths()))
    }
}

/// The nodes of one priority, as a linked list that is never empty.
#[derive(Clone, Copy)]
struct Bucket {
    priority: Priority,
    first: NodeId,
    last: NodeId,
}

impl Bucket {
    #[inline(always)]
    fn add(&mut self, node: NodeId, before_equals: bool, next: &mut [NodeId]) {
        if before_equals {
            next[node as usize] = self.first;
            self.first = node;
        } else {
            next[self.last as usize] = node;
            self.last = node;
        }
    }
}

#[derive(Default)]
pub(super) struct BucketQueue {
    /// The buckets of the lowest priorities, the very lowest last. It is empty only if `far` is.
    near: Vec<Bucket>,
    far: BTreeMap<Priority, Bucket>,
    /// For each node, the next in its bucket.
    next: Vec<NodeId>,
}

impl BucketQueue {
    #[inline(always)]
    pub fn push(&mut self, node: NodeId, priority: Priority, before_equals: bool) {
        if self.next.len() <= node as usize {
            self.next.resize(node as usize + LINK_BATCH, 0);
        }
        match self.among_lowest_two(priority) {
            Some(index) => self.near[index].add(node, before_equals, &mut self.next),
            None => self.push_further(node, priority, before_equals),
        }
    }

    /// A child's f is most often its parent's or the next above. Which of the two is a toss-up, so
    /// it is found by arithmetic, which the processor cannot mispredict as it would a branch.
    #[inline(always)]
    fn among_lowest_two(&self, priority: Priority) -> Option<usize> {
        let is_above_lowest = priority != self.near.last()?.priority;
        let index = (self.near.len() - 1).wrapping_sub(usize::from(is_above_lowest));
        (self.near.get(index)?.priority == priority).then_some(index)
    }

    fn push_further(&mut self, node: NodeId, priority: Priority, before_equals: bool) {
        let alone = Bucket {
            priority,
            first: node,
            last: node,
        };
        let at_or_above = self.near.iter().rposition(|near| near.priority >= priority);
        let bucket = match at_or_above {
            Some(index) if self.near[index].priority == priority => &mut self.near[index],
            Some(index) => return self.insert_near(index + 1, alone),
            None if self.far.is_empty() => return self.insert_near(0, alone),
            None => self.far.entry(priority).or_insert(alone),
        };
        bucket.add(node, before_equals, &mut self.next);
    }

    #[inline(always)]
    fn insert_near(&mut self, index: usize, bucket: Bucket) {
        self.near.insert(index, bucket);
        if self.near.len() > MOST_NEAR {
            for bucket in self.near.drain(..MOST_NEAR / 2) {
                self.far.insert(bucket.priority, bucket);
            }
        }
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<NodeId> {
        let bucket = self.near.last_mut()?;
        let node = bucket.first;
        if node != bucket.last {
            bucket.first = self.next[node as usize];
            return Some(node);
        }
        self.near.pop();
        if self.near.is_empty()
            && let Some((_, lowest)) = self.far.pop_first()
        {
            self.near.push(lowest);
        }
        Some(node)
    }

    pub fn peek(&self) -> Option<NodeId> {
        self.near.last().map(|bucket| bucket.first)
    }

    /// Each bucket's nodes, the lowest priority first.
    pub fn buckets(&self) -> impl Iterator<Item = impl Iterator<Item = NodeId>> {
        let buckets = self.near.iter().rev().chain(self.far.values());
        buckets.map(|bucket| self.nodes(*bucket))
    }

    fn nodes(&self, bucket: Bucket) -> impl Iterator<Item = NodeId> {
        let next = move |&node: &NodeId| (node != bucket.last).then(|| self.next[node as usize]);
        std::iter::successors(Some(bucket.first), next)
    }

    pub fn bytes(&self) -> usize {
        self.next.len() * size_of::<NodeId>() + self.far.len() * FAR_BUCKET_BYTES
    }
}

#[test]
fn it_orders_thousands_of_priorities_as_a_sorted_set_does() {
    let mut queue = BucketQueue::default();
    let mut sorted = std::collections::BTreeSet::new();
    let mut random = crate::random::Random::new(1);
    for node in 0..20_000 {
        let f = Cost::from(random.below(3000) as u32);
        let before_equals = random.chance(0.5);
        queue.push(node, Priority::new(f, Cost::ZERO), before_equals);
        let age = i64::from(node);
        sorted.insert((f, if before_equals { -age } else { age }, node));
        for _ in 0..random.below(2 + node as usize / 7000) {
            assert_eq!(queue.pop(), sorted.pop_first().map(|(_, _, node)| node));
        }
    }
}
