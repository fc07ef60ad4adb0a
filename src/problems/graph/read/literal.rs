//! What a literal means as a graph: a dict of neighbours, a list of edges, or a matrix.

use super::builder::Builder;
use super::literal_edge::{NODE_NAMES, PairOrder, is_dict, is_round, name, neighbour, read_edge};
use super::matrix::{self, Matrix};
use super::note::{Form, Note, Origin};
use crate::notation::grid::Row;
use crate::notation::label::mentions;
use crate::notation::literal::{Kind, Value};
use crate::notation::{Result, is_number};
use rustc_hash::FxHashSet;

const NEIGHBOUR_LISTS: &[&str] = &[
    "neighbors",
    "neighbours",
    "children",
    "edges",
    "adj",
    "successors",
];

/// A literal that holds a graph, with what the code round it says.
pub(super) struct Data<'a> {
    pub value: &'a Value<'a>,
    pub variable: &'a str,
    /// The names of the nodes that it numbers.
    pub names: Vec<&'a str>,
    pub form: Option<Form>,
}

/// A node and the literal of its neighbours.
struct Entry<'a> {
    node: String,
    neighbours: &'a Value<'a>,
}

impl<'a> Data<'a> {
    pub fn read(&self, builder: &mut Builder) -> Result<Origin> {
        let items = self.value.items().unwrap_or_default();
        if let Some(entries) = self.keyed_entries(items) {
            if let Some(matrix) = keyed_matrix(&entries) {
                matrix.read(builder)?;
                return Ok(Origin::Matrix);
            }
            return self.read_entries(builder, &entries);
        }
        match self.form_of_rows(builder, items) {
            Form::Matrix => {
                let mut matrix = rows_matrix(items).ok_or_else(|| {
                    self.value.refusal(phrase!(
                        "is not a square matrix; give each row a cell for each node"
                    ))
                })?;
                if matrix.row_names.is_empty() && self.names.len() == matrix.rows.len() {
                    matrix.row_names = self.names.clone();
                    matrix.column_names = self.names.clone();
                }
                matrix.read(builder)?;
                Ok(Origin::Matrix)
            }
            Form::Adjacency => {
                builder.note(Note::NumberedFromZero);
                let entry = |(node, neighbours): (usize, _)| Entry {
                    node: node.to_string(),
                    neighbours,
                };
                let entries: Vec<Entry> = items.iter().enumerate().map(entry).collect();
                self.read_entries(builder, &entries)
            }
            _ => {
                for item in items {
                    read_edge(builder, item)?;
                }
                Ok(Origin::EdgeLiterals)
            }
        }
    }

    /// The entries of a dict from nodes to their neighbours, however a language writes one.
    fn keyed_entries(&self, items: &'a [Value<'a>]) -> Option<Vec<Entry<'a>>> {
        let entry = |item: &'a Value<'a>| {
            let (node, neighbours) = match &item.kind {
                // `(A, B): 3` is an edge.
                Kind::Pair(pair) if pair.key.items().is_some() && pair.value.atom().is_some() => {
                    return None;
                }
                Kind::Pair(pair) => (&pair.key, &pair.value),
                Kind::List(..) if is_dict(item) => {
                    (item.field(NODE_NAMES)?, item.field(NEIGHBOUR_LISTS)?)
                }
                Kind::List(_, parts) => match &parts[..] {
                    [node, neighbours] if node.atom().is_some() && neighbours.items().is_some() => {
                        (node, neighbours)
                    }
                    _ => return None,
                },
                _ => return None,
            };
            let node = name(node)?;
            Some(Entry { node, neighbours })
        };
        items.iter().map(entry).collect()
    }

    /// Whether a list of lists is a matrix, each node's neighbours, or edges.
    fn form_of_rows(&self, builder: &mut Builder, items: &'a [Value<'a>]) -> Form {
        if let Some(form @ (Form::Matrix | Form::Adjacency | Form::Edges)) = self.form {
            return form;
        }
        let is_named = |words: &[&str]| mentions(self.variable, words);
        let says_edges = is_named(&[
            "edges",
            "edge",
            "e",
            "links",
            "times",
            "flights",
            "connections",
            "roads",
        ]);
        let rows: Option<Vec<&[Value]>> = items.iter().map(Value::items).collect();
        let Some(rows) = rows else {
            return Form::Edges;
        };
        let is_index = |value: &Value| {
            value.is_number()
                && value
                    .atom()
                    .is_some_and(|word| word.parse().is_ok_and(|node: usize| node < rows.len()))
        };
        let has_pairs = |row: &&[Value]| {
            row.iter().all(|item| {
                item.items().is_some() || item.as_pair().is_some_and(|pair| pair.key.is_number())
            })
        };
        let is_tuple_edges = items.iter().all(is_round)
            && rows
                .iter()
                .all(|row| row.len() == 2 && row.iter().all(is_round));
        if rows.iter().all(has_pairs) && !is_tuple_edges {
            return Form::Adjacency;
        }
        if let Some(matrix) = rows_matrix(items) {
            let has_strings = rows
                .iter()
                .any(|row| row.first().is_some_and(Value::is_text));
            if !matrix.could_be_edges() || is_named(&["matrix", "mat"]) {
                return Form::Matrix;
            }
            if !says_edges
                && !has_strings
                && matrix.has_zero_diagonal()
                && !items.iter().all(is_round)
            {
                builder.note(Note::CouldBe(Form::Edges));
                return Form::Matrix;
            }
            if !says_edges && !has_strings && matrix.has_zero_diagonal() {
                builder.note(Note::CouldBe(Form::Matrix));
            }
        }
        let all_indexes = rows.iter().all(|row| row.iter().all(is_index));
        let is_regular = rows
            .iter()
            .all(|row| row.len() == rows[0].len() && (2..=3).contains(&row.len()));
        let is_numbers = rows.iter().all(|row| row.iter().all(Value::is_number));
        if says_edges || items.iter().all(is_round) || !is_numbers {
            return Form::Edges;
        }
        if !is_regular {
            let is_wide = rows.iter().all(|row| row.len() > 3);
            return if is_wide && !all_indexes {
                Form::Matrix
            } else {
                Form::Adjacency
            };
        }
        if all_indexes && is_named(&["adj", "adjacency", "neighbors", "neighbours"]) {
            builder.note(Note::CouldBe(Form::Edges));
            return Form::Adjacency;
        }
        if all_indexes {
            builder.note(Note::CouldBe(Form::Adjacency));
        }
        Form::Edges
    }

    fn read_entries(&self, builder: &mut Builder, entries: &[Entry]) -> Result<Origin> {
        let order = pair_order(builder, entries);
        let has_tuple_names = entries.iter().all(|entry| entry.node.starts_with('('));
        for Entry { node, neighbours } in entries {
            let on_line =
                |value: &Value, error: crate::notation::Error| error.on_line(value.line());
            builder
                .graph
                .node(node)
                .map_err(|error| on_line(neighbours, error))?;
            if let Some(h) = neighbours
                .field(NEIGHBOUR_LISTS)
                .and(neighbours.field(&["h", "heuristic"]))
            {
                builder
                    .graph
                    .set_h(node, &h.to_string())
                    .map_err(|error| on_line(h, error))?;
            }
            for item in listed(neighbours) {
                let (to, cost) = match name(item) {
                    Some(to) if has_tuple_names || item.atom().is_some() => (to, None),
                    _ => neighbour(item, order)?,
                };
                let is_absent = cost
                    .as_deref()
                    .is_some_and(|cost| cost.to_lowercase().contains("inf"));
                if !is_absent {
                    builder
                        .connect(node, &to, cost.as_deref(), false)
                        .map_err(|error| on_line(item, error))?;
                }
            }
        }
        Ok(Origin::AdjacencyLists)
    }
}

