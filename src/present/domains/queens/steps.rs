//! The first steps of a search for N queens, as a table and as JSON.

use super::pseudocode::why;
use crate::present::Table;
use crate::session::domains::queens_recording::{Frame, Recording};
use crate::text::joined;
use serde_json::{Value, json};

/// The start, and at most `count` steps after it.
fn first(recording: &Recording, count: usize) -> impl Iterator<Item = (usize, &Frame)> {
    let frames = recording.frames.iter().enumerate();
    frames.take(count.saturating_add(1))
}

pub(crate) fn table(recording: &Recording, count: usize) -> Table {
    let mut rows = Vec::new();
    for (step, frame) in first(recording, count) {
        rows.push(vec![
            step.to_string(),
            joined(frame.rows.iter().map(|row| row + 1), " "),
            frame.conflicts.to_string(),
            why(recording, step),
        ]);
    }
    Table::new(
        [
            phrase!("of a search" => "step"),
            phrase!("rows, from 1"),
            phrase!("attacks"),
            phrase!("what happens"),
        ],
        rows,
    )
}

pub(super) fn json(recording: &Recording, count: usize) -> Value {
    let object = |(step, frame): (usize, &Frame)| {
        let text = why(recording, step);
        json!({"rows": frame.rows, "conflicts": frame.conflicts, "text": text})
    };
    first(recording, count).map(object).collect()
}
