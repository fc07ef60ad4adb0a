//! A position's cells as people write them.

use super::board::Mark;
use crate::notation::grid::{Block, Dialect, Row, Source, Split};
use crate::notation::{Result, bail, excerpt, is_title};

const EMPTY_WORDS: &[&str] = &["none", "null", "nil", "empty", "blank", "nan"];
/// Nine cells on one line are a tic-tac-toe board.
const TIC_TAC_TOE_SIDE: usize = 3;

pub(super) type Marks = Vec<Vec<Option<Mark>>>;

/// What stands for the marks.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Symbols {
    Letters,
    /// X and the digit 0, typed for O.
    ZeroForO,
    /// 1 is X, and -1 or 2 is O.
    Numbers,
}

fn is_position_title(line: &str) -> bool {
    let mut words = line.split(|c: char| !c.is_alphabetic());
    words.any(|word| is_title(word, "xobw") && !EMPTY_WORDS.contains(&&*word.to_lowercase()))
}

/// The rows of marks; none if the text has no board. `k` says whether nine cells are 3×3.
pub(super) fn read(text: &str, k: Option<usize>) -> Result<(Marks, Symbols)> {
    let dialect = Dialect {
        is_title: is_position_title,
        has_comments: true,
    };
    // Programs print cells as `[X][ ][O]`.
    let is_boxed = text.contains("][") && !text.contains([',', '=']);
    let text = &if is_boxed {
        text.replace("][", "|").replace(['[', ']'], "|")
    } else {
        text.to_owned()
    };
    let source = Source::new(text)?;
    let mut blocks = source.blocks(dialect, 4)?;
    // A program also lists its winning lines, and names its marks.
    if source.program.is_some() && blocks.len() > 1 {
        blocks.retain(|block| marks(&cells(block)).is_ok());
    }
    let block = match &blocks[..] {
        [] => return Ok((Vec::new(), Symbols::Letters)),
        [block] => block,
        [_, second, ..] => bail!(
            "line {}: a second board begins here, below '{}'; keep one",
            second.rows[0].line,
            excerpt(second.title.unwrap_or(""))
        ),
    };
    let mut rows = cells(block);
    if let [flat] = &rows[..]
        && !text.contains('/')
    {
        let side = flat.len().isqrt();
        let is_tic_tac_toe = side == TIC_TAC_TOE_SIDE && k.is_none_or(|k| k == side);
        if side * side == flat.len()
            && (is_tic_tac_toe || side > 3 && block.split == Split::Literal)
        {
            rows = flat.chunks(side).map(<[_]>::to_vec).collect();
        }
    }
    let columns = rows.first().map_or(0, Vec::len);
    for (number, row) in (1..).zip(&rows) {
        if row.len() != columns {
            bail!(
                "row {number} has {} cells but row 1 has {columns}; write . for each empty cell",
                row.len(),
                number,
                columns
            );
        }
    }
    marks(&rows)
}

/// Each row's cells as they are written.
fn cells(block: &Block) -> Vec<Vec<String>> {
    let mut block = block.clone();
    block.drop_size();
    let is_whole = |word: &str| {
        word.chars().count() <= 1
            || word.parse::<f64>().is_ok()
            || EMPTY_WORDS.contains(&&*word.to_lowercase())
    };
    // A board drawn in ASCII stands its marks on underscores: `_X_|___`.
    for cell in block.rows.iter_mut().flat_map(|row| &mut row.cells) {
        if block.split == Split::Bars
            && cell.len() == 3
            && cell.starts_with('_')
            && cell.ends_with('_')
        {
            *cell = &cell[1..2];
        }
    }
    let all = || block.rows.iter().flat_map(|row| &row.cells);
    let has_whole_cells = block.width() > 1 && all().all(|cell| is_whole(cell.trim()));
    if block.split != Split::Spaces && has_whole_cells {
        return separated(block);
    }
    let symbols = |row: &Row| -> Vec<String> {
        if has_whole_cells {
            row.words().map(str::to_owned).collect()
        } else {
            row.words().flat_map(str::chars).map(String::from).collect()
        }
    };
    let rows: Vec<Vec<String>> = block
        .rows
        .iter()
        .map(symbols)
        .filter(|row| !row.is_empty())
        .collect();
    let has_marked_gaps = rows.iter().flatten().any(|cell| !"XOxo".contains(cell));
    let width = block
        .rows
        .iter()
        .map(|row| row.text.chars().count())
        .max()
        .unwrap_or(0);
    let is_square = rows.iter().all(|row| row.len() == rows.len());
    if has_marked_gaps || is_square {
        return rows;
    }
    // Spaces are the empty cells, packed or in columns.
    let by_character = |row: &Row| {
        format!("{:width$}", row.text)
            .chars()
            .map(String::from)
            .collect()
    };
    let aligned = block.aligned();
    if width == block.rows.len() || block.rows.len() == 1 && width == TIC_TAC_TOE_SIDE.pow(2) {
        block.rows.iter().map(by_character).collect()
    } else if aligned.iter().all(|row| row.len() == aligned.len()) {
        aligned
    } else {
        rows
    }
}

