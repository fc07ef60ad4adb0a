//! The exact solver's transposition table.

use crate::budget::Budget;

// The table has two to the power of this many slots.
const MIN_SIZE: usize = 10;
const MAX_SIZE: usize = 24;
/// Against the clock, a larger table costs more to touch than it saves.
const MAX_TIMED_SIZE: usize = 21;

/// The low bits of a slot hold what is known, and the rest are those of the key.
const KNOWN_BITS: u32 = 16;

/// What is known of the attacker's chances in one position, in plies.
#[derive(Clone, Copy)]
pub(super) struct Known {
    /// The fewest that are known to be enough.
    pub wins_within: u8,
    /// The most that are known to be too few.
    pub fails_within: u8,
}

pub(super) struct Table {
    slots: Vec<u64>,
}

impl Table {
    /// A table that grows with the empty cells, up to half of the memory allowed.
    pub fn new(empty_cells: usize, budget: &Budget) -> Self {
        let largest = if budget.time.is_some() {
            MAX_TIMED_SIZE
        } else {
            MAX_SIZE
        };
        let wanted = (empty_cells * 3 / 4).clamp(MIN_SIZE, largest);
        let room = budget.memory / 2 / size_of::<u64>() as u64;
        let allowed = room.max(1).ilog2() as usize;
        Self {
            slots: vec![0; 1 << wanted.min(allowed)],
        }
    }

    fn index(&self, key: u64) -> usize {
        key as usize & (self.slots.len() - 1)
    }

    pub fn get(&self, key: u64) -> Known {
        let slot = self.slots[self.index(key)];
        if slot >> KNOWN_BITS != key >> KNOWN_BITS {
            return Known {
                wins_within: u8::MAX,
                fails_within: 0,
            };
        }
        let [wins_within, fails_within] = (slot as u16).to_be_bytes();
        Known {
            wins_within,
            fails_within,
        }
    }

    pub fn put(&mut self, key: u64, known: Known) {
        let index = self.index(key);
        let packed = u16::from_be_bytes([known.wins_within, known.fails_within]);
        self.slots[index] = (key >> KNOWN_BITS << KNOWN_BITS) | u64::from(packed);
    }
}
