//! What a search gives back.

use super::{Cost, Limit};

/// How a search ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// It found a goal.
    Solved,
    /// It covered everything reachable and found no goal.
    Exhausted,
    /// It was cut short, so there may be a solution that it did not see.
    Stopped(Limit),
}

impl Status {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::Exhausted => "unsolvable",
            Self::Stopped(_) => "limit",
        }
    }
}

/// A way from the start to a goal.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution<S> {
    /// The states, the start and the goal included.
    pub path: Vec<S>,
    /// The sum of the steps' costs.
    pub cost: Cost,
    /// True only where the algorithm, the rules and the problem guarantee that none is cheaper.
    pub optimal: bool,
}

impl<S> Solution<S> {
    /// One that is not yet known to be optimal.
    pub(super) fn new(path: Vec<S>, cost: Cost) -> Self {
        Self {
            path,
            cost,
            optimal: false,
        }
    }
}

/// The work done.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counts {
    /// Nodes whose children were listed.
    pub expanded: u64,
    /// Children listed, duplicates included.
    pub generated: u64,
    /// The most nodes that waited at once.
    pub max_frontier: usize,
    /// The length of the order. A tuned solver, which has no order, leaves it 0.
    pub(crate) taken: u64,
}

/// The result of a search.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Outcome<S> {
    /// How it ended.
    pub status: Status,
    /// The solution. Branch and bound keeps its best so far even when it is stopped.
    pub solution: Option<Solution<S>>,
    /// The work done.
    pub counts: Counts,
}