/// The neighbours that an entry's value holds.
fn listed<'a>(neighbours: &'a Value<'a>) -> &'a [Value<'a>] {
    let inner = neighbours
        .field(NEIGHBOUR_LISTS)
        .filter(|inner| inner.items().is_some());
    let neighbours = inner.unwrap_or(neighbours);
    let is_one_pair =
        |items: &[Value]| matches!(items, [name, cost] if name.is_text() && cost.is_number());
    match neighbours.items() {
        _ if neighbours.is_null() || neighbours.atom() == Some("") => &[],
        Some(items) if !is_one_pair(items) => items,
        _ => std::slice::from_ref(neighbours),
    }
}

/// In a pair of numbers the neighbour comes first, unless only the second can be a node.
fn pair_order(builder: &mut Builder, entries: &[Entry]) -> PairOrder {
    let nodes: FxHashSet<&str> = entries.iter().map(|entry| &*entry.node).collect();
    let mut strangers = [FxHashSet::default(), FxHashSet::default()];
    let mut has_pairs = false;
    for item in entries.iter().flat_map(|entry| listed(entry.neighbours)) {
        if let Some(pair @ [first, second]) = item.items()
            && first.is_number()
            && second.is_number()
        {
            has_pairs = true;
            for (number, strangers) in pair.iter().filter_map(Value::atom).zip(&mut strangers) {
                if !nodes.contains(number) {
                    strangers.insert(number);
                }
            }
        }
    }
    if !has_pairs || entries.iter().all(|entry| entry.node.starts_with('(')) {
        return PairOrder::NeighbourFirst;
    }
    // A node with no neighbours need not be listed, unless others are.
    let lists_all = entries
        .iter()
        .any(|entry| listed(entry.neighbours).is_empty());
    if lists_all && !strangers[0].is_empty() && strangers[1].is_empty() {
        builder.note(Note::CostThenNeighbour);
        return PairOrder::CostFirst;
    }
    builder.note(Note::NeighbourThenCost);
    PairOrder::NeighbourFirst
}

fn row<'a>(list: &'a Value) -> Option<Row<'a>> {
    Some(Row {
        line: list.line(),
        text: "",
        cells: list.atoms()?,
    })
}

fn rows_matrix<'a>(items: &'a [Value]) -> Option<Matrix<'a>> {
    let is_square = |list: &Value| {
        list.items()
            .is_some_and(|row| row.len().abs_diff(items.len()) <= 1)
    };
    if !items.iter().any(is_square) {
        return None;
    }
    Matrix::of_rows(items.iter().map(row).collect::<Option<_>>()?)
}

/// `{'A': [0, 1], 'B': [1, 0]}` has a row of a matrix for each named node.
fn keyed_matrix<'a>(entries: &'a [Entry]) -> Option<Matrix<'a>> {
    let is_row = |entry: &Entry| {
        let cells = entry.neighbours.items().unwrap_or_default();
        let is_entry = |cell: &Value| !cell.is_text() && cell.atom().is_some_and(matrix::is_entry);
        !is_number(&entry.node)
            && cells.len() == entries.len()
            && cells.iter().all(is_entry)
            && cells.iter().any(Value::is_number)
    };
    if entries.is_empty() || !entries.iter().all(is_row) {
        return None;
    }
    let names: Vec<&str> = entries.iter().map(|entry| &*entry.node).collect();
    Some(Matrix {
        row_names: names.clone(),
        column_names: names,
        rows: entries
            .iter()
            .filter_map(|entry| row(entry.neighbours))
            .collect(),
    })
}
