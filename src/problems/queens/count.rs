//! Counting every placement, with a column's rows as the bits of a word.

use crate::budget::{Activity, Budget, Limit, Meter};
use crate::cpu::ones;
use crate::notation::{Result, bail};

const MAX_COUNTED: usize = 20;

/// How many placements there are.
pub(crate) fn count(size: usize, budget: &Budget) -> Result<std::result::Result<u64, Limit>> {
    if !(1..=MAX_COUNTED).contains(&size) {
        bail!("--count takes 1 to {MAX_COUNTED} queens");
    }
    let mut counter = Counter {
        all: (1 << size) - 1,
        nodes: 0,
        meter: Meter::start(budget),
    };
    // A first queen in the upper half has a mirror image in the lower.
    let from_row = |row: usize| {
        Ok(counter.below(1 << row, 2 << row, 1 << row >> 1)?
            * if 2 * row + 1 == size { 1 } else { 2 })
    };
    Ok((0..size.div_ceil(2)).map(from_row).sum())
}

struct Counter {
    all: u32,
    nodes: u64,
    meter: Meter,
}

impl Counter {
    /// The arguments are the next column's rows that are attacked along each kind of line.
    fn below(&mut self, level: u32, falling: u32, rising: u32) -> std::result::Result<u64, Limit> {
        if level == self.all {
            return Ok(1);
        }
        if self.nodes.is_multiple_of(1 << 16) || Some(self.nodes) == self.meter.budget.nodes {
            self.meter.tick(self.nodes, || Activity::Counting)?;
        }
        self.nodes += 1;
        ones(self.all & !(level | falling | rising))
            .map(|row| {
                self.below(
                    level | 1 << row,
                    (falling | 1 << row) << 1,
                    (rising | 1 << row) >> 1,
                )
            })
            .sum()
    }
}
