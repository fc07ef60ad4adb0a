//! The choices that textbooks differ on.

use crate::notation::named_enum;

named_enum! {
    /// What backtracking infers after each assignment.
    pub(crate) enum Propagation {
        None = "none",
        /// It prunes the variable's unassigned neighbours.
        Forward = "forward",
        /// It goes on from a variable just cut to one value.
        Singleton = "singleton",
        /// It goes on from any variable that lost a value.
        Arc = "arc",
    }
}

named_enum! {
    pub(crate) enum VariableOrder {
        File = "file",
        /// The fewest values left.
        Mrv = "mrv",
        /// Of those, the most unassigned neighbours.
        MrvDegree = "mrv-degree",
    }
}

named_enum! {
    pub(crate) enum ValueOrder {
        File = "file",
        /// The value that rules out fewest of the unassigned neighbours' values.
        Lcv = "lcv",
    }
}

named_enum! {
    /// What AC-3 does with the arc Y>X after X>Y has pruned X.
    pub(crate) enum ArcBack { Skip = "skip", Requeue = "requeue" }
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Rules {
    pub propagation: Propagation,
    pub variables: VariableOrder,
    pub values: ValueOrder,
    pub arc_back: ArcBack,
}
