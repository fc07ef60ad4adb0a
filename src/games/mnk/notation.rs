//! Positions and moves as text.

use super::board::{Board, Mark};
use super::psq;
use super::variant::{Preset, Variant};
use crate::notation::{
    self, Result, bail, content_lines, error, excerpt, is_title, named_enum, normalize, unknown,
};
use crate::text::joined;

/// Reading stops here, far beyond the largest board, so that a huge file is refused quickly.
const MAX_ROWS: usize = 100;
const MAX_COLUMNS: usize = 500;
/// Nine cells on one line are a tic-tac-toe board.
const TIC_TAC_TOE_SIDE: usize = 3;

type Row = Vec<Option<Mark>>;

named_enum! {
    /// The number of the first row and column, in a move such as `0,1`.
    pub(crate) enum Origin { Zero = "0", One = "1" }
}

impl Origin {
    pub fn number(self) -> usize {
        match self {
            Self::Zero => 0,
            Self::One => 1,
        }
    }
}

impl Board {
    /// Reads a name, a size, a position or a `.psq` record.
    pub fn parse(text: &str, k: Option<usize>, exact: bool) -> Result<Self> {
        let text = normalize(text);
        let name = text.trim().to_lowercase().replace(['-', ' '], "");
        if name.starts_with("piskvork") {
            return psq::read(&text, k, exact);
        }
        if name.starts_with(|first: char| first.is_ascii_digit()) {
            return Ok(Self::new(Variant::new(notation::size(&text)?, k, exact)?));
        }
        if let Some(Preset { side, .. }) = Preset::named(&name) {
            return Ok(Self::new(Variant::new((side, side), k, exact)?));
        }
        Self::parse_position(&text, k, exact)
    }

    fn parse_position(text: &str, k: Option<usize>, exact: bool) -> Result<Self> {
        let mut rows = read_rows(text)?;
        if let [flat] = &rows[..]
            && flat.len() == TIC_TAC_TOE_SIDE * TIC_TAC_TOE_SIDE
            && k.is_none_or(|k| k == TIC_TAC_TOE_SIDE)
            && !text.contains('/')
        {
            rows = flat.chunks(TIC_TAC_TOE_SIDE).map(Row::from).collect();
        }
        let Some(columns) = rows.first().map(Row::len) else {
            return Err(unknown("board", text, Preset::NAMES));
        };
        for (number, row) in (1..).zip(&rows) {
            if row.len() != columns {
                bail!(
                    "row {number} has {cells} cells but row 1 has {columns}; \
                     write . for each empty cell",
                    cells = row.len()
                );
            }
        }
        let variant = Variant::new((rows.len(), columns), k, exact)?;
        Self::reachable(variant, &rows.concat())
    }

    /// Reads `b2`, or `row,column`.
    pub(super) fn read_cell(&self, text: &str, origin: Origin) -> Result<usize> {
        let grid = self.variant.grid;
        let first = origin.number();
        let text = normalize(text).trim().to_lowercase();
        let Some((row, column)) = read_place(&text, first) else {
            bail!(
                "'{text}' is not a move; write row,column such as {first},{second}, \
                 or a cell such as b1",
                text = excerpt(&text),
                second = first + 1
            );
        };
        if row >= grid.rows || column >= grid.columns {
            bail!(
                "'{text}' is off the board, which runs from {first},{first} \
                 to {last_row},{last_column}, or a1 to {last}",
                text = excerpt(&text),
                last_row = first + grid.rows - 1,
                last_column = first + grid.columns - 1,
                last = self.variant.cell_name(grid.cells() - 1)
            );
        }
        Ok(grid.cell(row, column))
    }

    pub fn rows(&self) -> impl Iterator<Item = String> {
        let symbol = |cell: &Option<Mark>| match cell {
            Some(Mark::X) => 'X',
            Some(Mark::O) => 'O',
            None => '.',
        };
        let rows = self.cells.chunks(self.variant.grid.columns);
        rows.map(move |row| row.iter().map(symbol).collect())
    }
}

/// The row and the column from 0. A number below the first wraps round, to far off the board.
fn read_place(text: &str, first: usize) -> Option<(usize, usize)> {
    if let Some(letter @ b'a'..=b'z') = text.bytes().next() {
        let [row] = read_numbers(&text[1..])?;
        return Some((row.wrapping_sub(1), usize::from(letter - b'a')));
    }
    let [row, column] = read_numbers(text)?;
    Some((row.wrapping_sub(first), column.wrapping_sub(first)))
}

fn read_numbers<const COUNT: usize>(text: &str) -> Option<[usize; COUNT]> {
    let mut numbers = Vec::new();
    for part in text.split([',', ' ', '(', ')', '[', ']', ';', '\t']) {
        if !part.is_empty() {
            numbers.push(part.parse().ok()?);
        }
    }
    numbers.try_into().ok()
}

fn read_rows(text: &str) -> Result<Vec<Row>> {
    let lines = content_lines(text).map(|(_, line)| line);
    let lines = lines.skip_while(|line| is_title(line, "xo"));
    let mut rows = Vec::new();
    for text in lines.flat_map(|line| line.split('/')).take(MAX_ROWS) {
        let is_ruled_line = text.contains('+');
        if text.is_empty() || is_ruled_line {
            continue;
        }
        let number = rows.len() + 1;
        let row = read_row(text).map_err(|error| error.at(format_args!("row {number}")))?;
        rows.push(row);
    }
    Ok(rows)
}

fn read_row(text: &str) -> Result<Row> {
    // Between separators, as a spreadsheet saves them, a cell may be left empty.
    let fields = text.split([',', ';', '\t', '|']).map(|field| {
        let field = field.trim_matches([' ', '"']);
        if field.is_empty() { "." } else { field }
    });
    let symbols = fields.flat_map(str::chars).filter(|symbol| *symbol != ' ');
    symbols.take(MAX_COLUMNS).map(read_mark).collect()
}

fn read_mark(symbol: char) -> Result<Option<Mark>> {
    match symbol {
        'X' | 'x' | '×' => Ok(Some(Mark::X)),
        'O' | 'o' => Ok(Some(Mark::O)),
        '.' | '_' | '-' | '·' => Ok(None),
        _ => Err(error!(
            "'{symbol}' is not a mark; use X, O and . for an empty cell"
        )),
    }
}

impl std::fmt::Display for Board {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&joined(self.rows(), "/"))
    }
}
