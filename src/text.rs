//! Joining, measuring and wrapping text.

use textwrap::{Options, WordSeparator};
use unicode_width::UnicodeWidthChar;

pub(crate) fn joined<T: ToString>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    let mut text = String::new();
    for (index, item) in items.into_iter().enumerate() {
        if index > 0 {
            text += separator;
        }
        text += &item.to_string();
    }
    text
}

/// `text` with spaces after it up to `width` terminal columns.
pub(crate) fn padded(text: &str, width: usize) -> String {
    let padding = " ".repeat(width.saturating_sub(self::width(text)));
    format!("{text}{padding}")
}

/// The terminal columns that `text` takes.
pub(crate) fn width(text: &str) -> usize {
    unicode_width::UnicodeWidthStr::width(text)
}

/// Whether it takes two columns, as a Chinese character does.
pub(crate) fn is_wide(symbol: char) -> bool {
    symbol.width() == Some(2)
}

/// `text` cut to `limit` terminal columns, ending in an ellipsis if anything was lost.
pub(crate) fn clipped(text: &str, limit: usize) -> String {
    if width(text) <= limit {
        return text.to_owned();
    }
    let mut kept = String::new();
    let mut used = 0;
    for symbol in text.chars() {
        used += symbol.width().unwrap_or(0);
        if used >= limit {
            break;
        }
        kept.push(symbol);
    }
    kept + "…"
}

/// `text` broken into lines of at most `limit` terminal columns, between words where it can be.
pub(crate) fn wrapped(text: &str, limit: usize) -> Vec<String> {
    // Chinese has no spaces between its words, and no line may begin with its punctuation.
    let separator = if text.contains(is_wide) {
        WordSeparator::UnicodeBreakProperties
    } else {
        WordSeparator::AsciiSpace
    };
    textwrap::wrap(text, Options::new(limit.max(1)).word_separator(separator))
        .into_iter()
        .map(Into::into)
        .collect()
}
