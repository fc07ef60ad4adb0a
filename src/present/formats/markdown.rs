//! Markdown, with tables as GitHub reads them.

use crate::present::{Block, Table};
use crate::text::joined;

const FIGURE_WIDTH: usize = 120;
const MARKUP: &str = "\\`*_[]<>|#~&$";
const SHORTEST_FENCE: usize = 3;

pub(super) fn write(document: &[Block]) -> String {
    joined(document.iter().map(block), "\n")
}

fn block(block: &Block) -> String {
    match block {
        Block::Heading(words) => format!("## {}\n", escaped(words)),
        Block::Text(words) => format!("{}\n", paragraph(words)),
        Block::Code(lines) => fenced(lines),
        Block::Boards(group) => fenced(&group.text),
        Block::AnswerBox { label, lines } => {
            let room = "| &nbsp; |\n".repeat(*lines);
            format!("| {} |\n|---|\n{room}", escaped(label))
        }
        Block::PageBreak => "<div style=\"break-before: page\"></div>\n".into(),
        Block::Table(rows) => table(rows),
        Block::Figure(figure) => fenced(&figure.text(FIGURE_WIDTH)),
    }
}

fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for symbol in text.replace('\n', " ").chars() {
        if MARKUP.contains(symbol) {
            escaped.push('\\');
        }
        escaped.push(symbol);
    }
    escaped
}

/// A line that begins like a list item must not become one.
fn paragraph(text: &str) -> String {
    let mut text = escaped(text.trim_start());
    let after_digits = text.find(|c: char| !c.is_ascii_digit()).unwrap_or(0);
    if text[after_digits..].starts_with(['-', '+', '=', '.', ')']) {
        text.insert(after_digits, '\\');
    }
    text
}

/// The fence is longer than any run of backticks inside it.
fn fenced(lines: &str) -> String {
    let runs = lines.split(|c| c != '`').map(str::len);
    let longest_run = runs.max().unwrap_or(0);
    let fence = "`".repeat(SHORTEST_FENCE.max(longest_run + 1));
    format!("{fence}text\n{}\n{fence}\n", lines.trim_end())
}

fn table(table: &Table) -> String {
    let mut text = row(&table.header);
    for column in 0..table.header.len() {
        text += if table.is_numeric(column) {
            "|--:"
        } else {
            "|---"
        };
    }
    text += "|\n";
    for cells in &table.rows {
        text += &row(cells);
    }
    text
}

fn row(cells: &[String]) -> String {
    let cells = cells.iter().map(|cell| escaped(cell));
    format!("| {} |\n", joined(cells, " | "))
}
