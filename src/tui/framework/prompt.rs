//! A screen's request for a line of text.

/// A text field to open. Its text comes back to [`Screen::answer`](super::Screen::answer) with
/// `field`, which says what it is for.
pub(crate) struct Prompt<Field> {
    pub field: Field,
    pub question: String,
    pub text: String,
    /// Whether typing replaces the text, and does not add to it.
    pub is_suggestion: bool,
}

impl<Field> Prompt<Field> {
    pub fn new(field: Field, question: impl Into<String>) -> Self {
        Self {
            field,
            question: question.into(),
            text: String::new(),
            is_suggestion: true,
        }
    }

    pub fn suggesting(self, text: impl ToString) -> Self {
        Self {
            text: text.to_string(),
            ..self
        }
    }

    /// For a field that is opened by typing its first character.
    pub fn begun_with(self, first: impl ToString) -> Self {
        Self {
            text: first.to_string(),
            is_suggestion: false,
            ..self
        }
    }

    /// The same prompt, for a screen whose fields include these.
    pub fn map<Outer>(self, wrap: impl FnOnce(Field) -> Outer) -> Prompt<Outer> {
        Prompt {
            field: wrap(self.field),
            question: self.question,
            text: self.text,
            is_suggestion: self.is_suggestion,
        }
    }
}
