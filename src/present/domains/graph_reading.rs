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
            Self::Title { line } => Fact(format!("Line {line} is a title.")),
            Self::NumberedFromZero => Fact("The nodes are numbered from 0.".into()),
            Self::NoEdge { marks } => Fact(no_edge(marks)),
            Self::NeighbourThenCost => Fact("Each pair is a neighbour and then its cost.".into()),
            Self::CostThenNeighbour => Fact("Each pair is a cost and then its neighbour.".into()),
            Self::CostColumn { heading } => {
                Fact(format!("The costs are in the column '{heading}'."))
            }
            Self::NoCostColumn => Fact("No column holds costs, so each edge costs 1.".into()),
            Self::NamedByLabels => Fact("The nodes go by their labels.".into()),
            Self::InvisibleEdges { count } => Fact(format!(
                "That leaves out {}.",
                counted!(*count, "{n} invisible edge" | "{n} invisible edges")
            )),
            Self::SaysUndirected => Fact("The text says that the graph is undirected.".into()),
            Self::EndsFromLine { line } => {
                Fact(format!("Line {line} names the start, and any goal."))
            }
            Self::HeuristicFromLine { line } => {
                Fact(format!("The values of h begin on line {line}."))
            }
            Self::CouldBe(form) => Warning(other_form(*form)),
            Self::CountsCouldBeEdge => Warning(
                "The first line was read as counts. If it is an edge, give --as edges.".into(),
            ),
            Self::CouldBeUndirected => Warning(
                "Each edge was read as going one way. If they go both ways, give --undirected."
                    .into(),
            ),
            Self::CouldBePath { line } => Warning(format!(
                "Line {line} was read as a node and its neighbours. If it is a path, give --as \
                 edges."
            )),
            Self::CouldHoldCosts => Warning(
                "Every number was read as a neighbour. If every second one is a cost, write each \
                 pair as 1(4)."
                    .into(),
            ),
            Self::ZeroCouldBeCost => Warning(
                "A 0 in the matrix was read as no edge. If it is an edge that costs nothing, list \
                 the edges one a line."
                    .into(),
            ),
            Self::StandInCouldBeCost { value } => Warning(format!(
                "{value} in the matrix was read as no edge. If it is a cost, list the edges one a \
                 line."
            )),
            Self::Rounded { cost } => Warning(format!(
                "The cost {cost} was rounded to nine decimals. If that matters, multiply all the \
                 costs by a power of ten."
            )),
            Self::LabelIsNoCost { label } => Warning(format!(
                "The label '{label}' is no number, so its edge costs 1. To give a cost, add an \
                 attribute such as cost=5."
            )),
            Self::CostsDisagree { line, used } => Warning(format!(
                "On line {line} the edge's {used} and its label differ, and the {used} was taken. \
                 To settle it, add an attribute such as cost=5."
            )),
            Self::IgnoredColumn { heading } => Warning(format!(
                "The column '{heading}' was not read, since h belongs to a node and not to an \
                 edge. Give the values with --heuristic."
            )),
            Self::CouldBeTitle { line } => Warning(format!(
                "Line {line} was read as an edge. If it is a title, put # in front of it."
            )),
            Self::IgnoredData { line } => Warning(format!(
                "The data on line {line} was not read. If that is the graph, remove the rest."
            )),
            Self::IgnoredAfterEnd { line } => Warning(format!(
                "Line {line} follows an end marker, so it was not read. If it belongs to the \
                 graph, remove the marker."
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
        Origin::EdgeLines => format!("Read {graph}, from lines of edges."),
        Origin::Counted => format!("Read {graph}, after a line of counts."),
        Origin::Dimacs => format!("Read {graph}, from a DIMACS file."),
        Origin::MatrixMarket => format!("Read {graph}, from a Matrix Market file."),
        Origin::Matrix => format!("Read {graph}, from an adjacency matrix."),
        Origin::AdjacencyLists => format!("Read {graph}, from each node's list of neighbours."),
        Origin::EdgeLiterals => format!("Read {graph}, from a list of edges."),
        Origin::Calls => format!("Read {graph}, from code that adds them one by one."),
        Origin::Table => format!("Read {graph}, from a table."),
        Origin::Dot => format!("Read {graph}, from DOT."),
        Origin::Berkeley => format!("Read {graph}, from a Berkeley test."),
    }
}

fn no_edge(marks: &[String]) -> String {
    let shown = |mark: &String| match &**mark {
        "" => "an empty cell".to_owned(),
        _ => format!("'{mark}'"),
    };
    let marks: Vec<String> = marks.iter().map(shown).collect();
    format!("There is no edge where it has {}.", one_of(&marks))
}

fn other_form(form: Form) -> String {
    match form {
        Form::Matrix => {
            "Each row was read as an edge. If this is an adjacency matrix, give --as matrix.".into()
        }
        Form::Counted => {
            "The first line was read as an edge. If it holds counts, give --as counted.".into()
        }
        Form::Adjacency => {
            "This was read as edges. If each row lists one node's neighbours, give --as adjacency."
                .into()
        }
        Form::Plain => {
            "Each pair of letters was read as two nodes. If it is one name, give --as plain.".into()
        }
        _ => format!("If every row is an edge, as FROM TO or FROM TO COST, give --as {form}."),
    }
}
