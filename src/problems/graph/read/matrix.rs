//! Adjacency matrices, with or without the nodes' names round them.

use super::super::description::Edge;
use super::builder::{Builder, FROM_NAMES};
use super::note::Note;
use crate::notation::grid::{Block, Row};
use crate::notation::lines::{Line, whole_numbers};
use crate::notation::{self, Result, bail, excerpt, is_title};

const MAX_CELLS: usize = 25_000_000;
/// Words for no edge, besides any with `inf` or `max` in it.
const NO_EDGE: &[&str] = &[
    "", "-", "--", "–", "—", "-1", "∞", "oo", "x", ".", "_", "*", "/", "none", "null", "nil",
    "nan", "na", "n/a", "false", "m", "n", "i", "no",
];
/// Numbers that programs use for infinity, and that are hardly ever a cost.
const STAND_INS: &[f64] = &[32767.0, 65535.0, 1061109567.0, 2147483647.0];

pub(super) struct Matrix<'a> {
    /// Each row's node and each column's. They are empty if the nodes are numbered.
    pub row_names: Vec<&'a str>,
    pub column_names: Vec<&'a str>,
    pub rows: Vec<Row<'a>>,
}

fn is_no_edge(cell: &str) -> bool {
    let cell = cell.to_lowercase();
    NO_EDGE.contains(&&*cell)
        || cell.contains("inf")
        || cell.contains("max")
        || cell == "0x3f3f3f3f"
}

fn value(cell: &str) -> Option<f64> {
    if cell.eq_ignore_ascii_case("true") {
        return Some(1.0);
    }
    cell.parse()
        .ok()
        .or_else(|| cell.contains(',').then(|| notation::number(cell).ok())?)
}

pub(super) fn is_entry(cell: &str) -> bool {
    value(cell).is_some() || is_no_edge(cell)
}

fn is_same_set(a: &[&str], b: &[&str]) -> bool {
    let mut a = a.to_vec();
    let mut b = b.to_vec();
    a.sort_unstable();
    b.sort_unstable();
    a == b && a.windows(2).all(|pair| pair[0] != pair[1])
}

fn are_distinct_words(names: &[&str]) -> bool {
    names.iter().all(|name| value(name).is_none()) && is_same_set(names, names)
}

fn first_cell<'a>(row: &Row<'a>) -> &'a str {
    row.cells
        .first()
        .map_or("", |cell| cell.trim_end_matches(':'))
}

fn take_first_cells<'a>(rows: &mut [Row<'a>]) -> Vec<&'a str> {
    let names = rows.iter().map(first_cell).collect();
    for row in rows.iter_mut().filter(|row| !row.cells.is_empty()) {
        row.cells.remove(0);
    }
    names
}

/// The columns' names, if the top row and the first column name the same nodes.
fn names_on_both_sides<'a>(rows: &[Row<'a>]) -> Option<Vec<&'a str>> {
    let (top, below) = rows.split_first()?;
    let size = below.len();
    let (corner, names) = top.cells.split_at(top.cells.len().checked_sub(size)?);
    let row_names: Vec<&str> = below.iter().map(first_cell).collect();
    // Three short rows of numbers are edges.
    let is_no_edge_list = size > 2 || (size == 2 && are_distinct_words(names));
    let is_headed = is_no_edge_list
        && corner.iter().all(|cell| value(cell).is_none())
        && is_same_set(names, &row_names)
        && below.iter().any(|row| row.cells.len() == size + 1);
    is_headed.then(|| names.to_vec())
}

/// `u,v,w` above three edges has the same shape, so the diagonal must be empty too.
fn has_names_on_top(rows: &[Row]) -> bool {
    let Some((top, below)) = rows.split_first() else {
        return false;
    };
    let has_no_loop = |(own, row): (usize, &Row)| {
        row.cells
            .get(own)
            .is_some_and(|cell| value(cell).is_none_or(|cost| cost == 0.0))
    };
    let is_heading = |cell: &&str| FROM_NAMES.contains(&&*cell.to_lowercase()) || *cell == "u";
    let size = below.len();
    let is_no_edge_list = size > 3
        || (size == 3
            && below.iter().enumerate().all(has_no_loop)
            && !top.cells.first().is_some_and(is_heading));
    is_no_edge_list
        && top.cells.len() == size
        && are_distinct_words(&top.cells)
        && below.iter().all(|row| row.cells.len() == size)
}

