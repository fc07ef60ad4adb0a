//! SGF's brackets, nodes and properties.

use crate::notation::{Result, bail};
use std::iter::Peekable;
use std::str::Chars;

const MAX_RECORDS: usize = 100_000;

pub(in crate::games::go) struct Property {
    pub name: String,
    pub values: Vec<String>,
    pub line: usize,
}

pub(in crate::games::go) type Node = Vec<Property>;

/// Where the first record opens. Mail headers and the like may stand before it.
fn first_record(text: &str) -> Option<usize> {
    let opens_record = |place: &usize| text[place + 1..].trim_start().starts_with(';');
    text.match_indices('(')
        .map(|(place, _)| place)
        .find(opens_record)
}

pub(in crate::games::go) fn looks_like_sgf(text: &str) -> bool {
    first_record(text).is_some()
}

/// Each record's main line: its nodes, following the first variation at every fork.
pub(in crate::games::go) fn main_lines(text: &str) -> Result<Vec<Vec<Node>>> {
    let start = first_record(text).unwrap_or(text.len());
    let mut reader = Reader {
        symbols: text[start..].chars().peekable(),
        line: 1 + text[..start].matches('\n').count(),
    };
    let mut records = Vec::new();
    while let Some(symbol) = reader.next_symbol() {
        // Whatever stands between two records is no part of either.
        if symbol == '(' && reader.peek_symbol() == Some(';') {
            if records.len() == MAX_RECORDS {
                bail!(
                    "there are more than the limit of {MAX_RECORDS} records",
                    MAX_RECORDS
                );
            }
            records.push(reader.main_line()?);
        }
    }
    Ok(records)
}

struct Reader<'a> {
    symbols: Peekable<Chars<'a>>,
    line: usize,
}

impl Reader<'_> {
    fn next_character(&mut self) -> Option<char> {
        let symbol = self.symbols.next()?;
        self.line += usize::from(symbol == '\n');
        Some(symbol)
    }

    fn peek_symbol(&mut self) -> Option<char> {
        while self.symbols.peek()?.is_whitespace() {
            self.next_character();
        }
        self.symbols.peek().copied()
    }

    fn next_symbol(&mut self) -> Option<char> {
        self.peek_symbol()?;
        self.next_character()
    }

    /// Reads a record after its opening bracket. It counts brackets, so no depth can overflow.
    fn main_line(&mut self) -> Result<Vec<Node>> {
        let opened_on = self.line;
        let mut nodes: Vec<Node> = Vec::new();
        let mut open_brackets = 1;
        let mut is_main_line = true;
        while open_brackets > 0 {
            match self.next_symbol() {
                None => {
                    bail!(
                        "line {opened_on}: this record is never closed; is the file cut short?",
                        opened_on
                    )
                }
                Some('(') => open_brackets += 1,
                Some(')') => {
                    open_brackets -= 1;
                    is_main_line = false;
                }
                Some(';') if is_main_line => nodes.push(Node::new()),
                Some(';') => {}
                Some(letter) if letter.is_ascii_alphabetic() => {
                    let property = self.property(letter)?;
                    if let Some(node) = nodes.last_mut().filter(|_| is_main_line) {
                        node.push(property);
                    }
                }
                Some(other) => bail!(
                    "line {}: '{other}' stands where a property such as AB[dd] should",
                    self.line,
                    other
                ),
            }
        }
        Ok(nodes)
    }

    fn property(&mut self, first: char) -> Result<Property> {
        let line = self.line;
        let mut written = String::from(first);
        while let Some(letter) = self.symbols.next_if(char::is_ascii_alphanumeric) {
            written.push(letter);
        }
        let mut values = Vec::new();
        while self.peek_symbol() == Some('[') {
            self.next_character();
            values.push(self.value()?);
        }
        if values.is_empty() {
            let written = crate::notation::excerpt(&written);
            bail!(
                "line {line}: the property {written} has no value in square brackets",
                line,
                written
            );
        }
        // Old files spell names out, as AddBlack for AB.
        let name = written
            .chars()
            .filter(|letter| !letter.is_ascii_lowercase())
            .collect();
        Ok(Property { name, values, line })
    }

    fn value(&mut self) -> Result<String> {
        let opened_on = self.line;
        let mut value = String::new();
        loop {
            match self.next_character() {
                Some(']') => return Ok(value),
                Some('\\') => value.extend(self.next_character()),
                Some(symbol) => value.push(symbol),
                None => bail!(
                    "line {opened_on}: a [ is never closed; add the ]",
                    opened_on
                ),
            }
        }
    }
}
