//! How far one pass of a search may go.

use super::Cost;

/// What a pass may not go beyond, and whether that hid anything. The default hides nothing.
#[derive(Default)]
pub(super) struct Bound {
    /// Nodes at this depth are not expanded.
    depth_limit: Option<u32>,
    /// Nodes with a greater f are dropped.
    f_limit: Option<Cost>,
    /// The cost of the best solution so far. Nodes whose f is not below it are dropped.
    cost_to_beat: Option<Cost>,
    has_stopped_a_node: bool,
    least_excess: Option<Cost>,
}

impl Bound {
    pub fn on_depth(depth_limit: Option<u32>) -> Self {
        Self {
            depth_limit,
            ..Self::default()
        }
    }

    pub fn on_f(f_limit: Option<Cost>) -> Self {
        Self {
            f_limit,
            ..Self::default()
        }
    }

    /// Whether a node of this depth stands at the limit.
    #[inline]
    pub fn stops_at(&mut self, depth: u32) -> bool {
        let stops = self.depth_limit == Some(depth);
        if stops {
            self.has_stopped_a_node = true;
        }
        stops
    }

    /// Whether the depth limit kept any node from being expanded: AIMA's cutoff.
    pub fn has_stopped_a_node(&self) -> bool {
        self.has_stopped_a_node
    }

    /// Whether a node with this f must be dropped. `f` is called only under a bound on it.
    #[inline]
    pub fn excludes(&self, f: impl FnOnce() -> Cost) -> bool {
        if let Some(cost) = self.cost_to_beat {
            f() >= cost
        } else if let Some(limit) = self.f_limit {
            f() > limit
        } else {
            false
        }
    }

    pub fn note_excess(&mut self, f: Cost) {
        if self.least_excess.is_none_or(|least| f < least) {
            self.least_excess = Some(f);
        }
    }

    /// The lowest f among the nodes that were dropped.
    pub fn least_excess(&self) -> Option<Cost> {
        self.least_excess
    }

    /// Takes a solution's cost as the one to beat if it is the best so far, and says whether it is.
    pub fn lower_to(&mut self, cost: Cost) -> bool {
        let is_best = self.cost_to_beat.is_none_or(|best| cost < best);
        if is_best {
            self.cost_to_beat = Some(cost);
        }
        is_best
    }
}
