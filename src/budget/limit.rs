//! Why work stopped, and how far it had got.

use crate::notation::named_enum;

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

/// How far work had got when a limit left it with no answer.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Reached {
    Searching,
    Nodes(u64),
    ListingStates,
    ListingSolutions,
    Checking,
    BuildingTables,
    /// It was refused at the start, since it would take this much memory.
    Sizing {
        bytes: u64,
    },
    /// Some of many problems, students or files.
    Items {
        done: usize,
        total: usize,
    },
    /// The answer was found, but not written out.
    Writing,
    Unknown,
}
