//! Text as editors really save it, made plain.

use super::input_method::with_plain_signs;
use std::borrow::Cow;
use unicode_normalization::UnicodeNormalization;

/// How many characters of the input a message quotes.
const EXCERPT_LENGTH: usize = 40;

/// Folds away what editors add: line-end styles, full-width forms, odd spaces, typographic signs.
pub(crate) fn normalize(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    if text.is_ascii() {
        return text;
    }
    let mut plain = String::with_capacity(text.len());
    let mut is_quoted = false;
    for c in text.nfkc() {
        match c {
            '\u{feff}' | '\u{200b}' | '\u{2060}' => {}
            '−' => plain.push('-'),
            '、' => plain.push(','),
            // Between straight quotes, curly ones are part of the string.
            '“' | '”' if !is_quoted => plain.push('"'),
            _ => {
                if c == '"' && !plain.ends_with('\\') {
                    is_quoted = !is_quoted;
                }
                is_quoted &= c != '\n';
                plain.push(c);
            }
        }
    }
    with_plain_signs(&plain)
}

/// Replaces control characters other than line ends, so that text cannot drive a terminal.
pub(crate) fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(drives_terminal) {
        return Cow::Borrowed(text);
    }
    let harmless = |c: char| match c {
        '\t' => ' ',
        _ if drives_terminal(c) => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    text.chars().map(harmless).collect()
}

fn drives_terminal(c: char) -> bool {
    let reorders_text = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    reorders_text || (c.is_control() && c != '\n')
}

/// The start of a piece of input, short enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    let mut characters = text.trim().chars();
    let mut shown: String = characters.by_ref().take(EXCERPT_LENGTH).collect();
    if characters.next().is_some() {
        shown.push('…');
    }
    shown.replace('\n', " ")
}

/// Whether a line above a grid is a title: it has a word that the grid's `letters` cannot spell.
pub(crate) fn is_title(line: &str, letters: &str) -> bool {
    let is_foreign = |c: &char| !letters.contains(c.to_ascii_lowercase());
    let mut words = line.split(|c: char| !c.is_alphabetic());
    words.any(|word| word.chars().filter(is_foreign).count() >= 2)
}