impl<'a> Matrix<'a> {
    /// The matrix that lines of text hold below any titles, if they are shaped like one.
    pub fn of_lines(lines: &[Line<'a>]) -> Option<Self> {
        const MAX_TITLES: usize = 3;
        // A row has a sign for each node, so a long list of short lines is none.
        let longest = lines
            .iter()
            .take(MAX_TITLES + 3)
            .map(|line| line.text.len())
            .max()?;
        if lines.len() > 2 * longest + MAX_TITLES + 3 || lines.len() * longest > 4 * MAX_CELLS {
            return None;
        }
        for skipped in 0..=MAX_TITLES.min(lines.len() - 1) {
            if let Some(matrix) = Self::of_rows(rows_of(&lines[skipped..])) {
                return Some(matrix);
            }
            let below = lines.len() - skipped - 1;
            let is_size = whole_numbers(lines[skipped].text)
                .is_some_and(|sides| sides == [below, below] && below > 2);
            if !is_size && !is_title(lines[skipped].text, "") {
                break;
            }
        }
        None
    }

    pub fn of_rows(rows: Vec<Row<'a>>) -> Option<Self> {
        let matrix = Self::with_names_taken_off(rows)?;
        let size = matrix.rows.len();
        // A row of single letters is a row of names, although some stand for no edge.
        let is_letter = |cell: &&str| cell.parse().is_ok_and(char::is_alphabetic);
        let is_sound = |row: &&Row| {
            let are_entries = row.cells.iter().all(|cell| is_entry(cell));
            row.cells.len() == size && are_entries && !row.cells.iter().all(is_letter)
        };
        // In a larger matrix, a mistake in one row is for `read` to name.
        let sound = matrix.rows.iter().filter(is_sound).count();
        let is_matrix = sound == size || (size > 3 && 2 * sound > size);
        (is_matrix && size > 1).then_some(matrix)
    }

    fn with_names_taken_off(mut rows: Vec<Row<'a>>) -> Option<Self> {
        let mut row_names = Vec::new();
        let mut column_names = Vec::new();
        if let Some(names) = names_on_both_sides(&rows) {
            column_names = names;
            rows.remove(0);
            row_names = take_first_cells(&mut rows);
        } else if has_names_on_top(&rows) {
            column_names = rows.remove(0).cells;
            row_names = column_names.clone();
        } else if rows.len() > 2 && rows.iter().all(|row| row.cells.len() == rows.len() + 1) {
            row_names = take_first_cells(&mut rows);
            if !are_distinct_words(&row_names) {
                return None;
            }
            column_names = row_names.clone();
        }
        Some(Self {
            row_names,
            column_names,
            rows,
        })
    }

    /// Whether its rows could be edges instead: `FROM TO` or `FROM TO COST`.
    pub fn could_be_edges(&self) -> bool {
        let is_node = |cell: &&str| {
            cell.parse::<u32>().is_ok() || cell.len() == 1 && cell.contains(char::is_alphabetic)
        };
        let has_ends = |row: &Row| row.cells.iter().take(2).all(is_node);
        let is_packed = |row: &Row| row.text.len() == row.cells.len();
        self.row_names.is_empty()
            && self.rows.len() <= 3
            && !self.rows.iter().any(is_packed)
            && self.rows.iter().all(has_ends)
    }

    /// Whether, as edges, one would lead from a node to itself, or be there twice.
    pub fn would_be_odd_edges(&self) -> bool {
        let is_twice = |row: &Row| {
            self.rows
                .iter()
                .filter(|other| other.cells[..2] == row.cells[..2])
                .count()
                > 1
        };
        self.rows
            .iter()
            .any(|row| row.cells[0] == row.cells[1] || is_twice(row))
    }

    pub fn has_zero_diagonal(&self) -> bool {
        let mut rows = self.rows.iter().enumerate();
        rows.all(|(place, row)| value(row.cells[place]) == Some(0.0))
    }

    /// The cells off the diagonal.
    fn entries(&self) -> impl Iterator<Item = &'a str> {
        let rows = self.rows.iter().enumerate();
        rows.flat_map(|(own, row)| {
            row.cells[..own]
                .iter()
                .chain(&row.cells[own + 1..])
                .copied()
        })
    }

    /// The number that stands for infinity, such as 99999.
    fn stand_in(&self, builder: &mut Builder) -> Option<f64> {
        let costs = || {
            self.entries()
                .filter_map(value)
                .filter(|cost| cost.is_finite())
        };
        let largest = costs().fold(0.0, f64::max);
        let next = costs().filter(|cost| *cost < largest).fold(0.0, f64::max);
        let is_power_of_ten = |number: f64| number.log10().fract() == 0.0;
        let is_round = is_power_of_ten(largest) || is_power_of_ten(largest + 1.0);
        if largest >= 1e9
            || STAND_INS.contains(&largest)
            || (is_round && largest >= 9999.0 && largest > 10.0 * next)
        {
            return Some(largest);
        }
        let has_other_mark = self
            .entries()
            .any(|cell| is_no_edge(cell) || value(cell) == Some(0.0));
        let is_likely = is_round && largest >= 99.0 && largest > 3.0 * next && !has_other_mark;
        if is_likely {
            let value = largest.to_string();
            builder.note(Note::StandInCouldBeCost { value });
        }
        is_likely.then_some(largest)
    }

