//! A file of many boards: one a line, or each as a block of rows.

use super::frame::is_all_strokes;
use crate::notation::lines::{self, Line};
use crate::notation::text::is_title;
use std::borrow::Cow;

/// One board of a batch.
pub(crate) struct Entry<'a> {
    /// Where it begins.
    pub line: usize,
    pub text: Cow<'a, str>,
}

/// `height` says how many rows a block has, if a line could be its first row. Where that many rows
/// follow, they are one entry. Titles above blocks, and above the whole file, are passed over.
pub(crate) fn batch_entries(text: &str, height: fn(&str) -> Option<usize>) -> Vec<Entry<'_>> {
    let lines: Vec<Line> = lines::content(text).collect();
    let mut entries = Vec::new();
    let mut next = 0;
    while let Some(line) = lines.get(next) {
        let text = if let Some(block) = block(&lines[next..], height) {
            next += block.len();
            let rows: Vec<&str> = block.iter().map(|row| row.text).collect();
            Cow::Owned(rows.join("\n"))
        } else {
            next += 1;
            let is_heading = next == 1 && lines.len() > 1 && !line.text.contains(char::is_numeric);
            let is_title = || is_title(line.text, "x");
            let tops_block = block(&lines[next..], height).is_some();
            if (is_heading || tops_block) && is_title() {
                continue;
            }
            Cow::Borrowed(line.text)
        };
        let line = line.number;
        entries.push(Entry { line, text });
    }
    entries
}

/// The block that `lines` begin with, with the rules in it and round it.
fn block<'a, 'b>(
    lines: &'b [Line<'a>],
    height: fn(&str) -> Option<usize>,
) -> Option<&'b [Line<'a>]> {
    let mut wanted = None;
    let mut rows = 0;
    let mut length = 0;
    let mut rules_in_a_row = 0;
    for line in lines {
        let is_complete = wanted == Some(rows);
        let own = height(line.text);
        if own.is_none() && is_all_strokes(line.text) && rules_in_a_row < 2 {
            rules_in_a_row += 1;
        } else if is_complete || own.is_none() || wanted.is_some_and(|rows| own != Some(rows)) {
            break;
        } else {
            wanted = own;
            rows += 1;
            rules_in_a_row = 0;
        }
        length += 1;
    }
    (wanted == Some(rows)).then(|| &lines[..length])
}
