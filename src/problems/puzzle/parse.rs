//! Boards as people write them.

use super::board::{Board, UsualGoal};
use super::shape::{Numbers, shape};
use crate::grid::Grid;
use crate::notation::grid::{Block, Dialect, Row, Source, Split};
use crate::notation::label::{self, End};
use crate::notation::{self, Named, Reading, Result, bail, error, excerpt, is_title, normalize};

/// A start and a goal of 100×100, each with its size.
const MAX_WORDS: usize = 20_020;
/// Up to nine tiles and a size can be written without spaces.
const MAX_PACKED: usize = 11;
const BLANK_WORDS: &[&str] = &[
    "none", "null", "nil", "nan", "blank", "empty", "space", "空格",
];

/// What a puzzle's text holds.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Boards {
    pub start: Board,
    pub goal: Option<Board>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Note {
    Read(Boards),
    HighestIsBlank {
        tile: usize,
    },
    /// A short row's blank could have stood anywhere in it.
    BlankAtRowEnd {
        row: usize,
    },
}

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
            bail!("the text holds {count} boards; keep a start and its goal, or give --batch");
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
            return Ok(Self::goal(grid, UsualGoal::from_name("goal", text)?));
        }
        let goal = match Self::parse(text, Some(grid)) {
            Ok(goal) => goal,
            Err(error) => Self::parse(text, None).map_err(|_| error.at("the goal"))?,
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
            goal.grid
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

/// The board in a block, or its two. The words are tried first, and then the gaps between them.
fn read_block(block: &Block, size: Option<Grid>, notes: &mut Vec<Note>) -> Result<Vec<Board>> {
    let words = words(block)?;
    let fault = match boards(&words, size, notes) {
        Ok(boards) => return Ok(boards),
        Err(fault) => fault,
    };
    let mut trimmed = block.clone();
    trimmed.trim();
    let cells = |block: &Block| -> Vec<Vec<String>> {
        let row = |row: &Row| row.cells.iter().map(|cell| (*cell).to_owned()).collect();
        block.rows.iter().map(row).collect()
    };
    let by_character = |row: &Row| row.text.chars().map(String::from).collect();
    let with_gaps = match block.split {
        Split::Spaces => [
            block.aligned(),
            block.rows.iter().map(by_character).collect(),
        ],
        _ => [cells(&trimmed), cells(block)],
    };
    for mut rows in with_gaps {
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        let is_short = |row: &Vec<String>| {
            row.len() < width
                || block.split == Split::Spaces && row.last().is_some_and(String::is_empty)
        };
        let short = rows
            .iter()
            .position(is_short)
            .filter(|row| row + 1 < rows.len());
        if rows.len() * width > MAX_WORDS || (short.is_some() && block.split == Split::Literal) {
            continue;
        }
        for row in &mut rows {
            row.resize(width, String::new());
        }
        let rows: Vec<Vec<&str>> = rows
            .iter()
            .map(|row| row.iter().map(String::as_str).collect())
            .collect();
        if let Ok(boards) = boards(&rows, size, notes) {
            notes.extend(short.map(|row| Note::BlankAtRowEnd { row: row + 1 }));
            return Ok(boards);
        }
    }
    Err(fault)
}

/// Each row's tiles as they are written, with any that are packed or joined taken apart.
fn words<'a>(block: &Block<'a>) -> Result<Vec<Vec<&'a str>>> {
    const ARROWS: [&str; 5] = ["->", "-->", "=>", "→", "==>"];
    let mut rows: Vec<Vec<&str>> = Vec::new();
    let mut count = 0;
    for row in &block.rows {
        let mut tiles = Vec::new();
        let words = row
            .words()
            .map(|word| if word == "[]" { "_" } else { word });
        for word in words.flat_map(|word| word.split([',', '|', '[', ']', '(', ')'])) {
            let is_joined = word.trim_matches('-').contains('-') && !ARROWS.contains(&word);
            if is_joined {
                tiles.extend(word.split('-').filter(|tile| !tile.is_empty()));
            } else if !word.is_empty() && !ARROWS.contains(&word) {
                tiles.push(word);
            }
        }
        count += tiles.len();
        if count > MAX_WORDS {
            bail!("too many numbers: a board is at most 100x100");
        }
        if !tiles.is_empty() {
            rows.push(tiles);
        }
    }
    // Nobody plays on one column of nine or sixteen cells that is written down the page.
    let is_down_the_page = block
        .rows
        .windows(2)
        .all(|pair| pair[0].line < pair[1].line);
    if is_down_the_page && count == rows.len() && count >= 9 && count.isqrt().pow(2) == count {
        rows = vec![rows.concat()];
    }
    Ok(unpacked(rows))
}

