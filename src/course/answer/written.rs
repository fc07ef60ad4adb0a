//! States that are written out, such as cells and boards.

use super::scan::{CLOSING, Lexicon, OPENING, Spelt, is_letter_or_digit};
use crate::notation::{Error, error, excerpt};
use crate::session::paths::{Domain, Solver};

/// The most words in one state, where only spaces part it from the next.
const MAX_WORDS: usize = 40;
/// No state that is typed by hand is longer.
const MAX_STATE_BYTES: usize = 4000;
/// A word with this many signs is a whole board.
const SMALLEST_BOARD: usize = 4;
/// No state goes on past one of these.
const BETWEEN_STATES: [char; 7] = [';', '>', '→', '⇒', '⟶', '–', '—'];
/// What a state may begin or end with, such as a board's blank or a river.
const SIGNS: [char; 4] = ['.', '·', '□', '|'];
const BLANKS: [&str; 6] = ["0", "_", "x", "X", "·", "□"];

pub(crate) struct Written<'a, D: Domain> {
    pub solver: &'a dyn Solver<D>,
}

/// As much of `rest` as one state could take.
fn piece(rest: &str) -> &str {
    let longest = rest.len().min(MAX_STATE_BYTES);
    let longest = (0..=longest).rfind(|length| rest.is_char_boundary(*length));
    let rest = &rest[..longest.unwrap_or(0)];
    let end = rest.find(BETWEEN_STATES).unwrap_or(rest.len());
    rest[..end].trim_end_matches(['-', '=', ' ', '\n'])
}

/// The lengths at which a state could end: after a word, with all its brackets closed.
fn ends(piece: &str) -> impl Iterator<Item = usize> {
    let mut depth = 0;
    let inside = piece.char_indices().map_while(move |(offset, c)| {
        depth += i32::from(OPENING.contains(&c)) - i32::from(CLOSING.contains(&c));
        let length = offset + c.len_utf8();
        let ends_word = is_letter_or_digit(c) && !piece[length..].starts_with(is_letter_or_digit);
        let may_end = ends_word || CLOSING.contains(&c) || SIGNS.contains(&c);
        (depth >= 0).then_some((depth == 0 && may_end).then_some(length))
    });
    inside.flatten()
}

impl<D: Domain> Written<'_, D> {
    /// A board can be read without a blank at its end, which is still a part of it.
    fn with_last_blank(&self, state: &D::State, piece: &str, length: usize) -> Option<usize> {
        let longer = length + ends(&piece[length..]).next()?;
        let added = piece[length..longer].trim_start_matches([' ', ',']);
        let is_same = || self.solver.recognise(&piece[..longer]).as_ref() == Ok(state);
        (BLANKS.contains(&added) && is_same()).then_some(longer)
    }
}

impl<D: Domain> Lexicon for Written<'_, D> {
    type Item = D::State;

    /// The shortest text that is a state.
    fn item_at(&self, text: &str, at: usize) -> Option<Spelt<D::State>> {
        let rest = &text[at..];
        let may_begin =
            |c: char| is_letter_or_digit(c) || OPENING.contains(&c) || SIGNS.contains(&c);
        if !rest.starts_with(may_begin) || rest.starts_with(". ") {
            return None;
        }
        let piece = piece(rest);
        let line = piece.lines().next().unwrap_or(piece);
        // A large board has more words, so it must fill its line.
        let lengths = ends(piece)
            .take(MAX_WORDS)
            .chain(ends(line).skip(MAX_WORDS).last());
        for length in lengths {
            if let Ok(item) = self.solver.recognise(&piece[..length]) {
                let length = self.with_last_blank(&item, piece, length).unwrap_or(length);
                return Some(Spelt { item, length });
            }
        }
        None
    }

    /// It quotes the whole of `9,9`, or the whole of a board.
    fn refusal(&self, rest: &str) -> Error {
        let line = piece(rest).lines().next().unwrap_or(rest);
        let is_whole = |length: &usize| !line[*length..].starts_with(',');
        let length = if D::HAS_BOARDS {
            let first_word = ends(line).next().filter(|length| *length >= SMALLEST_BOARD);
            first_word.or_else(|| ends(line).last())
        } else {
            ends(line).find(is_whole)
        };
        let text = &line[..length.unwrap_or(line.len())];
        match self.solver.recognise(text) {
            Err(fault) => fault,
            Ok(_) => error!(
                "'{}' does not belong here; list one state a step",
                excerpt(text)
            ),
        }
    }

    /// As in `1 (0,0) 2、(0,1)` and `1 283104765 2 203184765`.
    fn skips_number(&self, number: &str, after: &str) -> bool {
        const MAX_DIGITS: usize = 2;

        let after = after.strip_prefix(',').unwrap_or(after).trim_start();
        if !D::HAS_BOARDS {
            return after.starts_with(OPENING);
        }
        let next_word = after.chars().take_while(|c| is_letter_or_digit(*c));
        number.len() <= MAX_DIGITS && next_word.count() >= SMALLEST_BOARD
    }

    /// `(9,9)` is a state that does not exist.
    fn is_note(&self, bracketed: &str) -> bool {
        let is_tuple = |c: char| c.is_ascii_digit() || ", -".contains(c);
        let looks_like_state = bracketed.contains([',', ' ']) && bracketed.chars().all(is_tuple);
        let is_prose = bracketed.contains(['=', '+', ':']) || !bracketed.contains([',', '/']);
        !looks_like_state && is_prose
    }

    fn is_goal(&self, state: &D::State) -> bool {
        self.solver.is_goal_state(state)
    }
}
