//! Grids as people write, draw and save them.

use super::grid::{CELLS, Sudoku};
use crate::notation::grid::{Block, Dialect, Row, Source, Split, is_bar};
use crate::notation::{Reading, Result, bail, excerpt, is_title, label, normalize, whole_number};

const SIDE: usize = 9;
const GAP_WORDS: &[&str] = &["none", "null", "nil", "nan", "-1"];
/// No puzzle with one solution has fewer givens, so a line with as many digits is no title.
const FEWEST_GIVENS: usize = 17;

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Note {
    Read {
        givens: usize,
    },
    /// A second grid, such as the solution, was passed over.
    FirstOfTwo,
}

fn digit(symbol: char) -> Option<u8> {
    match symbol {
        '0'..='9' => Some(symbol as u8 - b'0'),
        '.' | '_' | '*' | '-' | '·' | 'x' | 'X' | '?' | '□' | '–' => Some(0),
        _ => None,
    }
}

/// A word of 81 cells.
fn packed(word: &str) -> Option<Sudoku> {
    let symbols: &[u8; CELLS] = word.as_bytes().try_into().ok()?;
    let mut digits = [0; CELLS];
    for (cell, &symbol) in digits.iter_mut().zip(symbols) {
        *cell = digit(symbol.into())?;
    }
    Some(Sudoku { digits })
}

fn is_sudoku_title(line: &str) -> bool {
    let mut words = line.split(|c: char| !c.is_alphabetic());
    let has_word =
        words.any(|word| is_title(word, "x") && !GAP_WORDS.contains(&&*word.to_lowercase()));
    has_word && line.chars().filter(char::is_ascii_digit).count() < FEWEST_GIVENS
}

impl Sudoku {
    /// Reads a grid where nobody is there to be told how.
    pub fn parse(text: &str) -> Result<Self> {
        match packed(text) {
            Some(grid) => Ok(grid),
            None => Ok(Self::read(text)?.problem),
        }
    }

    pub fn read(text: &str) -> Result<Reading<Self, Note>> {
        let text = normalize(text);
        let mut notes = Vec::new();
        let grid = match in_bank(&text, &mut notes)? {
            Some(grid) => grid,
            None => in_blocks(&text, &mut notes)?,
        };
        let is_plain = |c: char| c.is_ascii_digit() || ". \n|+".contains(c);
        let symbols = text
            .chars()
            .filter(|c| c.is_ascii_digit() || *c == '.')
            .count();
        if symbols != CELLS
            || !text
                .replace("--", "")
                .replace("+-", "")
                .chars()
                .all(is_plain)
        {
            let givens = grid.digits.iter().filter(|digit| **digit != 0).count();
            notes.insert(0, Note::Read { givens });
        }
        Ok(Reading {
            problem: grid,
            notes,
        })
    }

    /// In a batch: how many rows a grid has if this line is only its first.
    pub fn rows_begun_by(line: &str) -> Option<usize> {
        if line.len() >= CELLS || line.contains("--") {
            return None;
        }
        let cells = line.chars().filter_map(digit).count();
        (cells == SIDE && !is_sudoku_title(line)).then_some(SIDE)
    }
}

/// A line of a published list has its grid among other words, such as a hash and a rating.
fn in_bank(text: &str, notes: &mut Vec<Note>) -> Result<Option<Sudoku>> {
    let mut lines = Vec::new();
    for line in crate::notation::lines::content(text) {
        let words = line
            .text
            .split(|c: char| c.is_whitespace() || ",;:|\"'".contains(c));
        let mut grids = words
            .filter_map(packed)
            .filter(|_| !line.text.contains("---------+"));
        if let Some(grid) = grids.next() {
            lines.push(grid);
            if grids.next().is_some() && lines.len() == 1 {
                notes.push(Note::FirstOfTwo);
            }
        }
    }
    if lines.len() > 1 {
        bail!(
            "the text holds {} grids; keep one, or give --batch",
            lines.len()
        );
    }
    Ok(lines.pop())
}

fn in_blocks(text: &str, notes: &mut Vec<Note>) -> Result<Sudoku> {
    let dialect = Dialect {
        is_title: is_sudoku_title,
        has_comments: true,
    };
    let source = Source::new(text)?;
    let mut blocks = source.blocks(dialect, 4 * SIDE)?;
    for block in &mut blocks {
        block.drop_size();
    }
    if blocks.len() > 1 {
        blocks.retain(|block| !block.rows.iter().all(Row::is_blank));
    }
    match &blocks[..] {
        [] => bail!(
            "'{}' is neither a grid nor a file; write 81 digits, with 0 or . for a gap",
            excerpt(text)
        ),
        [block] => {
            let title = block.title.filter(|_| block.split != Split::Literal);
            read_block(block).map_err(|error| error.below_title(title))
        }
        [puzzle, second]
            if label::mentions(
                second.title.unwrap_or(""),
                &["solution", "solved", "answer"],
            ) =>
        {
            notes.push(Note::FirstOfTwo);
            read_block(puzzle)
        }
        [first, second, ..] => {
            read_block(first).map_err(|error| error.below_title(second.title))?;
            bail!(
                "the text holds {} grids; keep one, or give --batch",
                blocks.len()
            )
        }
    }
}

