//! Counting a search's work, and holding it to its budget.

use crate::budget::{Activity, Budget, Limit, Meter, Progress};

const CHECKS_BETWEEN_LOOKS_AT_THE_CLOCK: u64 = 1024;

pub(crate) struct Effort {
    /// Values tried, or arcs revised.
    pub nodes: u64,
    checks: u64,
    pub meter: Meter,
}

impl Effort {
    pub fn new(budget: &Budget) -> Self {
        Self {
            nodes: 0,
            checks: 0,
            meter: Meter::start(budget),
        }
    }

    #[inline]
    pub(super) fn count_node(&mut self) -> Result<(), Limit> {
        self.meter.tick(self.nodes, || Activity::Searching)?;
        self.nodes += 1;
        Ok(())
    }

    /// For the work within a node, of which there can be any amount.
    #[inline]
    pub(super) fn count_check(&mut self) -> Result<(), Limit> {
        self.checks += 1;
        if !self
            .checks
            .is_multiple_of(CHECKS_BETWEEN_LOOKS_AT_THE_CLOCK)
        {
            return Ok(());
        }
        let finished = self.nodes.saturating_sub(1);
        let progress = || Progress::new(finished, Activity::Searching);
        self.meter.check(finished, 0, progress)
    }
}
