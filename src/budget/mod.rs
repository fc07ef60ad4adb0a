//! Limits, cancellation and progress, shared by every solver.
//!
//! A command has one [`Budget`], and hands it to each of its phases.
//!
//! - A search starts a [`Meter`] and calls [`Meter::tick`] at every node, or [`Meter::check`] if
//!   it holds memory that grows.
//! - Any other long loop calls [`Meter::advance`], which also draws the progress bar.
//! - Before a large table or a long answer is made, [`Budget::reserve`] takes its bytes out of the
//!   budget, or [`Budget::require`] tests that they would fit.

mod limit;
mod meter;
mod progress;
#[cfg(test)]
mod tests;

pub use limit::Limit;
pub(crate) use limit::Reached;
pub(crate) use meter::Meter;
pub(crate) use progress::{Activity, Progress};

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

/// How much a search may use. The default limits only memory, to 1 GB.
#[derive(Clone)]
pub struct Budget {
    /// Wall-clock time.
    pub time: Option<Duration>,
    /// Expansions.
    pub nodes: Option<u64>,
    /// Bytes held by the search's own tables.
    pub memory: u64,
    /// When all the searches on this budget must be over. Without it, each gets `time` afresh.
    pub(crate) deadline: Option<Instant>,
    /// How many threads have this much `memory` each.
    pub(crate) threads: usize,
    pub(crate) cancel: Arc<AtomicBool>,
    pub(crate) listener: Option<Arc<dyn Fn(Progress) + Send + Sync>>,
}

impl Default for Budget {
    fn default() -> Self {
        Self {
            time: None,
            nodes: None,
            memory: 1 << 30,
            deadline: None,
            threads: 1,
            cancel: Arc::default(),
            listener: None,
        }
    }
}

impl Budget {
    /// This budget, or else a limit on expansions if it has none on them or on time.
    pub(crate) fn or_nodes(&self, most: u64) -> Self {
        let mut budget = self.clone();
        if budget.nodes.is_none() && budget.time.is_none() {
            budget.nodes = Some(most);
        }
        budget
    }

    /// A budget whose time runs from now, for all the searches that it is given to.
    pub(crate) fn starting_now(&self) -> Self {
        Self {
            deadline: self.time.and_then(|time| Instant::now().checked_add(time)),
            ..self.clone()
        }
    }

    /// For the next of several `searches`: an equal part of the time to the deadline, so that a
    /// hopeless search cannot starve the rest. What it does not use is left for them.
    pub(crate) fn next_of(&self, searches: usize) -> Self {
        let mut budget = self.clone();
        if let Some(deadline) = &mut budget.deadline {
            let now = Instant::now();
            *deadline = now + deadline.saturating_duration_since(now) / searches as u32;
        }
        budget
    }

    /// For each of several threads that work at once. They divide the memory.
    pub(crate) fn for_each_of(&self, threads: usize) -> Self {
        Self {
            memory: self.memory / threads as u64,
            threads: self.threads * threads,
            ..self.clone()
        }
    }

    /// For a part of some work whose progress is reported as a whole.
    pub(crate) fn quiet(&self) -> Self {
        Self {
            listener: None,
            ..self.clone()
        }
    }

    /// Tests that `bytes` would fit.
    pub(crate) fn require(&self, bytes: usize) -> Result<(), Limit> {
        if bytes as u64 > self.memory {
            return Err(Limit::Memory);
        }
        Ok(())
    }

    /// Sets `bytes` aside, if they fit, so that later work has only the rest.
    pub(crate) fn reserve(&mut self, bytes: usize) -> Result<(), Limit> {
        self.require(bytes)?;
        self.memory -= bytes as u64;
        Ok(())
    }

    /// [`Self::reserve`] for a table that all the threads read.
    pub(crate) fn reserve_shared(&mut self, bytes: usize) -> Result<(), Limit> {
        self.reserve(bytes / self.threads)
    }

    /// What is left beside `bytes` that are held already.
    pub(crate) fn beside(&self, bytes: usize) -> Self {
        Self {
            memory: self.memory.saturating_sub(bytes as u64),
            ..self.clone()
        }
    }
}
