//! The words and signs of a line.

use crate::notation::{Result, bail, excerpt};

const MAX_NUMBER: i64 = 1_000_000_000_000_000_000;
const MAX_NAME: usize = 200;
const MAX_TOKENS: usize = 20_000;

/// Other ways to write a sign. Longer ones come first.
const SPELLINGS: [(&str, &str); 10] = [
    ("...", ".."),
    ("==", "="),
    ("<>", "!="),
    ("≠", "!="),
    ("≤", "<="),
    ("≥", ">="),
    ("×", "*"),
    ("÷", "/"),
    ("&&", "and"),
    ("||", "or"),
];
const SIGNS: [&str; 20] = [
    "..", "!=", "<=", ">=", "=", "<", ">", "+", "-", "*", "/", "%", "(", ")", ",", ":", "{", "}",
    "[", "]",
];
const KEYWORDS: [&str; 3] = ["and", "or", "not"];

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Token<'a> {
    Name(&'a str),
    Number(i64),
    Sign(&'static str),
}

impl std::fmt::Display for Token<'_> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Name(name) => formatter.write_str(&excerpt(name)),
            Self::Number(number) => number.fmt(formatter),
            Self::Sign(sign) => formatter.write_str(sign),
        }
    }
}

/// A declaration or a constraint.
pub(super) struct Statement<'a> {
    pub text: &'a str,
    pub tokens: Vec<Token<'a>>,
}

/// A semicolon parts two statements, and `#` begins a comment.
pub(super) fn statements(line: &str) -> Result<Vec<Statement<'_>>> {
    let mut statements = Vec::new();
    let mut start = line.trim_start();
    loop {
        let mut rest = start;
        let mut tokens = Vec::new();
        let mut is_declaration = false;
        while !rest.is_empty() && !rest.starts_with([';', '#']) {
            if tokens.len() == MAX_TOKENS {
                bail!(
                    "it is longer than the limit of {MAX_TOKENS} words and signs",
                    MAX_TOKENS
                );
            }
            let token = take_token(&mut rest, is_declaration)?;
            is_declaration |= token == Token::Sign(":");
            tokens.push(token);
            rest = rest.trim_start();
        }
        if !tokens.is_empty() {
            let text = start[..start.len() - rest.len()].trim_end();
            statements.push(Statement { text, tokens });
        }
        match rest.strip_prefix(';') {
            Some(next) => start = next.trim_start(),
            None => return Ok(statements),
        }
    }
}

fn is_in_name(symbol: char) -> bool {
    symbol.is_alphanumeric() || symbol == '_'
}

/// A name as the language must have it: in quotes, unless it is a plain word.
pub(super) fn quoted(name: &str) -> String {
    let mut rest = name;
    if take_token(&mut rest, false) == Ok(Token::Name(name)) {
        return name.to_owned();
    }
    format!("\"{}\"", name.replace('"', "'"))
}

fn take_token<'a>(rest: &mut &'a str, is_declaration: bool) -> Result<Token<'a>> {
    let text = *rest;
    for (spelling, sign) in SPELLINGS.into_iter().chain(SIGNS.map(|sign| (sign, sign))) {
        if let Some(after) = text.strip_prefix(spelling) {
            *rest = after;
            return Ok(Token::Sign(sign));
        }
    }
    for quote in ['"', '\''] {
        if let Some(opened) = text.strip_prefix(quote) {
            let Some((inside, after)) = opened.split_once(quote) else {
                bail!("the quotation mark of {} is never closed", excerpt(text));
            };
            *rest = after;
            return name(inside);
        }
    }
    let length = text.find(|it| !is_in_name(it)).unwrap_or(text.len());
    let (word, after) = text.split_at(length);
    *rest = after;
    if word.is_empty() {
        let symbol: String = text.chars().take(1).collect();
        bail!(
            "'{symbol}' has no meaning here; the signs are + - * / % = != < <= > >=",
            symbol
        );
    }
    if word.bytes().all(|byte| byte.is_ascii_digit()) {
        return number(word, after, is_declaration);
    }
    match KEYWORDS.into_iter().find(|keyword| *keyword == word) {
        Some(keyword) => Ok(Token::Sign(keyword)),
        None => name(word),
    }
}

fn name(name: &str) -> Result<Token<'_>> {
    if !(1..=MAX_NAME).contains(&name.chars().count()) {
        bail!(
            "the name '{}' must have 1 to {MAX_NAME} characters",
            excerpt(name),
            MAX_NAME
        );
    }
    Ok(Token::Name(name))
}

fn number(digits: &str, after: &str, is_declaration: bool) -> Result<Token<'static>> {
    let shown = excerpt(digits);
    if after.starts_with('.') && !after.starts_with("..") {
        bail!(
            "'{shown}.' is no whole number; write a range as 1..4, and a fraction as 3/2",
            shown
        );
    }
    let after_dash = after.strip_prefix('-').unwrap_or_default();
    if is_declaration && after_dash.starts_with(|it: char| it.is_ascii_digit()) {
        bail!(
            "the dash after {shown} could be a minus sign; write a range as 1..4",
            shown
        );
    }
    match digits.parse() {
        Ok(number @ ..=MAX_NUMBER) => Ok(Token::Number(number)),
        _ => bail!("{shown} is over the limit of 10^18", shown),
    }
}
