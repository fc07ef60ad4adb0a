//! Nodes as small cards in rows: a caption, a board if the states are boards, and notes.

use crate::present::draw::Ink;
use crate::text::width;
use crate::tui::widgets::paint;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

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
        if is_narrow && self.board.len() + self.notes.len().min(1) < rows {
            lines.extend(&self.board);
        }
        lines.extend(&self.notes);
        lines.truncate(rows);
        lines
    }
}

/// Draws the page of cards that has `focus` on it.
pub(super) fn draw(frame: &mut Buffer, area: Rect, cards: &[Card], focus: usize) {
    const GAPS: [usize; 3] = [3, 2, 1];

    let (columns, rows) = paint::room(area);
    let all_lines = cards.iter().flat_map(|card| card.lines(rows));
    let widest = all_lines.map(|line| width(line)).max().unwrap_or(0);
    let fit_across = |gap: usize| (columns + gap) / (widest + gap);
    // The widest gap that costs no card its place.
    let boards = cards.iter().flat_map(|card| &card.board);
    let is_filled = boards.map(|row| width(row)).max() == Some(widest);
    let least_gap = if is_filled { 2 } else { 1 };
    let most_across = fit_across(least_gap).min(cards.len());
    let gap = GAPS.into_iter().find(|gap| fit_across(*gap) >= most_across);
    let wide = widest + gap.unwrap_or(least_gap);
    let across = most_across.max(1);
    let tallest = cards.iter().map(|card| card.lines(rows).len()).max();
    let gap_down = usize::from(tallest > Some(1));
    let tall = (tallest.unwrap_or(0) + gap_down).max(1);
    let count = across * ((rows + gap_down) / tall).max(1);
    let page = cards.iter().skip(focus / count * count).take(count);
    for (place, card) in page.enumerate() {
        let spot = paint::from_column(area, (place % across * wide) as u16);
        for (row, line) in card.lines(rows).into_iter().enumerate() {
            let is_inked = row == 0 || card.ink == Ink::Faint;
            let ink = if is_inked { card.ink } else { Ink::Plain };
            paint::line(frame, spot, place / across * tall + row, ink, line);
        }
    }
}
