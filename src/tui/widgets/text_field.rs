//! A question, and a line to type the answer in.

use super::paint;
use crate::notation::printable;
use crate::present::draw::Ink;
use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use tui_input::Input;
use tui_input::backend::crossterm::EventHandler;
use unicode_width::UnicodeWidthChar;

/// A line end in a one-line field.
const LINE_END: &str = "¶";
const MAX_CHARACTERS: usize = 200_000;
/// The columns of `> `.
const INDENT: u16 = 2;
/// Room for the cursor after a wide character.
const SPARE_COLUMNS: usize = 2;

#[derive(Clone)]
pub(crate) struct TextField {
    question: String,
    input: Input,
    /// The text is a suggestion, which typing replaces and the arrows keep.
    pub is_suggestion: bool,
}

impl TextField {
    /// The question's row and the answer's.
    pub const HEIGHT: u16 = 2;

    pub fn new(question: String, text: &str, is_suggestion: bool) -> Self {
        let mut field = Self {
            question,
            input: Input::default(),
            is_suggestion: false,
        };
        field.paste(text);
        field.is_suggestion = is_suggestion;
        field
    }

    pub fn text(&self) -> String {
        self.input.value().replace(LINE_END, "\n")
    }

    pub fn copy_text_of(&mut self, other: &Self) {
        self.input = other.input.clone();
    }

    pub fn press(&mut self, key: KeyEvent) {
        let is_typing =
            matches!(key.code, KeyCode::Char(_)) && !key.modifiers.contains(KeyModifiers::CONTROL);
        if self.is_suggestion && is_typing {
            self.input.reset();
        }
        self.is_suggestion = false;
        self.input.handle_event(&Event::Key(key));
    }

    pub fn paste(&mut self, text: &str) {
        if self.is_suggestion {
            self.input.reset();
        }
        self.is_suggestion = false;
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let pasted = printable(&text).trim_end().replace('\n', LINE_END);
        let cursor = self.input.cursor();
        let before = self.input.value().chars().take(cursor);
        let after = self.input.value().chars().skip(cursor);
        let whole = before.chain(pasted.chars()).chain(after);
        let value = whole.take(MAX_CHARACTERS).collect();
        self.input = Input::new(value).with_cursor(cursor + pasted.chars().count());
    }

    /// Gives the cursor's place.
    pub fn draw(&self, frame: &mut Buffer, area: Rect) -> Position {
        let answer = paint::from_column(area, INDENT);
        let width = usize::from(answer.width);
        let scroll = self
            .input
            .visual_scroll(width.saturating_sub(SPARE_COLUMNS));
        let shown: String = self.text_from_column(scroll).chars().take(width).collect();
        let ink = if self.is_suggestion {
            Ink::Cursor
        } else {
            Ink::Plain
        };
        paint::line(frame, area, 0, Ink::Strong, &self.question);
        paint::line(frame, area, 1, Ink::Waiting, ">");
        paint::line(frame, answer, 1, ink, &shown);
        let column = self.input.visual_cursor().saturating_sub(scroll);
        Position::new(answer.x + column as u16, area.y + 1)
    }

    fn text_from_column(&self, column: usize) -> &str {
        let text = self.input.value();
        let mut passed = 0;
        for (index, character) in text.char_indices() {
            passed += character.width().unwrap_or(0);
            if passed > column {
                return &text[index..];
            }
        }
        ""
    }
}
