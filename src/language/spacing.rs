//! Chinese has a space beside a Latin word or a number, but none between its own characters. So a
//! space beside a placeholder stays or goes by what fills it: `从 Arad 到北京`.

use crate::text::is_wide;

/// It stands for such a space until the placeholders are filled. Unicode keeps it out of real text.
const UNDECIDED: char = '\u{fdd0}';

pub(super) fn marked(translation: &str) -> String {
    let mut symbols: Vec<char> = translation.chars().collect();
    for place in 1..symbols.len().saturating_sub(1) {
        if let [other, ' ', '{'] | ['}', ' ', other] = symbols[place - 1..=place + 1]
            && is_wide(other)
        {
            symbols[place] = UNDECIDED;
        }
    }
    symbols.into_iter().collect()
}

pub(crate) fn settled(message: String) -> String {
    if !message.contains(UNDECIDED) {
        return message;
    }
    let mut settled = String::new();
    for part in message.split(UNDECIDED).filter(|part| !part.is_empty()) {
        let joins = settled.ends_with(is_wide) && part.starts_with(is_wide);
        if !settled.is_empty() && !joins {
            settled.push(' ');
        }
        settled += part;
    }
    settled
}
