//! Tables in LaTeX, with wide columns wrapped to fit the page.

use super::escape::escaped;
use crate::present::Table;
use crate::text::{joined, width};

// Widths, in characters.
const PAGE_WIDTH: f64 = 84.0;
const PADDING: usize = 2;
/// A column up to this width never wraps.
const NARROW: f64 = 14.0;

// Shares of a line.
const TABLE_SHARE: f64 = 0.9;
const LEAST_COLUMN_SHARE: f64 = 0.1;

/// A longer table can break across pages, but needs a second run to line its header up.
const MAX_UNBROKEN_ROWS: usize = 12;

pub(super) fn write(table: &Table) -> String {
    let is_long = table.rows.len() > MAX_UNBROKEN_ROWS;
    let environment = if is_long { "longtable" } else { "tabular" };
    let mut text = format!("\\begin{{{environment}}}{{{}}}\n", column_types(table));
    text += &row(&table.header);
    text += if is_long {
        "\\hline\\endhead\n"
    } else {
        "\\hline\n"
    };
    for cells in &table.rows {
        text += &row(cells);
    }
    text + &format!("\\end{{{environment}}}\n")
}

fn row(cells: &[String]) -> String {
    let cells = cells.iter().map(|cell| escaped(cell));
    format!("{} \\\\\n", joined(cells, " & "))
}

/// If the table is too wide, its wide columns share what the narrow ones leave.
fn column_types(table: &Table) -> String {
    let columns = 0..table.header.len();
    let widths: Vec<f64> = columns.map(|column| natural_width(table, column)).collect();
    let total: f64 = widths.iter().sum();
    let narrow: f64 = widths.iter().filter(|width| **width <= NARROW).sum();
    let share_left = TABLE_SHARE - narrow / PAGE_WIDTH;
    let mut types = String::new();
    for (column, width) in widths.into_iter().enumerate() {
        if width > NARROW && total > PAGE_WIDTH {
            let share = (width / (total - narrow) * share_left).max(LEAST_COLUMN_SHARE);
            types += &format!("p{{{share:.2}\\linewidth}}");
        } else if table.is_numeric(column) {
            types.push('r');
        } else {
            types.push('l');
        }
    }
    types
}

fn natural_width(table: &Table, column: usize) -> f64 {
    let widths = table.rows.iter().map(|row| width(&row[column]));
    let widest = widths.fold(width(&table.header[column]), usize::max);
    ((widest + PADDING) as f64).min(PAGE_WIDTH)
}
