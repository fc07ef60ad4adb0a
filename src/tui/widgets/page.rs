//! A document to read and scroll.

use super::line::Line;
use super::paint;
use crate::present::draw::Ink;
use crate::present::{Block, Document, Format, formats};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

#[derive(Clone)]
pub(crate) struct Page {
    title: String,
    document: Document,
    /// The first line in view.
    top: usize,
}

impl Page {
    pub fn new(title: String, document: Document) -> Self {
        Self {
            title,
            document,
            top: 0,
        }
    }

    /// How many lines show at once, when the page is drawn in `area`.
    pub fn height(area: Rect) -> usize {
        text_area(area).height.into()
    }

    pub fn can_scroll(&self, area: Rect) -> bool {
        self.lines(area).len() > Self::height(area)
    }

    pub fn scroll(&mut self, lines: isize, area: Rect) {
        let last_top = self.lines(area).len().saturating_sub(Self::height(area));
        self.top = self.top.saturating_add_signed(lines).min(last_top);
    }

    pub fn draw(&self, frame: &mut Buffer, area: Rect) {
        let lines = self.lines(area);
        let title = if lines.len() > self.top + Self::height(area) {
            tr!("{} · ↓ for more", self.title)
        } else {
            self.title.clone()
        };
        paint::popup(frame, area, &title);
        let tops = lines.len().saturating_sub(Self::height(area)) + 1;
        paint::scrollbar(frame, area, self.top, tops);
        for (row, line) in lines.iter().skip(self.top).enumerate() {
            paint::line(frame, text_area(area), row, line.ink, &line.text);
        }
    }

    fn lines(&self, area: Rect) -> Vec<Line> {
        let width = text_area(area).width.into();
        let mut lines = Vec::new();
        for block in &self.document {
            if matches!(block, Block::Heading(_)) && !lines.is_empty() {
                lines.push(Line::default());
            }
            let text = formats::render(std::slice::from_ref(block), Format::Text, width);
            for (row, text) in text.unwrap_or_default().lines().enumerate() {
                let ink = match block {
                    Block::Heading(_) => Ink::Strong,
                    Block::Table(_) if row == 0 => Ink::Faint,
                    _ => Ink::Plain,
                };
                lines.push(Line::new(ink, text));
            }
        }
        lines
    }
}

fn text_area(area: Rect) -> Rect {
    paint::indented(paint::inside(area))
}
