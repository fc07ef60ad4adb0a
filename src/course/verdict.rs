//! What every kind of check ends with.

use crate::budget::Limit;
use crate::notation::{Error, named_enum};

named_enum! {
    pub(crate) enum Verdict { Correct = "correct", OtherRules = "other-rules", Wrong = "wrong" }
}

/// What a teaching assistant would say about one answer.
pub(crate) trait Diagnosis {
    fn verdict(&self) -> Verdict;

    /// The index of the first item of the answer that the rules in force cannot give.
    fn wrong_step(&self) -> Option<usize>;

    /// How many items at the front of a wrong answer take no work to get right.
    fn given_steps(&self) -> usize;
}

/// Why work ended with no result.
#[derive(Debug)]
pub(crate) enum Halt {
    Refused(Error),
    Stopped(Limit),
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Refused(error)
    }
}

impl From<Limit> for Halt {
    fn from(limit: Limit) -> Self {
        Self::Stopped(limit)
    }
}
