//! A priority queue as one waiting line for each priority. Most problems have few priorities in
//! play at once, which makes this faster than a heap, and a line keeps its ties in order for free.

use super::Cost;
use super::tree::NodeId;
use std::collections::BTreeMap;

/// Up to this many lines, a scan beats a tree.
const NEAR: usize = 48;

/// f, and then what breaks its ties, as one number.
type Priority = u128;
/// A line's first and last node.
type Ends = (NodeId, NodeId);

#[derive(Default)]
pub(super) struct BucketQueue {
    /// The lowest priorities, the very lowest last. It is empty only if `far` is.
    near: Vec<(Priority, Ends)>,
    far: BTreeMap<Priority, Ends>,
    behind: Vec<NodeId>,
}

impl BucketQueue {
    #[inline(always)]
    pub fn join(&mut self, (f, tie): (Cost, Cost), id: NodeId, at_front: bool) {
        let priority = u128::from(f.billionths()) << 64 | u128::from(tie.billionths());
        if self.behind.len() <= id as usize {
            self.behind.resize(id as usize + 1024, 0);
        }
        let (first, last) = match self.near.iter().rposition(|line| line.0 >= priority) {
            Some(place) if self.near[place].0 == priority => &mut self.near[place].1,
            None if !self.far.is_empty() => self.far.entry(priority).or_insert((id, id)),
            place => {
                self.near
                    .insert(place.map_or(0, |place| place + 1), (priority, (id, id)));
                if self.near.len() > NEAR {
                    self.far.extend(self.near.drain(..NEAR / 2));
                }
                return;
            }
        };
        if at_front {
            self.behind[id as usize] = std::mem::replace(first, id);
        } else {
            self.behind[std::mem::replace(last, id) as usize] = id;
        }
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<NodeId> {
        let (_, (first, last)) = self.near.last_mut()?;
        if first != last {
            return Some(std::mem::replace(first, self.behind[*first as usize]));
        }
        let only = *first;
        self.near.pop();
        if self.near.is_empty() {
            self.near.extend(self.far.pop_first());
        }
        Some(only)
    }

    /// The lines, the lowest priority first.
    pub fn each(&self) -> impl Iterator<Item = impl Iterator<Item = NodeId>> {
        let line = move |&(first, last): &Ends| {
            std::iter::successors(Some(first), move |id| {
                (*id != last).then(|| self.behind[*id as usize])
            })
        };
        self.near
            .iter()
            .rev()
            .map(|line| &line.1)
            .chain(self.far.values())
            .map(line)
    }

    /// Removes a node other than the first from the first line.
    pub fn remove(&mut self, place: usize) -> Option<NodeId> {
        let ahead = self.each().next()?.nth(place - 1)?;
        let id = self.behind[ahead as usize];
        self.behind[ahead as usize] = self.behind[id as usize];
        let (_, (_, last)) = self.near.last_mut()?;
        if *last == id {
            *last = ahead;
        }
        Some(id)
    }

    pub fn bytes(&self) -> usize {
        self.behind.len() * size_of::<NodeId>() + self.far.len() * 48
    }
}

#[test]
fn it_orders_thousands_of_priorities_as_a_sorted_set_does() {
    let (mut lines, mut sorted, mut random) = (
        BucketQueue::default(),
        std::collections::BTreeSet::new(),
        crate::random::Random::new(1),
    );
    for id in 0..20_000 {
        let (f, at_front) = (Cost::from(random.below(3000) as u32), random.chance(0.5));
        lines.join((f, Cost::ZERO), id, at_front);
        sorted.insert((f, if at_front { -i64::from(id) } else { id.into() }, id));
        for _ in 0..random.below(2 + id as usize / 7000) {
            assert_eq!(lines.pop(), sorted.pop_first().map(|entry| entry.2));
        }
    }
}
