//! A game written as its moves: `h8 i9`, `1. h8-i9`, `e5e4f5`, or `(7,7) (8,8)`.

use crate::notation::{is_title, lines};

/// The last column of the largest board.
const LAST_COLUMN: char = 't';

/// The moves as the board reads them, if the text is nothing but moves.
pub(super) fn read(text: &str) -> Option<Vec<String>> {
    let mut moves = Vec::new();
    for line in lines::content(text) {
        let body = match line.text.split_once([':', '=']) {
            Some((label, rest)) if is_title(label, "") => rest,
            _ => line.text,
        };
        match lettered(body).or_else(|| numbered(body)) {
            Some(found) => moves.extend(found),
            None if moves.is_empty() && is_title(body, "xo") => {}
            None => return None,
        }
    }
    // `[[0,1],[1,2]]` could be a board of two columns.
    let could_be_board = moves
        .iter()
        .all(|cell| cell.chars().all(|c| "012,".contains(c)))
        && !text.contains('(');
    (!moves.is_empty() && !could_be_board).then_some(moves)
}

/// Any punctuation may join the moves, and numbers may count them.
fn lettered(line: &str) -> Option<Vec<String>> {
    let line = line.to_lowercase();
    let mut moves = Vec::new();
    let mut rest = line.trim_start_matches(|c: char| !c.is_alphanumeric());
    while let Some(first) = rest.chars().next() {
        let digits = &rest[usize::from(first.is_ascii_alphabetic())..];
        let after = digits.trim_start_matches(|c: char| c.is_ascii_digit());
        let is_count = first.is_ascii_digit() && after.starts_with(['.', ')', ':']);
        let is_move = ('a'..=LAST_COLUMN).contains(&first) && after.len() < digits.len();
        if is_move {
            moves.push(rest[..rest.len() - after.len()].to_owned());
        } else if !is_count {
            return None;
        }
        rest = after.trim_start_matches(|c: char| !c.is_alphanumeric());
    }
    (!moves.is_empty() || line.trim().is_empty()).then_some(moves)
}

/// Pairs of a row and a column, each in brackets or with a comma of its own.
fn numbered(line: &str) -> Option<Vec<String>> {
    let line = line
        .replace(", ", ",")
        .replace("),", ") ")
        .replace("],", "] ");
    let pairs = line
        .split(|c: char| " ()[];>→-".contains(c))
        .filter(|pair| !pair.is_empty());
    let cell = |pair: &str| {
        let numbers = lines::whole_numbers(pair)?;
        (numbers.len() == 2).then(|| pair.to_owned())
    };
    pairs
        .map(cell)
        .collect::<Option<Vec<_>>>()
        .filter(|moves| !moves.is_empty())
}
