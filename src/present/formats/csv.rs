//! CSV that is safe to open in a spreadsheet.

use super::figures::figures_in;
use crate::notation::{Result, bail, error, printable};
use crate::present::draw::{Edge, Figure};
use crate::present::{Block, Table};
use std::borrow::Cow;

/// A spreadsheet takes a cell that begins with one of these for a formula.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// A file holds one table, so this writes the last kind in the document: the most detailed.
pub(super) fn write(document: &[Block]) -> Result<String> {
    let mut tables = tables_in(document);
    let Some(last) = tables.last() else {
        bail!("this result has no table; choose markdown or latex");
    };
    let header = last.header.clone();
    tables.retain(|table| table.header == header);
    let bytes = write_joined(&header, &tables).map_err(|cause| error!("{cause}", cause))?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// The document's tables, or its figures as tables if it has none or ends with a figure.
fn tables_in(document: &[Block]) -> Vec<Cow<'_, Table>> {
    let mut tables = Vec::new();
    for block in document {
        if let Block::Table(table) = block {
            tables.push(Cow::Borrowed(table));
        }
    }
    if tables.is_empty() || matches!(document.last(), Some(Block::Figure(_))) {
        return figures_in(document)
            .map(edge_table)
            .map(Cow::Owned)
            .collect();
    }
    tables
}

fn edge_table(figure: &Figure) -> Table {
    let name = |node: usize| figure.nodes[node].lines.join(" ").trim().to_owned();
    let row = |edge: &Edge| vec![name(edge.from), name(edge.to), edge.label.clone()];
    Table::new(["from", "to", "label"], figure.edges.iter().map(row))
}

/// Where there are several tables, a first column says which one each row is from.
fn write_joined(header: &[String], tables: &[Cow<Table>]) -> csv::Result<Vec<u8>> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    let mut write_row = |source: &str, row: &[String]| {
        if tables.len() > 1 {
            writer.write_field(inert(source))?;
        }
        writer.write_record(row.iter().map(|cell| inert(cell)))
    };
    write_row("algorithm", header)?;
    for table in tables {
        for row in &table.rows {
            write_row(&table.source, row)?;
        }
    }
    Ok(writer.into_inner().map_err(|cause| cause.into_error())?)
}

/// An apostrophe in front keeps a spreadsheet from running a cell as a formula.
fn inert(cell: &str) -> String {
    let cell = printable(cell);
    if cell.trim_start().starts_with(FORMULA_SIGNS) && !is_negative_number(&cell) {
        format!("'{cell}")
    } else {
        cell.into_owned()
    }
}

fn is_negative_number(cell: &str) -> bool {
    let Some(digits) = cell.strip_prefix('-') else {
        return false;
    };
    !digits.is_empty() && digits.chars().all(|c| c.is_ascii_digit() || c == '.')
}
