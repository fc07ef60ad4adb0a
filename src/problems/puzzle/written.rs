//! The boards in one block of text, however its tiles and its blank are written.

use super::board::Board;
use super::shape::{Numbers, shape};
use crate::grid::Grid;
use crate::notation::grid::{Block, Row, Split};
use crate::notation::{Result, bail};

/// A start and a goal of 100×100, each with its size.
const MAX_WORDS: usize = 20_020;
/// Up to nine tiles and a size can be written without spaces.
const MAX_PACKED: usize = 11;
const SMALLEST_SQUARE: usize = 4;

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

/// The board in a block, or its two. The words are tried first, and then the gaps between them.
pub(super) fn read_block(
    block: &Block,
    size: Option<Grid>,
    notes: &mut Vec<Note>,
) -> Result<Vec<Board>> {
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

/// A board, and the tile that was taken for its blank if it had no 0.
struct Found {
    board: Board,
    highest_as_blank: Option<usize>,
}

fn one_board(rows: &[Vec<&str>], size: Option<Grid>) -> Result<Found> {
    let mut numbers = Numbers::read(rows, size)?;
    let highest_as_blank = numbers.take_highest_as_blank();
    Ok(Found {
        board: shape(numbers)?,
        highest_as_blank,
    })
}

/// A start above its goal, or beside it.
fn two_boards(rows: &[Vec<&str>], size: Option<Grid>) -> Option<Vec<Found>> {
    let has_size =
        matches!(rows, [first, second, _, ..] if first.len() <= 2 && first.len() < second.len());
    let rows = &rows[usize::from(has_size)..];
    let (upper, lower) = rows.split_at(rows.len() / 2);
    let left: Vec<_> = rows
        .iter()
        .map(|row| row[..row.len() / 2].to_vec())
        .collect();
    let right: Vec<_> = rows
        .iter()
        .map(|row| row[row.len() / 2..].to_vec())
        .collect();
    for [first, second] in [[upper, lower], [&left, &right]] {
        if let Ok(start) = one_board(first, size)
            && let Ok(goal) = one_board(second, size)
            && start.board.grid == goal.board.grid
            && start.board.tiles.len() >= SMALLEST_SQUARE
        {
            return Some(vec![start, goal]);
        }
    }
    None
}

fn boards(rows: &[Vec<&str>], size: Option<Grid>, notes: &mut Vec<Note>) -> Result<Vec<Board>> {
    let is_board =
        |row: &[Vec<&str>]| row[0].len() >= SMALLEST_SQUARE && one_board(row, size).is_ok();
    let found = match one_board(rows, size) {
        Ok(only) => vec![only],
        Err(_) if rows.len() > 2 && rows.chunks(1).all(is_board) => {
            bail!(
                "the text holds {} boards; keep a start and its goal, or give --batch",
                rows.len()
            )
        }
        Err(fault) => two_boards(rows, size).ok_or(fault)?,
    };
    if let Some(tile) = found[0].highest_as_blank {
        notes.push(Note::HighestIsBlank { tile });
    }
    Ok(found.into_iter().map(|found| found.board).collect())
}