/// The symbols are tried first. Where gaps are left empty, the separators or the columns show them.
fn read_block(block: &Block) -> Result<Sudoku> {
    let symbols = |row: &Row| {
        let is_one_cell = |word: &&str| {
            word.ends_with(".0") && word.len() == 3
                || word.contains("e+")
                || GAP_WORDS.contains(&&*word.to_lowercase())
        };
        let mut cells: Vec<String> = Vec::new();
        for word in row.words() {
            if is_one_cell(&word) || block.split == Split::Literal {
                cells.push(word.to_owned());
            } else {
                let kept = word
                    .chars()
                    .filter(|c| !is_bar(*c) && !"[](){}\",;!:".contains(*c));
                cells.extend(kept.map(String::from));
            }
        }
        cells
    };
    let mut rows: Vec<Cells> = Vec::new();
    for row in block.rows.iter().filter(|row| !row.is_blank()) {
        rows.push(Cells {
            line: row.line,
            cells: symbols(row),
        });
    }
    let by_symbols = from_cells(&rows);
    if by_symbols.is_ok() {
        return by_symbols;
    }
    if let Some(sheet) = sheet_rows(block)? {
        return from_cells(&sheet);
    }
    if let Some(boxed) = boxed_rows(block) {
        return from_cells(&boxed);
    }
    let aligned = block.aligned().into_iter().zip(&block.rows);
    let aligned: Vec<Cells> = aligned
        .map(|(cells, row)| Cells {
            line: row.line,
            cells,
        })
        .collect();
    // With spaces alone for gaps, a row that is short of its end could be short anywhere.
    let has_marked_gaps = rows
        .iter()
        .flat_map(|row| &row.cells)
        .any(|cell| cell_digit(cell) == Some(0));
    match from_cells(&aligned) {
        Ok(grid) if !has_marked_gaps => Ok(grid),
        _ => by_symbols,
    }
}

struct Cells {
    line: usize,
    cells: Vec<String>,
}

/// The rows of a grid that has a separator or a bar after every cell, so that gaps are empty.
fn sheet_rows(block: &Block) -> Result<Option<Vec<Cells>>> {
    let mut block = block.clone();
    let is_single = |cell: &&str| cell_digit(cell).is_some();
    let has_gaps = block
        .rows
        .iter()
        .flat_map(|row| &row.cells)
        .any(|cell| cell.trim().is_empty());
    if block.width() < SIDE
        || !has_gaps
        || !block.rows.iter().all(|row| {
            row.cells.iter().filter(|cell| is_single(cell)).count() + 1 >= row.cells.len()
        })
    {
        return Ok(None);
    }
    if block.width() > SIDE && block.rows.len() > 1 {
        let mut trimmed = block.clone();
        trimmed.trim();
        if trimmed.width() == SIDE && trimmed.rows.len() == SIDE {
            block = trimmed;
        }
    }
    let rows = &mut block.rows;
    if rows.iter().filter(|row| !row.is_blank()).count() == SIDE {
        rows.retain(|row| !row.is_blank());
    }
    if rows.len() > SIDE && rows[0].is_blank() {
        bail!(
            "the sheet has empty rows both above and in or below the grid, so its first row is \
             unclear; write 0 in the gaps"
        );
    }
    while rows.len() > SIDE && rows.pop_if(|row| row.is_blank()).is_some() {}
    let owned = |row: &Row| Cells {
        line: row.line,
        cells: row.cells.iter().map(|cell| (*cell).to_owned()).collect(),
    };
    Ok(Some(rows.iter().map(owned).collect()))
}

/// The rows of a grid that has bars round its boxes, and spaces for its gaps.
fn boxed_rows(block: &Block) -> Option<Vec<Cells>> {
    let mut rows = Vec::new();
    for row in &block.rows {
        let inside = row.text.trim().strip_prefix(is_bar)?.strip_suffix(is_bar)?;
        let mut cells = Vec::new();
        for part in inside.split(is_bar) {
            let symbols: Vec<char> = part.chars().collect();
            let three = match symbols[..] {
                [a, b, c]
                | [a, ' ', b, ' ', c]
                | [' ', a, ' ', b, ' ', c, ' ']
                | [' ', a, ' ', ' ', b, ' ', ' ', c, ' '] => [a, b, c],
                _ => return None,
            };
            cells.extend(three.map(String::from));
        }
        rows.push(Cells {
            line: row.line,
            cells,
        });
    }
    Some(rows)
}

fn cell_digit(cell: &str) -> Option<u8> {
    let cell = cell.trim();
    if cell.is_empty() || GAP_WORDS.contains(&&*cell.to_lowercase()) {
        return Some(0);
    }
    match whole_number(cell) {
        Some(digit @ 0..=9) if cell.len() == 1 || cell.contains(['.', 'e']) => Some(digit as u8),
        _ => digit(cell.parse().ok()?),
    }
}

fn from_cells(rows: &[Cells]) -> Result<Sudoku> {
    let mut digits = Vec::new();
    for Cells { line, cells } in rows {
        for cell in cells {
            let Some(digit) = cell_digit(cell) else {
                bail!(
                    "line {line}: row {}, column {}: '{}' is not a digit; write 1 to 9, and 0 or \
                     . for a gap",
                    digits.len() / SIDE + 1,
                    digits.len() % SIDE + 1,
                    excerpt(cell),
                    line
                );
            };
            digits.push(digit);
        }
        if rows.len() == SIDE && cells.len() != SIDE {
            bail!(
                "line {line} has {} cells, not 9; write 0 or . for each gap",
                cells.len(),
                line
            );
        }
    }
    let count = digits.len();
    match digits.try_into() {
        Ok(digits) => Ok(Sudoku { digits }),
        Err(_) if count > CELLS && count.is_multiple_of(CELLS) => {
            bail!(
                "the text holds {} grids; keep one, or give --batch",
                count / CELLS
            )
        }
        Err(_) if rows.len() > 1 && count == rows.len().pow(2) => {
            bail!(
                "the grid is {0}x{0}, and only 9x9 grids are solved",
                rows.len()
            )
        }
        Err(_) => bail!(
            "the grid has {count} cells, not 81; write 0 or . for each gap",
            count
        ),
    }
}
