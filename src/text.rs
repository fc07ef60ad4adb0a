//! Joining, measuring and wrapping text.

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

/// `text` cut to `limit` terminal columns, ending in an ellipsis if anything was lost.
pub(crate) fn clipped(text: &str, limit: usize) -> String {
    if width(text) <= limit {
        return text.to_owned();
    }
    let mut kept = String::new();
    let mut used = 0;
    for symbol in text.chars() {
        used += unicode_width::UnicodeWidthChar::width(symbol).unwrap_or(0);
        if used >= limit {
            break;
        }
        kept.push(symbol);
    }
    kept + "…"
}

/// `text` broken into lines of at most `limit` terminal columns, at spaces where it can be.
pub(crate) fn wrapped(text: &str, limit: usize) -> Vec<String> {
    textwrap::wrap(text, limit.max(1))
        .into_iter()
        .map(Into::into)
        .collect()
}
