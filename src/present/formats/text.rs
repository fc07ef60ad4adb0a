//! Plain text for a terminal.

use crate::present::{Block, Table};
use crate::text::{padded, width, wrapped};

const BOX_WIDTH: usize = 78;
const COLUMN_GAP: &str = "  ";
/// No column is wrapped to less than this.
const NARROWEST_WRAP: usize = 10;

pub(super) fn write(document: &[Block], columns: usize) -> String {
    let mut text = String::new();
    for (index, block) in document.iter().enumerate() {
        if index > 0 && !follows_on(&document[index - 1], block) {
            text.push('\n');
        }
        text += &match block {
            Block::Heading(words) | Block::Text(words) => wrapped(words, columns).join("\n"),
            Block::Code(lines) => lines.trim_end().to_owned(),
            Block::Boards(group) => group.text.trim_end().to_owned(),
            Block::AnswerBox { label, lines } => answer_box(label, *lines, columns),
            Block::PageBreak => "═".repeat(columns.min(BOX_WIDTH)),
            Block::Table(table) => lines(table, columns).join("\n"),
            Block::Figure(figure) => figure.text(columns),
        };
        text.push('\n');
    }
    text
}

fn answer_box(label: &str, lines: usize, columns: usize) -> String {
    let inside = columns.min(BOX_WIDTH).saturating_sub(2);
    let edge = "─".repeat(inside);
    let room = format!("│{}│\n", " ".repeat(inside)).repeat(lines);
    format!("{label}\n┌{edge}┐\n{room}└{edge}┘")
}

/// Whether two blocks need no empty line between them.
fn follows_on(before: &Block, block: &Block) -> bool {
    matches!(before, Block::Heading(_) | Block::Text(_)) && matches!(block, Block::Text(_))
}

struct Column {
    width: usize,
    is_numeric: bool,
}

impl Column {
    fn aligned(&self, text: &str) -> String {
        if self.is_numeric {
            " ".repeat(self.width.saturating_sub(width(text))) + text
        } else {
            padded(text, self.width)
        }
    }
}

/// The table's lines. Its widest columns wrap until it fits in `room`.
pub(crate) fn lines(table: &Table, room: usize) -> Vec<String> {
    let columns = fitted_columns(table, room);
    let mut lines = Vec::new();
    add_row(&table.header, &columns, &mut lines);
    for row in &table.rows {
        add_row(row, &columns, &mut lines);
    }
    lines
}

fn fitted_columns(table: &Table, room: usize) -> Vec<Column> {
    let mut columns = Vec::new();
    for (index, title) in table.header.iter().enumerate() {
        let widths = table.rows.iter().map(|row| width(&row[index]));
        columns.push(Column {
            width: widths.fold(width(title), usize::max).min(room),
            is_numeric: table.is_numeric(index),
        });
    }
    let gaps = COLUMN_GAP.len() * columns.len().saturating_sub(1);
    let total = gaps + columns.iter().map(|column| column.width).sum::<usize>();
    for _ in room..total {
        match columns.iter_mut().max_by_key(|column| column.width) {
            Some(widest) if widest.width > NARROWEST_WRAP => widest.width -= 1,
            _ => break,
        }
    }
    columns
}

fn add_row(row: &[String], columns: &[Column], lines: &mut Vec<String>) {
    let mut cells = Vec::new();
    for (cell, column) in row.iter().zip(columns) {
        cells.push(fold(cell, column.width));
    }
    let height = cells.iter().map(Vec::len).max().unwrap_or(0);
    for index in 0..height {
        let mut line = String::new();
        for (cell, column) in cells.iter().zip(columns) {
            line += &column.aligned(cell.get(index).map_or("", String::as_str));
            line += COLUMN_GAP;
        }
        lines.push(line.trim_end().to_owned());
    }
}

/// Breaks a list after its commas, so that a name with spaces stays in one piece where it can.
fn fold(cell: &str, limit: usize) -> Vec<String> {
    let is_chinese_prose = cell.contains('。');
    if is_chinese_prose {
        return wrapped(cell, limit);
    }
    let mut lines: Vec<String> = Vec::new();
    let items = cell
        .split_inclusive(", ")
        .flat_map(|part| part.split_inclusive('、'));
    for item in items.map(str::trim_end) {
        match lines.last_mut() {
            Some(line) if line.ends_with('、') && width(line) + width(item) <= limit => {
                line.push_str(item);
            }
            Some(line) if width(line) + width(item) < limit => {
                line.push(' ');
                line.push_str(item);
            }
            _ => lines.extend(wrapped(item, limit)),
        }
    }
    lines
}

/// The nearest ASCII for each sign that the product draws. Other characters are the user's own.
pub(crate) fn ascii(symbol: char) -> Option<char> {
    Some(match symbol {
        '─' | '━' | '═' => '-',
        '│' | '┃' | '║' | '▏' | '▎' | '▍' => '|',
        '┌' | '┐' | '└' | '┘' | '├' | '┤' | '┬' | '┴' | '┼' => '+',
        '╭' | '╮' | '╰' | '╯' | '╔' | '╗' | '╚' | '╝' => '+',
        '█' | '▌' | '▋' | '▊' | '▉' | '▓' | '■' | '▇' | '▆' => '#',
        '░' | '▒' | '▅' | '▄' | '▃' => ':',
        '·' | '…' | '▂' | '▁' => '.',
        '←' | '◄' | '«' | '≤' => '<',
        '→' | '►' | '»' | '≥' => '>',
        '↑' | '▲' => '^',
        '↓' | '▼' => 'v',
        '×' | '╳' => 'x',
        '╲' => '\\',
        '╱' => '/',
        '¶' => '$',
        'α' => 'a',
        'β' => 'b',
        '∞' | '±' => '~',
        '•' | '✓' => '*',
        '●' => 'X',
        '□' => '@',
        '√' => 'V',
        '♛' => 'Q',
        '▙' | '▟' | '▜' | '▛' => '#',
        '▚' => '\\',
        '▞' => '/',
        '▗' | '▖' | '▝' | '▘' => ' ',
        '┈' => '.',
        '┊' => ':',
        '▐' | '▀' => '#',
        '‹' | '◀' => '<',
        '›' | '▶' => '>',
        '○' => 'O',
        _ => return None,
    })
}

/// Signs that need two characters to keep their meaning.
pub(crate) const SPELT: [(char, [char; 2]); 3] =
    [('≥', ['>', '=']), ('≤', ['<', '=']), ('∞', ['o', 'o'])];

/// Text for a terminal without UTF-8.
pub(crate) fn to_ascii(text: &str) -> String {
    let mut text = text.replace(" → ", " -> ");
    for (sign, pair) in SPELT {
        text = text.replace(sign, &String::from_iter(pair));
    }
    text.chars()
        .map(|symbol| ascii(symbol).unwrap_or(symbol))
        .collect()
}

/// `<=` is wider than `≤`, so cells are respelt before their columns are measured.
pub(crate) fn with_ascii_tables(document: &[Block]) -> Vec<Block> {
    let mut document = document.to_vec();
    for block in &mut document {
        if let Block::Table(Table { header, rows, .. }) = block {
            for cell in header.iter_mut().chain(rows.iter_mut().flatten()) {
                *cell = to_ascii(cell);
            }
        }
    }
    document
}
