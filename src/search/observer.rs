//! Watching a search, and steering it through its ties.

use super::Cost;

/// A node as an observer sees it. Depth-first searches reuse the ids of nodes they have left.
pub(crate) struct Visit<'a, S> {
    pub id: usize,
    pub parent: Option<usize>,
    pub state: &'a S,
    pub g: Cost,
    /// It belongs to the goal's half of a bidirectional search.
    pub from_goal: bool,
}

/// What became of a node, when it was generated or when its turn came.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fate {
    /// Kept, since nothing speaks against it.
    Kept,
    /// Kept, in place of a dearer path to its state.
    Cheaper,
    /// Its state was reached before, and this path is no better.
    Duplicate,
    /// One of its own ancestors has its state.
    OnPath,
    /// Its state was expanded before, and may not be again.
    Closed,
    /// Its f is over the limit, or cannot beat the best solution.
    OverBound,
    /// Beam search or hill climbing preferred others.
    OutOfBeam,
}

impl Fate {
    pub fn is_kept(self) -> bool {
        matches!(self, Self::Kept | Self::Cheaper)
    }
}

/// How the step for one node ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum StepEnd {
    Expanded,
    AtDepthLimit,
    Goal,
    GoalChild,
}

/// The bound of a new round of iterative deepening.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Round {
    Depth(u32),
    Cost(Cost),
}

/// Each event stands for a line of the pseudocode. A step is reported in this order: any nodes
/// `dropped`; one `taken`; its `goal_tested`; each child `generated`, and under the early rule
/// `goal_tested`; each kept child `pushed`; and `step_done`.
pub(crate) trait Observer<S> {
    /// Iterative deepening or IDA* begins again from the start.
    fn round(&mut self, _round: Round) {}

    /// A start node or a child, and the result of its reached test.
    fn generated(&mut self, _node: Visit<S>, _fate: Fate) {}

    /// The node with this id joined the frontier.
    fn pushed(&mut self, _id: usize) {}

    /// Bidirectional search looks for a meeting instead, so it never reports this.
    fn goal_tested(&mut self, _id: usize, _is_goal: bool) {}

    /// A node left the frontier without being taken.
    fn dropped(&mut self, _node: Visit<S>, _fate: Fate) {}

    /// A node was popped, which begins a step. Returning false stops the search.
    fn taken(&mut self, _node: Visit<S>) -> bool {
        true
    }

    /// Whether to call [`Self::step_done`], which costs a look at the frontier.
    fn wants_frontier(&self) -> bool {
        false
    }

    /// `frontier` gives the ids of the `waiting` nodes, the next one first.
    fn step_done(
        &mut self,
        _end: StepEnd,
        _frontier: &mut dyn Iterator<Item = usize>,
        _waiting: usize,
    ) {
    }

    /// Whether to call [`Self::choose`] in place of the rules for ties and siblings.
    fn steers(&self) -> bool {
        false
    }

    /// The state that it would choose. If tied nodes have it, only those are offered.
    fn wanted(&self) -> Option<&S> {
        None
    }

    /// The index of the node to take, among those with an equal claim to be next.
    fn choose(&mut self, _tied: &[Visit<S>]) -> usize {
        0
    }

    /// Reached held, counted toward the limit.
    fn bytes(&self) -> usize {
        0
    }
}

/// The observer that compiles away.
pub(crate) struct Silent;

impl<S> Observer<S> for Silent {}
