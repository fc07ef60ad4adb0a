//! Queens on a board, with a count for each line so that attacks are found at once.

use super::Placed;
use crate::budget::{Activity, Meter};
use crate::local::{Assignment, Moment};
use crate::search::Status;

pub(super) struct Queens {
    size: usize,
    pub rows: Vec<u32>,
    /// The queens on each row, falling diagonal and rising diagonal.
    lines: [Vec<u32>; 3],
    pairs: u64,
}

impl Queens {
    pub fn new(size: usize) -> Self {
        Self {
            size,
            rows: Vec::new(),
            lines: [size, 2 * size, 2 * size].map(|count| vec![0; count]),
            pairs: 0,
        }
    }

    fn through(&self, column: usize, row: usize) -> [usize; 3] {
        [row, row + self.size - column, row + column]
    }

    fn on_lines(&self, column: usize, row: usize) -> u32 {
        self.lines
            .iter()
            .zip(self.through(column, row))
            .map(|(counts, line)| counts[line])
            .sum()
    }

    fn put(&mut self, column: usize, row: usize) {
        self.pairs += u64::from(self.on_lines(column, row));
        self.through(column, row)
            .into_iter()
            .zip(&mut self.lines)
            .for_each(|(line, counts)| counts[line] += 1);
    }

    fn lift(&mut self, column: usize, row: usize) {
        self.through(column, row)
            .into_iter()
            .zip(&mut self.lines)
            .for_each(|(line, counts)| counts[line] -= 1);
        self.pairs -= u64::from(self.on_lines(column, row));
    }
}

impl Assignment for Queens {
    fn variables(&self) -> usize {
        self.size
    }
    fn domain(&self) -> usize {
        self.size
    }
    fn values(&self) -> &[u32] {
        &self.rows
    }
    fn push(&mut self, row: usize) {
        self.put(self.rows.len(), row);
        self.rows.push(row as u32);
    }
    fn clear(&mut self) {
        self.lines.iter_mut().for_each(|counts| counts.fill(0));
        self.rows.clear();
        self.pairs = 0;
    }
    fn assign(&mut self, column: usize, row: usize) {
        self.lift(column, self.rows[column] as usize);
        self.put(column, row);
        self.rows[column] = row as u32;
    }
    #[inline]
    fn clashes(&self, column: usize, row: usize) -> u32 {
        self.on_lines(column, row)
            - if self.rows.get(column) == Some(&(row as u32)) {
                3
            } else {
                0
            }
    }
    fn conflicts(&self) -> u64 {
        self.pairs
    }
}

/// Column by column, each in its first safe row. A step places a queen or takes one back.
pub(super) fn backtrack(size: usize, meter: &mut Meter, observe: &mut dyn FnMut(Moment)) -> Placed {
    let (mut queens, mut from_row, mut steps) = (Queens::new(size), 0, 0);
    let status = loop {
        let column = queens.rows.len();
        observe(Moment {
            values: &queens.rows,
            conflicts: 0,
            mean: None,
        });
        if column == size {
            break Status::Solved;
        }
        if let Err(limit) = meter.tick(steps, || Activity::Backtracking) {
            break Status::Stopped(limit);
        }
        if let Some(row) = (from_row..size).find(|row| queens.on_lines(column, *row) == 0) {
            queens.push(row);
            from_row = 0;
        } else {
            let Some(row) = queens.rows.pop() else {
                break Status::Exhausted;
            };
            queens.lift(column - 1, row as usize);
            from_row = row as usize + 1;
        }
        steps += 1;
    };
    Placed {
        status,
        rows: queens.rows,
        conflicts: 0,
        steps,
        restarts: 0,
    }
}
