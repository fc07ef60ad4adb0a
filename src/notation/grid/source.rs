//! Finding the grids in a text, whether they are drawn or are a program's lists.

use super::block::{Block, Row, Split};
use crate::notation::fault::{Result, bail};
use crate::notation::lines::{self, Line};
use crate::notation::literal::{self, Action, Program, Value};

/// How far down a text is searched for signs of code.
const SNIFFED_LINES: usize = 400;
/// No board is written in more than this, and longer rows would only use up memory.
const MAX_BOARD_BYTES: usize = 1 << 20;

/// What tells one problem's drawn grids from the text round them.
#[derive(Clone, Copy)]
pub(crate) struct Dialect {
    pub is_title: fn(&str) -> bool,
    /// Whether `#` begins a comment.
    pub has_comments: bool,
}

pub(crate) enum Content<'a> {
    /// Strings, one a row.
    Lines(Vec<Line<'a>>),
    /// Lists, one a row.
    Cells(Vec<Row<'a>>),
}

/// A grid in a program.
pub(crate) struct Written<'a> {
    pub name: &'a str,
    pub content: Content<'a>,
}

impl Written<'_> {
    /// About how many cells it has.
    pub fn size(&self) -> usize {
        match &self.content {
            Content::Lines(lines) => lines.iter().map(|line| line.text.len()).sum(),
            Content::Cells(rows) => rows.iter().map(|row| row.cells.len()).sum(),
        }
    }
}

pub(crate) struct Source<'a> {
    text: &'a str,
    pub program: Option<Program<'a>>,
}

impl<'a> Source<'a> {
    pub fn new(text: &'a str) -> Result<Self> {
        let mut lines = lines::content(text).take(SNIFFED_LINES);
        let program = if lines.any(|line| literal::is_code(line.text)) {
            Some(Program::parse(text)?)
        } else {
            None
        };
        Ok(Self { text, program })
    }

    /// The grids among a program's data.
    pub fn written(&self) -> Result<Vec<Written<'_>>> {
        let mut grids: Vec<Written> = Vec::new();
        for statement in self.program.iter().flat_map(|program| &program.statements) {
            if let Some(data) = statement.data() {
                collect(&statement.name, data, &mut grids)?;
            } else if statement.action == Action::Assign
                && statement.keys.iter().all(Value::is_number)
                && grids
                    .iter()
                    .any(|grid| grid.name.ends_with(&statement.name))
            {
                bail!(
                    "line {}: this changes the grid, and code is not run; paste the grid as the \
                     program prints it",
                    statement.value.line()
                );
            }
        }
        Ok(grids)
    }

    /// Every board in the text that may have `least` cells or more.
    pub fn blocks(&self, dialect: Dialect, least: usize) -> Result<Vec<Block<'_>>> {
        let mut blocks = Vec::new();
        for grid in self.written()? {
            if grid.size() < least {
                continue;
            }
            let title = Some(grid.name).filter(|name| !name.is_empty());
            match grid.content {
                Content::Lines(lines) => blocks.extend(drawn_blocks(title, lines, dialect)?),
                Content::Cells(rows) => {
                    let split = Split::Literal;
                    blocks.push(Block { title, rows, split });
                }
            }
        }
        if blocks.is_empty() {
            return drawn_blocks(None, lines::numbered(self.text), dialect);
        }
        Ok(blocks)
    }
}

/// Adds the grids that a value holds.
fn collect<'a>(name: &'a str, value: &'a Value, grids: &mut Vec<Written<'a>>) -> Result<()> {
    let Some(items) = value.items() else {
        if let Some(text) = value.atom().filter(|_| value.is_text()) {
            let content = Content::Lines(lines_of(text, value.line()));
            grids.push(Written { name, content });
        }
        return Ok(());
    };
    let has_grid = |item: &Value| {
        item.items()
            .is_some_and(|rows| rows.iter().any(|row| row.items().is_some()))
    };
    if items.iter().any(|item| item.as_pair().is_some()) {
        for pair in items.iter().filter_map(Value::as_pair) {
            collect(pair.key.atom().unwrap_or(name), &pair.value, grids)?;
        }
    } else if !items.is_empty() && items.iter().all(has_grid) {
        for item in items {
            collect(name, item, grids)?;
        }
    } else if let Some(content) = content(value, items)? {
        grids.push(Written { name, content });
    }
    Ok(())
}

