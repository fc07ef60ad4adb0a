//! The likeliest form of a text of lines. Where another is plausible too, a note names it.

use super::builder::Builder;
use super::counted::{self, Counted};
use super::lists_or_edges::{self, Verdict};
use super::matrix::Matrix;
use super::note::{Form, Note};
use super::outline::sample;
use super::spelling::{Spelling, has_arrow, is_arrow_edge};
use super::{benchmarks, table};
use crate::notation::label::mentions;
use crate::notation::lines::Line;
use crate::notation::literal;

pub(super) fn has_code(body: &[Line]) -> bool {
    let lines = sample(body);
    let edges = lines.iter().filter(|line| is_arrow_edge(line.text)).count();
    2 * edges <= lines.len() && lines.iter().any(|line| is_code(line.text))
}

fn is_code(line: &str) -> bool {
    // C's `->` is followed by a semicolon.
    let has_arrow = line.contains("->") && !line.ends_with(';');
    literal::is_code(line) && !has_arrow && !is_bracketed_list(line) && !joins_tuples(line)
}

/// `A: [[B, 2], [C, 7]]`.
fn is_bracketed_list(line: &str) -> bool {
    let Some((node, rest)) = line.split_once(':') else {
        return false;
    };
    let is_node =
        !node.contains(['{', '[', '(', '=']) && !mentions(node, &["graph", "edges", "matrix"]);
    is_node && rest.trim_end_matches(',').ends_with([']', '}', ')'])
}

/// `(0,0) (0,1) 2`, or networkx's `(0, 0) (0, 1) {}`.
fn joins_tuples(line: &str) -> bool {
    let has_two = line.starts_with('(') && line.contains(") (") && line.matches('(').count() == 2;
    has_two && !line.ends_with(')')
}

pub(super) fn form(builder: &mut Builder, body: &[Line]) -> Form {
    if sample(body).iter().all(|line| is_arrow_edge(line.text)) {
        return Form::Edges;
    }
    if benchmarks::is_dimacs(body) {
        return Form::Counted;
    }
    if is_matrix(builder, body) {
        return Form::Matrix;
    }
    let counts = Counted::of(body).map_or(counted::Verdict::Edge, |counted| counted.verdict());
    let is_counted = matches!(
        counts,
        counted::Verdict::Counts | counted::Verdict::ProbablyCounts
    );
    let rows = counted::below_counts(body);
    // Below counts, only a sign after the node makes a line a list.
    let has_sign =
        |line: &Line| line.text.contains(':') || (rows.len() < body.len() && has_arrow(line.text));
    let lists = if is_counted && !sample(rows).iter().any(has_sign) {
        Verdict::Edges
    } else {
        lists_or_edges::verdict(rows)
    };
    match (lists, counts) {
        (Verdict::Lists, _) => return Form::Adjacency,
        (Verdict::ProbablyLists, _) => {
            builder.note(Note::CouldBe(Form::Edges));
            return Form::Adjacency;
        }
        (_, counted::Verdict::ProbablyCounts) => builder.note(Note::CountsCouldBeEdge),
        (_, counted::Verdict::ProbablyEdge) => builder.note(Note::CouldBe(Form::Counted)),
        (Verdict::ProbablyEdges, _) => builder.note(Note::CouldBe(Form::Adjacency)),
        (Verdict::Edges, _) => {}
    }
    if is_counted {
        Form::Counted
    } else if Spelling::of(body) != Spelling::Hyphens && table::is_table(body) {
        Form::Csv
    } else {
        Form::Edges
    }
}

/// Three rows of three numbers are plain text too, which keeps its meaning if it has one.
fn is_matrix(builder: &mut Builder, body: &[Line]) -> bool {
    let rows = counted::below_counts(body);
    let Some(matrix) = Matrix::of_lines(rows) else {
        return false;
    };
    if !matrix.could_be_edges() {
        return true;
    }
    let top = body[0].text;
    let has_edge_header = mentions(top, &["to", "target", "v", "cost", "weight"]);
    if matrix.rows.len() != 3 || !matrix.has_zero_diagonal() || has_edge_header {
        return false;
    }
    let has_size = rows.len() < body.len();
    let is_matrix = has_size || mentions(top, &["matrix"]) || matrix.would_be_odd_edges();
    builder.note(Note::CouldBe(if is_matrix {
        Form::Edges
    } else {
        Form::Matrix
    }));
    is_matrix
}
