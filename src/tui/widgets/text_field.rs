//! A question, and a line to type the answer in.

use super::paint;
use crate::notation::{MAX_INPUT_BYTES, Result, bail, printable};
use crate::present::draw::Ink;
use crate::text::width;
use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use std::sync::Arc;
use tui_input::Input;
use tui_input::backend::crossterm::EventHandler;

/// How a line end shows in a one-line field.
const LINE_END: &str = "¶";
/// A longer text would make every key slow.
const MOST_EDITABLE_BYTES: usize = 100_000;
/// The columns of `> `.
const INDENT: u16 = 2;

#[derive(Clone)]
enum Text {
    Editable(Input),
    /// It can only be accepted or deleted, whole.
    Long {
        text: Arc<str>,
        lines: usize,
    },
}

#[derive(Clone)]
pub(crate) struct TextField {
    question: String,
    text: Text,
    /// The text is a suggestion, which typing replaces and the arrows keep.
    pub is_suggestion: bool,
}

impl Text {
    fn new(text: String) -> Self {
        if text.len() <= MOST_EDITABLE_BYTES {
            return Self::Editable(Input::new(text));
        }
        Self::Long {
            lines: text.lines().count(),
            text: text.into(),
        }
    }
}

impl TextField {
    /// The question's row and the answer's.
    pub const HEIGHT: u16 = 2;

    pub fn new(question: String, text: &str, is_suggestion: bool) -> Self {
        Self {
            question,
            text: Text::new(text.trim_end_matches('\n').into()),
            is_suggestion,
        }
    }

    pub fn text(&self) -> Arc<str> {
        match &self.text {
            Text::Editable(input) => input.value().into(),
            Text::Long { text, .. } => text.clone(),
        }
    }

    pub fn set_text(&mut self, text: &str) {
        self.text = Text::new(text.into());
        self.is_suggestion = false;
    }

    pub fn is_long(&self) -> bool {
        matches!(self.text, Text::Long { .. })
    }

    pub fn copy_text_of(&mut self, other: &Self) {
        self.text = other.text.clone();
    }

    pub fn press(&mut self, key: KeyEvent) {
        let is_typing =
            matches!(key.code, KeyCode::Char(_)) && !key.modifiers.contains(KeyModifiers::CONTROL);
        let deletes_all = self.is_long() && key.code == KeyCode::Backspace;
        if (self.is_suggestion && is_typing) || deletes_all {
            self.text = Text::new(String::new());
        }
        self.is_suggestion = false;
        if let Text::Editable(input) = &mut self.text {
            input.handle_event(&Event::Key(key));
        }
    }

    /// Takes the whole of a paste, or none of it.
    pub fn paste(&mut self, pasted: &str) -> Result<()> {
        let (before, after) = match &self.text {
            _ if self.is_suggestion => ("", ""),
            Text::Editable(input) => split_at_cursor(input),
            Text::Long { text, .. } => (&**text, ""),
        };
        if (before.len() + pasted.len() + after.len()) as u64 > MAX_INPUT_BYTES {
            let limit = MAX_INPUT_BYTES >> 20;
            bail!(
                "the paste is over the limit of {limit} MB, so none of it was taken",
                limit
            );
        }
        let pasted = pasted.replace("\r\n", "\n").replace('\r', "\n");
        // After a long text, a second paste goes on from a new line.
        let joint = if self.is_long() && !before.is_empty() {
            "\n"
        } else {
            ""
        };
        let mut whole = [before, joint, pasted.trim_end_matches('\n')].concat();
        let cursor = whole.chars().count();
        whole.push_str(after);
        self.text = match Text::new(whole) {
            Text::Editable(input) => Text::Editable(input.with_cursor(cursor)),
            long => long,
        };
        self.is_suggestion = false;
        Ok(())
    }

    /// Gives the cursor's place.
    pub fn draw(&self, frame: &mut Buffer, area: Rect) -> Position {
        let answer = paint::from_column(area, INDENT);
        let (before, after) = self.round_cursor(answer.width.into());
        let ink = if self.is_suggestion {
            Ink::Cursor
        } else {
            Ink::Plain
        };
        paint::line(frame, area, 0, Ink::Strong, &self.question);
        paint::line(frame, area, 1, Ink::Waiting, ">");
        paint::line(frame, answer, 1, ink, &format!("{before}{after}"));
        Position::new(answer.x + width(&before) as u16, area.y + 1)
    }

    /// What shows before the cursor and after it, in a row of `columns`.
    fn round_cursor(&self, columns: usize) -> (String, String) {
        let input = match &self.text {
            Text::Editable(input) => input,
            Text::Long { lines, .. } => {
                let lines = counted!(*lines, "{n} line" | "{n} lines");
                let summary = tr!(
                    "({lines}, too long to edit; Backspace deletes it all)",
                    lines
                );
                return (summary, String::new());
            }
        };
        let (before, after) = split_at_cursor(input);
        let passed = input.cursor().saturating_sub(columns);
        let mut before = visible(before.chars().skip(passed));
        while width(&before) >= columns.max(1) {
            before.remove(0);
        }
        (before, visible(after.chars().take(columns)))
    }
}

fn split_at_cursor(input: &Input) -> (&str, &str) {
    let text = input.value();
    let place = text.char_indices().nth(input.cursor());
    text.split_at(place.map_or(text.len(), |(index, _)| index))
}

/// Only what shows is changed. The text itself keeps its tabs and line ends.
fn visible(characters: impl Iterator<Item = char>) -> String {
    printable(&String::from_iter(characters)).replace('\n', LINE_END)
}
