//! Limits, cancellation and progress, shared by every solver.

use crate::notation::named_enum;
use crate::present::words::{counted, duration, grouped};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

const REPORT_INTERVAL: Duration = Duration::from_millis(100);

/// How much a search may use. The default limits only memory, to 1 GB.
#[derive(Clone)]
pub struct Budget {
    /// Wall-clock time.
    pub time: Option<Duration>,
    /// Expansions.
    pub nodes: Option<u64>,
    /// Bytes held by the search's own tables.
    pub memory: u64,
    pub(crate) cancel: Arc<AtomicBool>,
    pub(crate) listener: Option<Arc<dyn Fn(Progress) + Send + Sync>>,
}

impl Default for Budget {
    fn default() -> Self {
        Self {
            time: None,
            nodes: None,
            memory: 1 << 30,
            cancel: Arc::default(),
            listener: None,
        }
    }
}

named_enum! {
    /// What stopped a search before it had an answer.
    #[non_exhaustive]
    pub enum Limit {
        /// The time ran out.
        Time = "time",
        /// The expansions ran out.
        Nodes = "nodes",
        /// The memory ran out.
        Memory = "memory",
        /// The depth limit hid some nodes.
        Depth = "depth",
        /// Branch and bound's starting bound hid some nodes.
        Bound = "bound",
        /// The beam dropped some nodes.
        Beam = "beam",
        /// Hill climbing found no better neighbour.
        LocalOptimum = "local-optimum",
        /// A local search used up its steps.
        Steps = "steps",
        /// A path cost more than [`Cost`](crate::search::Cost) can hold.
        Cost = "cost",
        /// The user stopped it.
        Cancelled = "cancelled",
    }
}

impl Limit {
    pub(crate) fn cause(self) -> &'static str {
        match self {
            Self::Time => "stopped at the time limit",
            Self::Nodes => "stopped at the node limit",
            Self::Memory => "stopped at the memory limit",
            Self::Depth => "found nothing within the depth limit",
            Self::Bound => "found nothing within the starting bound",
            Self::Beam => "found nothing within the beam",
            Self::LocalOptimum => "got stuck at a local optimum",
            Self::Steps => "gave up at the step limit",
            Self::Cost => "met a path that costs over 9 billion",
            Self::Cancelled => "was cancelled",
        }
    }

    pub(crate) fn advice(self) -> &'static str {
        match self {
            Self::Time => "Raise --time-limit or try a faster algorithm.",
            Self::Nodes => "Raise --max-nodes or try a faster algorithm.",
            Self::Memory => "Raise --max-memory, or try idastar or auto.",
            Self::Depth => "Raise the depth limit.",
            Self::Bound => "Raise --bound.",
            Self::Beam => "Raise the width.",
            Self::LocalOptimum => "Try a search that can back up.",
            Self::Steps => "Allow more steps or try another seed.",
            Self::Cost => "Scale the costs down.",
            Self::Cancelled => "",
        }
    }
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Progress {
    pub nodes: u64,
    pub seconds: f64,
    /// What is particular to the solver, such as its frontier or its best line.
    pub detail: String,
    /// The share that is done, where that is known.
    pub share: Option<f64>,
}

impl Progress {
    pub fn new(nodes: u64, detail: String) -> Self {
        Self {
            nodes,
            detail,
            ..Self::default()
        }
    }

    pub fn share(share: f64, detail: String) -> Self {
        Self {
            share: Some(share),
            detail,
            ..Self::default()
        }
    }
}

impl std::fmt::Display for Progress {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        if let Some(share) = self.share {
            let filled = (share.clamp(0.0, 1.0) * 20.0) as usize;
            return write!(
                f,
                "{}{} {:.0}% {}",
                "█".repeat(filled),
                "░".repeat(20 - filled),
                share * 100.0,
                self.detail
            );
        }
        let rate = grouped((self.nodes as f64 / self.seconds.max(1e-3) / 1e3) as u64);
        write!(
            f,
            "{} · {} · {rate}k/s · {}",
            self.detail,
            counted(self.nodes, "node"),
            duration(self.seconds)
        )
    }
}

/// One run's use of a [`Budget`].
#[derive(Clone)]
pub(crate) struct Meter {
    pub budget: Budget,
    started: Instant,
    next_report: Duration,
}

impl Meter {
    pub fn start(budget: &Budget) -> Self {
        Self {
            budget: budget.clone(),
            started: Instant::now(),
            next_report: REPORT_INTERVAL,
        }
    }

    /// A meter for work whose time is a thinking budget: one second unless the user set it.
    pub fn thinking(budget: &Budget) -> Self {
        Self::start(&Budget {
            time: budget.time.or(Some(Duration::from_secs(1))),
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

    /// Counts out expansions exactly, and says whether [`Self::check`] is due.
    #[inline]
    pub fn due(&self, nodes: u64) -> bool {
        nodes.is_multiple_of(256) || Some(nodes) == self.budget.nodes
    }

    /// Tests every limit, and reports progress if it is time to.
    pub fn check(
        &mut self,
        nodes: u64,
        bytes: usize,
        progress: impl FnOnce() -> Progress,
    ) -> Result<(), Limit> {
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
            Err(Limit::Cancelled)
        } else if self.budget.nodes.is_some_and(|most| nodes >= most) {
            Err(Limit::Nodes)
        } else if bytes as u64 > self.budget.memory {
            Err(Limit::Memory)
        } else if self.budget.time.is_some_and(|time| elapsed >= time) {
            Err(Limit::Time)
        } else {
            Ok(())
        }
    }

    /// [`Self::check`] for a solver that holds little memory, to be called at every node.
    #[inline]
    pub fn tick(&mut self, nodes: u64, detail: impl FnOnce() -> String) -> Result<(), Limit> {
        if self.due(nodes) {
            self.check(nodes, 0, || Progress::new(nodes, detail()))
        } else {
            Ok(())
        }
    }
}
