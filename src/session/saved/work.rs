//! What a screen keeps.

use crate::notation::Result;
use crate::session::setting::{self, Setting, Stored};
use serde::{Deserialize, Serialize};

const PROBLEM_KEY: &str = "problem";

/// One screen's unfinished work, such as a problem with its rules and the moves played.
///
/// It is written and read through its settings. Reading starts from the default.
pub(crate) trait Work: Default + Send + 'static {
    /// Its parts, in the order to read them. Their keys are in users' files, and never change.
    fn settings() -> Vec<Setting<Self>>;

    fn to_stored(&self) -> Stored {
        setting::store(&Self::settings(), self)
    }

    /// Adds to `skipped` the key of each setting that this release does not know or cannot take.
    /// Only a problem that cannot be read is refused, since the rest means nothing without it.
    fn from_stored(stored: &[(String, String)], skipped: &mut Vec<String>) -> Result<Self> {
        let settings = Self::settings();
        let mut work = Self::default();
        for (key, value) in stored {
            match setting::find(&settings, key).map(|setting| setting.set(&mut work, value)) {
                Some(Ok(())) => {}
                Some(Err(refusal)) if key == PROBLEM_KEY => return Err(refusal),
                Some(Err(_)) | None => skipped.push(key.clone()),
            }
        }
        Ok(work)
    }
}

/// For a screen that keeps nothing.
impl Work for () {
    fn settings() -> Vec<Setting<Self>> {
        Vec::new()
    }
}

/// All that is saved of one screen.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Content {
    pub values: Stored,
    pub field: Option<OpenField>,
}

impl Content {
    pub fn is_empty(&self) -> bool {
        self.values.is_empty() && self.field.is_none()
    }

    /// The text by which the user is likeliest to know it.
    pub(super) fn telling_text(&self) -> &str {
        if let Some(field) = &self.field {
            return &field.text;
        }
        let problem = self.values.iter().find(|(key, _)| key == PROBLEM_KEY);
        problem.map_or("", |(_, text)| text)
    }
}

/// Text that was typed and not yet accepted.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct OpenField {
    pub purpose: FieldPurpose,
    pub text: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum FieldPurpose {
    Problem,
    /// The field that this key opens.
    Key(char),
    /// The value of the setting with this key.
    Setting(String),
}
