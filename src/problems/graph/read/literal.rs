//! What a literal means as a graph: a dict of neighbours, a list of edges, or a matrix.

use super::builder::{Builder, COST_NAMES, FROM_NAMES, TO_NAMES};
use super::matrix::{self, Matrix};
use super::note::{Form, Note, Origin};
use crate::notation::grid::Row;
use crate::notation::label::mentions;
use crate::notation::literal::{Bracket, Kind, Value};
use crate::notation::{Result, is_number};
use rustc_hash::FxHashSet;

const NOT_AN_EDGE: &str = "is not an edge; write (from, to) or (from, to, cost)";
const NOT_A_NEIGHBOUR: &str = "is not a neighbour; write a name, or (name, cost)";
const NEIGHBOUR_LISTS: &[&str] = &[
    "neighbors",
    "neighbours",
    "children",
    "edges",
    "adj",
    "successors",
];
const NODE_NAMES: &[&str] = &["id", "name", "node", "city", "vertex", "v"];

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

fn is_round(value: &Value) -> bool {
    matches!(value.kind, Kind::List(Bracket::Round, _))
}

fn is_dict(value: &Value) -> bool {
    value
        .items()
        .is_some_and(|items| items.iter().all(|item| item.as_pair().is_some()))
}

/// A word, a string, or a tuple such as `(0,1)`.
fn name(value: &Value) -> Option<String> {
    let is_name = value.atom().is_some() || (is_round(value) && value.atoms().is_some());
    is_name.then(|| value.to_string())
}

/// A number, or a dict of attributes that may have one.
fn cost(value: &Value) -> Result<Option<String>> {
    if is_dict(value) {
        return Ok(value.field(COST_NAMES).map(Value::to_string));
    }
    match &value.kind {
        Kind::Pair(pair) => {
            let is_cost = pair.key.atom().is_some_and(|key| COST_NAMES.contains(&key));
            Ok(is_cost.then(|| pair.value.to_string()))
        }
        Kind::List(..) => Err(value.refusal("is not a cost; write one number")),
        _ if value.is_null() => Ok(None),
        _ => Ok(Some(value.to_string())),
    }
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
                    self.value
                        .refusal("is not a square matrix; give each row a cell for each node")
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

#[derive(Clone, Copy, PartialEq)]
enum PairOrder {
    NeighbourFirst,
    CostFirst,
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

/// A neighbour's name and cost, from `B: 2`, `('B', 2)`, `(2, 'B')` or `{to: 'B', cost: 2}`.
fn neighbour(item: &Value, order: PairOrder) -> Result<(String, Option<String>)> {
    let fault = || item.refusal(NOT_A_NEIGHBOUR);
    if is_dict(item)
        && let Some(to) = item.field(TO_NAMES).or(item.field(NODE_NAMES))
    {
        return Ok((name(to).ok_or_else(fault)?, cost(item)?));
    }
    let (to, price) = match (&item.kind, item.items()) {
        (Kind::Pair(pair), _) => (&pair.key, &pair.value),
        (_, Some([only])) if only.as_pair().is_some() => return neighbour(only, order),
        (_, Some([only])) => return Ok((name(only).ok_or_else(fault)?, None)),
        (_, Some([first, second])) => {
            let is_swapped =
                first.is_number() && (second.is_text() || order == PairOrder::CostFirst);
            if is_swapped {
                (second, first)
            } else {
                (first, second)
            }
        }
        // AIMA's successors have an action too: `('B', 'east', 2)`.
        (_, Some([to, action, price])) if action.is_text() && price.is_number() => (to, price),
        _ => return Err(fault()),
    };
    Ok((name(to).ok_or_else(fault)?, cost(price)?))
}

/// `(A, B)`, `(A, B, 3)`, `(3, A, B)`, `(A, B): 3`, `((A, B), 3)` or `{from: A, to: B, cost: 3}`.
pub(super) fn read_edge(builder: &mut Builder, item: &Value) -> Result<()> {
    let fault = || item.refusal(NOT_AN_EDGE);
    let (from, to, price) = match (&item.kind, item.items()) {
        (Kind::Pair(pair), _) => match pair.key.items() {
            Some([from, to]) => (from, to, Some(&pair.value)),
            _ => return Err(fault()),
        },
        _ if is_dict(item) => {
            let item = item.field(&["data"]).unwrap_or(item);
            let from = item
                .field(FROM_NAMES)
                .or(item.field(&["u"]))
                .ok_or_else(fault)?;
            let to = item
                .field(TO_NAMES)
                .or(item.field(&["v"]))
                .ok_or_else(fault)?;
            (from, to, Some(item))
        }
        (_, Some([ends, price])) if price.is_number() && ends.items().is_some() => {
            match ends.items() {
                Some([from, to]) => (from, to, Some(price)),
                _ => return Err(fault()),
            }
        }
        (_, Some([from, to])) => (from, to, None),
        (_, Some([price, from, to])) if price.is_number() && from.is_text() && to.is_text() => {
            (from, to, Some(price))
        }
        (_, Some([from, to, price])) => (from, to, Some(price)),
        (_, Some([from, to, options @ ..]))
            if options.iter().all(|option| option.as_pair().is_some()) =>
        {
            (from, to, Some(item))
        }
        _ => return Err(fault()),
    };
    let cost = match price {
        Some(price) if std::ptr::eq(price, item) => item.field(COST_NAMES).map(Value::to_string),
        Some(price) => cost(price)?,
        None => None,
    };
    let from = name(from).ok_or_else(fault)?;
    let to = name(to).ok_or_else(fault)?;
    let outcome = builder.connect(&from, &to, cost.as_deref(), false);
    outcome.map_err(|error| error.on_line(item.line()))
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
