//! The account of how a problem's text was read.

use super::words::paragraph;
use crate::language::translated;
use crate::notation::Reading;

const OPTIONS_AS_LINES: &str = deferred!(
    "Here, a line at the top of the text does what an option does: \
    'as: matrix', 'walls: 1' or 'undirected'. The start and the goal are in the settings."
);

/// What one note comes to.
pub(crate) enum Remark {
    /// What was read, or assumed.
    Fact(String),
    /// Another reading is plausible, or something was lost.
    Warning(String),
}

/// A reader's note, in words.
pub(crate) trait NoteWording {
    fn remark(&self) -> Remark;

    /// Whether the remark advises an option of the command line.
    fn names_option(&self) -> bool {
        false
    }
}

/// It is empty for a problem in our own plain form.
#[derive(Debug, Clone, Default)]
pub(crate) struct Account {
    pub facts: Vec<String>,
    pub warnings: Vec<String>,
    names_option: bool,
}

impl Account {
    pub fn read_as(&self) -> Option<String> {
        (!self.facts.is_empty()).then(|| paragraph(&self.facts))
    }

    /// For a screen, where a line of the text does what an option does.
    pub fn paragraphs(&self) -> Vec<String> {
        let mut paragraphs = Vec::from_iter(self.read_as());
        paragraphs.extend(self.warnings.iter().cloned());
        if self.names_option {
            paragraphs.push(translated(OPTIONS_AS_LINES).into());
        }
        paragraphs
    }
}

/// A problem with the words on how it was read.
pub(crate) struct Explained<T> {
    pub problem: T,
    pub account: Account,
}

impl<T, Note: NoteWording> From<Reading<T, Note>> for Explained<T> {
    fn from(reading: Reading<T, Note>) -> Self {
        let mut account = Account::default();
        for note in &reading.notes {
            account.names_option |= note.names_option();
            match note.remark() {
                Remark::Fact(fact) => account.facts.push(fact),
                Remark::Warning(warning) => account.warnings.push(warning),
            }
        }
        let problem = reading.problem;
        Self { problem, account }
    }
}
