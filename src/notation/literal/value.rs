//! The tree that a literal is parsed into.

use crate::notation::fault::{Error, error};
use crate::notation::text::excerpt;
use crate::text::joined;
use std::borrow::Cow;
use std::fmt;

/// Where a value begins, counting from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Place {
    pub line: u32,
    pub column: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Bracket {
    Round,
    Square,
    Curly,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Value<'a> {
    pub place: Place,
    pub kind: Kind<'a>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Kind<'a> {
    /// A number or a name without quotes. It is empty for a gap between two commas.
    Word(&'a str),
    /// A string, with its escapes undone.
    Text(Cow<'a, str>),
    /// A list, a tuple or a set. A dict is a list of pairs.
    List(Bracket, Vec<Value<'a>>),
    Pair(Box<Pair<'a>>),
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Pair<'a> {
    pub key: Value<'a>,
    pub value: Value<'a>,
}

impl<'a> Value<'a> {
    pub fn list(place: Place, bracket: Bracket, items: Vec<Self>) -> Self {
        let kind = Kind::List(bracket, items);
        Self { place, kind }
    }

    pub fn pair(key: Self, value: Self) -> Self {
        Self {
            place: key.place,
            kind: Kind::Pair(Box::new(Pair { key, value })),
        }
    }

    pub(super) fn gap(place: Place) -> Self {
        let kind = Kind::Word("");
        Self { place, kind }
    }

    pub fn line(&self) -> usize {
        self.place.line as usize
    }

    /// A word or a string.
    pub fn atom(&self) -> Option<&str> {
        match &self.kind {
            Kind::Word(word) => Some(word),
            Kind::Text(text) => Some(text),
            _ => None,
        }
    }

    pub fn is_text(&self) -> bool {
        matches!(self.kind, Kind::Text(_))
    }

    /// Whether it is a number without quotes.
    pub fn is_number(&self) -> bool {
        matches!(self.kind, Kind::Word(word) if word.parse().is_ok_and(f64::is_finite))
    }

    /// Whether it is a language's word for nothing.
    pub fn is_null(&self) -> bool {
        matches!(
            self.kind,
            Kind::Word("" | "None" | "null" | "NULL" | "nil" | "nullptr" | "undefined")
        )
    }

    pub fn items(&self) -> Option<&[Self]> {
        match &self.kind {
            Kind::List(_, items) => Some(items),
            _ => None,
        }
    }

    /// The items, if it is a list of words and strings only.
    pub fn atoms(&self) -> Option<Vec<&str>> {
        self.items()?.iter().map(Self::atom).collect()
    }

    pub fn as_pair(&self) -> Option<&Pair<'a>> {
        match &self.kind {
            Kind::Pair(pair) => Some(pair),
            _ => None,
        }
    }

    /// The value in a dict under the first of `keys` that it has, whatever the letter case.
    pub fn field(&self, keys: &[&str]) -> Option<&Self> {
        let items = self.items()?;
        for key in keys {
            for pair in items.iter().filter_map(Self::as_pair) {
                if pair
                    .key
                    .atom()
                    .is_some_and(|own| own.eq_ignore_ascii_case(key))
                {
                    return Some(&pair.value);
                }
            }
        }
        None
    }

    /// How many words and strings it holds.
    pub fn size(&self) -> usize {
        match &self.kind {
            Kind::Word(_) | Kind::Text(_) => 1,
            Kind::List(_, items) => items.iter().map(Self::size).sum(),
            Kind::Pair(pair) => pair.key.size() + pair.value.size(),
        }
    }

    /// A refusal that quotes this value. `fault` says what it is not, and what to write.
    pub fn refusal(&self, fault: &str) -> Error {
        let quoted = excerpt(&self.to_string());
        error!("{}: '{quoted}' {fault}", self.place, quoted, fault)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&tr!("line {}, column {}", self.line, self.column))
    }
}

impl fmt::Display for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.kind {
            Kind::Word(word) => f.write_str(word),
            Kind::Text(text) => f.write_str(text),
            Kind::List(Bracket::Round, items) => write!(f, "({})", joined(items, ",")),
            Kind::List(Bracket::Square, items) => write!(f, "[{}]", joined(items, ",")),
            Kind::List(Bracket::Curly, items) => write!(f, "{{{}}}", joined(items, ",")),
            Kind::Pair(pair) => write!(f, "{}:{}", pair.key, pair.value),
        }
    }
}
