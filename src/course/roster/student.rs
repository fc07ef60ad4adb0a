//! Who a student is.

use crate::notation::normalize;
use crate::text::joined;
use serde::{Deserialize, Serialize};

/// What a file does not give is empty.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Student {
    /// The student's number, or else the first there is of the login, the email and Canvas's id.
    pub id: String,
    pub name: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub login: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub email: String,
    /// Canvas's own number for the user, by which its gradebook imports marks.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub canvas_id: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub section: String,
}

impl Student {
    /// What tells students apart: the id if there is one, whatever its case and spacing.
    pub fn key(&self) -> String {
        folded(if self.id.is_empty() {
            &self.name
        } else {
            &self.id
        })
    }

    /// The id, unless it only stands in for a missing one.
    pub fn number(&self) -> &str {
        if [&self.login, &self.email, &self.canvas_id].contains(&&self.id) {
            ""
        } else {
            &self.id
        }
    }

    pub fn label(&self) -> String {
        let parts = [&self.name, &self.id].into_iter();
        joined(parts.filter(|part| !part.is_empty()), " ")
    }
}

/// Text without the differences of case and spacing, or the apostrophe that marks it as text.
pub(crate) fn folded(text: &str) -> String {
    let text = normalize(text).to_lowercase();
    joined(text.trim_start_matches('\'').split_whitespace(), " ")
}
