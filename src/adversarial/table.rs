//! The transposition table: what is known of positions that were searched before.

use super::game::{Best, Score, plies_to_end};
use super::window::Window;
use rustc_hash::FxHashMap;

const MAX_ENTRIES: usize = 1 << 20;
/// A hash map may be half empty, and holds its old slots too while it grows.
const SLOTS_PER_ENTRY: usize = 4;

#[derive(Clone, Copy)]
pub(super) struct Entry<M> {
    /// The value for the player to move lies between α and β.
    pub bounds: Window,
    /// How many plies deep the position was searched.
    pub depth: u32,
    pub best_move: Option<M>,
    /// The bounds rest on some estimate, so they prove no draw.
    pub hit_horizon: bool,
}

impl<M> Entry<M> {
    pub fn unbounded(depth: u32, best_move: Option<M>) -> Self {
        Self {
            bounds: Window::OPEN,
            depth,
            best_move,
            hit_horizon: false,
        }
    }

    /// Adds what a search with this window found. A value outside the window is only a bound.
    pub fn learn(&mut self, best: Best<M>, window: Window) {
        if best.value > window.alpha {
            self.bounds.alpha = best.value;
            self.best_move = best.chosen;
        }
        if best.value < window.beta {
            self.bounds.beta = best.value;
        }
    }

    /// The value to return, if the bounds make a search with this window needless.
    pub fn settles(&self, window: Window) -> Option<Score> {
        let Window { alpha, beta } = self.bounds;
        if alpha >= window.beta || alpha == beta {
            Some(alpha)
        } else if beta <= window.alpha {
            Some(beta)
        } else {
            None
        }
    }

    /// The same entry, with wins and losses that many plies further away.
    fn delayed(mut self, plies: Score) -> Self {
        for bound in [&mut self.bounds.alpha, &mut self.bounds.beta] {
            if plies_to_end(*bound).is_some() {
                *bound -= bound.signum() * plies;
            }
        }
        self
    }
}

/// A search counts the plies to a win from its root. The table counts them from the position
/// itself, which may come up again at another ply.
pub(super) struct Table<M> {
    entries: FxHashMap<u64, Entry<M>>,
    capacity: usize,
}

impl<M: Copy> Table<M> {
    pub fn within(bytes: u64) -> Self {
        let entry_bytes = SLOTS_PER_ENTRY * size_of::<(u64, Entry<M>)>();
        let affordable = bytes / entry_bytes as u64;
        Self {
            entries: FxHashMap::default(),
            capacity: affordable.min(MAX_ENTRIES as u64) as usize,
        }
    }

    pub fn get(&self, key: u64, ply: u32) -> Option<Entry<M>> {
        let entry = self.entries.get(&key)?;
        Some(entry.delayed(Score::from(ply)))
    }

    pub fn insert(&mut self, key: u64, ply: u32, entry: Entry<M>) {
        if self.entries.len() > self.capacity {
            self.make_room();
        }
        self.entries.insert(key, entry.delayed(-Score::from(ply)));
    }

    /// Forgets the shallowest searches, which are the cheapest to do again.
    fn make_room(&mut self) {
        while self.entries.len() > self.capacity / 2 {
            let shallowest = self.entries.values().map(|entry| entry.depth).min();
            self.entries
                .retain(|_, entry| Some(entry.depth) > shallowest);
        }
    }
}
