//! CSV that is safe to open in a spreadsheet.

use super::{Block, Table, figures_in};
use crate::notation::{Result, error, printable};
use crate::present::draw::Figure;

/// A file holds one table, so this writes the last kind in the document: the most detailed.
pub(super) fn write(document: &[Block]) -> Result<String> {
    let mut tables: Vec<Table> = document
        .iter()
        .filter_map(|block| {
            if let Block::Table(table) = block {
                Some(table.clone())
            } else {
                None
            }
        })
        .collect();
    if tables.is_empty() || matches!(document.last(), Some(Block::Figure(_))) {
        tables = figures_in(document).map(edges).collect();
    }
    let header = tables
        .last()
        .ok_or_else(|| error!("this result has no table; choose markdown or latex"))?
        .header
        .clone();
    tables.retain(|table| table.header == header);
    let mut writer = csv::Writer::from_writer(Vec::new());
    let mut put = |source: &str, row: &[String]| {
        let source = (tables.len() > 1).then_some(source);
        writer
            .write_record(
                source
                    .into_iter()
                    .chain(row.iter().map(String::as_str))
                    .map(inert),
            )
            .map_err(|cause| error!("{cause}"))
    };
    put("algorithm", &header)?;
    tables.iter().try_for_each(|table| {
        table
            .rows
            .iter()
            .try_for_each(|row| put(&table.source, row))
    })?;
    Ok(
        String::from_utf8_lossy(&writer.into_inner().map_err(|cause| error!("{cause}"))?)
            .into_owned(),
    )
}

fn edges(figure: &Figure) -> Table {
    let name = |node: usize| figure.nodes[node].lines.join(" ").trim().to_owned();
    Table::new(
        ["from", "to", "label"],
        figure
            .edges
            .iter()
            .map(|edge| vec![name(edge.from), name(edge.to), edge.label.clone()]),
    )
}

/// An apostrophe in front keeps a spreadsheet from running a cell as a formula.
fn inert(cell: &str) -> String {
    let cell = printable(cell);
    let is_number = cell.strip_prefix('-').is_some_and(|rest| {
        !rest.is_empty() && rest.chars().all(|c| c.is_ascii_digit() || c == '.')
    });
    if cell
        .trim_start()
        .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
        && !is_number
    {
        format!("'{cell}")
    } else {
        cell.into_owned()
    }
}
