//! How a command ends.

use crate::budget::{Limit, Reached};
use crate::course::Halt;
use crate::notation::Error;
use crate::search::Status;
use std::io;

/// In rising order of precedence, for a command with several results.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Exit {
    Answered,
    /// There is no solution, or a checked answer is not correct.
    No,
    Limit,
    BadInput,
    Interrupted,
}

impl Exit {
    pub fn status(self) -> u8 {
        match self {
            Self::Answered => 0,
            Self::No => 1,
            Self::BadInput => 2,
            Self::Limit => 3,
            Self::Interrupted => 130,
        }
    }
}

impl From<Status> for Exit {
    fn from(status: Status) -> Self {
        match status {
            Status::Solved => Self::Answered,
            Status::Exhausted => Self::No,
            Status::Stopped(_) => Self::Limit,
        }
    }
}

pub(crate) enum Failure {
    Input(Error),
    /// A limit that left no answer at all, and how far the work got.
    Stopped(Limit, Reached),
    Io(io::Error),
}

impl Failure {
    /// `reached` says how far the work got.
    pub fn of_halt(halt: Halt, reached: Reached) -> Self {
        match halt {
            Halt::Refused(error) => Self::Input(error),
            Halt::Stopped(limit) => Self::Stopped(limit, reached),
        }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Input(error)
    }
}

impl From<clap::Error> for Failure {
    fn from(error: clap::Error) -> Self {
        Self::Input(Error::new(error.to_string()))
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

pub(crate) type Outcome = Result<Exit, Failure>;
