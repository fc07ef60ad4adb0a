//! One page that needs no other file, and prints well.

use super::chinese;
use super::markup::escaped;
use super::svg::{self, Drawing};
use crate::present::draw::{Boards, Figure};
use crate::present::{Block, Table};
use crate::text::joined;

/// A wider drawing would shrink until nobody could read it, so it is listed as text.
const MAX_DRAWING_WIDTH: f64 = 2400.0;
const LISTING_COLUMNS: usize = 100;
const MAX_BOARD_CELLS: usize = 10_000;

const STYLE: &str = "\
body { font: 11pt/1.45 system-ui, sans-serif; color: #000; background: #fff;
  max-width: 52em; margin: 2em auto; padding: 0 1em }
h2 { font-size: 1.15em; margin: 1.4em 0 .4em; break-after: avoid }
p { margin: .4em 0; overflow-wrap: break-word }
pre { font-size: .9em; line-height: 1.2; white-space: pre-wrap; overflow-wrap: anywhere }
figure { margin: 1em 0; text-align: center; break-inside: avoid }
svg { max-width: 100%; max-height: 23cm; height: auto }
table { border-collapse: collapse; margin: .8em 0; font-size: .92em }
th, td { padding: .2em .6em; text-align: left; vertical-align: top; border-bottom: 1px solid #ccc }
th { border-bottom-color: #000 }
td.long { overflow-wrap: anywhere; min-width: 9em }
tr { break-inside: avoid }
.number { text-align: right; white-space: nowrap }
.answer { border: 1px solid #000; margin: .4em 0; padding: .1em .4em; font-size: .85em;
  height: calc(var(--lines) * 7mm + 2mm); break-inside: avoid }
@media print { body:has(.answer) { font-size: 9pt; line-height: 1.3 } }
body:has(.answer) figure { margin: .5em 0 }
body:has(.answer) svg { max-height: 5.5cm }
hr.page { margin: 3em 0; break-after: page }
@media print { hr.page { margin: 0; border: 0 } }
@page { margin: 2cm }
@media print { body { max-width: none; margin: 0; padding: 0 } }
";

pub(super) fn write(document: &[Block]) -> String {
    let heading = document.iter().find_map(|block| match block {
        Block::Heading(words) => Some(words.as_str()),
        _ => None,
    });
    let title = escaped(heading.unwrap_or("searchlab"));
    let body = joined(document.iter().map(block), "\n");
    let (language, own_style) = if chinese::is_in_use() {
        (chinese::LANGUAGE_TAG, chinese_style())
    } else {
        ("en", String::new())
    };
    format!(
        "<!DOCTYPE html>\n<html lang=\"{language}\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{title}</title>\n<style>\n{STYLE}{own_style}</style>\n</head>\n\
         <body>\n{body}\n</body>\n</html>\n"
    )
}

/// Without `keep-all`, a table's short cells would shrink to one character a line.
fn chinese_style() -> String {
    format!(
        "body {{ font-family: {},sans-serif }}\n\
         th, td:not(.long) {{ word-break: keep-all }}\n\
         .wide {{ display: inline-block; width: 2ch; text-align: center }}\n",
        chinese::FONTS
    )
}

fn block(block: &Block) -> String {
    match block {
        Block::Heading(words) => format!("<h2>{}</h2>", escaped(words)),
        Block::Text(words) => format!("<p>{}</p>", escaped(words)),
        Block::Code(lines) => preformatted(lines),
        Block::AnswerBox { label, lines } => format!(
            "<div class=\"answer\" style=\"--lines: {lines}\">{}</div>",
            escaped(label)
        ),
        Block::PageBreak => "<hr class=\"page\">".into(),
        Block::Table(rows) => table(rows),
        Block::Figure(graph) => figure(graph),
        Block::Boards(group) => boards(group),
    }
}

/// Few fonts make a Chinese character exactly as wide as two letters, so each is given its room.
fn preformatted(lines: &str) -> String {
    let mut text = String::new();
    for symbol in escaped(lines.trim_end()).chars() {
        if chinese::is_wide(symbol) {
            text += &format!("<span class=\"wide\">{symbol}</span>");
        } else {
            text.push(symbol);
        }
    }
    format!("<pre>{text}</pre>")
}

fn framed(drawing: &Drawing) -> String {
    format!("<figure>\n{}</figure>", drawing.svg())
}

fn figure(figure: &Figure) -> String {
    if svg::fits(figure) {
        let drawing = svg::figure(figure);
        if drawing.width() <= MAX_DRAWING_WIDTH {
            return framed(&drawing);
        }
    }
    preformatted(&figure.text(LISTING_COLUMNS))
}

fn boards(group: &Boards) -> String {
    if group.cells() <= MAX_BOARD_CELLS {
        framed(&svg::boards(group))
    } else {
        preformatted(&group.text)
    }
}

fn table(table: &Table) -> String {
    /// A longer word may be broken anywhere, so that it cannot push the table off the page.
    const LONG_WORD: usize = 30;

    let columns = 0..table.header.len();
    let is_numeric: Vec<bool> = columns.map(|column| table.is_numeric(column)).collect();
    let row = |tag: &str, cells: &[String]| {
        let mut row = String::from("<tr>");
        for (cell, is_numeric) in cells.iter().zip(&is_numeric) {
            let class = if *is_numeric {
                " class=\"number\""
            } else if cell.split(' ').any(|word| word.len() > LONG_WORD) {
                " class=\"long\""
            } else {
                ""
            };
            row += &format!("<{tag}{class}>{}</{tag}>", escaped(cell));
        }
        row + "</tr>\n"
    };
    let head = row("th", &table.header);
    let body: String = table.rows.iter().map(|cells| row("td", cells)).collect();
    format!("<table>\n<thead>{head}</thead>\n<tbody>\n{body}</tbody>\n</table>")
}