/// `283104765`, `283/104/765` and `283 104 765` have a tile in each character.
fn unpacked(mut rows: Vec<Vec<&str>>) -> Vec<Vec<&str>> {
    let all = rows.concat();
    let length: usize = all.iter().map(|word| word.len()).sum();
    let is_bare = rows.iter().all(|row| row.len() == 1);
    let are_alike = all
        .iter()
        .all(|word| word.len() == all[0].len() && word.len() > 2);
    let is_size = |word: &&str| word.len() == 3 && word.as_bytes()[1] == b'x' && all.len() == 2;
    let fits = is_bare && length <= MAX_PACKED || are_alike && (length == 9 || length == 18);
    if !fits
        || all
            .iter()
            .any(|word| !word.is_ascii() || word.contains(".0"))
        || all.first().is_some_and(is_size)
    {
        return rows;
    }
    if rows.len() == 1 {
        rows = all.iter().map(|word| vec![*word]).collect();
    }
    for row in &mut rows {
        let characters = row
            .iter()
            .flat_map(|word| (0..word.len()).map(|at| &word[at..=at]));
        *row = characters.collect();
    }
    rows
}

/// One board, or a start above or beside its goal.
fn boards(rows: &[Vec<&str>], size: Option<Grid>, notes: &mut Vec<Note>) -> Result<Vec<Board>> {
    let mut one = |rows: &[Vec<&str>]| -> Result<(Board, Option<usize>)> {
        let mut numbers = Numbers::read(rows, size)?;
        let highest = numbers.take_highest_as_blank();
        Ok((shape(numbers)?, highest))
    };
    let found = match one(rows) {
        Ok(only) => vec![only],
        Err(fault) => {
            let is_stated = rows.len() > 2 && rows[0].len() < rows[1].len() && rows[0].len() <= 2;
            let rows = &rows[usize::from(is_stated)..];
            let (upper, lower) = rows.split_at(rows.len() / 2);
            let halves = rows.iter().map(|row| row.split_at(row.len() / 2));
            let (left, right): (Vec<_>, Vec<_>) = halves
                .map(|(left, right)| (left.to_vec(), right.to_vec()))
                .unzip();
            let is_pair = |pair: &Vec<(Board, _)>| {
                pair[0].0.grid == pair[1].0.grid && pair[0].0.tiles.len() >= 4
            };
            let mut pairs = [[upper, lower], [&left, &right]].into_iter();
            let pair = pairs.find_map(|halves| {
                halves
                    .map(&mut one)
                    .into_iter()
                    .collect::<Result<Vec<_>>>()
                    .ok()
                    .filter(is_pair)
            });
            let is_batch = rows.len() > 2
                && rows
                    .chunks(1)
                    .all(|row| row[0].len() >= 4 && one(row).is_ok());
            if pair.is_none() && is_batch {
                bail!(
                    "the text holds {} boards; keep a start and its goal, or give --batch",
                    rows.len()
                );
            }
            pair.ok_or(fault)?
        }
    };
    if let Some(tile) = found[0].1 {
        notes.push(Note::HighestIsBlank { tile });
    }
    Ok(found.into_iter().map(|(board, _)| board).collect())
}
