//! Positions and moves as text.

use super::board::{Board, Mark};
use super::position::{self, Symbols};
use super::variant::{Preset, Variant};
use super::{move_list, psq};
use crate::adversarial::Game;
use crate::grid::Grid;
use crate::notation::{
    self, Named, Reading, Result, bail, excerpt, named_enum, normalize, unknown,
};
use crate::text::joined;

/// The board of a list of moves, unless it is given.
const GOMOKU: (usize, usize) = (15, 15);
/// Ways to say who moves, on a line of a position's text.
const TURN_KEYS: [&str; 4] = ["turn", "to move", "next", "player"];

/// What a position's text may leave open.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Options {
    pub k: Option<usize>,
    /// A row of more than k does not win.
    pub exact: bool,
    /// Who moves, where the marks do not say. In a list of moves, who is to move after them.
    pub turn: Option<Mark>,
    /// The board of a list of moves.
    pub size: Option<(usize, usize)>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Note {
    Position {
        grid: Grid,
        x: usize,
        o: usize,
        turn: Mark,
    },
    Moves {
        grid: Grid,
        count: usize,
    },
    Record {
        grid: Grid,
        count: usize,
    },
    ExactFive,
    NumbersForMarks,
    ZeroForO,
}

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
    /// Reads a board where nobody is there to be told how.
    pub fn parse(text: &str, k: Option<usize>, exact: bool) -> Result<Self> {
        let options = Options {
            k,
            exact,
            ..Options::default()
        };
        Ok(Self::reading(text, &options)?.problem)
    }

    /// Reads a name, a size, a position, a list of moves or a `.psq` record.
    pub fn reading(text: &str, options: &Options) -> Result<Reading<Self, Note>> {
        let text = normalize(text);
        let name = text.trim().to_lowercase().replace(['-', ' '], "");
        if name.starts_with("piskvork") {
            return Self::read_record(&text, options);
        }
        let mut options = options.clone();
        let text = without_turn(&text, &mut options);
        let is_size =
            name.len() <= "99999x99999".len() && (name.len() < 3 || name.contains(['x', '×', '*']));
        let size = match Preset::named(&name) {
            Some(Preset { side, .. }) => options.size.or(Some((side, side))),
            None => notation::size(&text).ok().filter(|_| is_size),
        };
        if let Some(size) = size {
            let variant = options.variant(size)?;
            let turn = options.turn.unwrap_or(Mark::X);
            return Ok(Reading::plain(Self::with_marks(variant, [], turn)));
        }
        match move_list::read(&text) {
            Some(moves) => Self::read_moves(&moves, &options),
            None => Self::read_position(&text, &options),
        }
    }

    fn read_record(text: &str, options: &Options) -> Result<Reading<Self, Note>> {
        let board = psq::read(text, options.k, options.exact)?;
        let mut notes = Vec::new();
        if !psq::is_ours(text) {
            let grid = board.variant.grid;
            let count = board.history.len();
            notes.push(Note::Record { grid, count });
        }
        if psq::is_standard(text) {
            notes.push(Note::ExactFive);
        }
        Ok(Reading {
            problem: board,
            notes,
        })
    }

    fn read_moves(moves: &[String], options: &Options) -> Result<Reading<Self, Note>> {
        let variant = options.variant(options.size.unwrap_or(GOMOKU))?;
        let count = moves.len();
        let first = match options.turn {
            Some(turn) if count % 2 == 1 => turn.other(),
            turn => turn.unwrap_or(Mark::X),
        };
        let mut board = Self::with_marks(variant, [], first);
        for (number, text) in (1..).zip(moves) {
            let at_move = |error: notation::Error| error.at(tr!("move {number}", number));
            let cell = board.read_cell(text, Origin::Zero).map_err(at_move)?;
            if board.is_over() {
                bail!(
                    "move {number}: the game was over before {text}; remove the later moves",
                    number,
                    text
                );
            }
            board.check_empty(cell).map_err(at_move)?;
            board.play(cell);
        }
        let grid = variant.grid;
        let notes = vec![Note::Moves { grid, count }];
        Ok(Reading {
            problem: board,
            notes,
        })
    }

    fn read_position(text: &str, options: &Options) -> Result<Reading<Self, Note>> {
        let (rows, symbols) = position::read(text, options.k)?;
        let Some(columns) = rows.first().map(Vec::len) else {
            return Err(unknown(phrase!("board"), text, Preset::NAMES));
        };
        let cells = rows.concat();
        let size = options
            .size
            .filter(|_| rows.len() == 1 || !text.trim().contains(['/', '\n']));
        let size = size.filter(|(rows, columns)| rows.checked_mul(*columns) == Some(cells.len()));
        let variant = options.variant(size.unwrap_or((rows.len(), columns)))?;
        let board = Self::reachable(variant, &cells, options.turn)?;

        let mut notes = Vec::new();
        let written = notation::lines::content(text).map(|line| line.text);
        let x = board.cells_of(Mark::X).count();
        let o = board.cells_of(Mark::O).count();
        if joined(written, "/").trim_end_matches('/') != board.to_string() || o > x {
            let grid = variant.grid;
            let turn = board.turn;
            notes.push(Note::Position { grid, x, o, turn });
        }
        match symbols {
            Symbols::Letters => {}
            Symbols::Numbers => notes.push(Note::NumbersForMarks),
            Symbols::ZeroForO => notes.push(Note::ZeroForO),
        }
        Ok(Reading {
            problem: board,
            notes,
        })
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
                second = first + 1,
                first
            );
        };
        if row >= grid.rows || column >= grid.columns {
            bail!(
                "'{text}' is off the board, which runs from {first},{first} \
                 to {last_row},{last_column}, or a1 to {last}",
                text = excerpt(&text),
                last_row = first + grid.rows - 1,
                last_column = first + grid.columns - 1,
                last = self.variant.cell_name(grid.cells() - 1),
                first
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

impl Options {
    fn variant(&self, size: (usize, usize)) -> Result<Variant> {
        if let Some((rows, columns)) = self.size.filter(|stated| *stated != size) {
            let (height, width) = size;
            bail!(
                "the board is {height}x{width}, not {rows}x{columns}; leave out --size",
                height,
                width,
                rows,
                columns
            );
        }
        Variant::new(size, self.k, self.exact)
    }
}

/// Takes out a line such as `turn: O` or `O to move`. An option that is given wins over it.
fn without_turn(text: &str, options: &mut Options) -> String {
    let mut kept = String::new();
    for line in text.lines() {
        let lower = line.to_lowercase();
        let rest = TURN_KEYS
            .iter()
            .find(|key| lower.contains(**key))
            .map(|key| lower.replace(key, ""));
        let stated = rest.and_then(|rest| {
            Mark::from_name(
                "turn",
                rest.replace("'s", "")
                    .trim_matches(|c: char| !c.is_alphanumeric()),
            )
            .ok()
        });
        match stated {
            Some(mark) => options.turn = options.turn.or(Some(mark)),
            None => kept.push_str(line),
        }
        kept.push('\n');
    }
    kept
}

impl std::fmt::Display for Board {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&joined(self.rows(), "/"))
    }
}