fn lines_of(text: &str, first: usize) -> Vec<Line<'_>> {
    let lines = (first..).zip(text.lines());
    lines.map(|(number, text)| Line { number, text }).collect()
}

/// A string that holds a whole row, perhaps in brackets of its own.
fn row_string<'a>(item: &'a Value) -> Option<Line<'a>> {
    let string = match item.items() {
        Some([only]) => only,
        _ => item,
    };
    let text = string.atom().filter(|_| string.is_text())?;
    let is_tile = text.len() == 2 && text.parse::<u8>().is_ok();
    let number = string.line();
    (text.chars().count() > 1 && !is_tile).then_some(Line { number, text })
}

/// `None` if the list is code, such as `[0 for cell in row]`.
fn content<'a>(list: &'a Value, items: &'a [Value]) -> Result<Option<Content<'a>>> {
    if items.is_empty() || items.iter().any(|item| item.atom() == Some("for")) {
        return Ok(None);
    }
    if let Some(lines) = items.iter().map(row_string).collect() {
        return Ok(Some(Content::Lines(lines)));
    }
    let row = |list: &'a Value| {
        Some(Row {
            line: list.line(),
            text: "",
            cells: list.atoms()?,
        })
    };
    if let Some(flat) = row(list) {
        return Ok(Some(Content::Cells(vec![flat])));
    }
    let rows: Vec<Row> = items.iter().filter_map(row).collect();
    match items.iter().find(|item| row(item).is_none()) {
        None => Ok(Some(Content::Cells(rows))),
        // One or two lists among other things are some other data, such as a queue's first entry.
        Some(_) if rows.len() < 2 => Ok(None),
        Some(odd) => Err(odd.refusal(phrase!(
            "is not a row; write each row as a list of its cells"
        ))),
    }
}

/// Splits lines into blocks at their titles.
fn drawn_blocks<'a>(
    mut title: Option<&'a str>,
    lines: impl IntoIterator<Item = Line<'a>>,
    dialect: Dialect,
) -> Result<Vec<Block<'a>>> {
    let mut blocks = Vec::new();
    let mut rows: Vec<Line> = Vec::new();
    let mut bytes = 0;
    for Line { number, mut text } in lines {
        if dialect.has_comments {
            text = text.split('#').next().unwrap_or("");
        }
        bytes += text.len() + 1;
        if bytes > MAX_BOARD_BYTES {
            bail!(
                "line {number}: the text is longer than the limit of 1 MB for a board",
                number
            );
        }
        if text.starts_with("```") || text.starts_with("sep=") {
            continue;
        }
        let is_variable = |label: &str| {
            text.contains('=') && label.trim().parse::<char>().is_ok_and(char::is_alphabetic)
        };
        let labelled = text
            .split_once([':', '='])
            .filter(|(label, _)| (dialect.is_title)(label) || is_variable(label));
        if labelled.is_some() || (dialect.is_title)(text) {
            if !rows.is_empty() {
                blocks.push(Block::drawn(title, &std::mem::take(&mut rows)));
            }
            match labelled {
                Some((label, row)) if !(dialect.is_title)(row) => {
                    title = Some(label.trim());
                    text = row.trim_start_matches(['\t', ',', ';']);
                    // A count or a size has nothing to do with the rows below it.
                    if row.trim().chars().count() <= "99x99".len()
                        && !row.trim().contains([' ', '/'])
                        && row.contains(|c: char| c.is_ascii_digit())
                    {
                        continue;
                    }
                }
                _ => {
                    title = Some(text.trim());
                    continue;
                }
            }
        }
        for text in text.split(row_end(text)) {
            if !text.trim_matches(' ').is_empty() {
                rows.push(Line { number, text });
            }
        }
    }
    if !rows.is_empty() {
        blocks.push(Block::drawn(title, &rows));
    }
    blocks.retain(|block| !block.rows.is_empty());
    Ok(blocks)
}

/// A semicolon ends a row, rather than a cell, if something else splits the cells.
fn row_end(line: &str) -> char {
    let has_cells = |part: &str| part.trim().contains([' ', ',']);
    let mut parts = line.trim_end().trim_end_matches(';').split(';');
    if line.contains(';') && !line.contains('/') && parts.all(has_cells) {
        ';'
    } else {
        '/'
    }
}
