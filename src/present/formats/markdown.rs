//! Markdown, with tables as GitHub reads them.

use super::{Block, Table};
use crate::text::joined;

const FIGURE_WIDTH: usize = 120;

pub(super) fn write(document: &[Block]) -> String {
    let block = |block: &Block| match block {
        Block::Heading(words) => format!("## {}\n", escaped(words)),
        Block::Text(words) => format!("{}\n", paragraph(words)),
        Block::Code(lines) => fenced(lines),
        Block::Table(rows) => table(rows),
        Block::Figure(figure) => fenced(&figure.text(FIGURE_WIDTH)),
    };
    joined(document.iter().map(block), "\n")
}

fn escaped(text: &str) -> String {
    let escape = |c: char| {
        if "\\`*_[]<>|#~&$".contains(c) {
            format!("\\{c}")
        } else {
            c.to_string()
        }
    };
    text.replace('\n', " ").chars().map(escape).collect()
}

/// A line that begins like a list item must not become one.
fn paragraph(text: &str) -> String {
    let text = escaped(text.trim_start());
    let (digits, rest) = text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(0));
    if rest.starts_with(['-', '+', '=', '.', ')']) {
        format!("{digits}\\{rest}")
    } else {
        text
    }
}

fn fenced(lines: &str) -> String {
    let fence = "`".repeat(lines.split(|c| c != '`').map(str::len).fold(2, usize::max) + 1);
    format!("{fence}text\n{}\n{fence}\n", lines.trim_end())
}

fn table(table: &Table) -> String {
    let line = |cells: &Vec<String>| {
        format!(
            "| {} |\n",
            joined(cells.iter().map(|cell| escaped(cell)), " | ")
        )
    };
    let rule = joined(
        (0..table.header.len()).map(|column| {
            if table.is_numeric(column) {
                "--:"
            } else {
                "---"
            }
        }),
        "|",
    );
    format!(
        "{}|{rule}|\n{}",
        line(&table.header),
        joined(table.rows.iter().map(line), "")
    )
}
