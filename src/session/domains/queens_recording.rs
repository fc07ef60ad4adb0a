//! A run of a search for N queens, kept step by step.

use crate::budget::Budget;
use crate::problems::queens::{Event, Placed, Plan};

/// A longer run is kept this far, and then at its end.
const MOST_FRAMES: usize = 30_000;

/// The board after one step of a search.
pub(crate) struct Frame {
    pub event: Event,
    /// Each column's row.
    pub rows: Vec<u32>,
    pub conflicts: u64,
}

/// One queen's move along its column.
#[derive(Clone, Copy)]
pub(crate) struct Shift {
    pub column: usize,
    pub from: usize,
    pub to: usize,
}

pub(crate) struct Recording {
    pub plan: Plan,
    /// The start, and then one for each step.
    pub frames: Vec<Frame>,
    pub end: Placed,
}

impl Recording {
    pub fn of(plan: Plan, budget: &Budget) -> Self {
        let mut frames = Vec::new();
        let end = plan.run(budget, &mut |moment| {
            if frames.len() < MOST_FRAMES {
                frames.push(Frame {
                    event: moment.event,
                    rows: moment.rows.to_vec(),
                    conflicts: moment.conflicts,
                });
            }
        });
        Self { plan, frames, end }
    }

    /// Each column's row at a step. The end comes after the last frame.
    pub fn rows(&self, step: usize) -> &[u32] {
        let frame = self.frames.get(step);
        frame.map_or(&self.end.rows, |frame| &frame.rows)
    }

    pub fn conflicts(&self, step: usize) -> u64 {
        let frame = self.frames.get(step);
        frame.map_or(self.end.conflicts, |frame| frame.conflicts)
    }

    /// The move that a step made, if it moved just one queen.
    pub fn shift(&self, step: usize) -> Option<Shift> {
        let before = &self.frames.get(step.checked_sub(1)?)?.rows;
        let after = &self.frames.get(step)?.rows;
        let columns = 0..before.len().min(after.len());
        let mut changed = columns.filter(|&column| before[column] != after[column]);
        let column = changed.next()?;
        changed.next().is_none().then_some(Shift {
            column,
            from: before[column] as usize,
            to: after[column] as usize,
        })
    }
}
