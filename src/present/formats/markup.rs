//! Keeping text as text in HTML and SVG.

use crate::notation::printable;

/// Safe between tags and inside a quoted attribute.
pub(super) fn escaped(text: &str) -> String {
    let mut safe = String::new();
    for symbol in printable(text).chars() {
        match symbol {
            '&' => safe += "&amp;",
            '<' => safe += "&lt;",
            '>' => safe += "&gt;",
            '"' => safe += "&quot;",
            // XML forbids these two, even as references.
            '\u{fffe}' | '\u{ffff}' => safe.push(char::REPLACEMENT_CHARACTER),
            other => safe.push(other),
        }
    }
    safe
}
