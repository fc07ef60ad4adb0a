//! From the symbols that a course writes to a letter for each piece.

use super::layout::EMPTY;
use crate::grid::{Direction, Grid};
use crate::notation::{Error, Result, bail, error, excerpt};

const EMPTY_MARKS: &[&str] = &["", ".", "_", "·", "-", "□", "空", "None"];
/// Toronto's course gives all its single pieces this digit, and China's sets call them soldiers.
const SINGLES: [char; 3] = ['7', '卒', '兵'];
/// Toronto's other notation: `^v` and `<>` are dominoes, and each `2` is a single.
const HALVES: [char; 4] = ['^', 'v', '<', '>'];

#[derive(PartialEq)]
pub(super) enum Spelling {
    OwnLetters,
    /// A symbol stood for a shape, or had to be replaced by a letter.
    Shared,
}

/// The cells with the same letter as `first` that are joined to it.
pub(super) fn joined_cells(grid: Grid, letters: &[char], first: usize) -> Vec<usize> {
    let mut joined = vec![first];
    let mut next = 0;
    while let Some(&cell) = joined.get(next) {
        for neighbour in grid.neighbours(cell) {
            if letters[neighbour] == letters[first] && !joined.contains(&neighbour) {
                joined.push(neighbour);
            }
        }
        next += 1;
    }
    joined
}

pub(super) fn letters(grid: Grid, cells: &[String]) -> Result<(Vec<char>, Spelling)> {
    let has_empty_mark = cells.iter().any(|cell| EMPTY_MARKS.contains(&&**cell));
    let has_halves = cells.iter().any(|cell| cell == "^" || cell == "<");
    let mut unused = ('A'..='Z')
        .chain('α'..='ω')
        .chain('а'..='я')
        .filter(|letter| {
            !cells
                .iter()
                .any(|cell| cell.to_uppercase() == letter.to_uppercase().to_string())
        });
    let mut fresh = || unused.next().unwrap_or('?');

    let mut letters: Vec<char> = Vec::new();
    for (place, cell) in cells.iter().enumerate() {
        let letter = match cell.parse::<char>() {
            _ if EMPTY_MARKS.contains(&&**cell) || (cell == "0" && !has_empty_mark) => EMPTY,
            Ok(half) if has_halves && HALVES.contains(&half) => half,
            Ok(letter) if letter.is_alphanumeric() => letter.to_ascii_uppercase(),
            Err(_) if cell.chars().all(char::is_alphanumeric) => {
                let earlier = cells[..place].iter().position(|other| other == cell);
                earlier.map_or_else(&mut fresh, |earlier| letters[earlier])
            }
            _ => {
                let (row, column) = grid.place(place);
                bail!(
                    "row {}, column {}: '{}' is no piece; use letters, and . for an empty cell",
                    row + 1,
                    column + 1,
                    excerpt(cell)
                );
            }
        };
        letters.push(letter);
    }

    let written = letters.clone();
    let is_coded = has_halves || written.iter().all(|letter| !letter.is_ascii_alphabetic());
    for (first, &symbol) in written.iter().enumerate() {
        let is_untouched = letters[first] == symbol && symbol != EMPTY;
        if is_coded && is_untouched && !written[..first].contains(&symbol) {
            let is_single = if has_halves {
                symbol == '2'
            } else {
                SINGLES.contains(&symbol) && !cells.contains(&EMPTY.to_string())
                    || !symbol.is_ascii() && SINGLES.contains(&symbol)
            };
            for piece in pieces_of(grid, &written, symbol, is_single)? {
                let letter = fresh();
                for cell in piece {
                    letters[cell] = letter;
                }
            }
        }
    }
    if let Some(cell) = letters
        .iter()
        .position(|letter| has_halves && HALVES.contains(letter))
    {
        return Err(unmatched(grid, cell));
    }
    let spelling = if letters == written {
        Spelling::OwnLetters
    } else {
        Spelling::Shared
    };
    Ok((letters, spelling))
}

/// The pieces that share a symbol; none if it stands for one piece only.
fn pieces_of(
    grid: Grid,
    written: &[char],
    symbol: char,
    is_single: bool,
) -> Result<Vec<Vec<usize>>> {
    let cells: Vec<usize> = (0..written.len())
        .filter(|cell| written[*cell] == symbol)
        .collect();
    let singles = || cells.iter().map(|cell| vec![*cell]).collect();
    let is_joined = joined_cells(grid, written, cells[0]).len() == cells.len();
    let halves = |direction, other| {
        let piece = |&cell: &usize| {
            let partner = grid
                .step(cell, direction)
                .filter(|partner| written[*partner] == other);
            partner
                .map(|partner| vec![cell, partner])
                .ok_or_else(|| unmatched(grid, cell))
        };
        cells.iter().map(piece).collect()
    };
    match symbol {
        '^' => return halves(Direction::Down, 'v'),
        '<' => return halves(Direction::Right, '>'),
        'v' | '>' => return Ok(Vec::new()),
        _ if is_single && (cells.len() != 2 || symbol != '7') => return Ok(singles()),
        _ if is_joined => return Ok(Vec::new()),
        _ => {}
    }
    if cells
        .iter()
        .any(|cell| joined_cells(grid, written, *cell).len() == 1)
    {
        return Ok(singles());
    }
    match [Direction::Right, Direction::Down].map(|direction| dominoes(grid, &cells, direction)) {
        [Some(pieces), None] | [None, Some(pieces)] => Ok(pieces),
        _ => bail!(
            "{symbol} stands for several pieces whose shapes are unclear; give each piece its own letter",
            symbol
        ),
    }
}

fn unmatched(grid: Grid, cell: usize) -> Error {
    let (row, column) = grid.place(cell);
    error!(
        "row {}, column {}: this half of a piece has no other; write ^ above v, and < before >",
        row + 1,
        column + 1
    )
}

/// The cells paired off in one direction, if they can be.
fn dominoes(grid: Grid, cells: &[usize], direction: Direction) -> Option<Vec<Vec<usize>>> {
    let mut left = cells.to_vec();
    let mut pieces = Vec::new();
    while let Some(&first) = left.first() {
        let second = grid
            .step(first, direction)
            .filter(|second| left.contains(second))?;
        left.retain(|cell| *cell != first && *cell != second);
        pieces.push(vec![first, second]);
    }
    Some(pieces)
}
