//! What surrounds an answer without being part of it.

use super::{chinese, words};
use crate::notation::normalize;

const LINE_TAGS: [&str; 9] = ["p", "br", "div", "li", "ol", "ul", "pre", "tr", "table"];
const CELL_TAGS: [&str; 2] = ["td", "th"];
const INLINE_TAGS: [&str; 12] = [
    "span", "b", "i", "u", "em", "strong", "code", "font", "sub", "sup", "tbody", "thead",
];
/// What a student struck out is not part of the answer.
const STRUCK_TAGS: [&str; 3] = ["s", "del", "strike"];
const ENTITIES: [(&str, char); 11] = [
    ("gt", '>'),
    ("lt", '<'),
    ("amp", '&'),
    ("nbsp", ' '),
    ("quot", '"'),
    ("apos", '\''),
    ("rarr", '→'),
    ("rArr", '⇒'),
    ("ndash", '–'),
    ("mdash", '—'),
    ("minus", '-'),
];
/// No tag or entity that an editor writes is longer.
const MAX_MARKUP_BYTES: usize = 400;

/// The text with single spaces, and without markup or step numbers.
pub(crate) fn clean(answer: &str) -> String {
    let text = chinese::plain(&without_html(answer));
    let lines: Vec<String> = text.lines().map(single_spaced).collect();
    without_step_numbers(without_part_letter(lines.join("\n").trim()))
}

pub(super) fn single_spaced(line: &str) -> String {
    line.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Whether it is blank, or says that there is no answer.
pub(crate) fn is_no_answer(answer: &str) -> bool {
    says_none(answer) || words::means_no_answer(&bare(answer))
}

/// "None" is no answer, unless the question is one to which it is the answer.
pub(crate) fn says_none(answer: &str) -> bool {
    words::means_none(&bare(answer))
}

fn bare(answer: &str) -> String {
    let text = normalize(&without_html(answer)).to_lowercase();
    text.trim_matches(|c: char| !c.is_alphanumeric()).to_owned()
}

fn without_html(answer: &str) -> String {
    let mut text = String::new();
    let mut rest = answer;
    while let Some(at) = rest.find(['<', '&']) {
        text += &rest[..at];
        rest = &rest[at..];
        if let Some(after) = skip_tag(rest, &mut text).or_else(|| skip_entity(rest, &mut text)) {
            rest = after;
        } else {
            text += &rest[..1];
            rest = &rest[1..];
        }
    }
    text + rest
}

/// The text between `open` at the front of `rest` and the next `close`, and what follows that.
fn markup(rest: &str, open: char, close: u8) -> Option<(&str, &str)> {
    let rest = rest.strip_prefix(open)?;
    let end = rest
        .bytes()
        .take(MAX_MARKUP_BYTES)
        .position(|byte| byte == close)?;
    Some((&rest[..end], &rest[end + 1..]))
}

/// Only a tag that we know is one, since people write paths as `<S, A>`.
fn skip_tag<'a>(rest: &'a str, text: &mut String) -> Option<&'a str> {
    let (tag, after) = markup(rest, '<', b'>')?;
    let tag = tag.trim_matches('/').trim_end();
    let (name, attributes) = tag.split_once(' ').unwrap_or((tag, ""));
    if !attributes.is_empty() && !attributes.contains('=') {
        return None;
    }
    if STRUCK_TAGS.contains(&name) {
        let (_, after_end) = after.split_once(&format!("</{name}>"))?;
        return Some(after_end);
    } else if LINE_TAGS.contains(&name) {
        text.push('\n');
    } else if CELL_TAGS.contains(&name) {
        text.push(' ');
    } else if !INLINE_TAGS.contains(&name) {
        return None;
    }
    Some(after)
}

fn skip_entity<'a>(rest: &'a str, text: &mut String) -> Option<&'a str> {
    let (name, after) = markup(rest, '&', b';')?;
    let symbol = if let Some(hexadecimal) = name.strip_prefix("#x") {
        char::from_u32(u32::from_str_radix(hexadecimal, 16).ok()?)?
    } else if let Some(decimal) = name.strip_prefix('#') {
        char::from_u32(decimal.parse().ok()?)?
    } else {
        let (_, symbol) = ENTITIES.into_iter().find(|(known, _)| *known == name)?;
        symbol
    };
    text.push(symbol);
    Some(after)
}

/// `a) S A G` answers part a, and does not begin at the node A.
fn without_part_letter(text: &str) -> &str {
    let unbracketed = text.strip_prefix('(').unwrap_or(text);
    match unbracketed.as_bytes() {
        [b'a'..=b'h', b')', b' ', next, ..] if next.is_ascii_alphanumeric() => &unbracketed[3..],
        _ => text,
    }
}

/// Takes `1.`, `2.` and so on out of a numbered list, which may count from 0.
fn without_step_numbers(text: &str) -> String {
    let Some(first) = text.find(|c: char| c.is_ascii_digit()) else {
        return text.to_owned();
    };
    let before = text[..first].trim_end_matches(' ').to_lowercase();
    let begins_list =
        before.is_empty() || before.ends_with([':', '\n']) || before.ends_with("step");
    let mut number = usize::from(!text[first..].starts_with('0'));
    if !begins_list || !is_step_number(text, first, number) {
        return text.to_owned();
    }
    let mut plain = String::new();
    let mut copied = 0;
    for (at, _) in text.match_indices(|c: char| c.is_ascii_digit()) {
        if at >= copied && is_step_number(text, at, number) {
            plain += &text[copied..at];
            plain.push('\n');
            copied = at + number.to_string().len() + 1;
            number += 1;
        }
    }
    plain + &text[copied..]
}

fn is_step_number(text: &str, at: usize, number: usize) -> bool {
    let stands_alone = at == 0 || text[..at].ends_with([' ', '\n', ',', ';', ':', '>', '→']);
    let after_number = text[at..].strip_prefix(&number.to_string());
    let Some(after) = after_number.and_then(|after| after.strip_prefix(['.', ')', ':'])) else {
        return false;
    };
    // In `1.5` and `1:4` the sign joins two numbers.
    let is_one_number = after.starts_with(|c: char| c.is_ascii_digit());
    stands_alone && !is_one_number && after.contains(char::is_alphanumeric)
}
