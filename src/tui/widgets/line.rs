//! Text in one ink.

use crate::present::draw::Ink;

/// A line of notes or of status. The default is a blank line.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Line {
    pub ink: Ink,
    pub text: String,
}

impl Line {
    pub fn new(ink: Ink, text: impl ToString) -> Self {
        Self {
            ink,
            text: text.to_string(),
        }
    }

    pub fn plain(text: impl ToString) -> Self {
        Self::new(Ink::Plain, text)
    }
}
