//! An algorithm's pseudocode, with the line that is running lit.

use super::paint;
use crate::present::draw::{Hue, Ink};
use crate::text::padded;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

/// Draws one line a row, each after a margin of two columns. If they do not all fit, those round
/// the lit one show. Gives the rows used.
pub(crate) fn draw_pseudocode(
    frame: &mut Buffer,
    area: Rect,
    lines: &[impl AsRef<str>],
    lit: Option<usize>,
) -> u16 {
    let height = lines.len().min(area.height.into());
    let first = paint::first_shown(lit.unwrap_or(0), lines.len(), height);
    for (index, line) in lines.iter().enumerate().skip(first) {
        let line = line.as_ref();
        let row = index - first;
        if lit == Some(index) {
            let text = padded(&format!("► {line}"), area.width.into());
            paint::line(frame, area, row, Ink::Tile(Hue::Yellow), &text);
        } else {
            paint::line(frame, area, row, Ink::Plain, &format!("  {line}"));
        }
    }
    height as u16
}
