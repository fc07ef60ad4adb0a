//! Counting every placement, with a column's rows as the bits of a word.

use crate::budget::{Activity, Budget, Limit, Meter};
use crate::cpu::ones;
use crate::notation::{self, bail};

const MOST_QUEENS: usize = 20;
const NODES_PER_CHECK: u64 = 1 << 16;

/// How many placements there are, or the limit that stopped the count.
pub(crate) fn count(size: usize, budget: &Budget) -> notation::Result<Result<u64, Limit>> {
    if !(1..=MOST_QUEENS).contains(&size) {
        bail!("--count takes 1 to {MOST_QUEENS} queens", MOST_QUEENS);
    }
    let mut counter = Counter {
        all_rows: (1 << size) - 1,
        nodes: 0,
        meter: Meter::start(budget),
    };
    Ok(counter.placements(size))
}

struct Counter {
    all_rows: u32,
    nodes: u64,
    meter: Meter,
}

impl Counter {
    fn placements(&mut self, size: usize) -> Result<u64, Limit> {
        let mut total = 0;
        // A placement whose first queen is in the upper half has a mirror image in the lower.
        for row in 0..size.div_ceil(2) {
            let is_middle = 2 * row + 1 == size;
            let images = if is_middle { 1 } else { 2 };
            let queen = 1 << row;
            total += images * self.completions(queen, queen << 1, queen >> 1)?;
        }
        Ok(total)
    }

    /// The arguments are the next column's rows that are attacked along each kind of line.
    fn completions(&mut self, rows: u32, falling: u32, rising: u32) -> Result<u64, Limit> {
        if rows == self.all_rows {
            return Ok(1);
        }
        let is_at_limit = Some(self.nodes) == self.meter.budget.nodes;
        if self.nodes.is_multiple_of(NODES_PER_CHECK) || is_at_limit {
            self.meter.tick(self.nodes, || Activity::Counting)?;
        }
        self.nodes += 1;
        let mut total = 0;
        for row in ones(self.all_rows & !(rows | falling | rising)) {
            let queen = 1 << row;
            total +=
                self.completions(rows | queen, (falling | queen) << 1, (rising | queen) >> 1)?;
        }
        Ok(total)
    }
}