/// Between separators a cell may be left empty, and so may a whole row.
fn separated(mut block: Block) -> Vec<Vec<String>> {
    let marks_gaps = block
        .rows
        .iter()
        .flat_map(|row| &row.cells)
        .any(|cell| [".", "-", "_", "0"].contains(cell));
    if block.split == Split::Separators && marks_gaps {
        block.trim();
    }
    let width = block.width();
    let filled = block.rows.iter().filter(|row| !row.is_blank()).count();
    if block.split == Split::Separators && block.rows.len() > width {
        if filled >= width {
            block.rows.retain(|row| !row.is_blank());
        }
        while block.rows.len() > width && block.rows.pop_if(|row| row.is_blank()).is_some() {}
    }
    let row = |row: &Row| {
        row.cells
            .iter()
            .map(|cell| cell.trim().to_owned())
            .collect()
    };
    block.rows.iter().map(row).collect()
}

fn letter(cell: &str) -> Option<Mark> {
    match cell {
        "X" | "x" | "×" | "✕" | "❌" | "●" | "⚫" | "B" | "黑" => Some(Mark::X),
        "O" | "o" | "○" | "◯" | "⭕" | "⚪" | "W" | "白" => Some(Mark::O),
        _ => None,
    }
}

fn is_empty(cell: &str) -> bool {
    let is_sign = cell.chars().count() == 1 && ".·_-*+?□┼bEe ".contains(cell);
    cell.is_empty() || is_sign || EMPTY_WORDS.contains(&&*cell.to_lowercase())
}

fn marks(rows: &[Vec<String>]) -> Result<(Marks, Symbols)> {
    let all = rows.concat();
    let number = |cell: &str| cell.parse::<f64>().ok();
    // An empty cell may show its own number, counted from 0 or 1.
    let is_numbered_from = |first: usize| {
        let mut cells = (first..).zip(&all);
        cells.all(|(own, cell)| number(cell).is_none_or(|number| number == own as f64))
    };
    let count = |wanted: &dyn Fn(&str) -> bool| all.iter().filter(|cell| wanted(cell)).count();
    let x = count(&|cell| letter(cell) == Some(Mark::X));
    let o = count(&|cell| letter(cell) == Some(Mark::O));
    let zeros = count(&|cell| number(cell) == Some(0.0));
    let has_gaps = count(&is_empty) > 0;
    let is_numbered = (is_numbered_from(0) || is_numbered_from(1)) && !has_gaps;
    let symbols = if x > 0 && o == 0 && zeros > 0 && !is_numbered && x.abs_diff(zeros) <= 1 {
        Symbols::ZeroForO
    } else if x + o == 0 && !is_numbered && count(&|cell| number(cell).is_some()) > 0 {
        Symbols::Numbers
    } else {
        Symbols::Letters
    };
    let has_minus = count(&|cell| number(cell) == Some(-1.0)) > 0;
    let mut marks = Vec::new();
    for (row_number, row) in (1..).zip(rows) {
        let mark = |cell: &String| match (symbols, number(cell)) {
            _ if letter(cell).is_some() => Ok(letter(cell)),
            (Symbols::ZeroForO, Some(0.0)) => Ok(Some(Mark::O)),
            (Symbols::Numbers, Some(1.0)) => Ok(Some(Mark::X)),
            (Symbols::Numbers, Some(-1.0)) => Ok(Some(Mark::O)),
            (Symbols::Numbers, Some(2.0)) if !has_minus => Ok(Some(Mark::O)),
            (_, Some(number)) if number == 0.0 || is_numbered => Ok(None),
            _ if is_empty(cell) => Ok(None),
            _ => bail!(
                "row {row_number}: '{}' is not a mark; use X, O and . for an empty cell",
                excerpt(cell),
                row_number
            ),
        };
        marks.push(row.iter().map(mark).collect::<Result<_>>()?);
    }
    Ok((marks, symbols))
}
