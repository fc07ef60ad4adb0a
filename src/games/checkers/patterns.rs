//! Patterns: small parts of a position, each with a weight of its own for every way it can look.
//!
//! All the patterns are numbered in one row: the windows of men, then the pairs of a king and a
//! man, the pairs of kings, and the balances of material.

use super::features::View;
use super::position::Position;
use super::squares::{BITS, Square, Squares, each};

/// The bits where the blocks of 4 by 4 squares begin. With the same five as the other side sees
/// them, they overlap all over the board.
const BLOCKS: [usize; 5] = [0, 1, 2, 9, 10];
/// The bits where the strips of two whole rows begin.
const STRIPS: [usize; 2] = [0, 9];
/// A window is a block or a strip.
const WINDOWS: usize = BLOCKS.len() + STRIPS.len();
const WINDOW_SQUARES: usize = 8;
/// No man, one's own man, and the other side's.
const SIGNS: [char; 3] = ['.', 'o', 'x'];
const PATTERNS_A_WINDOW: usize = SIGNS.len().pow(WINDOW_SQUARES as u32);
/// A side has from 0 to 12 pieces.
const PIECE_COUNTS: usize = 13;
/// More than three kings count as three.
const KING_COUNTS: usize = 4;

const FIRST_KING_AND_MAN: usize = WINDOWS * PATTERNS_A_WINDOW;
const FIRST_KING_AND_KING: usize = FIRST_KING_AND_MAN + BITS * BITS;
const FIRST_BALANCE: usize = FIRST_KING_AND_KING + BITS * BITS;
pub(super) const PATTERNS: usize = FIRST_BALANCE + (PIECE_COUNTS * KING_COUNTS).pow(2);

/// The bits of a byte, read as digits in base 3.
static TERNARY: [u16; 256] = {
    let mut table = [0; 256];
    let mut byte = 1;
    while byte < table.len() {
        table[byte] = 3 * table[byte / 2] + byte as u16 % 2;
        byte += 1;
    }
    table
};

/// Calls `visit` with each pattern on the board, and 1 if it counts for the mover or else −1.
#[inline(always)]
pub(super) fn for_each_pattern([mover, other]: &[View; 2], mut visit: impl FnMut(usize, f32)) {
    for_each_of_side(&mover.0, |pattern| visit(pattern, 1.0));
    for_each_of_side(&other.0, |pattern| visit(pattern, -1.0));
    // Between two kings it matters whose move it is, so only the mover counts them.
    let View(position) = mover;
    for king in each(position.own & position.kings) {
        for rival in each(position.other & position.kings) {
            visit(FIRST_KING_AND_KING + pair(king, rival), 1.0);
        }
    }
}

#[inline(always)]
fn for_each_of_side(position: &Position, mut visit: impl FnMut(usize)) {
    let own_men = position.own & !position.kings;
    let other_men = position.other & !position.kings;
    for window in 0..WINDOWS {
        let pattern = digits(window, own_men) + 2 * digits(window, other_men);
        visit(window * PATTERNS_A_WINDOW + pattern);
    }
    let [own, other] = [position.own, position.other].map(|pieces| {
        let kings = (pieces & position.kings).count_ones() as usize;
        force(pieces.count_ones() as usize, kings.min(KING_COUNTS - 1))
    });
    visit(balance(own, other));
    for king in each(position.own & position.kings) {
        for man in each(other_men) {
            visit(FIRST_KING_AND_MAN + pair(king, man));
        }
    }
}

/// A number in base 3, with a 1 for each of the men that is in the window.
#[inline(always)]
fn digits(window: usize, men: Squares) -> usize {
    let byte = match BLOCKS.get(window) {
        Some(first) => men >> first & 0b0011_0011 | men >> (first + 7) & 0b1100_1100,
        None => men >> STRIPS[window - BLOCKS.len()],
    };
    TERNARY[usize::from(byte as u8)].into()
}

#[inline(always)]
fn pair(king: Square, target: Square) -> usize {
    king.place() * BITS + target.place()
}

#[inline(always)]
fn force(pieces: usize, kings: usize) -> usize {
    pieces * KING_COUNTS + kings
}

#[inline(always)]
fn balance(own_force: usize, other_force: usize) -> usize {
    FIRST_BALANCE + own_force * PIECE_COUNTS * KING_COUNTS + other_force
}

/// What each square of a window is worth in a pattern's number, in the order of the squares.
fn place_values(window: usize) -> [usize; WINDOW_SQUARES] {
    let digits = if window < BLOCKS.len() {
        [0, 1, 4, 5, 2, 3, 6, 7]
    } else {
        [0, 1, 2, 3, 4, 5, 6, 7]
    };
    digits.map(|digit| SIGNS.len().pow(digit))
}

/// As a weights file has it.
pub(super) fn pattern_name(number: usize) -> String {
    let squares = |pair: usize| {
        let [king, target] = [pair / BITS, pair % BITS].map(|place| Square::lowest(1 << place));
        format!("{king},{target}")
    };
    let counts = |force: usize| format!("{},{}", force / KING_COUNTS, force % KING_COUNTS);
    if let Some(both) = number.checked_sub(FIRST_BALANCE) {
        let forces = PIECE_COUNTS * KING_COUNTS;
        format!(
            "balance:{},{}",
            counts(both / forces),
            counts(both % forces)
        )
    } else if let Some(pair) = number.checked_sub(FIRST_KING_AND_KING) {
        format!("king-king:{}", squares(pair))
    } else if let Some(pair) = number.checked_sub(FIRST_KING_AND_MAN) {
        format!("king-man:{}", squares(pair))
    } else {
        let window = number / PATTERNS_A_WINDOW;
        let signs = place_values(window).map(|value| SIGNS[number / value % SIGNS.len()]);
        format!("{}:{}", window + 1, String::from_iter(signs))
    }
}

/// The pattern whose name has `kind` before the colon and `looks` after it.
pub(super) fn pattern_number(kind: &str, looks: &str) -> Option<usize> {
    if let Ok(window) = kind.parse::<usize>() {
        return window_number(window.checked_sub(1)?, looks);
    }
    let numbers: Option<Vec<usize>> = looks.split(',').map(|it| it.parse().ok()).collect();
    let squares = |king, target| Some(pair(Square::numbered(king)?, Square::numbered(target)?));
    let counts = |pieces, kings| {
        (pieces < PIECE_COUNTS && kings < KING_COUNTS).then(|| force(pieces, kings))
    };
    match (kind, &numbers?[..]) {
        ("king-man", &[king, man]) => Some(FIRST_KING_AND_MAN + squares(king, man)?),
        ("king-king", &[king, rival]) => Some(FIRST_KING_AND_KING + squares(king, rival)?),
        ("balance", &[pieces, kings, other_pieces, other_kings]) => Some(balance(
            counts(pieces, kings)?,
            counts(other_pieces, other_kings)?,
        )),
        _ => None,
    }
}

fn window_number(window: usize, signs: &str) -> Option<usize> {
    if window >= WINDOWS || signs.len() != WINDOW_SQUARES {
        return None;
    }
    let mut number = window * PATTERNS_A_WINDOW;
    for (sign, value) in signs.chars().zip(place_values(window)) {
        number += SIGNS.iter().position(|known| *known == sign)? * value;
    }
    Some(number)
}
