//! Undo and replay, for every screen.

use std::collections::VecDeque;

/// Things done in order, such as moves or earlier boards, and a place among them.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct History<T> {
    entries: VecDeque<T>,
    /// How many entries are in force. The rest were stepped back over, and can be replayed.
    done: usize,
    limit: usize,
}

impl<T> Default for History<T> {
    fn default() -> Self {
        Self::keeping(usize::MAX)
    }
}

impl<T> History<T> {
    /// A history that forgets all but its latest `limit` entries.
    pub fn keeping(limit: usize) -> Self {
        Self {
            entries: VecDeque::new(),
            done: 0,
            limit,
        }
    }

    /// Adds an entry, in place of any that were stepped back over.
    pub fn push(&mut self, entry: T) {
        self.entries.truncate(self.done);
        self.entries.push_back(entry);
        if self.entries.len() > self.limit {
            self.entries.pop_front();
        }
        self.done = self.entries.len();
    }

    /// Takes the latest entry back for good.
    pub fn undo(&mut self) -> Option<T> {
        self.entries.truncate(self.done);
        let latest = self.entries.pop_back();
        self.done = self.entries.len();
        latest
    }

    /// Steps back over the latest entry, and keeps it to be replayed.
    pub fn step_back(&mut self) -> Option<&T> {
        self.done = self.done.checked_sub(1)?;
        self.entries.get(self.done)
    }

    /// Replays the entry that was last stepped back over.
    pub fn step_forward(&mut self) -> Option<&T> {
        let next = self.entries.get(self.done)?;
        self.done += 1;
        Some(next)
    }

    /// The entries in force, the oldest first.
    pub fn done(&self) -> impl DoubleEndedIterator<Item = &T> + ExactSizeIterator {
        self.entries.range(..self.done)
    }

    /// The entries that were stepped back over, the next one first.
    pub fn ahead(&self) -> impl ExactSizeIterator<Item = &T> {
        self.entries.range(self.done..)
    }

    pub fn latest(&self) -> Option<&T> {
        self.done().next_back()
    }
}

#[cfg(test)]
mod tests {
    use super::History;

    fn counting_to(last: u8, limit: usize) -> History<u8> {
        let mut history = History::keeping(limit);
        (1..=last).for_each(|entry| history.push(entry));
        history
    }

    #[test]
    fn what_was_stepped_over_is_replayed_until_something_new_is_done() {
        let mut history = counting_to(3, 10);
        assert_eq!(history.step_back(), Some(&3));
        assert_eq!(history.step_back(), Some(&2));
        assert_eq!(history.step_forward(), Some(&2));
        assert!(history.ahead().eq(&[3]));
        history.push(9);
        assert_eq!(history.step_forward(), None);
        assert!(history.done().eq(&[1, 2, 9]));
    }

    #[test]
    fn undo_stops_at_the_limit() {
        let mut history = counting_to(5, 2);
        let undone: Vec<u8> = std::iter::from_fn(|| history.undo()).collect();
        assert_eq!(undone, [5, 4]);
        assert_eq!(history.latest(), None);
    }
}
