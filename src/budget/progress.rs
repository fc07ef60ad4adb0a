//! What long work reports as it goes.

use crate::search::Cost;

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
    /// A local search that is making an assignment or a population.
    Assigning,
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

    pub fn of_batch(done: usize, total: usize) -> Self {
        Self::share(done as f64 / total as f64, Activity::Batch { done, total })
    }

    pub fn share(share: f64, activity: Activity) -> Self {
        Self {
            share: Some(share),
            ..Self::new(0, activity)
        }
    }
}
