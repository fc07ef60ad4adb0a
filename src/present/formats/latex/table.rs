//! Tables in LaTeX, with wide columns wrapped to fit the page. Widths are in characters.

use super::escape::escaped;
use crate::present::Table;
use crate::present::formats::chinese;
use crate::text::{joined, width};

const PAGE_WIDTH: f64 = 84.0;
/// The same in `\footnotesize`, which a table takes if it must wrap.
const SMALL_PAGE_WIDTH: f64 = 100.0;
/// The space between two columns.
const PADDING: f64 = 2.5;
/// Capitals and signs are wider than the average character, by up to this factor.
const WIDE_LETTERS: f64 = 1.3;

/// A longer table must be able to break across pages.
const MAX_UNBROKEN_ROWS: usize = 12;

pub(super) fn write(table: &Table) -> String {
    let columns = 0..table.header.len();
    let natural: Vec<f64> = columns.map(|column| natural_width(table, column)).collect();
    if natural.iter().sum::<f64>() <= PAGE_WIDTH {
        unwrapped(table)
    } else {
        wrapped(table, &shared_out(&natural))
    }
}

fn natural_width(table: &Table, column: usize) -> f64 {
    let widths = table.rows.iter().map(|row| width(&row[column]));
    widths.fold(width(&table.header[column]), usize::max) as f64 + PADDING
}

fn unwrapped(table: &Table) -> String {
    let alignment = |column| if table.is_numeric(column) { 'r' } else { 'l' };
    let types: String = (0..table.header.len()).map(alignment).collect();
    let is_long = table.rows.len() > MAX_UNBROKEN_ROWS;
    environment(table, &types, is_long, |cell, _column| escaped(cell))
}

fn wrapped(table: &Table, widths: &[f64]) -> String {
    let mut types = String::new();
    for (column, width) in widths.iter().enumerate() {
        let ragged = if table.is_numeric(column) {
            "raggedleft"
        } else {
            "raggedright"
        };
        // Rounded down, so that the columns never add up to more than the line.
        let share = (1000.0 * width / SMALL_PAGE_WIDTH).floor() / 1000.0;
        types += &format!(
            ">{{\\{ragged}\\arraybackslash}}p{{\\dimexpr{share}\\linewidth-2\\tabcolsep}}"
        );
    }
    let cell = |text: &str, column: usize| breakable(text, widths[column] - PADDING);
    format!(
        "{{\\footnotesize\n{}}}\n",
        environment(table, &types, true, cell)
    )
}

/// Narrow columns get all that they need, and the wide ones share the rest equally.
fn shared_out(natural: &[f64]) -> Vec<f64> {
    let mut narrowest_first: Vec<usize> = (0..natural.len()).collect();
    narrowest_first.sort_by(|a, b| natural[*a].total_cmp(&natural[*b]));
    let mut widths = vec![0.0; natural.len()];
    let mut room = SMALL_PAGE_WIDTH;
    for (served, column) in narrowest_first.into_iter().enumerate() {
        let fair_share = room / (natural.len() - served) as f64;
        let needed = (natural[column] - PADDING) * WIDE_LETTERS + PADDING;
        widths[column] = needed.min(fair_share);
        room -= widths[column];
    }
    widths
}

/// TeX prints a word that is too long over the next column, unless it may break anywhere.
fn breakable(text: &str, room: f64) -> String {
    let word = |word: &str| {
        // TeX breaks Chinese by itself, and knows where it may.
        let longest = word.split(chinese::is_wide).map(width).max().unwrap_or(0);
        if longest as f64 <= (room / WIDE_LETTERS).round() {
            return escaped(word);
        }
        let symbols = word.chars().map(|symbol| escaped(&symbol.to_string()));
        joined(symbols, "\\penalty500{}")
    };
    joined(text.split(' ').map(word), " ")
}

fn environment(
    table: &Table,
    types: &str,
    is_long: bool,
    cell: impl Fn(&str, usize) -> String,
) -> String {
    let row = |cells: &[String]| {
        let cells = cells
            .iter()
            .enumerate()
            .map(|(column, text)| cell(text, column));
        format!("{} \\\\\n", joined(cells, " & "))
    };
    let name = if is_long { "longtable" } else { "tabular" };
    let mut text = format!("\\begin{{{name}}}{{{types}}}\n");
    text += &row(&table.header);
    text += if is_long {
        "\\hline\\noalign{\\smallskip}\\endhead\n"
    } else {
        "\\hline\n"
    };
    for cells in &table.rows {
        text += &row(cells);
    }
    text + &format!("\\end{{{name}}}\n")
}
