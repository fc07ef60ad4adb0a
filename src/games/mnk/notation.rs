//! Positions and moves as text.

use super::{Board, Mark, Variant, psq};
use crate::grid::Grid;
use crate::notation::{
    self, Result, bail, content_lines, error, excerpt, is_title, normalize, unknown,
};
use crate::text::joined;

/// Name, side, k.
pub(crate) const PRESETS: [(&str, usize, usize); 5] = [
    ("tictactoe", 3, 3),
    ("4x4", 4, 4),
    ("5x5", 5, 4),
    ("machinarium", 10, 5),
    ("gomoku", 15, 5),
];

pub(crate) fn column_letter(column: usize) -> char {
    char::from(b'a' + column as u8)
}

/// `b2`: the column's letter, and the row from the top counting from 1.
pub(crate) fn cell_name(grid: Grid, cell: usize) -> String {
    let (row, column) = grid.place(cell);
    format!("{}{}", column_letter(column), row + 1)
}

impl Board {
    /// Reads a name, a size, a position or a `.psq` record.
    pub fn parse(text: &str, k: Option<usize>, exact: bool) -> Result<Self> {
        let text = normalize(text);
        let name = text.trim().to_lowercase().replace(['-', ' '], "");
        if name.starts_with("piskvork") {
            return psq::read(&text, k, exact);
        }
        if name.starts_with(|c: char| c.is_ascii_digit()) {
            return Ok(Self::new(Variant::new(notation::size(&text)?, k, exact)?));
        }
        if let Some((_, side, _)) = PRESETS.iter().find(|preset| preset.0 == name) {
            return Ok(Self::new(Variant::new((*side, *side), k, exact)?));
        }
        let rows: Vec<&str> = content_lines(&text)
            .skip_while(|(_, line)| is_title(line, "xo"))
            .flat_map(|(_, line)| line.split('/'))
            .take(100)
            .collect();
        let is_rule = |row: &&&str| row.is_empty() || row.contains('+');
        let rows = (1..)
            .zip(rows.iter().filter(|row| !is_rule(row)))
            .map(|(number, row)| {
                marks(row).map_err(|error| error.at(format_args!("row {number}")))
            });
        let mut rows: Vec<Vec<Option<Mark>>> = rows.collect::<Result<_>>()?;
        match &rows[..] {
            [] => return Err(unknown("board", &text, PRESETS.map(|preset| preset.0))),
            [flat] if flat.len() == 9 && k.is_none_or(|k| k == 3) && !text.contains('/') => {
                rows = flat.chunks(3).map(<[_]>::to_vec).collect()
            }
            _ => {}
        }
        if let Some(odd) = rows.iter().position(|row| row.len() != rows[0].len()) {
            bail!(
                "row {} has {} cells but row 1 has {}; write . for each empty cell",
                odd + 1,
                rows[odd].len(),
                rows[0].len()
            );
        }
        Self::legal(
            Variant::new((rows.len(), rows[0].len()), k, exact)?,
            &rows.concat(),
        )
    }

    /// The position, if a game can reach it.
    fn legal(variant: Variant, cells: &[Option<Mark>]) -> Result<Self> {
        let marks = || {
            cells
                .iter()
                .enumerate()
                .filter_map(|(cell, mark)| Some((cell, (*mark)?)))
        };
        let [x, o] = [Mark::X, Mark::O].map(|side| marks().filter(|mark| mark.1 == side).count());
        if x != o && x != o + 1 {
            bail!(
                "the position has {x} X and {o} O; X moves first, so it has as many marks as O or one more"
            );
        }
        let board = Self::with_marks(variant, marks(), if x == o { Mark::X } else { Mark::O });
        if board.winner.is_some() && board.winning_move().is_none() {
            bail!(
                "the position is impossible: play went on after a row of {} was made; remove the later marks",
                variant.k
            );
        }
        Ok(board)
    }

    /// A mark that can have been the last one played and the first to win.
    pub(super) fn winning_move(&self) -> Option<usize> {
        let mover = self.turn.other();
        let without = |last| {
            (0..self.cells.len())
                .filter(move |cell| *cell != last)
                .filter_map(|cell| Some((cell, self.cells[cell]?)))
        };
        let winning = (0..self.cells.len())
            .filter(|cell| self.cells[*cell] == Some(mover) && self.would_win(*cell, mover));
        winning.into_iter().find(|last| {
            Self::with_marks(self.variant, without(*last), mover)
                .winner
                .is_none()
        })
    }

    /// Reads `b2`, or `row,column` counting from `origin`.
    pub fn read_move(&self, text: &str, origin: usize) -> Result<usize> {
        let (grid, text) = (self.variant.grid, normalize(text).trim().to_lowercase());
        let numbers = |text: &str| {
            text.split([',', ' ', '(', ')', '[', ']', ';', '\t'])
                .filter(|part| !part.is_empty())
                .map(|part| part.parse().ok())
                .collect::<Option<Vec<usize>>>()
        };
        let lettered = text
            .bytes()
            .next()
            .filter(u8::is_ascii_lowercase)
            .and_then(|letter| Some((letter, numbers(&text[1..])?)));
        let (row, column) = match (lettered, numbers(&text).as_deref()) {
            (Some((letter, row)), _) if row.len() == 1 => {
                (row[0].wrapping_sub(1), usize::from(letter - b'a'))
            }
            (_, Some(&[row, column])) => (row.wrapping_sub(origin), column.wrapping_sub(origin)),
            _ => bail!(
                "'{}' is not a move; write row,column such as {origin},{}, or a cell such as b1",
                excerpt(&text),
                origin + 1
            ),
        };
        if row >= grid.rows || column >= grid.columns {
            let (last_row, last_column, last) = (
                grid.rows - 1 + origin,
                grid.columns - 1 + origin,
                cell_name(grid, grid.cells() - 1),
            );
            bail!(
                "'{}' is off the board, which runs from {origin},{origin} to {last_row},{last_column}, or a1 to {last}",
                excerpt(&text)
            );
        }
        Ok(grid.cell(row, column))
    }

    pub fn rows(&self) -> impl Iterator<Item = String> {
        let symbol = |cell: &Option<Mark>| cell.map_or('.', |mark| ['X', 'O'][mark as usize]);
        self.cells
            .chunks(self.variant.grid.columns)
            .map(move |row| row.iter().map(symbol).collect())
    }
}

fn marks(row: &str) -> Result<Vec<Option<Mark>>> {
    let mark = |symbol: char| match symbol {
        'X' | 'x' | '×' => Ok(Some(Mark::X)),
        'O' | 'o' => Ok(Some(Mark::O)),
        '.' | '_' | '-' | '·' => Ok(None),
        _ => Err(error!(
            "'{symbol}' is not a mark; use X, O and . for an empty cell"
        )),
    };
    // Between separators, as a spreadsheet saves them, a cell may be left empty.
    let cells = row
        .split([',', ';', '\t', '|'])
        .map(|cell| cell.trim_matches([' ', '"']))
        .map(|cell| if cell.is_empty() { "." } else { cell });
    cells
        .flat_map(str::chars)
        .filter(|symbol| *symbol != ' ')
        .take(500)
        .map(mark)
        .collect()
}

impl std::fmt::Display for Board {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&joined(self.rows(), "/"))
    }
}
