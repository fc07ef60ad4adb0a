//! The signs that a Chinese input method types in place of `< > [ ] - .`.

/// The marks round a title, and the keys that type them.
const TITLE_MARKS: [([char; 2], [char; 2]); 2] =
    [(['《', '》'], ['<', '>']), (['【', '】'], ['[', ']'])];
/// No name in title marks is longer.
const LONGEST_TITLE: usize = 40;

/// Chinese, Japanese and Korean are written without spaces.
pub(crate) fn is_ideograph(c: char) -> bool {
    c >= '\u{2e80}' && c.is_alphanumeric()
}

/// `甲-》乙 1。5` becomes `甲->乙 1.5`. A name such as `《三国演义》` keeps its marks.
pub(super) fn with_plain_signs(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let mut taken = first.len_utf8();
        if let Some(title) = title_at_front(rest) {
            plain += title;
            taken = title.len();
        } else if first == '。' && plain.ends_with(|c: char| c.is_ascii_digit()) {
            // Between digits it is a decimal point, or two of them are a range.
            let after = rest.trim_start_matches('。');
            taken = rest.len() - after.len();
            let is_in_number = after.starts_with(|c: char| c.is_ascii_digit());
            plain += &rest[..taken].replace('。', if is_in_number { "." } else { "。" });
        } else {
            plain.push(key_of(first));
        }
        rest = &rest[taken..];
    }
    plain.replace("——", "—").replace("—>", "->")
}

fn title_at_front(text: &str) -> Option<&str> {
    let ([open, close], _) = TITLE_MARKS
        .iter()
        .find(|(marks, _)| text.starts_with(marks[0]))?;
    let inside = &text[open.len_utf8()..];
    let letters = inside
        .chars()
        .take(LONGEST_TITLE)
        .take_while(|c| c.is_alphanumeric());
    let length: usize = letters.map(char::len_utf8).sum();
    let is_title = inside.starts_with(is_ideograph) && inside[length..].starts_with(*close);
    is_title.then(|| &text[..open.len_utf8() + length + close.len_utf8()])
}

fn key_of(sign: char) -> char {
    let mut pairs = TITLE_MARKS
        .into_iter()
        .flat_map(|(marks, keys)| marks.into_iter().zip(keys));
    pairs
        .find(|(mark, _)| *mark == sign)
        .map_or(sign, |(_, key)| key)
}
