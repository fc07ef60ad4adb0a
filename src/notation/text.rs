//! Text as editors really save it, made plain.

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
    text.nfkc().filter_map(plain_form).collect()
}

/// The ASCII sign that a typographic one stands for; nothing for an invisible one.
fn plain_form(c: char) -> Option<char> {
    match c {
        '\u{feff}' | '\u{200b}' | '\u{2060}' => None,
        '−' => Some('-'),
        '、' => Some(','),
        '“' | '”' => Some('"'),
        other => Some(other),
    }
}

/// The lines that say something, numbered from 1, without their `#` comments.
pub(crate) fn content_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_filler = |c: char| c.is_whitespace() || c == ',' || c == ';';
    let lines = text.lines().map(without_comment);
    let numbered = (1..).zip(lines);
    numbered.filter(move |(_, line)| !line.chars().all(is_filler))
}

fn without_comment(line: &str) -> &str {
    let end = line.find('#').unwrap_or(line.len());
    line[..end].trim()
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
