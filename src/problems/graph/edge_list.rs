//! Graphs and heuristics as spreadsheets save them.

use super::GraphDescription;
use super::plain::{apply_all, arrow_in, heading};
use crate::notation::sheet::{self, Row};
use crate::notation::{self, Result, bail, content_lines};

const FROM: &[&str] = &[
    "from", "source", "src", "start", "origin", "tail", "fromnode", "node1",
];
const TO: &[&str] = &[
    "to",
    "target",
    "dst",
    "destination",
    "dest",
    "end",
    "head",
    "tonode",
    "node2",
];
const COST: &[&str] = &["cost", "weight", "distance", "length", "km"];
/// How far down a header may stand below titles.
const HEAD_ROWS: usize = 20;

pub(super) fn is_csv(text: &str) -> bool {
    let is_row = |line: &str| {
        let last_word = line.rsplit(' ').next().unwrap_or("");
        let has_decimal_comma = line.matches(',').count() == 1
            && line.split(' ').count() == 3
            && notation::number(last_word).is_ok();
        line.trim_end_matches([',', ';'])
            .contains([',', ';', '\t', '|'])
            && !has_decimal_comma
            && arrow_in(line).is_none_or(|arrow| {
                line.split(arrow).next().is_some_and(|before| {
                    // A comma inside quotes is part of a name.
                    let mut unquoted = before.split('"').step_by(2);
                    unquoted.any(|part| part.contains([',', ';']))
                })
            })
    };
    let lines: Vec<&str> = content_lines(text)
        .map(|(_, line)| line)
        .filter(|line| heading(line).is_none())
        .take(40)
        .collect();
    let rows = lines.iter().filter(|line| is_row(line)).count();
    rows > 0
        && 2 * rows
            >= lines
                .iter()
                .skip_while(|line| !is_row(line) && arrow_in(line).is_none())
                .count()
}

fn filled(row: &Row) -> usize {
    row.cells.iter().filter(|cell| !cell.is_empty()).count()
}

pub(super) fn read(graph: &mut GraphDescription, text: &str) -> Result<()> {
    let separator = sheet::separator(text);
    let rows = || {
        sheet::rows(text, separator)
            .filter(|row| !row.as_ref().is_ok_and(|row| row.cell(0).starts_with('#')))
    };
    let head: Vec<Row> = rows().take(HEAD_ROWS).collect::<Result<_>>()?;
    let table: Vec<&Row> = head
        .iter()
        .filter(|row| heading(row.cell(0)).is_none())
        .skip_while(|row| filled(row) < 2)
        .collect();
    let Some(first) = table.first() else {
        bail!("there are no edges; write rows of from,to,cost")
    };
    let left = first
        .cells
        .iter()
        .take_while(|cell| cell.is_empty())
        .count();
    let has_no_cost = |row: &Row| COST.contains(&&*row.cell(left + 2).to_lowercase());
    let is_header = |row: &&&Row| {
        row.column(FROM).is_some()
            && row.column(TO).is_some()
            && row.cells.iter().all(|cell| notation::number(cell).is_err())
    };
    let header = table
        .iter()
        .find(is_header)
        .or(Some(first).filter(|row| has_no_cost(row)));
    let (mut columns, mut width, mut first_line) =
        ([left, left + 1, left + 2], left + 3, first.line);
    if let Some(header) = header {
        let [from, to] = [
            header.column(FROM).unwrap_or(left),
            header.column(TO).unwrap_or(left + 1),
        ];
        let others: Vec<usize> = (0..header.cells.len())
            .filter(|at| ![from, to].contains(at) && !header.cell(*at).is_empty())
            .collect();
        let cost = header
            .column(COST)
            .or(others.first().copied().filter(|_| others.len() == 1));
        if cost.is_none() && !others.is_empty() {
            bail!(
                "line {}: no column is headed 'cost'; rename the one that holds the costs",
                header.line
            );
        }
        (columns, width, first_line) = (
            [from, to, cost.unwrap_or(usize::MAX)],
            header.cells.len(),
            header.line + 1,
        );
    }
    let mut headings = Vec::new();
    for row in rows() {
        let row = row?;
        if heading(row.cell(0)).is_some() {
            let line = row.cells.join(",");
            headings.extend(
                heading(line.trim_end_matches(','))
                    .map(|(kind, rest)| (row.line, (kind, rest.to_owned()))),
            );
        } else if row.line >= first_line && header.is_none_or(|header| header.cells != row.cells) {
            read_edge(graph, &row, columns, width).map_err(|error| error.on_line(row.line))?;
        }
    }
    apply_all(graph, &headings)
}

fn read_edge(
    graph: &mut GraphDescription,
    row: &Row,
    columns: [usize; 3],
    width: usize,
) -> Result<()> {
    let [from, to, cost] = columns.map(|column| row.cell(column));
    if from.is_empty() || to.is_empty() {
        bail!("an edge needs both ends; write from,to,cost");
    }
    if row.cells.iter().skip(width).any(|cell| !cell.is_empty()) {
        bail!(
            "there are more cells than from,to,cost; put a decimal comma in quotes, or add a header"
        );
    }
    graph.connect(from, to, Some(cost).filter(|cost| !cost.is_empty()), false)
}

/// Rows of a node and its h, under any titles and header.
pub(super) fn read_h(graph: &mut GraphDescription, text: &str) -> Result<()> {
    let (mut read_any, mut first_fault) = (false, None);
    let mut columns = None;
    for row in sheet::rows(text, sheet::separator(text)) {
        let row = row?;
        let header = row
            .column(&["node", "name", "state", "city"])
            .zip(row.column(&["h", "heuristic", "estimate"]));
        if header.is_some() && !read_any {
            columns = header;
            continue;
        }
        let cells: Vec<&str> = match columns {
            Some((node, h)) => vec![row.cell(node), row.cell(h)],
            None => row
                .cells
                .iter()
                .map(String::as_str)
                .filter(|cell| !cell.is_empty())
                .collect(),
        };
        let (name, value) = match cells[..] {
            [line, ..] if line.starts_with('#') => continue,
            [line] => line.rsplit_once(' ').unwrap_or((line, "")),
            [name, value] => (name, value),
            _ => bail!("line {}: write one node and its h a line", row.line),
        };
        let is_title = !read_any
            && graph.find(name).is_err()
            && (cells.len() == 1 || notation::number(value).is_err());
        match graph
            .set_h(name, value)
            .map_err(|error| error.on_line(row.line))
        {
            Ok(()) => read_any = true,
            Err(error) if is_title => first_fault = first_fault.or(Some(error)),
            Err(error) => return Err(error),
        }
    }
    if read_any {
        Ok(())
    } else {
        Err(first_fault.unwrap_or_else(|| notation::error!("there are no values of h in it")))
    }
}
