//! The forms that benchmark graphs are published in: DIMACS and Matrix Market.

use super::builder::Builder;
use super::counted::{add_unlinked, require_count, words};
use crate::notation::lines::{self, Line, whole_numbers};
use crate::notation::{Result, bail, excerpt, is_number};

/// DIMACS's problem line.
struct Header {
    line: usize,
    nodes: usize,
    edges: usize,
}

/// Whether the first line that is no comment is a DIMACS problem line: `p sp 3 2`.
pub(super) fn is_dimacs(body: &[Line]) -> bool {
    let mut lines = body.iter().map(|line| words(line.text));
    let first = lines.find(|words| words.first() != Some(&"c"));
    matches!(first.as_deref(), Some(["p", _, nodes, edges]) if is_number(nodes) && is_number(edges))
}

pub(super) fn read_dimacs(builder: &mut Builder, body: &[Line]) -> Result<()> {
    let mut header = None;
    for line in body {
        let outcome = match words(line.text)[..] {
            ["c" | "n", ..] => Ok(()),
            ["p", _, nodes, edges] if header.is_none() => {
                header = Some(Header {
                    line: line.number,
                    nodes: nodes.parse().unwrap_or(0),
                    edges: edges.parse().unwrap_or(0),
                });
                Ok(())
            }
            [kind @ ("a" | "e"), from, to, ref cost @ ..] if cost.len() < 2 => {
                builder.connect(from, to, cost.first().copied(), kind == "e")
            }
            _ => bail!(
                "line {}: expected 'a FROM TO COST' or 'e FROM TO'",
                line.number
            ),
        };
        outcome.map_err(|error| error.on_line(line.number))?;
    }
    let Some(Header {
        line,
        nodes,
        edges: stated,
    }) = header
    else {
        return Ok(());
    };
    // Files of two-way edges list each once or twice, and count either.
    if builder.graph.edges.iter().all(|edge| !edge.both_ways) {
        require_count(line, stated, builder.graph.edges.len())?;
    }
    add_unlinked(builder, nodes, line)
}

pub(super) fn read_matrix_market(builder: &mut Builder, text: &str) -> Result<()> {
    let mut lines = lines::numbered(text).filter(|line| !line.text.trim().is_empty());
    let banner = lines
        .next()
        .map_or(String::new(), |line| line.text.to_lowercase());
    if !banner.contains("coordinate") || banner.contains("complex") || banner.contains("skew") {
        bail!(
            "line 1: of Matrix Market's forms only 'coordinate' with real costs is read; save the matrix as a sparse one"
        );
    }
    let both_ways = banner.contains("symmetric");
    let mut lines = lines.filter(|line| !line.text.starts_with('%'));
    let header = lines.next().unwrap_or(Line {
        number: 2,
        text: "",
    });
    let Some(&[rows, columns, entries]) = whole_numbers(header.text).as_deref() else {
        bail!(
            "line {}: expected Matrix Market's 'ROWS COLUMNS ENTRIES'",
            header.number
        );
    };
    if rows != columns {
        bail!(
            "line {}: the matrix is {rows}x{columns}, but a graph's is square",
            header.number,
            rows,
            columns
        );
    }
    for line in lines {
        let [from, to, ref cost @ ..] = words(line.text)[..] else {
            bail!(
                "line {}: '{}' is not 'ROW COLUMN COST'",
                line.number,
                excerpt(line.text)
            );
        };
        let outcome = builder.connect(from, to, cost.first().copied(), both_ways);
        outcome.map_err(|error| error.on_line(line.number))?;
    }
    require_count(header.number, entries, builder.graph.edges.len())?;
    add_unlinked(builder, rows, header.number)
}
