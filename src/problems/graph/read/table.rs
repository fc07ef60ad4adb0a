//! Edges as spreadsheets, pandas and Gephi save them.

use super::builder::{Builder, COST_NAMES, FROM_NAMES, TO_NAMES};
use super::heading::{self, Heading};
use super::heuristic;
use super::note::Note;
use super::outline::sample;
use crate::notation::lines::{self, Cut, Line, Token};
use crate::notation::sheet::{self, Row};
use crate::notation::{self, Result, bail};
use rustc_hash::FxHashSet;
use std::cell::LazyCell;

/// How far down a header may stand below titles.
const HEAD_ROWS: usize = 20;
const DIRECTION_NAMES: &[&str] = &["type", "direction", "directed", "类型", "方向"];
const TWO_WAY: &[&str] = &["undirected", "both", "two-way", "mutual", "无向", "双向"];
/// Columns that say something else about an edge.
const OTHER_NAMES: &[&str] = &[
    "id", "edgeid", "key", "index", "no", "timeset", "name", "编号", "序号",
];
const LIST_NAMES: &[&str] = &[
    "neighbors",
    "neighbours",
    "children",
    "successors",
    "adjacent",
];
const H_NAMES: &[&str] = &["h", "heuristic", "启发值"];

fn is_row(line: &str) -> bool {
    const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];
    let words: Vec<&str> = line.split(' ').collect();
    let has_decimal_comma = line.matches(SEPARATORS).count() == 1
        && matches!(words[..], [_, _, cost] if cost.contains(',') && notation::is_number(&cost.replace(',', ".")));
    let has_attributes = line.ends_with('}');
    if has_decimal_comma
        || has_attributes
        || !line.trim_end_matches([',', ';']).contains(SEPARATORS)
    {
        return false;
    }
    // A separator counts outside quotes and before any arrow.
    let Ok(tokens) = lines::tokens(line, Cut::AtPunctuation) else {
        return true;
    };
    match tokens.iter().position(Token::is_arrow) {
        Some(arrow) => {
            tokens[..arrow].contains(&Token::Comma) && !line.starts_with('(')
                || line.starts_with('|')
        }
        None => {
            tokens.contains(&Token::Comma) && !line.starts_with('(') || line.contains(['\t', '|'])
        }
    }
}

pub(super) fn is_table(body: &[Line]) -> bool {
    let lines = sample(body);
    let rows = lines.iter().filter(|line| is_row(line.text)).count();
    let titles = lines
        .iter()
        .take_while(|line| !is_row(line.text) && !line.text.contains("->"))
        .count();
    rows > 0 && 2 * rows >= lines.len() - titles
}

/// Which column holds what.
struct Columns {
    from: usize,
    to: usize,
    cost: Option<usize>,
    direction: Option<usize>,
    /// Whether the direction's column answers `directed?` with yes or no.
    is_yes_or_no: bool,
    /// Whether a cell in `to` lists several neighbours.
    has_lists: bool,
    width: usize,
}

fn filled(row: &Row) -> usize {
    row.cells.iter().filter(|cell| !cell.is_empty()).count()
}

fn is_numeric(row: &Row, column: usize) -> bool {
    row.cell(column)
        .starts_with(|c: char| c.is_ascii_digit() || "-.+".contains(c))
}

/// The header among the first rows. `left` is the table's first column.
fn header<'a>(rows: &[&'a Row], left: usize) -> Option<&'a Row> {
    let has_no_number = |row: &Row| row.cells.iter().all(|cell| notation::number(cell).is_err());
    let names_ends = |row: &&&Row| {
        row.column(FROM_NAMES).is_some() && row.column(TO_NAMES).is_some() && has_no_number(row)
    };
    if let Some(header) = rows.iter().find(names_ends) {
        return Some(header);
    }
    // Other headings show by standing above numbers, and by naming no node.
    let (first, below) = rows.split_first()?;
    let tops_numbers = |column| {
        !first.cell(column).is_empty()
            && !below.is_empty()
            && below.iter().all(|row| is_numeric(row, column))
    };
    let is_node = |column| {
        below
            .iter()
            .any(|row| row.cells.iter().any(|cell| cell == first.cell(column)))
    };
    let has_words = has_no_number(first)
        && (tops_numbers(left) || tops_numbers(left + 2))
        && !is_node(left)
        && !is_node(left + 1);
    let has_lists = first.column(LIST_NAMES) == Some(left + 1);
    (first.column(COST_NAMES) == Some(left + 2) || has_words || has_lists).then_some(first)
}

