//! What every reader shares: errors for people, text as it is really saved, and names with hints.

mod named;
pub(crate) mod sheet;
mod text;

pub(crate) use named::{Named, named_enum, unknown};
pub(crate) use text::{
    content_lines, excerpt, is_title, load, load_answer, load_file, next_line, normalize, number,
    parse, printable, read_file, size,
};

/// Input that cannot be used. The message says where, why and what to do.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

pub(crate) type Result<T> = std::result::Result<T, Error>;

impl Error {
    pub(crate) fn new(message: impl AsRef<str>) -> Self {
        Self(printable(message.as_ref()).into_owned())
    }

    /// Puts the place, such as a file name, in front of the message.
    pub(crate) fn at(self, place: impl std::fmt::Display) -> Self {
        Self::new(format!("{place}: {self}"))
    }

    /// A first row with a mistake in it can pass for a title, and be the cause of the fault.
    pub(crate) fn below_title(self, title: Option<&str>) -> Self {
        title.map_or(self.clone(), |title| {
            Self::new(format!("{self} ('{}' was read as a title)", excerpt(title)))
        })
    }

    pub(crate) fn on_line(self, line: usize) -> Self {
        self.at(format_args!("line {line}"))
    }
}

macro_rules! error {
    ($($message:tt)*) => { $crate::notation::Error::new(format!($($message)*)) };
}
macro_rules! bail {
    ($($message:tt)*) => { return Err($crate::notation::Error::new(format!($($message)*)).into()) };
}
pub(crate) use {bail, error};
