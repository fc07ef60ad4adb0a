//! Holding one run to its budget.

use super::{Activity, Budget, Limit, Progress};
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

const REPORT_INTERVAL: Duration = Duration::from_millis(100);
const USUAL_THINKING_TIME: Duration = Duration::from_secs(1);
const NODES_BETWEEN_CHECKS: u64 = 256;
/// How fast a search that has stopped gives its memory back.
const BYTES_FREED_A_NANOSECOND: u64 = 3;

/// One run's use of a [`Budget`].
#[derive(Clone)]
pub(crate) struct Meter {
    /// Its `time` counts from the start of this run, and ends by the deadline.
    pub budget: Budget,
    started: Instant,
    next_report: Duration,
}

impl Meter {
    pub fn start(budget: &Budget) -> Self {
        let started = Instant::now();
        let mut budget = budget.clone();
        if let Some(deadline) = budget.deadline {
            let left = deadline.saturating_duration_since(started);
            budget.time = Some(budget.time.map_or(left, |time| time.min(left)));
        }
        Self {
            budget,
            started,
            next_report: REPORT_INTERVAL,
        }
    }

    /// A meter for work whose time is a thinking budget: one second unless the user set it.
    pub fn thinking(budget: &Budget) -> Self {
        Self::start(&Budget {
            time: budget.time.or(Some(USUAL_THINKING_TIME)),
            ..budget.clone()
        })
    }

    pub fn seconds(&self) -> f64 {
        self.started.elapsed().as_secs_f64()
    }

    pub fn seconds_left(&self) -> f64 {
        self.budget
            .time
            .map_or(f64::INFINITY, |time| time.as_secs_f64() - self.seconds())
    }

    /// What is left of the budget, for the next of several runs that share it.
    pub fn remaining(&self) -> Result<Budget, Limit> {
        if self.budget.cancel.load(Ordering::Relaxed) {
            return Err(Limit::Cancelled);
        }
        let mut budget = self.budget.clone();
        if let Some(time) = &mut budget.time {
            *time = time
                .checked_sub(self.started.elapsed())
                .ok_or(Limit::Time)?;
        }
        Ok(budget)
    }

    /// Counts out expansions exactly, and says whether [`Self::check`] is due.
    #[inline]
    pub fn due(&self, nodes: u64) -> bool {
        nodes.is_multiple_of(NODES_BETWEEN_CHECKS) || Some(nodes) == self.budget.nodes
    }

    /// Tests every limit, and reports progress if it is time to.
    pub fn check(
        &mut self,
        nodes: u64,
        bytes: usize,
        progress: impl FnOnce() -> Progress,
    ) -> Result<(), Limit> {
        let elapsed = self.report(progress)?;
        if self.budget.nodes.is_some_and(|most| nodes >= most) {
            return Err(Limit::Nodes);
        }
        self.budget.require(bytes)?;
        self.check_time(elapsed + self.time_to_free(bytes))
    }

    /// [`Self::check`] for a solver that holds little memory, to be called at every node.
    #[inline]
    pub fn tick(&mut self, nodes: u64, activity: impl FnOnce() -> Activity) -> Result<(), Limit> {
        if self.due(nodes) {
            self.check(nodes, 0, || Progress::new(nodes, activity()))
        } else {
            Ok(())
        }
    }

    /// For a loop of known length whose turns are not expansions. It reads the clock every time.
    pub fn advance(&mut self, done: usize, total: usize, activity: Activity) -> Result<(), Limit> {
        let elapsed = self.report(|| Progress::share(done as f64 / total as f64, activity))?;
        self.check_time(elapsed)
    }

    /// Reports progress if it is time to. Gives the time so far, unless the work is cancelled.
    fn report(&mut self, progress: impl FnOnce() -> Progress) -> Result<Duration, Limit> {
        let elapsed = self.started.elapsed();
        if elapsed >= self.next_report {
            self.next_report = elapsed + REPORT_INTERVAL;
            if let Some(listener) = &self.budget.listener {
                listener(Progress {
                    seconds: elapsed.as_secs_f64(),
                    ..progress()
                });
            }
        }
        if self.budget.cancel.load(Ordering::Relaxed) {
            return Err(Limit::Cancelled);
        }
        Ok(elapsed)
    }

    /// A deadline covers tidying up too, so a search that holds much stops a little before it.
    fn time_to_free(&self, bytes: usize) -> Duration {
        match self.budget.deadline {
            Some(_) => Duration::from_nanos(bytes as u64 / BYTES_FREED_A_NANOSECOND),
            None => Duration::ZERO,
        }
    }

    fn check_time(&self, used: Duration) -> Result<(), Limit> {
        if self.budget.time.is_some_and(|time| used >= time) {
            return Err(Limit::Time);
        }
        Ok(())
    }
}
