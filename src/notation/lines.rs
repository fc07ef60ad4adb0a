//! Text with one fact a line, such as an edge or a node's neighbours.
//!
//! ```text
//! line  = { NAME | STRING | ARROW | "=" | ":" | "," } [ "#" comment ]
//! ARROW = "->" | "<-" | "--" | "<->", drawn at any length or as one sign
//! ```

use super::fault::{Result, bail};
use std::borrow::Cow;

const MAX_TOKENS: usize = 10_000_000;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Line<'a> {
    /// Counting from 1.
    pub number: usize,
    pub text: &'a str,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Arrow {
    Forward,
    Backward,
    Both,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Token<'a> {
    Word(&'a str),
    Quoted(Cow<'a, str>),
    Arrow(Arrow),
    Equals,
    Colon,
    /// A comma or a semicolon.
    Comma,
    Open,
    Close,
}

/// Where words end.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Cut {
    /// Punctuation inside a word belongs to it: `(0,1)` and `2,5` are words.
    AtSpaces,
    AtPunctuation,
}

impl Token<'_> {
    /// A word or a string.
    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Word(word) => Some(word),
            Self::Quoted(text) => Some(text),
            _ => None,
        }
    }

    pub fn is_arrow(&self) -> bool {
        matches!(self, Self::Arrow(_))
    }
}

/// Every line, numbered.
pub(crate) fn numbered(text: &str) -> impl Iterator<Item = Line<'_>> {
    let lines = (1..).zip(text.lines());
    lines.map(|(number, text)| Line { number, text })
}

/// The lines that say something, trimmed and without their comments.
pub(crate) fn content(text: &str) -> impl Iterator<Item = Line<'_>> {
    numbered(text).filter_map(|Line { number, text }| {
        let text = without_comment(text).trim();
        let is_comment = ["//", "% ", "%%", "```"]
            .iter()
            .any(|mark| text.starts_with(mark));
        let is_filler = text.bytes().all(|byte| b" \t,;%".contains(&byte));
        (!is_comment && !is_filler).then_some(Line { number, text })
    })
}

fn without_comment(line: &str) -> &str {
    let mut is_quoted = false;
    let mut is_escaped = false;
    for (at, byte) in line.bytes().enumerate() {
        match byte {
            _ if is_escaped => is_escaped = false,
            b'\\' => is_escaped = is_quoted,
            b'"' => is_quoted = !is_quoted,
            b'#' if !is_quoted => return &line[..at],
            b'/' if !is_quoted && line[at..].starts_with("// ") => return &line[..at],
            _ => {}
        }
    }
    line
}

/// Whether a line says that the data is over, as judges and assignments do.
pub(crate) fn is_end_marker(line: &str) -> bool {
    let markers = [
        "END",
        "END OF INPUT",
        "END OF FILE",
        "EOF",
        "-1",
        "-1 -1",
        "-1 -1 -1",
    ];
    markers
        .iter()
        .any(|marker| marker.eq_ignore_ascii_case(line))
}

/// The whole numbers that are all a line has, whatever splits them.
pub(crate) fn whole_numbers(line: &str) -> Option<Vec<usize>> {
    let words = line
        .split([' ', '\t', ',', ';'])
        .filter(|word| !word.is_empty());
    words.map(|word| word.parse().ok()).collect()
}

pub(crate) fn tokens(line: &str, cut: Cut) -> Result<Vec<Token<'_>>> {
    let mut tokens = Vec::new();
    let mut rest = line.trim_start();
    while !rest.is_empty() && !rest.starts_with('#') {
        if tokens.len() >= MAX_TOKENS {
            bail!(
                "the line has more than the limit of {MAX_TOKENS} words",
                MAX_TOKENS
            );
        }
        let Cutting { token, length } = match sign(rest, cut) {
            Some(sign) => sign,
            None => name(rest, cut)?,
        };
        tokens.push(token);
        rest = rest[length..].trim_start();
    }
    Ok(tokens)
}

/// A token and how many bytes it took.
struct Cutting<'a> {
    token: Token<'a>,
    length: usize,
}

fn sign(text: &str, cut: Cut) -> Option<Cutting<'static>> {
    let first = text.chars().next()?;
    let token = match first {
        '<' | '-' | '=' => return drawn_sign(text),
        '→' | '⟶' | '⇒' | '➔' => Token::Arrow(Arrow::Forward),
        '←' | '⟵' => Token::Arrow(Arrow::Backward),
        '↔' | '⟷' | '⇔' | '—' => Token::Arrow(Arrow::Both),
        ':' if cut == Cut::AtPunctuation || ends_word(&text[1..]) => Token::Colon,
        ',' | ';' if cut == Cut::AtPunctuation || ends_word(&text[1..]) => Token::Comma,
        '(' | '[' | '{' if cut == Cut::AtPunctuation => Token::Open,
        ')' | ']' | '}' if cut == Cut::AtPunctuation => Token::Close,
        _ => return None,
    };
    let length = first.len_utf8();
    Some(Cutting { token, length })
}

/// Whether a word ends before `rest`, apart from a little more punctuation.
fn ends_word(rest: &str) -> bool {
    const LONGEST_RUN: usize = 8;
    let mut following = rest.chars().take(LONGEST_RUN);
    let next = following.find(|c| !",;:".contains(*c));
    next.is_none_or(|c| c.is_whitespace() || "\"#".contains(c))
}

/// An arrow drawn in ASCII, or an equals sign.
fn drawn_sign(text: &str) -> Option<Cutting<'static>> {
    let has_tail = text.starts_with('<');
    let shaft = &text[usize::from(has_tail)..];
    let stroke = shaft.chars().next().filter(|c| "-=".contains(*c))?;
    let after = shaft.trim_start_matches(stroke);
    let strokes = shaft.len() - after.len();
    let has_head = after.starts_with('>');
    let token = match (has_tail, has_head) {
        (true, true) => Token::Arrow(Arrow::Both),
        (false, true) => Token::Arrow(Arrow::Forward),
        (true, false) if stroke == '-' => Token::Arrow(Arrow::Backward),
        (false, false) if stroke == '=' => Token::Equals,
        (false, false) if strokes > 1 => Token::Arrow(Arrow::Both),
        _ => return None,
    };
    let length = usize::from(has_tail) + strokes + usize::from(has_head);
    Some(Cutting { token, length })
}

fn name(text: &str, cut: Cut) -> Result<Cutting<'_>> {
    if text.starts_with('"') {
        let mut strings = serde_json::Deserializer::from_str(text).into_iter::<String>();
        let Some(Ok(name)) = strings.next() else {
            bail!("a quoted name is not closed, or has a lone backslash");
        };
        return Ok(Cutting {
            token: Token::Quoted(name.into()),
            length: strings.byte_offset(),
        });
    }
    if let Some(inner) = text.strip_prefix('\'')
        && let Some((name, after)) = inner.split_once('\'')
        && !after.starts_with(char::is_alphanumeric)
        && !name.contains('>')
    {
        return Ok(Cutting {
            token: Token::Quoted(name.into()),
            length: text.len() - after.len(),
        });
    }
    let ends = |&(at, c): &(usize, char)| {
        !c.is_alphanumeric() && (c.is_whitespace() || c == '#' || sign(&text[at..], cut).is_some())
    };
    let end = text.char_indices().skip(1).find(ends);
    let length = end.map_or(text.len(), |(at, _)| at);
    let token = Token::Word(&text[..length]);
    Ok(Cutting { token, length })
}
