//! Enums whose values users type by name.

use super::fault::{Error, Result, error};
use super::text::excerpt;

/// How alike two names must be, from 0 to 1, for one to be a slip for the other.
const CLOSE_LIKENESS: f64 = 0.5;
/// A longer list of names would bury the message.
const MAX_LISTED: usize = 14;

pub(crate) trait Named: Copy + PartialEq + Send + Sync + 'static {
    const ALL: &'static [Self];

    fn name(self) -> &'static str;

    fn names() -> Vec<&'static str> {
        Self::ALL.iter().map(|value| value.name()).collect()
    }

    fn from_name(what: &str, text: &str) -> Result<Self> {
        for &value in Self::ALL {
            if value.name().eq_ignore_ascii_case(text.trim()) {
                return Ok(value);
            }
        }
        Err(unknown(what, text, Self::names()))
    }

    /// The value `step` places further on, wrapping round.
    fn cycled(self, step: isize) -> Self {
        let index = Self::ALL.iter().position(|value| *value == self);
        let moved = index.unwrap_or(0) as isize + step;
        Self::ALL[moved.rem_euclid(Self::ALL.len() as isize) as usize]
    }
}

/// An error for a name that is not among `known`, with the nearest one as a hint.
pub(crate) fn unknown<'a>(
    what: &str,
    name: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> Error {
    let name = excerpt(name);
    let lower = name.to_lowercase();
    let known: Vec<&str> = known.into_iter().collect();
    let mut nearest = None;
    let mut best_likeness = f64::NEG_INFINITY;
    for other in &known {
        let likeness = strsim::normalized_damerau_levenshtein(&lower, &other.to_lowercase());
        if likeness > best_likeness {
            best_likeness = likeness;
            nearest = Some(other);
        }
    }
    match nearest {
        Some(other) if best_likeness >= CLOSE_LIKENESS || known.len() > MAX_LISTED => {
            error!(
                "unknown {what} '{name}'; did you mean '{other}'?",
                what, name, other
            )
        }
        Some(_) => error!(
            "unknown {what} '{name}'; choose from {}",
            known.join(phrase!("between the items of a list" => ", ")),
            what,
            name
        ),
        None => error!("unknown {what} '{name}'", what, name),
    }
}

/// Declares an enum with a name for each value. The first value is the default.
macro_rules! named_enum {
    (
        $(#[$meta:meta])*
        $vis:vis enum $type:ident { $($(#[$doc:meta])* $value:ident = $name:literal),+ $(,)? }
    ) => {
        $(#[$meta])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        $vis enum $type { $($(#[$doc])* $value),+ }

        impl $crate::notation::Named for $type {
            const ALL: &'static [Self] = &[$(Self::$value),+];
            fn name(self) -> &'static str {
                match self { $(Self::$value => $name),+ }
            }
        }
        impl Default for $type {
            fn default() -> Self {
                <Self as $crate::notation::Named>::ALL[0]
            }
        }
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad($crate::notation::Named::name(*self))
            }
        }
    };
}
pub(crate) use named_enum;
