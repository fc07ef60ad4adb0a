//! Stray quotes, which would make one cell of several students' rows.

/// The text without each quote that opens a cell by mistake.
pub(super) fn without_strays(text: &str, separator: char) -> String {
    let mut mended = String::new();
    let mut copied = 0;
    let mut at = 0;
    while let Some(offset) = text[at..].find('"') {
        let open = at + offset;
        at = open + 1;
        if open > 0 && !text[..open].ends_with([separator, '\n']) {
            continue;
        }
        match closing_quote(text, open) {
            Some(close) if !swallows_rows(text, open, close, separator) => at = close + 1,
            _ => {
                mended += &text[copied..open];
                copied = open + 1;
            }
        }
    }
    mended + &text[copied..]
}

/// Within a cell, two quotes stand for one.
fn closing_quote(text: &str, open: usize) -> Option<usize> {
    let mut at = open + 1;
    loop {
        at += text[at..].find('"')?;
        if !text[at + 1..].starts_with('"') {
            return Some(at);
        }
        at += 2;
    }
}

/// A cell may rightly have several lines. It does not if its closing quote ends no cell, or if
/// each of its lines is a row like the one that it begins in.
fn swallows_rows(text: &str, open: usize, close: usize, separator: char) -> bool {
    if !text[open..close].contains('\n') {
        return false;
    }
    let after = text[close + 1..].trim_start_matches(' ');
    if !after.is_empty() && !after.starts_with([separator, '\n']) {
        return true;
    }
    let start = text[..open].rfind('\n').map_or(0, |end| end + 1);
    let end = text[close..]
        .find('\n')
        .map_or(text.len(), |end| close + end);
    let mut outlines = text[start..end]
        .lines()
        .map(|line| Outline::of(line, separator));
    let first = outlines.next().flatten();
    first.is_some() && outlines.all(|other| other == first)
}

/// What the rows of one file have in common.
#[derive(PartialEq)]
struct Outline {
    cells: usize,
    id_has_digits: bool,
}

impl Outline {
    /// `None` for a line that is surely no row, such as `B, G`.
    fn of(line: &str, separator: char) -> Option<Self> {
        let (id, _) = line.split_once(separator)?;
        let id_has_digits = id.contains(|c: char| c.is_ascii_digit());
        let is_id = id.starts_with(char::is_alphanumeric) && (id_has_digits || id.len() > 1);
        is_id.then(|| Self {
            cells: line.split(separator).count(),
            id_has_digits,
        })
    }
}

#[test]
fn only_a_quote_that_swallows_rows_is_taken_out() {
    for (text, mended) in [
        ("s1,\"S A\ns2,S A", "s1,S A\ns2,S A"),
        ("s1,\"S\ns2,S\ns3,\"S\ns4,S", "s1,S\ns2,S\ns3,S\ns4,S"),
        ("s1,\"S\ns2,S\ns3,S\"\n", "s1,S\ns2,S\ns3,S\"\n"),
        ("s1,\"S\ns2,\"S, A\"\n", "s1,S\ns2,\"S, A\"\n"),
    ] {
        assert_eq!(without_strays(text, ','), mended);
    }
    for text in [
        "s1,\"S\nA, B\"\ns2,\"\"",
        "s1,\"S, \"\"A\"\"\nG\",x",
        "7,\"(0,0)\n(0,1)\"",
    ] {
        assert_eq!(without_strays(text, ','), text);
    }
}
