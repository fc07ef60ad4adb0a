//! The values of a game tree's leaves.

use super::scan::{Lexicon, Spelt, is_letter_or_digit};
use crate::adversarial::Score;
use crate::games::tree;
use crate::notation::{Error, error, excerpt};

const MINUS_SIGNS: [char; 2] = ['-', '–'];

pub(crate) struct Leaves;

/// A dash joins two leaves if it touches the first, as in `10-6`, or is part of `--`.
fn is_minus(text: &str, at: usize) -> bool {
    let before = &text[..at];
    text[at..].starts_with(MINUS_SIGNS) && !before.ends_with(|c| is_letter_or_digit(c) || c == ')')
}

fn number_length(text: &str) -> usize {
    let is_part = |c: char| is_letter_or_digit(c) || c == '.' || c == '∞';
    let length = text.find(|c| !is_part(c)).unwrap_or(text.len());
    let after = &text[length..];
    if text[..length].ends_with(['e', 'E']) && after.starts_with(['-', '+']) {
        let exponent = after[1..].bytes().take_while(u8::is_ascii_digit).count();
        return length + 1 + exponent;
    }
    text[..length].trim_end_matches('.').len()
}

impl Lexicon for Leaves {
    type Item = Score;

    fn place(number: usize) -> String {
        tr!("leaf {number} of the answer", number)
    }

    fn item_at(&self, text: &str, at: usize) -> Option<Spelt<Score>> {
        let rest = &text[at..];
        let (sign, digits) = match rest.strip_prefix(MINUS_SIGNS) {
            Some(digits) if is_minus(text, at) => ("-", digits),
            _ => ("", rest),
        };
        let number = &digits[..number_length(digits)];
        if number.is_empty() {
            return None;
        }
        Some(Spelt {
            item: tree::leaf(&format!("{sign}{number}")).ok()?,
            length: rest.len() - digits.len() + number.len(),
        })
    }

    fn refusal(&self, rest: &str) -> Error {
        let word = rest.split([' ', '\n', ',', ';']).next().unwrap_or(rest);
        match tree::leaf(word) {
            Err(fault) => fault,
            Ok(_) => error!(
                "'{}' does not belong here; list only the leaves",
                excerpt(word)
            ),
        }
    }

    fn skips_number(&self, _number: &str, _after: &str) -> bool {
        false
    }

    /// A sheet asks for the cuts to be marked. With a number after it, a mark may name a pruned
    /// leaf, so that is left for a person to read.
    fn remark_length(&self, rest: &str) -> Option<usize> {
        const MARKS: &str = "cut|α-cut|β-cut|alpha-cut|beta-cut|剪|剪枝|α剪枝|β剪枝|α 剪枝|β 剪枝|\
            α-剪枝|β-剪枝|alpha剪枝|beta剪枝|alpha 剪枝|beta 剪枝";

        MARKS.split('|').find_map(|mark| {
            let (written, after) = rest.split_at_checked(mark.len())?;
            let stands_alone = after.is_empty() || after.starts_with([',', ';', ')', '。', '→']);
            (written.eq_ignore_ascii_case(mark) && stands_alone).then_some(mark.len())
        })
    }

    /// Numbers in brackets are leaves, as in a tree itself.
    fn is_note(&self, bracketed: &str) -> bool {
        bracketed.contains(|c: char| c.is_alphabetic() || "=≥≤<>".contains(c))
    }
}
