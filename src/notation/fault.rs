//! The error for input that cannot be used.

use super::text::{excerpt, printable};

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
        Self::new(tr!("{place}: {fault}", place, fault = self))
    }

    pub(crate) fn on_line(self, line: usize) -> Self {
        self.at(tr!("line {line}", line))
    }

    /// A first row with a mistake in it can pass for a title, and be the cause of the fault.
    pub(crate) fn below_title(self, title: Option<&str>) -> Self {
        match title {
            Some(title) => Self::new(tr!("{} ('{}' was read as a title)", self, excerpt(title))),
            None => self,
        }
    }
}

/// An [`Error`] with a message as `tr!` takes it.
macro_rules! error {
    ($($message:tt)*) => { $crate::notation::Error::new(tr!($($message)*)) };
}

/// Returns an [`Error`] with a message as `tr!` takes it.
macro_rules! bail {
    ($($message:tt)*) => { return Err($crate::notation::error!($($message)*).into()) };
}

pub(crate) use {bail, error};
