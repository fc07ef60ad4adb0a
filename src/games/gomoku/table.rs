//! The transposition table.

use super::position::Spot;

const MAX_BYTES: u64 = 16 << 20;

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
    pub spot: Option<Spot>,
}

/// Each slot is a key and a packed entry. Plain words start as untouched zero pages.
pub(super) struct Table(Vec<[u64; 2]>);

impl Table {
    /// A table that takes at most a quarter of `memory`.
    pub fn new(memory: u64) -> Self {
        Self(vec![
            [0; 2];
            1 << ((memory / 4).clamp(1 << 10, MAX_BYTES) / 16)
                .ilog2()
        ])
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        let [stored, packed] = self.0[key as usize & (self.0.len() - 1)];
        (stored == !key).then(|| Entry {
            score: packed as i16,
            depth: (packed >> 16) as i16,
            spot: ((packed >> 32) as Spot).checked_sub(1),
            bound: [Bound::Exact, Bound::AtLeast, Bound::AtMost][(packed >> 48) as usize],
        })
    }

    pub fn put(&mut self, key: u64, entry: Entry) {
        let fields = [
            entry.score as u16,
            entry.depth as u16,
            entry.spot.map_or(0, |spot| spot + 1),
            entry.bound as u16,
        ];
        let slot = key as usize & (self.0.len() - 1);
        self.0[slot] = [
            !key,
            fields
                .iter()
                .rev()
                .fold(0, |packed, field| packed << 16 | u64::from(*field)),
        ];
    }
}
