//! Numbers and lists as people read them.

use crate::text::joined;

/// `1234567` as `1,234,567`.
pub(crate) fn grouped(number: u64) -> String {
    indicatif::HumanCount(number).to_string()
}

/// `1 move`, `2 moves`.
pub(crate) fn counted(number: impl TryInto<u64>, noun: &str) -> String {
    let number = number.try_into().unwrap_or(u64::MAX);
    let ending = match number {
        1 => "",
        _ if noun.ends_with('s') => "es",
        _ => "s",
    };
    format!("{} {noun}{ending}", grouped(number))
}

pub(crate) fn duration(seconds: f64) -> String {
    match seconds {
        ..0.01 => format!("{:.2} ms", seconds * 1e3),
        ..1.0 => format!("{:.0} ms", seconds * 1e3),
        _ => format!("{seconds:.1} s"),
    }
}

pub(crate) fn megabytes(bytes: u64) -> String {
    format!("{} MB", grouped(bytes.div_ceil(1 << 20)))
}

/// `A`, `A or B`, `A, B or C`.
pub(crate) fn listed<T: ToString>(items: &[T], conjunction: &str) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => {
            format!(
                "{} {conjunction} {}",
                joined(most.iter().map(T::to_string), ", "),
                last.to_string()
            )
        }
        _ => joined(items.iter().map(T::to_string), ""),
    }
}

/// A bar of up to `length` columns, drawn to an eighth of a column.
pub(crate) fn bar(share: f64, length: usize) -> String {
    let eighths = (share.clamp(0.0, 1.0) * length as f64 * 8.0).ceil() as usize;
    "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
}

/// A message with a capital and a full stop. A name such as `b2` keeps its case.
pub(crate) fn sentence(message: &str) -> String {
    let is_word = message.split(' ').next().is_some_and(|word| {
        word.trim_end_matches([':', ','])
            .chars()
            .all(|c| c.is_ascii_lowercase())
    });
    let (first, rest) = message.split_at(usize::from(is_word && !message.is_empty()));
    format!(
        "{}{rest}{}",
        first.to_uppercase(),
        if rest.ends_with(['.', '?', '!']) {
            ""
        } else {
            "."
        }
    )
}
