//! The search's transposition table.

/// What a stored score says of the true one.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Bound {
    #[default]
    AtMost,
    AtLeast,
    Exact,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    pub key: u64,
    pub score: i32,
    pub depth: u8,
    pub bound: Bound,
    /// The best move's place among the legal moves.
    pub best: Option<u8>,
}

impl Entry {
    pub fn settles(&self, depth: i32, alpha: i32, beta: i32) -> bool {
        let is_enough = match self.bound {
            Bound::AtMost => self.score <= alpha,
            Bound::AtLeast => self.score >= beta,
            Bound::Exact => true,
        };
        is_enough && i32::from(self.depth) >= depth
    }
}

pub(super) struct Table {
    entries: Vec<Entry>,
}

impl Table {
    /// `size` is a power of two.
    pub fn new(size: usize) -> Self {
        Self {
            entries: vec![Entry::default(); size],
        }
    }

    pub fn size(&self) -> usize {
        self.entries.len()
    }

    fn slot(&self, key: u64) -> usize {
        key as usize & (self.entries.len() - 1)
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        Some(self.entries[self.slot(key)]).filter(|entry| entry.key == key)
    }

    pub fn put(&mut self, entry: Entry) {
        let slot = self.slot(entry.key);
        let old = &mut self.entries[slot];
        if old.key != entry.key || old.depth <= entry.depth {
            *old = entry;
        }
    }
}
