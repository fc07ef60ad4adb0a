//! What stands in front of a screen: a text field, the settings, or a page to read.

use super::keys::Binding;
use super::paint::{self, Lines};
use super::screen::Setting;
use crate::notation::printable;
use crate::present::draw::Ink;
use crate::present::formats::{self};
use crate::present::{Block, Document, Format};
use crate::text::padded;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Position, Rect};
use ratatui::widgets::{Clear, Widget};
use tui_input::Input;

/// A line end in a one-line field.
const LINE_END: &str = "¶";
const MAX_TEXT: usize = 200_000;

#[derive(Clone)]
pub(super) enum Overlay {
    Prompt(Prompt),
    Settings {
        row: usize,
    },
    Page {
        title: String,
        document: Document,
        top: usize,
    },
}

#[derive(Clone)]
pub(super) struct Prompt {
    pub name: &'static str,
    pub question: String,
    pub input: Input,
    /// The row of the settings to go back to.
    pub from_settings: Option<usize>,
    /// The text is a suggestion, which typing replaces and the arrows keep.
    pub is_untouched: bool,
}

impl Prompt {
    pub fn new(name: &'static str, question: String, text: &str) -> Self {
        let mut prompt = Self {
            name,
            question,
            input: Input::default(),
            from_settings: None,
            is_untouched: false,
        };
        prompt.paste(text);
        Self {
            is_untouched: true,
            ..prompt
        }
    }

    pub fn paste(&mut self, text: &str) {
        let pasted = printable(&text.replace("\r\n", "\n").replace('\r', "\n"))
            .trim_end()
            .replace('\n', LINE_END);
        let kept: Vec<char> = if std::mem::take(&mut self.is_untouched) {
            Vec::new()
        } else {
            self.input.value().chars().collect()
        };
        let (before, after) = kept.split_at(self.input.cursor().min(kept.len()));
        let text: String = before
            .iter()
            .copied()
            .chain(pasted.chars())
            .chain(after.iter().copied())
            .take(MAX_TEXT)
            .collect();
        self.input = Input::new(text).with_cursor(before.len() + pasted.chars().count());
    }

    pub fn text(&self) -> String {
        self.input.value().replace(LINE_END, "\n")
    }

    /// Draws the question and the field in two rows, and gives the cursor's place.
    pub fn view(&self, area: Rect, frame: &mut Buffer) -> Position {
        let field = Rect {
            x: area.x + 2,
            width: area.width.saturating_sub(2),
            ..area
        };
        let scroll = self
            .input
            .visual_scroll(usize::from(field.width).saturating_sub(2));
        let mut passed = 0;
        let is_hidden = |c: &char| {
            passed += crate::text::width(&c.to_string());
            passed <= scroll
        };
        let shown: String = self
            .input
            .value()
            .chars()
            .skip_while(is_hidden)
            .take(field.width.into())
            .collect();
        paint::line(frame, area, 0, Ink::Strong, &self.question);
        paint::line(frame, area, 1, Ink::Waiting, ">");
        paint::line(
            frame,
            field,
            1,
            if self.is_untouched {
                Ink::Cursor
            } else {
                Ink::Plain
            },
            &shown,
        );
        Position::new(
            field.x + self.input.visual_cursor().saturating_sub(scroll) as u16,
            area.y + 1,
        )
    }
}

impl Overlay {
    pub fn bindings(&self) -> Vec<Binding> {
        match self {
            Self::Prompt(_) => Vec::new(),
            Self::Settings { .. } => {
                vec![
                    ("↑↓", "choose"),
                    ("←→", "change"),
                    ("Enter", "type a value"),
                    ("Esc", "done"),
                ]
            }
            Self::Page { .. } => vec![("↑↓", "scroll"), ("Esc", "close")],
        }
    }
}

pub(super) fn settings(frame: &mut Buffer, area: Rect, settings: &[Setting], row: usize) {
    let area = area.centered(
        Constraint::Length(68),
        Constraint::Length(settings.len() as u16 + 5),
    );
    Clear.render(area, frame);
    let [list, note] = paint::above(
        paint::panel(frame, area, "Settings").inner(Margin::new(1, 0)),
        2,
    );
    let first = paint::first_shown(row, settings.len(), list.height.into());
    for (index, setting) in settings.iter().enumerate().skip(first) {
        let (name, value) = (
            padded(setting.name, 14),
            if setting.value.is_empty() {
                "(not set)"
            } else {
                &setting.value
            },
        );
        let (ink, text) = match () {
            () if index == row => (Ink::Cursor, format!("> {name} ◄ {value} ► ")),
            () => (
                if setting.value.is_empty() {
                    Ink::Faint
                } else {
                    Ink::Plain
                },
                format!("  {name}   {value}"),
            ),
        };
        paint::line(frame, list, index - first, ink, &text);
    }
    paint::text(
        frame,
        note,
        &settings
            .get(row)
            .map(|setting| (Ink::Waiting, setting.note.clone()))
            .into_iter()
            .collect::<Lines>(),
    );
}

/// A page's lines for a window of this size, and how many of them show at once.
pub(super) fn page_lines(document: &[Block], area: Rect) -> (Lines, usize) {
    let (width, height) = paint::room(area.inner(Margin::new(2, 1)));
    let mut lines = Lines::new();
    for block in document {
        let is_heading = matches!(block, Block::Heading(_));
        lines.extend((is_heading && !lines.is_empty()).then(Default::default));
        let text =
            formats::render(std::slice::from_ref(block), Format::Text, width).unwrap_or_default();
        let ink = |row| {
            if is_heading {
                Ink::Strong
            } else if row == 0 && matches!(block, Block::Table(_)) {
                Ink::Faint
            } else {
                Ink::Plain
            }
        };
        lines.extend(
            text.lines()
                .enumerate()
                .map(|(row, line)| (ink(row), line.to_owned())),
        );
    }
    (lines, height)
}

pub(super) fn page(frame: &mut Buffer, area: Rect, title: &str, document: &[Block], top: usize) {
    let (lines, height) = page_lines(document, area);
    let more = if lines.len() > top + height {
        " · ↓ for more"
    } else {
        ""
    };
    Clear.render(area, frame);
    let area = paint::panel(frame, area, &format!("{title}{more}")).inner(Margin::new(1, 0));
    lines
        .iter()
        .skip(top)
        .enumerate()
        .for_each(|(row, (ink, line))| paint::line(frame, area, row, *ink, line));
}
