//! Numbers and lists as people read them.

use crate::search::Cost;
use crate::text::joined;

const FULL_WIDTH_STOPS: [char; 3] = ['。', '？', '！'];

/// `1234567` as `1,234,567`.
pub(crate) fn grouped(number: u64) -> String {
    indicatif::HumanCount(number).to_string()
}

/// A cost with its thousands grouped, as counts have them.
pub(crate) fn grouped_cost(cost: Cost) -> String {
    let written = cost.to_string();
    let whole = cost.to_f64() as u64;
    match written.strip_prefix(&whole.to_string()) {
        Some(fraction) => grouped(whole) + fraction,
        None => written,
    }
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

/// `A`, `A and B`, `A, B and C`.
pub(crate) fn all_of<T: ToString>(items: &[T]) -> String {
    listed(items, |others, last| {
        tr!("{others} and {last}", others, last)
    })
}

/// `A`, `A or B`, `A, B or C`.
pub(crate) fn one_of<T: ToString>(items: &[T]) -> String {
    listed(items, |others, last| {
        tr!("{others} or {last}", others, last)
    })
}

fn listed<T: ToString>(items: &[T], conjoin: fn(String, String) -> String) -> String {
    let mut items: Vec<String> = items.iter().map(T::to_string).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() {
        return last;
    }
    conjoin(series(items), last)
}

/// A bar of up to `length` columns, drawn to an eighth of a column.
pub(crate) fn bar(share: f64, length: usize) -> String {
    const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    let eighths = (share.clamp(0.0, 1.0) * length as f64 * 8.0).ceil() as usize;
    "█".repeat(eighths / 8) + EIGHTHS[eighths % 8]
}

/// A message with a capital and a full stop. A name such as `b2` keeps its case.
pub(crate) fn sentence(message: &str) -> String {
    let mut sentence = message.to_owned();
    let first_word = message.split(' ').next().unwrap_or_default();
    let first_word = first_word.trim_end_matches([':', ',']);
    if first_word.chars().all(|letter| letter.is_ascii_lowercase())
        && let Some(initial) = sentence.get_mut(..1)
    {
        initial.make_ascii_uppercase();
    }
    with_full_stop(&sentence)
}

pub(crate) fn with_full_stop(text: &str) -> String {
    if text.ends_with(['.', '?', '!']) || text.ends_with(FULL_WIDTH_STOPS) {
        return text.to_owned();
    }
    text.to_owned() + phrase!("the end of a sentence" => ".")
}

pub(crate) fn without_full_stop(text: &str) -> &str {
    text.trim_end_matches(['.', '。'])
}

/// Sentences one after another. A full-width stop has its space built in.
pub(crate) fn paragraph<T: ToString>(sentences: impl IntoIterator<Item = T>) -> String {
    let mut paragraph = String::new();
    for sentence in sentences {
        if !paragraph.is_empty() && !paragraph.ends_with(FULL_WIDTH_STOPS) {
            paragraph.push(' ');
        }
        paragraph += &sentence.to_string();
    }
    paragraph
}

/// `A, B, C`.
pub(crate) fn series<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    joined(items, phrase!("between the items of a list" => ", "))
}