impl Columns {
    fn without_header(left: usize) -> Self {
        Self {
            from: left,
            to: left + 1,
            cost: Some(left + 2),
            direction: None,
            is_yes_or_no: false,
            has_lists: false,
            width: left + 3,
        }
    }

    fn of(builder: &mut Builder, header: &Row, rows: &[&Row], left: usize) -> Result<Self> {
        let ends = header.column(FROM_NAMES).zip(header.column(TO_NAMES));
        let (from, to) = ends.unwrap_or((left, left + 1));
        let direction = header.column(DIRECTION_NAMES);
        if let Some(h) = header.column(H_NAMES) {
            let heading = header.cell(h).to_owned();
            builder.note(Note::IgnoredColumn { heading });
        }
        let below = || rows.iter().filter(|row| row.line > header.line);
        let could_hold_costs = |column: &usize| {
            let alone = Row {
                line: 0,
                cells: vec![header.cell(*column).to_owned()],
            };
            let is_other = [OTHER_NAMES, DIRECTION_NAMES, H_NAMES]
                .iter()
                .any(|names| alone.column(names).is_some());
            *column != from
                && *column != to
                && !is_other
                && !alone.cell(0).is_empty()
                && below().any(|row| is_numeric(row, *column))
        };
        let others: Vec<usize> = (0..header.cells.len()).filter(could_hold_costs).collect();
        let cost = match (header.column(COST_NAMES), &others[..]) {
            (Some(cost), _) | (None, &[cost]) => Some(cost),
            (None, []) => None,
            _ => bail!(
                "line {}: no column is headed 'cost'; rename the one that holds the costs",
                header.line
            ),
        };
        builder.note(match cost {
            Some(cost) => Note::CostColumn {
                heading: notation::excerpt(header.cell(cost)),
            },
            None => Note::NoCostColumn,
        });
        Ok(Self {
            from,
            to,
            cost,
            direction,
            is_yes_or_no: direction.is_some() && direction == header.column(&["directed"]),
            has_lists: header.column(LIST_NAMES) == Some(to) && cost.is_none(),
            width: header.cells.len(),
        })
    }

    fn read_edge(&self, builder: &mut Builder, row: &Row) -> Result<()> {
        let from = unguarded(row.cell(self.from));
        let to = unguarded(row.cell(self.to));
        if self.has_lists {
            builder.graph.node(from)?;
            let is_spaced = !to.contains([',', ';'])
                && filled(row) == 2
                && to.split(' ').all(|name| name.len() <= 3);
            let cells = row.cells.iter().skip(self.to);
            let names =
                cells.flat_map(|cell| cell.split(|c| ",;".contains(c) || is_spaced && c == ' '));
            let mut names = names.map(str::trim).filter(|name| !name.is_empty());
            return names.try_for_each(|to| builder.connect(from, to, None, false));
        }
        if from.is_empty() || to.is_empty() {
            bail!("an edge needs both ends; write from,to,cost");
        }
        if row
            .cells
            .iter()
            .skip(self.width)
            .any(|cell| !cell.is_empty())
        {
            bail!(
                "there are more cells than from,to,cost; put a decimal comma in quotes, or add a \
                 header"
            );
        }
        let both_ways = self.direction.is_some_and(|column| {
            let direction = row.cell(column).to_lowercase();
            TWO_WAY.contains(&&*direction)
                || self.is_yes_or_no && ["false", "no", "0"].contains(&&*direction)
        });
        let cost = self.cost.map(|column| row.cell(column));
        builder.connect(from, to, cost.filter(|cost| !cost.is_empty()), both_ways)
    }
}

