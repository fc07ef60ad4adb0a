//! The transposition table: what is known of positions that other orders of moves reach again.

use super::spots::Spot;
use crate::budget::Budget;
use crate::cpu;

const MIN_BYTES: u64 = 1 << 10;
const MAX_BYTES: u64 = 16 << 20;
/// More than a search can fill. A table that is larger still only costs time to touch.
const BYTES_A_SECOND: f64 = 32e6;

// Where each field of an entry begins in its word. The score comes first.
const DEPTH_SHIFT: u32 = 16;
const SPOT_SHIFT: u32 = 32;
const BOUND_SHIFT: u32 = 48;

/// How the true score stands to the stored one.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Bound {
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub score: i16,
    pub depth: i16,
    pub bound: Bound,
    /// The best move.
    pub spot: Option<Spot>,
}

impl Entry {
    fn pack(self) -> u64 {
        let score = u64::from(self.score as u16);
        let depth = u64::from(self.depth as u16);
        let spot = u64::from(self.spot.map_or(0, |spot| spot + 1));
        let bound = self.bound as u64;
        score | depth << DEPTH_SHIFT | spot << SPOT_SHIFT | bound << BOUND_SHIFT
    }

    fn unpack(word: u64) -> Self {
        let bounds = [Bound::Exact, Bound::AtLeast, Bound::AtMost];
        Self {
            score: word as i16,
            depth: (word >> DEPTH_SHIFT) as i16,
            spot: ((word >> SPOT_SHIFT) as Spot).checked_sub(1),
            bound: bounds[(word >> BOUND_SHIFT) as usize],
        }
    }
}

/// A key and a packed entry. Plain words, unlike a struct, start as untouched zero pages.
/// The key is inverted, so that an unused slot is not taken for the empty board's.
type Slot = [u64; 2];

pub(super) struct Table {
    slots: Vec<Slot>,
}

impl Table {
    /// A table that takes at most a quarter of the memory.
    pub fn new(budget: &Budget) -> Self {
        let seconds = budget.time.map_or(f64::INFINITY, |time| time.as_secs_f64());
        let useful = (seconds * BYTES_A_SECOND) as u64;
        let bytes = (budget.memory / 4).min(useful).clamp(MIN_BYTES, MAX_BYTES);
        let room = bytes / size_of::<Slot>() as u64;
        Self {
            slots: vec![[0; 2]; 1 << room.ilog2()],
        }
    }

    fn index(&self, key: u64) -> usize {
        key as usize & (self.slots.len() - 1)
    }

    pub fn prefetch(&self, key: u64) {
        cpu::prefetch(&self.slots, self.index(key));
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        let [inverted_key, packed] = self.slots[self.index(key)];
        (inverted_key == !key).then(|| Entry::unpack(packed))
    }

    pub fn put(&mut self, key: u64, entry: Entry) {
        let index = self.index(key);
        self.slots[index] = [!key, entry.pack()];
    }
}
