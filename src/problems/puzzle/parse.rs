//! Boards as people write them.

use super::board::{Board, UsualGoal};
use super::written::{Boards, Note, read_block};
use crate::grid::Grid;
use crate::notation::grid::{Block, Dialect, Row, Source, Split};
use crate::notation::label::{self, End};
use crate::notation::{self, Named, Reading, Result, bail, error, excerpt, is_title, normalize};

const BLANK_WORDS: &[&str] = &[
    "none", "null", "nil", "nan", "blank", "empty", "space", "空格",
];

fn is_puzzle_title(line: &str) -> bool {
    let is_blank = |word: &str| {
        let is_run = word.chars().all(|c| word.starts_with(c));
        is_run || BLANK_WORDS.contains(&&*word.to_lowercase())
    };
    let mut words = line.split(|c: char| !c.is_alphabetic());
    words.any(|word| is_title(word, "x") && !is_blank(word))
}

impl Boards {
    /// Reads a board, or a start and its goal. `size` is the shape of a flat list.
    pub fn read(text: &str, size: Option<Grid>) -> Result<Reading<Self, Note>> {
        let text = normalize(text);
        let attempt = |has_comments| {
            let is_title = is_puzzle_title;
            Self::read_as(
                &text,
                Dialect {
                    is_title,
                    has_comments,
                },
                size,
            )
        };
        // A `#` that leaves no board behind it is the blank.
        let mut reading = match attempt(true) {
            Err(error) if text.contains('#') => attempt(false).map_err(|_| error)?,
            Ok(short) if text.contains('#') && !short.notes.is_empty() => {
                attempt(false).unwrap_or(short)
            }
            outcome => outcome?,
        };
        if !is_plain(&text, &reading.problem) {
            reading.notes.insert(0, Note::Read(reading.problem.clone()));
        }
        Ok(reading)
    }

    fn read_as(text: &str, dialect: Dialect, size: Option<Grid>) -> Result<Reading<Self, Note>> {
        let source = Source::new(text)?;
        let mut blocks = source.blocks(dialect, 2)?;
        // A size or a count may stand apart from the board, and a program has other lists too.
        let cells = |block: &Block| {
            block
                .rows
                .iter()
                .flat_map(Row::words)
                .map(str::len)
                .sum::<usize>()
        };
        if blocks.iter().any(|block| cells(block) > 3) {
            blocks.retain(|block| cells(block) > 3);
        }
        let is_end = |block: &Block| block.title.and_then(label::end_named).is_some();
        let is_code = source.program.is_some() && blocks.len() > 1;

        let mut notes = Vec::new();
        let mut boards = Vec::new();
        let mut first_fault = None;
        for block in &blocks {
            let end = block.title.and_then(label::end_named);
            let is_board = is_end(block)
                || label::mentions(
                    block.title.unwrap_or(""),
                    &["board", "puzzle", "state", "tiles"],
                );
            match read_block(block, size, &mut notes) {
                Ok(found) => boards.extend(found.into_iter().map(|board| (end, board))),
                Err(error) if is_code && !is_board => drop(first_fault.get_or_insert(error)),
                Err(error) if block.split == Split::Literal || end.is_some() => return Err(error),
                Err(error) => {
                    return Err(
                        error.below_title(blocks.iter().rev().find_map(|block| block.title))
                    );
                }
            }
        }
        if boards.len() > 2
            && boards.iter().filter(|(end, _)| end.is_some()).count() == 2
            && is_code
        {
            boards.retain(|(end, _)| end.is_some());
        }
        if matches!(
            boards[..],
            [(Some(End::Goal), _), (None | Some(End::Start), _)]
                | [(None, _), (Some(End::Start), _)]
        ) {
            boards.swap(0, 1);
        }
        let count = boards.len();
        let mut boards = boards.into_iter().map(|(_, board)| board);
        let Some(start) = boards.next() else {
            return Err(first_fault.unwrap_or_else(|| no_board(text)));
        };
        if count > 2 {
            bail!(
                "the text holds {count} boards; keep a start and its goal, or give --batch",
                count
            );
        }
        let goal = boards.next();
        if let Some(goal) = &goal {
            require_same_size(goal, start.grid)?;
        }
        let problem = Self { start, goal };
        Ok(Reading { problem, notes })
    }
}

impl From<Board> for Boards {
    fn from(start: Board) -> Self {
        Self { start, goal: None }
    }
}

impl Board {
    /// Reads one board, where nobody is there to be told how.
    pub fn parse(text: &str, size: Option<Grid>) -> Result<Self> {
        let boards = Boards::read(text, size)?.problem;
        if boards.goal.is_some() {
            bail!("there are two boards where one is wanted; keep one");
        }
        Ok(boards.start)
    }

    /// A goal for `grid`: one of the usual ones by name, or a board.
    pub fn parse_goal(text: &str, grid: Grid) -> Result<Self> {
        if text.trim().chars().all(char::is_alphabetic) {
            return Ok(Self::goal(
                grid,
                UsualGoal::from_name(phrase!("goal"), text)?,
            ));
        }
        let goal = match Self::parse(text, Some(grid)) {
            Ok(goal) => goal,
            Err(error) => Self::parse(text, None).map_err(|_| error.at(phrase!("the goal")))?,
        };
        require_same_size(&goal, grid)?;
        Ok(goal)
    }

    /// The board in the plain form. On its own, one row would be read as a square.
    pub fn text(&self) -> String {
        if self.grid.rows == 1 {
            format!("{}\n{self}", self.grid)
        } else {
            self.to_string()
        }
    }

    /// In a batch: how many rows a board has if this line is only its first.
    pub fn rows_begun_by(line: &str) -> Option<usize> {
        const WIDTHS: std::ops::RangeInclusive<usize> = 3..=5;
        let words = line
            .split([' ', '\t', ',', ';'])
            .filter(|word| !word.is_empty());
        let tiles: Vec<&str> = words.take(WIDTHS.end() + 1).collect();
        let is_row = tiles.iter().all(|tile| tile.len() <= 2) && WIDTHS.contains(&tiles.len());
        // Four numbers from 0 to 3 are a whole board.
        let is_whole = tiles.len() == 4
            && ["1", "2", "3"].iter().all(|tile| tiles.contains(tile))
            && tiles.contains(&"0");
        (is_row && !is_whole).then_some(tiles.len())
    }
}

fn require_same_size(goal: &Board, grid: Grid) -> Result<()> {
    if goal.grid != grid {
        bail!(
            "the goal is {} but the board is {grid}; give both the same size",
            goal.grid,
            grid
        );
    }
    Ok(())
}

fn no_board(text: &str) -> notation::Error {
    match text.lines().find(|line| is_puzzle_title(line)) {
        Some(line) => error!(
            "'{}' is neither a board nor a file; write a board as 2 8 3/1 0 4/7 6 5",
            excerpt(line)
        ),
        None => error!("there is no board; write a board as 2 8 3/1 0 4/7 6 5"),
    }
}

/// Whether the text is just one board's rows, with spaces between the numbers.
fn is_plain(text: &str, boards: &Boards) -> bool {
    let lines = notation::lines::content(text).flat_map(|line| line.text.split('/'));
    let mut rows = boards.start.tiles.chunks(boards.start.grid.columns);
    let is_row = |line: &str| {
        let tiles = line.split_whitespace().map(|word| word.parse().ok());
        rows.next()
            .is_some_and(|row| tiles.eq(row.iter().map(|tile| Some(*tile))))
    };
    lines.collect::<Vec<_>>().into_iter().all(is_row)
}
