//! The algorithms, and the choices that textbooks make differently.

use crate::notation::named_enum;

named_enum! {
    /// A search algorithm.
    #[non_exhaustive]
    pub enum Algorithm {
        /// The fastest way to a best answer. It follows no rules.
        Auto = "auto",
        /// Breadth-first search.
        Bfs = "bfs",
        /// Depth-first search.
        Dfs = "dfs",
        /// Uniform-cost search.
        Ucs = "ucs",
        /// Greedy best-first search.
        Greedy = "greedy",
        /// A*, weighted if [`Options::weight`] is set.
        AStar = "astar",
        /// Iterative deepening on depth.
        Iddfs = "iddfs",
        /// Iterative deepening on f.
        IdaStar = "idastar",
        /// Depth-first branch and bound.
        Bnb = "bnb",
        /// Uniform-cost search from both ends.
        Bidir = "bidir",
        /// The best few nodes of each level, by h.
        Beam = "beam",
        /// Steepest descent on h.
        Hill = "hill",
    }
}

named_enum! {
    /// When a node is tested for being a goal.
    #[non_exhaustive]
    pub enum GoalTest {
        /// When it is taken from the frontier.
        Expand = "expand",
        /// When it is generated.
        Generate = "generate",
    }
}

named_enum! {
    /// What happens to a state that is met again.
    #[non_exhaustive]
    pub enum Duplicates {
        /// Drop a child that was added before, unless a search by priority finds it cheaper.
        Reached = "reached",
        /// The same, but never reopen an expanded state.
        Seen = "seen",
        /// Drop a node on taking it, if its state was expanded.
        Closed = "closed",
        /// Drop a child that is on its own path.
        Path = "path",
        /// Keep everything: tree search.
        None = "none",
        /// As `Reached`, but a dearer node stays on the frontier, and is expanded in its turn.
        Lazy = "lazy",
    }
}

named_enum! {
    /// Which of several nodes of equal priority goes first.
    #[non_exhaustive]
    pub enum Ties {
        /// The oldest.
        Fifo = "fifo",
        /// The newest.
        Lifo = "lifo",
        /// The smallest state.
        Name = "name",
        /// The smallest sequence of states.
        Path = "path",
        /// The lowest h.
        LowH = "low-h",
    }
}

named_enum! {
    /// Which child a stack gives back first.
    #[non_exhaustive]
    pub enum DfsChild {
        /// The first one listed.
        First = "first",
        /// The last one listed, as a plain stack does.
        Last = "last",
    }
}

impl Algorithm {
    pub(crate) const CLASSIC: [Self; 5] =
        [Self::Bfs, Self::Dfs, Self::Ucs, Self::Greedy, Self::AStar];

    pub(crate) fn is_informed(self) -> bool {
        matches!(
            self,
            Self::Greedy | Self::AStar | Self::IdaStar | Self::Bnb | Self::Beam | Self::Hill
        )
    }

    pub(crate) fn uses_priority(self) -> bool {
        matches!(self, Self::Ucs | Self::Greedy | Self::AStar)
    }

    pub(crate) fn uses_stack(self) -> bool {
        matches!(self, Self::Dfs | Self::Iddfs | Self::IdaStar | Self::Bnb)
    }

    /// Whether it is the shared loop, which the goal test and the duplicates rule govern.
    pub(crate) fn follows_rules(self) -> bool {
        self == Self::Bfs || self.uses_priority() || self.uses_stack()
    }
}