    fn check(&self) -> Result<()> {
        let size = self.rows.len();
        for row in &self.rows {
            if row.cells.len() != size {
                bail!(
                    "line {}: this row of the matrix has {} cells, but there are {size} rows; \
                     write 0 where there is no edge",
                    row.line,
                    row.cells.len(),
                    size
                );
            }
            if let Some(cell) = row.cells.iter().find(|cell| !is_entry(cell)) {
                bail!(
                    "line {}: '{}' is not a cost; write a number, or 0 for no edge",
                    row.line,
                    excerpt(cell)
                );
            }
        }
        Ok(())
    }

    pub fn read(&self, builder: &mut Builder) -> Result<()> {
        self.check()?;
        let mut nodes = |names: &[&str]| -> Result<Vec<usize>> {
            let name = |place: usize| {
                names
                    .get(place)
                    .map_or(place.to_string(), |name| (*name).to_owned())
            };
            (0..self.rows.len())
                .map(|place| builder.graph.node(&name(place)))
                .collect()
        };
        let sources = nodes(&self.row_names)?;
        let targets = nodes(&self.column_names)?;
        if self.row_names.is_empty() {
            builder.note(Note::NumberedFromZero);
        }
        let stand_in = self.stand_in(builder);
        let is_edge =
            |cost: &f64| cost.is_finite() && ![0.0, -1.0].contains(cost) && Some(*cost) != stand_in;
        let cost_at =
            |row: usize, column: usize| value(self.rows[row].cells[column]).filter(is_edge);
        let is_mirrored =
            |own: usize| (0..own).all(|other| cost_at(own, other) == cost_at(other, own));
        let both_ways = sources == targets && (0..self.rows.len()).all(is_mirrored);

        let mut marks: Vec<String> = Vec::new();
        for (own, row) in self.rows.iter().enumerate() {
            let first = if both_ways { own } else { 0 };
            for (&to, &cell) in targets.iter().zip(&row.cells).skip(first) {
                let from = sources[own];
                let number = value(cell).filter(|number| number.is_finite() && *number != -1.0);
                if number.is_none() || number == Some(0.0) || number == stand_in {
                    let mark = number.map_or(cell.to_owned(), |number| number.to_string());
                    if from != to && !marks.contains(&mark) && marks.len() < 5 {
                        marks.push(mark);
                    }
                    continue;
                }
                let written = Some(cell).filter(|cell| !cell.eq_ignore_ascii_case("true"));
                let cost = builder
                    .cost(written)
                    .map_err(|error| error.on_line(row.line))?;
                builder.graph.link(Edge {
                    from,
                    to,
                    cost,
                    both_ways,
                })?;
            }
        }
        if marks.len() > 1 && marks.iter().any(|mark| mark == "0") {
            builder.note(Note::ZeroCouldBeCost);
        }
        if !marks.is_empty() {
            builder.note(Note::NoEdge { marks });
        }
        Ok(())
    }
}

/// The cells of each line. A label may stand before a colon or a bar, and a row may be in brackets.
fn rows_of<'a>(lines: &[Line<'a>]) -> Vec<Row<'a>> {
    let mut rows = Block::ruled(lines).rows;
    let count = rows.len();
    let most_have = |separator: char| {
        2 * lines
            .iter()
            .filter(|line| line.text.contains(separator))
            .count()
            > lines.len()
    };
    let has_tabs = most_have('\t');
    let has_decimal_commas = has_tabs || most_have(';');
    let has_several_values = |cell: &&str| {
        cell.contains(' ')
            && cell.split_whitespace().skip(1).all(is_entry)
            && cell.contains(|c: char| c.is_ascii_digit())
    };
    let is_spaced = rows.iter().any(|row| {
        row.cells.iter().skip(1).any(has_several_values)
            || row.cells.first().is_some_and(|cell| cell.contains(": "))
    });
    for row in &mut rows {
        if has_decimal_commas {
            let cells = row.text.split([';', '\t']);
            row.cells = cells.map(|cell| cell.trim_matches([' ', '"'])).collect();
        } else if is_spaced {
            row.cells = row.words().collect();
        }
        if count > 2
            && row.text.len() == count
            && row.text.bytes().all(|byte| b"01".contains(&byte))
        {
            row.cells = (0..count).map(|at| &row.text[at..=at]).collect();
        }
        if row.cells.iter().any(|cell| cell.contains(['[', ']', ':'])) {
            let cells = row.cells.iter().map(|cell| cell.trim_matches(['[', ']']));
            row.cells = cells.filter(|cell| !["", ":"].contains(cell)).collect();
        }
    }
    // Lines are trimmed, so the tabs for empty cells at the end of a named row are gone.
    for row in rows.iter_mut().skip(1).filter(|_| has_tabs) {
        if row.cells.len() < count && row.cells.first().is_some_and(|cell| value(cell).is_none()) {
            row.cells.resize(count, "");
        }
    }
    let has_spare_cell = |row: &Row| row.cells.len() > count && row.cells.last() == Some(&"");
    while count > 1 && rows.iter().all(has_spare_cell) {
        for row in &mut rows {
            row.cells.pop();
        }
    }
    rows
}
