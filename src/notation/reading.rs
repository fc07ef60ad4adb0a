//! A problem together with the account of how its text was read.

/// What a reader gives. Each kind of problem has its own type of note.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Reading<T, Note> {
    pub problem: T,
    /// What was read, what was assumed, and what is in doubt. Our own plain form needs none.
    pub notes: Vec<Note>,
}

impl<T, Note> Reading<T, Note> {
    pub fn plain(problem: T) -> Self {
        let notes = Vec::new();
        Self { problem, notes }
    }

    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Reading<U, Note> {
        Reading {
            problem: change(self.problem),
            notes: self.notes,
        }
    }
}
