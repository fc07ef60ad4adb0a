//! The account of how a graph was read.

use crate::notation::named_enum;

named_enum! {
    /// A form that the user can insist on.
    pub(crate) enum Form {
        Plain = "plain",
        /// One edge a line or a list item, however it is spelled.
        Edges = "edges",
        Csv = "csv",
        Dot = "dot",
        Berkeley = "berkeley",
        Literal = "literal",
        Adjacency = "adjacency",
        Matrix = "matrix",
        Counted = "counted",
    }
}

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct ReadOptions {
    /// Unless set, the text shows its form.
    pub form: Option<Form>,
    pub undirected: bool,
}

/// What the edges were read from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Origin {
    EdgeLines,
    Counted,
    Dimacs,
    MatrixMarket,
    Matrix,
    AdjacencyLists,
    EdgeLiterals,
    Calls,
    Table,
    Dot,
    Berkeley,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Size {
    pub nodes: usize,
    pub one_way: usize,
    pub two_way: usize,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Note {
    Read {
        origin: Origin,
        size: Size,
    },
    Title {
        line: usize,
    },
    NumberedFromZero,
    /// What stood for no edge in a matrix.
    NoEdge {
        marks: Vec<String>,
    },
    NeighbourThenCost,
    CostThenNeighbour,
    CostColumn {
        heading: String,
    },
    NoCostColumn,
    NamedByLabels,
    InvisibleEdges {
        count: usize,
    },
    SaysUndirected,
    EndsFromLine {
        line: usize,
    },
    HeuristicFromLine {
        line: usize,
    },
    // The rest are doubts.
    CouldBe(Form),
    CountsCouldBeEdge,
    CouldBeUndirected,
    CouldBePath {
        line: usize,
    },
    CouldBeTitle {
        line: usize,
    },
    CouldHoldCosts,
    ZeroCouldBeCost,
    StandInCouldBeCost {
        value: String,
    },
    Rounded {
        cost: String,
    },
    LabelIsNoCost {
        label: String,
    },
    CostsDisagree {
        line: usize,
        used: &'static str,
    },
    IgnoredColumn {
        heading: String,
    },
    IgnoredData {
        line: usize,
    },
    IgnoredAfterEnd {
        line: usize,
    },
}
