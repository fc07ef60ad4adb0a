//! Plain text for a terminal.

use super::{Block, Table};
use crate::text::{padded, width, wrapped};

pub(super) fn write(document: &[Block], columns: usize) -> String {
    let mut text = String::new();
    for (index, block) in document.iter().enumerate() {
        let follows_on = index == 0
            || matches!(
                (&document[index - 1], block),
                (Block::Heading(_) | Block::Text(_), Block::Text(_))
            );
        text += if follows_on { "" } else { "\n" };
        text += &match block {
            Block::Heading(words) | Block::Text(words) => wrapped(words, columns).join("\n"),
            Block::Code(lines) => lines.trim_end().to_owned(),
            Block::Table(table) => lines(table, columns).join("\n"),
            Block::Figure(figure) => figure.text(columns),
        };
        text.push('\n');
    }
    text
}

/// The table's lines. Its widest columns wrap until it fits.
pub(crate) fn lines(table: &Table, columns: usize) -> Vec<String> {
    let all = || std::iter::once(&table.header).chain(&table.rows);
    let count = table.header.len();
    let mut widths: Vec<usize> = (0..count)
        .map(|column| {
            all()
                .map(|row| width(&row[column]).min(columns))
                .max()
                .unwrap_or(0)
        })
        .collect();
    while widths.iter().sum::<usize>() + 2 * count > columns + 2 {
        let Some(widest) = widths.iter_mut().max().filter(|widest| **widest > 10) else {
            break;
        };
        *widest -= 1;
    }
    let numeric: Vec<bool> = (0..count).map(|column| table.is_numeric(column)).collect();
    let mut lines = Vec::new();
    for row in all() {
        let cells: Vec<Vec<String>> = row
            .iter()
            .zip(&widths)
            .map(|(cell, limit)| fold(cell, *limit))
            .collect();
        for line in 0..cells.iter().map(Vec::len).max().unwrap_or(0) {
            let cell = |column: usize| match cells[column].get(line).map_or("", String::as_str) {
                text if numeric[column] => format!("{text:>0$}", widths[column]),
                text => padded(text, widths[column]),
            };
            lines.push(
                (0..count)
                    .map(cell)
                    .collect::<Vec<_>>()
                    .join("  ")
                    .trim_end()
                    .to_owned(),
            );
        }
    }
    lines
}

/// Breaks a list after its commas, so that a name with spaces stays in one piece where it can.
fn fold(cell: &str, limit: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for item in cell.split_inclusive(", ") {
        match lines.last_mut() {
            Some(line) if width(line) + width(item.trim_end()) < limit => {
                *line += &format!(" {}", item.trim_end())
            }
            _ => lines.extend(wrapped(item.trim_end(), limit)),
        }
    }
    lines
}

/// The nearest ASCII for each sign that the product draws. Other characters are the user's own.
pub(crate) fn ascii(symbol: char) -> Option<char> {
    #[rustfmt::skip]
    const SIGNS: [(&str, char); 20] = [
        ("─━═", '-'), ("│┃║▏▎▍", '|'), ("┌┐└┘├┤┬┴┼╭╮╰╯╔╗╚╝", '+'), ("█▌▋▊▉▓■▇▆", '#'), ("░▒▅▄▃", ':'), ("·…▂▁", '.'), ("←◄«≤", '<'), ("→►»≥", '>'),
        ("↑▲", '^'), ("↓▼", 'v'), ("×╳", 'x'), ("╲", '\\'), ("╱", '/'), ("¶", '$'), ("α", 'a'), ("β", 'b'), ("∞", '~'), ("•●✓", '*'), ("±", '~'), ("√", 'V'),
    ];
    SIGNS
        .iter()
        .find(|signs| signs.0.contains(symbol))
        .map(|signs| signs.1)
}

/// Signs that need two characters to keep their meaning.
pub(crate) const SPELT: [(char, [char; 2]); 3] =
    [('≥', ['>', '=']), ('≤', ['<', '=']), ('∞', ['o', 'o'])];

/// Text for a terminal without UTF-8.
pub(crate) fn to_ascii(text: &str) -> String {
    let text = SPELT
        .iter()
        .fold(text.replace(" → ", " -> "), |text, (sign, pair)| {
            text.replace(*sign, &String::from_iter(pair))
        });
    text.chars()
        .map(|symbol| ascii(symbol).unwrap_or(symbol))
        .collect()
}
