//! Code cut into brackets, signs, words and strings, without its comments.

use super::value::{Bracket, Place};
use crate::notation::fault::{Result, bail};
use std::borrow::Cow;

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Symbol<'a> {
    Open(Bracket),
    Close(Bracket),
    Comma,
    Semicolon,
    Colon,
    Equals,
    Word(&'a str),
    Text(Cow<'a, str>),
    LineEnd,
    End,
}

#[derive(Debug, Clone)]
pub(super) struct Token<'a> {
    pub symbol: Symbol<'a>,
    pub place: Place,
    /// No space stands between it and the token before.
    pub touches: bool,
}

/// Each opening quote with its closing one. A word processor curls them.
const QUOTES: [[&str; 2]; 7] = [
    ["\"\"\"", "\"\"\""],
    ["'''", "'''"],
    ["`", "`"],
    ["\"", "\""],
    ["'", "'"],
    ["‘", "’"],
    ["’", "’"],
];

pub(super) struct Lexer<'a> {
    rest: &'a str,
    place: Place,
    /// The last token could be the left side of an operator.
    follows_operand: bool,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str, line: usize) -> Self {
        let line = line as u32;
        Self {
            rest: text,
            place: Place { line, column: 1 },
            follows_operand: false,
        }
    }

    pub fn next_token(&mut self) -> Result<Token<'a>> {
        let length_before = self.rest.len();
        self.skip_spaces_and_comments();
        let touches = self.rest.len() == length_before;
        let place = self.place;
        let symbol = self.symbol()?;
        self.follows_operand = matches!(symbol, Symbol::Word(_) | Symbol::Close(_));
        Ok(Token {
            symbol,
            place,
            touches,
        })
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        for c in taken.chars() {
            if c == '\n' {
                self.place.line += 1;
                self.place.column = 0;
            }
            self.place.column += 1;
        }
        self.rest = rest;
        taken
    }

    fn rest_of_line(&self) -> &'a str {
        self.rest.split('\n').next().unwrap_or("")
    }

    fn skip_spaces_and_comments(&mut self) {
        loop {
            let is_space = |c: char| c.is_whitespace() && c != '\n';
            self.take(self.rest.len() - self.rest.trim_start_matches(is_space).len());
            if self.rest.starts_with("/*") {
                self.take(self.rest.find("*/").map_or(self.rest.len(), |end| end + 2));
            } else if self.rest.starts_with("\\\n") {
                self.take(2);
            } else if self.is_at_line_comment() {
                self.take(self.rest_of_line().len());
            } else {
                return;
            }
        }
    }

    fn is_at_line_comment(&self) -> bool {
        if let Some(after) = self.rest.strip_prefix('#') {
            // Java prints a maze's walls without quotes: `[#, ., #]`.
            return !after.starts_with([',', ']']);
        }
        if let Some(after) = self.rest.strip_prefix("//") {
            // Python divides with it: `(n // 2)`.
            let divisor = after.trim_start_matches(' ');
            let divisor = divisor.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
            return !(self.follows_operand && divisor.starts_with([')', ']', ',']));
        }
        self.rest.starts_with("```")
    }

    fn symbol(&mut self) -> Result<Symbol<'a>> {
        let Some(first) = self.rest.chars().next() else {
            return Ok(Symbol::End);
        };
        if self.rest.starts_with("=>") {
            self.take(2);
            return Ok(Symbol::Colon);
        }
        if self.rest.starts_with("==") {
            return Ok(Symbol::Word(self.take(2)));
        }
        let sign = match first {
            '(' => Symbol::Open(Bracket::Round),
            '[' => Symbol::Open(Bracket::Square),
            '{' => Symbol::Open(Bracket::Curly),
            ')' => Symbol::Close(Bracket::Round),
            ']' => Symbol::Close(Bracket::Square),
            '}' => Symbol::Close(Bracket::Curly),
            ',' => Symbol::Comma,
            ';' => Symbol::Semicolon,
            ':' => Symbol::Colon,
            '=' => Symbol::Equals,
            '\n' => Symbol::LineEnd,
            _ => return self.string_or_word(),
        };
        self.take(1);
        Ok(sign)
    }

    fn string_or_word(&mut self) -> Result<Symbol<'a>> {
        // Python may put a letter before the quote: `u'A'`.
        if let [b'u' | b'r' | b'b' | b'f', b'"' | b'\'', ..] = self.rest.as_bytes() {
            self.take(1);
        }
        for [opening, closing] in QUOTES {
            if self.rest.starts_with(opening) {
                return self.string(opening, closing);
            }
        }
        Ok(Symbol::Word(self.take(word_length(self.rest))))
    }

    fn string(&mut self, opening: &str, closing: &str) -> Result<Symbol<'a>> {
        let place = self.place;
        let spans_lines = opening == "`" || opening.chars().count() == 3;
        self.take(opening.len());
        let mut is_escaped = false;
        for (at, c) in self.rest.char_indices() {
            if is_escaped {
                is_escaped = false;
            } else if self.rest[at..].starts_with(closing) {
                let content = self.take(at);
                self.take(closing.len());
                return Ok(Symbol::Text(unescaped(content)));
            } else if c == '\n' && !spans_lines {
                break;
            } else {
                is_escaped = c == '\\';
            }
        }
        bail!(
            "{place}: this quote is never closed; add the closing one",
            place
        )
    }
}

/// An apostrophe inside a word belongs to it, and so does C++'s `::`. A word is never empty.
fn word_length(text: &str) -> usize {
    for (at, c) in text.char_indices().skip(1) {
        let is_scope = c == ':' && (text[at..].starts_with("::") || text[..at].ends_with(':'));
        if !is_scope && (c.is_whitespace() || "()[]{},;:=\"#".contains(c)) {
            return at;
        }
    }
    text.len()
}

fn unescaped(content: &str) -> Cow<'_, str> {
    if !content.contains('\\') {
        return Cow::Borrowed(content);
    }
    // JSON's escapes, `\u5317` among them, are those of the other languages too.
    let as_json = content
        .replace("\\\n", "")
        .replace("\\'", "'")
        .replace('\n', "\\n");
    let attempts = [content, &as_json];
    for attempt in attempts {
        if let Ok(text) = serde_json::from_str(&format!("\"{attempt}\"")) {
            return Cow::Owned(text);
        }
    }
    Cow::Owned(content.replace("\\'", "'").replace("\\\\", "\\"))
}
