//! Limits, cancellation and progress, shared by every solver.

use crate::notation::named_enum;
use crate::search::Cost;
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

impl Budget {
    /// This budget, or else a limit on expansions if it has none on them or on time.
    pub(crate) fn or_nodes(&self, most: u64) -> Self {
        let mut budget = self.clone();
        if budget.nodes.is_none() && budget.time.is_none() {
            budget.nodes = Some(most);
        }
        budget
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

/// What long work is doing just now.
#[derive(Debug, Clone)]
pub(crate) enum Activity {
    Searching,
    /// A search with a frontier, and the f of the node in hand.
    Expanding {
        f: Cost,
        frontier: usize,
    },
    /// Closing in on the best solution's length from both sides.
    Bounding {
        best: Option<usize>,
        lower_bound: usize,
    },
    /// A game search, with its score so far if it has one.
    Deepening {
        depth: u32,
        score: Option<i64>,
    },
    Proving,
    Counting,
    Backtracking,
    /// A local search, and the conflicts that are left.
    Repairing {
        conflicts: u64,
    },
    ListingStates,
    ListingSolutions,
    BuildingTables,
    /// One of many problems, students or files.
    Batch {
        done: usize,
        total: usize,
    },
    /// The first player's results so far.
    Match {
        wins: u32,
        draws: u32,
        losses: u32,
    },
}

#[derive(Debug, Clone)]
pub(crate) struct Progress {
    pub activity: Activity,
    pub nodes: u64,
    pub seconds: f64,
    /// The share that is done, where that is known.
    pub share: Option<f64>,
}

impl Progress {
    pub fn new(nodes: u64, activity: Activity) -> Self {
        Self {
            activity,
            nodes,
            seconds: 0.0,
            share: None,
        }
    }

    pub fn share(share: f64, activity: Activity) -> Self {
        Self {
            share: Some(share),
            ..Self::new(0, activity)
        }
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

    /// What is left of the budget, for the next of several runs that share it.
    pub fn remaining(&self) -> Result<Budget, Limit> {
        if self.budget.cancel.load(Ordering::Relaxed) {
            return Err(Limit::Cancelled);
        }
        let mut budget = self.budget.clone();
        if let Some(time) = budget.time {
            budget.time = Some(
                time.checked_sub(self.started.elapsed())
                    .ok_or(Limit::Time)?,
            );
        }
        Ok(budget)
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
    pub fn tick(&mut self, nodes: u64, activity: impl FnOnce() -> Activity) -> Result<(), Limit> {
        if self.due(nodes) {
            self.check(nodes, 0, || Progress::new(nodes, activity()))
        } else {
            Ok(())
        }
    }
}
