//! How the lines of a file spell their edges.

use super::outline::sample;
use crate::notation::lines::{self, Cut, Line, Token};
use crate::notation::{self, is_number};

pub(super) const HYPHENS: [char; 2] = ['-', '–'];
const BULLETS: [&str; 3] = ["- ", "* ", "• "];

/// How a whole file spells its edges, where one line alone would not show it.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) enum Spelling {
    /// Only what the plain form has.
    #[default]
    Plain,
    /// A cost may be glued to its edge, as in `S->A:3`, and `A 3` after the edges is a value of h.
    Loose,
    /// `S-A 3`.
    Hyphens,
    /// `SA 3`.
    LetterPairs,
}

impl Spelling {
    pub fn of(lines: &[Line]) -> Self {
        let lines = sample(lines);
        let hyphenated = lines.iter().filter(|line| is_hyphenated(line.text)).count();
        let is_letter_pair = |line: &Line| match line.text.split_once([' ', ':', '=']) {
            Some((pair, cost)) => {
                let is_pair = pair.len() == 2 && pair.bytes().all(|byte| byte.is_ascii_uppercase());
                is_pair && is_number(cost.trim_start_matches([' ', '=']))
            }
            None => false,
        };
        let has_odd_source = |line: &Line| {
            let source = line.text.split([' ', '-', '→']).next().unwrap_or("");
            source
                .trim_end_matches([':', ','])
                .contains([':', '(', ',', '['])
        };
        let has_arrows = lines.iter().any(|line| has_arrow(line.text));
        if hyphenated > 0
            && !has_arrows
            && lines
                .iter()
                .all(|line| is_hyphenated(line.text) || !is_spaced_edge(line.text))
        {
            Self::Hyphens
        } else if lines.len() > 1 && lines.iter().all(is_letter_pair) {
            Self::LetterPairs
        } else if lines.iter().any(has_odd_source) {
            Self::Plain
        } else {
            Self::Loose
        }
    }
}

pub(super) fn has_arrow(line: &str) -> bool {
    lines::tokens(line, Cut::AtSpaces).is_ok_and(|tokens| tokens.iter().any(Token::is_arrow))
}

/// Whether a line is `name arrow name`, with at most a cost after it.
pub(super) fn is_arrow_edge(line: &str) -> bool {
    match lines::tokens(line, Cut::AtSpaces).as_deref() {
        Ok([_, Token::Arrow(_), Token::Word(to)]) => !to.contains(',') || to.starts_with('('),
        Ok([_, Token::Arrow(_), Token::Quoted(_)]) => true,
        Ok([_, Token::Arrow(_), _, Token::Word(cost)]) => notation::number(cost).is_ok(),
        _ => false,
    }
}

fn is_spaced_edge(line: &str) -> bool {
    let words: Vec<&str> = line.split_whitespace().collect();
    matches!(words[..], [_, _, cost] if is_number(cost))
}

/// Whether a line begins as `S-A` or `S-A 3` does.
fn is_hyphenated(line: &str) -> bool {
    let line = without_bullet(line);
    let mut words = line
        .split([' ', ':', '=', '(', ',', ';', '\t'])
        .filter(|word| !word.is_empty());
    let is_pair = |word: &str| {
        let ends: Vec<&str> = word.split(HYPHENS).collect();
        let is_whole = matches!(ends[..], [_, _])
            || matches!(ends[..], [_, _, cost] if is_number(cost) && word == line);
        is_whole && !ends.contains(&"")
    };
    let is_cost = |word: &str| is_number(word.trim_end_matches(')'));
    let begins = words.next().is_some_and(is_pair);
    let rest: Vec<&str> = words.collect();
    let is_listed =
        line.contains([',', ';']) && rest.iter().all(|word| is_pair(word) || is_cost(word));
    begins
        && (rest.is_empty()
            || rest.len() == 1 && is_cost(rest[0])
            || is_listed && rest.iter().any(|word| is_pair(word)))
}

pub(super) fn without_bullet(line: &str) -> &str {
    let bulleted = BULLETS.iter().find_map(|bullet| line.strip_prefix(bullet));
    let after_digits = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let numbered = after_digits
        .strip_prefix(". ")
        .or(after_digits.strip_prefix(") "));
    let rest = bulleted.or(numbered.filter(|_| after_digits.len() < line.len()));
    rest.filter(|rest| !rest.starts_with(['-', '<', '=']))
        .unwrap_or(line)
}
