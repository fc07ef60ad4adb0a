//! Tables as spreadsheets save them.

use super::fault::{Error, Result, bail};

const MAX_COLUMNS: usize = 20_000;

pub(crate) struct Row {
    pub line: usize,
    pub cells: Vec<String>,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// The first column headed by one of `names`, whatever its case, spacing and trailing unit.
    pub fn column(&self, names: &[&str]) -> Option<usize> {
        let key = |cell: &str| -> String {
            let before_unit = cell.split(['(', '[']).next().unwrap_or("");
            before_unit
                .chars()
                .filter(|c| c.is_alphanumeric())
                .flat_map(char::to_lowercase)
                .collect()
        };
        names
            .iter()
            .find_map(|name| self.cells.iter().position(|cell| key(cell) == *name))
    }
}

/// The separator that splits the most of the first lines; a comma loses ties, being also a decimal sign.
pub(crate) fn separator(text: &str) -> u8 {
    if let Some(&[declared]) = text
        .lines()
        .next()
        .and_then(|line| line.strip_prefix("sep="))
        .map(str::as_bytes)
    {
        return declared;
    }
    let split_lines = |separator: &u8| {
        let mut reader = reader(text, *separator);
        reader
            .records()
            .take(40)
            .flatten()
            .filter(|record| record.len() > 1)
            .count()
    };
    [b',', b'|', b';', b'\t']
        .into_iter()
        .filter(|s| split_lines(s) > 0)
        .max_by_key(split_lines)
        .unwrap_or(b',')
}

fn reader(text: &str, separator: u8) -> csv::Reader<&[u8]> {
    csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(text.as_bytes())
}

/// The rows that hold anything, with their cells trimmed.
pub(crate) fn rows(text: &str, separator: u8) -> impl Iterator<Item = Result<Row>> + '_ {
    let to_row = |record: csv::Result<csv::StringRecord>| {
        let record = record.map_err(|cause| Error::new(cause.to_string()))?;
        // The reader dates a record from before the line ends that it skipped.
        let skipped = |byte: u64| {
            text.bytes()
                .skip(byte as usize)
                .take_while(|b| b"\r\n".contains(b))
        };
        let line = record.position().map_or(0, |at| {
            at.line() as usize + skipped(at.byte()).filter(|b| *b == b'\n').count()
        });
        if record.len() > MAX_COLUMNS {
            bail!(
                "line {line}: more than the limit of {MAX_COLUMNS} columns",
                line,
                MAX_COLUMNS
            );
        }
        Ok(Row {
            line,
            cells: record.iter().map(|cell| cell.trim().to_owned()).collect(),
        })
    };
    // Markdown rules off a header with `|---|:-:|`.
    let is_rule = |cell: &String| {
        cell.is_empty() || cell.len() > 2 && cell.bytes().all(|byte| b"-:".contains(&byte))
    };
    let is_filler = move |row: &Row| {
        row.cells.iter().all(is_rule)
            || ["sep=", "```"]
                .iter()
                .any(|mark| row.cell(0).starts_with(mark))
    };
    reader(text, separator)
        .into_records()
        .map(to_row)
        .filter(move |row| !row.as_ref().is_ok_and(is_filler))
}
