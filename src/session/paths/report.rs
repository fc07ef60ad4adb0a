//! The result of one method on one problem.

use super::recorder::Recorded;
use super::{Answer, Domain, Found, Method, Rule};
use crate::budget::Limit;
use crate::search::{Cost, Status};

pub(crate) struct Report<D: Domain> {
    pub method: Method,
    /// Empty for a method that follows none.
    pub rules: Vec<Rule>,
    /// Its heuristic, as the user gave it, in a comparison of several.
    pub compared_heuristic: Option<String>,
    pub has_goal: bool,
    pub start_h: Cost,
    pub found: Found<D>,
    pub recorded: Recorded<D::State>,
    /// The states that a search which met a limit would have gone round for ever.
    pub cycle: Option<Vec<D::State>>,
    pub seconds: f64,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Ending {
    Solved,
    /// There was no goal, and everything in reach was visited.
    Traversed,
    Unsolvable,
    Stopped(Limit),
}

impl<D: Domain> Report<D> {
    pub fn answer(&self) -> Option<&Answer<D>> {
        self.found.answer.as_ref()
    }

    /// The length of the order. `None` for a tuned solver, which expands nodes but has no order.
    pub fn taken(&self) -> Option<u64> {
        let counts = self.found.counts;
        (counts.taken > 0 || counts.expanded == 0).then_some(counts.taken)
    }

    pub fn ending(&self) -> Ending {
        match self.found.status {
            Status::Solved => Ending::Solved,
            Status::Exhausted if self.has_goal => Ending::Unsolvable,
            Status::Exhausted => Ending::Traversed,
            Status::Stopped(limit) => Ending::Stopped(limit),
        }
    }

    /// b*: the branching factor of a uniform tree that is as deep as the solution, and has as many
    /// nodes as were generated.
    pub fn effective_branching(&self) -> Option<f64> {
        /// Each halves the interval, and a float has fewer bits than this.
        const BISECTIONS: usize = 60;

        self.method.traced()?;
        let depth = self.answer()?.route.moves.len() as f64;
        if depth == 0.0 {
            return None;
        }
        let nodes = self.found.counts.generated as f64;
        let mut low = 1.0;
        let mut high = nodes.max(1.0);
        for _ in 0..BISECTIONS {
            let b: f64 = (low + high) / 2.0;
            let uniform_nodes = b * (b.powf(depth) - 1.0) / (b - 1.0);
            if uniform_nodes < nodes {
                low = b;
            } else {
                high = b;
            }
        }
        Some(low)
    }
}