/// A name without the apostrophe that keeps a spreadsheet from running it as a formula.
fn unguarded(name: &str) -> &str {
    let guarded = name
        .strip_prefix('\'')
        .filter(|rest| rest.starts_with(['=', '+', '-', '@']));
    guarded.unwrap_or(name)
}

/// A row such as `start: S` as one line of text.
fn heading_text(row: &Row) -> Option<String> {
    let text = row.cell(0);
    Heading::of(Line {
        number: row.line,
        text,
    })?;
    let line = row.cells.join(",");
    let (key, rest) = line.split_once(':').unwrap_or((&line, ""));
    let colon = if key.len() < line.len() { ":" } else { "" };
    Some(format!(
        "{}{colon}{}",
        key.trim_end_matches(','),
        rest.trim_matches(',')
    ))
}

pub(super) fn read(builder: &mut Builder, text: &str) -> Result<()> {
    let separator = sheet::separator(text);
    // A row that begins with # is a comment, unless another row has that name further along.
    let hashed_names: LazyCell<FxHashSet<String>, _> = LazyCell::new(|| {
        let later_cells = sheet::rows(text, separator)
            .flatten()
            .flat_map(|row| row.cells.into_iter().skip(1));
        later_cells.filter(|cell| cell.starts_with('#')).collect()
    });
    let is_comment = |row: &Row| {
        let first = row.cell(0);
        let is_name = |rest: &str| {
            hashed_names.contains(first)
                || rest.parse::<u32>().is_ok() && filled(row) > 1 && !is_numeric(row, 1)
        };
        first.strip_prefix('#').is_some_and(|rest| !is_name(rest)) || first.starts_with("% ")
    };
    let rows = || sheet::rows(text, separator).filter(|row| !row.as_ref().is_ok_and(is_comment));

    let head: Vec<Row> = rows().take(HEAD_ROWS).collect::<Result<_>>()?;
    let table = head.iter().filter(|row| heading_text(row).is_none());
    let table = table.skip_while(|row| filled(row) < 2);
    let table: Vec<&Row> = table
        .take_while(|row| heuristic::Columns::of(row).is_none() || row.column(TO_NAMES).is_some())
        .collect();
    let Some(first) = table.first() else {
        bail!("there are no edges; write rows of from,to,cost");
    };
    if filled(first) == 2
        && first.column(FROM_NAMES).is_some()
        && first.column(COST_NAMES).is_some()
    {
        bail!(
            "line {}: no column is headed 'to'; write rows of from,to,cost",
            first.line
        );
    }
    let left = first
        .cells
        .iter()
        .take_while(|cell| cell.is_empty())
        .count();
    let header = header(&table, left);
    let columns = match header {
        Some(header) => Columns::of(builder, header, &table, left)?,
        None => Columns::without_header(left),
    };
    let first_line = header.map_or(first.line, |header| header.line + 1);

    let mut heading_lines = Vec::new();
    let mut estimates: Option<heuristic::Columns> = None;
    for row in rows() {
        let row = row?;
        let is_header = header.is_some_and(|header| header.cells == row.cells);
        let outcome = if let Some(text) = heading_text(&row) {
            heading_lines.push((row.line, text));
            Ok(())
        } else if row.line < first_line
            || is_header
            || filled(&row) == 1 && lines::is_end_marker(row.cell(left))
        {
            Ok(())
        } else if let Some(estimates) = &estimates {
            builder
                .graph
                .set_h(row.cell(estimates.node), row.cell(estimates.h))
        } else if !is_numeric(&row, columns.to)
            && row.cell(left + 2).is_empty()
            && let Some(below) = heuristic::Columns::of(&row)
        {
            builder.note(Note::HeuristicFromLine { line: row.line });
            estimates = Some(below);
            Ok(())
        } else {
            columns.read_edge(builder, &row)
        };
        outcome.map_err(|error| error.on_line(row.line))?;
    }
    let lines = heading_lines.iter().map(|(number, text)| Line {
        number: *number,
        text,
    });
    let headings: Vec<Heading> = lines.filter_map(Heading::of).collect();
    heading::apply_all(&mut builder.graph, &headings)
}
