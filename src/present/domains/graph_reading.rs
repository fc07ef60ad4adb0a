//! How a graph was read.

use crate::present::reading::NoteWording;
use crate::present::reading::Remark::{self, Fact, Warning};
use crate::present::words::{all_of, one_of};
use crate::problems::graph::{Form, Note, Origin, Size};

impl NoteWording for Note {
    fn names_option(&self) -> bool {
        matches!(
            self,
            Self::CouldBe(_)
                | Self::CountsCouldBeEdge
                | Self::CouldBeUndirected
                | Self::CouldBePath { .. }
        )
    }

    fn remark(&self) -> Remark {
        match self {
            Self::Read { origin, size } => Fact(summary(*origin, *size)),
            Self::Title { line } => Fact(tr!("Line {line} is a title.", line)),
            Self::NumberedFromZero => Fact(tr!("The nodes are numbered from 0.")),
            Self::NoEdge { marks } => Fact(no_edge(marks)),
            Self::NeighbourThenCost => Fact(tr!("Each pair is a neighbour and then its cost.")),
            Self::CostThenNeighbour => Fact(tr!("Each pair is a cost and then its neighbour.")),
            Self::CostColumn { heading } => {
                Fact(tr!("The costs are in the column '{heading}'.", heading))
            }
            Self::NoCostColumn => Fact(tr!("No column holds costs, so each edge costs 1.")),
            Self::NamedByLabels => Fact(tr!("The nodes go by their labels.")),
            Self::InvisibleEdges { count } => Fact(tr!(
                "That leaves out {}.",
                counted!(*count, "{n} invisible edge" | "{n} invisible edges")
            )),
            Self::SaysUndirected => Fact(tr!("The text says that the graph is undirected.")),
            Self::EndsFromLine { line } => {
                Fact(tr!("Line {line} names the start, and any goal.", line))
            }
            Self::HeuristicFromLine { line } => {
                Fact(tr!("The values of h begin on line {line}.", line))
            }
            Self::CouldBe(form) => Warning(other_form(*form)),
            Self::CountsCouldBeEdge => Warning(tr!(
                "The first line was read as counts. If it is an edge, give --as edges."
            )),
            Self::CouldBeUndirected => Warning(tr!(
                "Each edge was read as going one way. If they go both ways, give --undirected."
            )),
            Self::CouldBePath { line } => Warning(tr!(
                "Line {line} was read as a node and its neighbours. If it is a path, give --as \
                 edges.",
                line
            )),
            Self::CouldHoldCosts => Warning(tr!(
                "Every number was read as a neighbour. If every second one is a cost, write each \
                 pair as 1(4)."
            )),
            Self::ZeroCouldBeCost => Warning(tr!(
                "A 0 in the matrix was read as no edge. If it is an edge that costs nothing, list \
                 the edges one a line."
            )),
            Self::StandInCouldBeCost { value } => Warning(tr!(
                "{value} in the matrix was read as no edge. If it is a cost, list the edges one a \
                 line.",
                value
            )),
            Self::Rounded { cost } => Warning(tr!(
                "The cost {cost} was rounded to nine decimals. If that matters, multiply all the \
                 costs by a power of ten.",
                cost
            )),
            Self::LabelIsNoCost { label } => Warning(tr!(
                "The label '{label}' is no number, so its edge costs 1. To give a cost, add an \
                 attribute such as cost=5.",
                label
            )),
            Self::CostsDisagree { line, used } => Warning(tr!(
                "On line {line} the edge's {used} and its label differ, and the {used} was taken. \
                 To settle it, add an attribute such as cost=5.",
                line,
                used
            )),
            Self::IgnoredColumn { heading } => Warning(tr!(
                "The column '{heading}' was not read, since h belongs to a node and not to an \
                 edge. Give the values with --heuristic.",
                heading
            )),
            Self::CouldBeTitle { line } => Warning(tr!(
                "Line {line} was read as an edge. If it is a title, put # in front of it.",
                line
            )),
            Self::IgnoredData { line } => Warning(tr!(
                "The data on line {line} was not read. If that is the graph, remove the rest.",
                line
            )),
            Self::IgnoredAfterEnd { line } => Warning(tr!(
                "Line {line} follows an end marker, so it was not read. If it belongs to the \
                 graph, remove the marker.",
                line
            )),
        }
    }
}

fn summary(origin: Origin, size: Size) -> String {
    let mut parts = vec![counted!(size.nodes, "{n} node" | "{n} nodes")];
    if size.one_way > 0 || size.two_way == 0 {
        parts.push(counted!(
            size.one_way,
            "{n} one-way edge" | "{n} one-way edges"
        ));
    }
    if size.two_way > 0 {
        parts.push(counted!(
            size.two_way,
            "{n} two-way edge" | "{n} two-way edges"
        ));
    }
    let graph = all_of(&parts);
    match origin {
        Origin::EdgeLines => tr!("Read {graph}, from lines of edges.", graph),
        Origin::Counted => tr!("Read {graph}, after a line of counts.", graph),
        Origin::Dimacs => tr!("Read {graph}, from a DIMACS file.", graph),
        Origin::MatrixMarket => tr!("Read {graph}, from a Matrix Market file.", graph),
        Origin::Matrix => tr!("Read {graph}, from an adjacency matrix.", graph),
        Origin::AdjacencyLists => tr!("Read {graph}, from each node's list of neighbours.", graph),
        Origin::EdgeLiterals => tr!("Read {graph}, from a list of edges.", graph),
        Origin::Calls => tr!("Read {graph}, from code that adds them one by one.", graph),
        Origin::Table => tr!("Read {graph}, from a table.", graph),
        Origin::Dot => tr!("Read {graph}, from DOT.", graph),
        Origin::Berkeley => tr!("Read {graph}, from a Berkeley test.", graph),
    }
}

fn no_edge(marks: &[String]) -> String {
    let shown = |mark: &String| match &**mark {
        "" => tr!("an empty cell"),
        _ => format!("'{mark}'"),
    };
    let marks: Vec<String> = marks.iter().map(shown).collect();
    tr!("There is no edge where it has {}.", one_of(&marks))
}

fn other_form(form: Form) -> String {
    match form {
        Form::Matrix => {
            tr!("Each row was read as an edge. If this is an adjacency matrix, give --as matrix.")
        }
        Form::Counted => {
            tr!("The first line was read as an edge. If it holds counts, give --as counted.")
        }
        Form::Adjacency => tr!(
            "This was read as edges. If each row lists one node's neighbours, give --as \
                 adjacency."
        ),
        Form::Plain => {
            tr!("Each pair of letters was read as two nodes. If it is one name, give --as plain.")
        }
        _ => tr!(
            "If every row is an edge, as FROM TO or FROM TO COST, give --as {form}.",
            form
        ),
    }
}
