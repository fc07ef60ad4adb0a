//! Small boards in rows, each with a caption and notes.

use crate::present::draw::Ink;
use crate::session::paths::TraceNode;
use crate::text::width;
use crate::tui::widgets::paint;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

const NARROWEST: usize = 12;
const WIDEST_BOARD: usize = 24;

pub(super) struct Card {
    pub caption: String,
    pub ink: Ink,
    pub board: Vec<String>,
    pub notes: Vec<String>,
}

impl Card {
    /// A board that is too large for `rows` is left out.
    fn lines(&self, rows: usize) -> Vec<&String> {
        let is_narrow = self.board.iter().all(|row| width(row) <= WIDEST_BOARD);
        let mut lines = vec![&self.caption];
        if is_narrow && self.board.len() + self.notes.len() < rows {
            lines.extend(&self.board);
        }
        lines.extend(&self.notes);
        lines
    }
}

pub(super) fn costs<State>(node: &TraceNode<State>) -> String {
    format!("g={} h={}", node.g, node.h)
}

/// Draws the page of cards that has `focus` on it.
pub(super) fn draw(frame: &mut Buffer, area: Rect, cards: &[Card], focus: usize) {
    let (columns, rows) = paint::room(area);
    let all_lines = cards.iter().flat_map(|card| card.lines(rows));
    let wide = all_lines.fold(NARROWEST, |most, line| most.max(width(line) + 2));
    let tallest = cards.iter().map(|card| card.lines(rows).len()).max();
    let tall = tallest.unwrap_or(0) + 1;
    let across = (columns / wide).max(1);
    let count = across * ((rows + 1) / tall).max(1);
    let page = cards.iter().skip(focus / count * count).take(count);
    for (place, card) in page.enumerate() {
        let mut spot = paint::from_column(area, (place % across * wide) as u16);
        spot.width = spot.width.min(wide as u16 - 1);
        for (row, line) in card.lines(rows).into_iter().enumerate() {
            let is_inked = row == 0 || card.ink == Ink::Faint;
            let ink = if is_inked { card.ink } else { Ink::Plain };
            paint::line(frame, spot, place / across * tall + row, ink, line);
        }
    }
}
