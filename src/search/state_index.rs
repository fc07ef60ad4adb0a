//! A table from states to their nodes. It holds only ids, since the tree has the states.

use super::Problem;
use super::tree::{NodeId, Tree};
use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;
use std::cell::Cell;
use std::hash::{BuildHasher, Hash};

const WORD_BITS: u64 = u64::BITS as u64;

/// A larger array is given back when its search ends.
const MOST_SPARE_SLOTS: usize = 1 << 18;

thread_local! {
    /// The `nodes` of this thread's last search. To clear a new array takes as long as hundreds of
    /// expansions, and an old one needs no clearing, since only filled slots are read.
    static SPARE_NODES: Cell<Vec<NodeId>> = const { Cell::new(Vec::new()) };
}

/// With a tag of its own, which is quicker to read than one hidden in a spare value of a field.
#[repr(u8)]
pub(super) enum StateIndex {
    /// For a problem that numbers its states.
    Slots {
        /// A bit for each slot. These alone answer most questions, and they fit the processor's
        /// nearest cache.
        filled: Vec<u64>,
        nodes: Vec<NodeId>,
    },
    Hashed(HashTable<NodeId>),
}

impl StateIndex {
    /// `slots` is [`Problem::slots`].
    pub fn new(slots: Option<usize>) -> Self {
        match slots {
            Some(slots) => Self::Slots {
                filled: vec![0; slots.div_ceil(WORD_BITS as usize)],
                nodes: spare_nodes(slots).unwrap_or_else(|| vec![0; slots]),
            },
            None => Self::Hashed(HashTable::new()),
        }
    }

    /// The state's slot or hash, which the other methods take so that it is computed once.
    #[inline(always)]
    pub fn key<P: Problem>(&self, problem: &P, state: &P::State) -> u64 {
        match self {
            Self::Slots { .. } => problem.slot(state) as u64,
            Self::Hashed(_) => FxBuildHasher.hash_one(state),
        }
    }

    #[inline(always)]
    pub fn get<S: Eq>(&self, key: u64, state: &S, tree: &Tree<S>) -> Option<NodeId> {
        match self {
            Self::Slots { filled, nodes } => has_bit(filled, key).then(|| nodes[key as usize]),
            Self::Hashed(table) => table.find(key, |id| tree[*id].state == *state).copied(),
        }
    }

    #[inline(always)]
    pub fn contains<S: Eq>(&self, key: u64, state: &S, tree: &Tree<S>) -> bool {
        match self {
            Self::Slots { filled, .. } => has_bit(filled, key),
            Self::Hashed(_) => self.get(key, state, tree).is_some(),
        }
    }

    /// Makes `node` the one for its state, in place of any other.
    #[inline(always)]
    pub fn insert<S: Eq + Hash>(&mut self, key: u64, node: NodeId, tree: &Tree<S>) {
        match self {
            Self::Slots { filled, nodes } => {
                filled[(key / WORD_BITS) as usize] |= 1 << (key % WORD_BITS);
                nodes[key as usize] = node;
            }
            Self::Hashed(table) => {
                let has_same_state = |other: &NodeId| tree[*other].state == tree[node].state;
                let rehash = |other: &NodeId| FxBuildHasher.hash_one(&tree[*other].state);
                table.entry(key, has_same_state, rehash).insert(node);
            }
        }
    }

    pub fn bytes(&self) -> usize {
        match self {
            Self::Slots { filled, nodes } => size_of_val(&filled[..]) + size_of_val(&nodes[..]),
            // While it grows, the table and its double are both alive.
            Self::Hashed(table) => table.allocation_size() * 3,
        }
    }
}

impl Drop for StateIndex {
    fn drop(&mut self) {
        if let Self::Slots { nodes, .. } = self
            && nodes.len() <= MOST_SPARE_SLOTS
        {
            // This fails only on a thread that is ending, which needs no spare.
            let _ = SPARE_NODES.try_with(|spare| spare.set(std::mem::take(nodes)));
        }
    }
}

fn spare_nodes(slots: usize) -> Option<Vec<NodeId>> {
    let spare = SPARE_NODES.try_with(Cell::take).ok()?;
    (spare.len() == slots).then_some(spare)
}

#[inline(always)]
fn has_bit(words: &[u64], bit: u64) -> bool {
    words[(bit / WORD_BITS) as usize] >> (bit % WORD_BITS) & 1 == 1
}
