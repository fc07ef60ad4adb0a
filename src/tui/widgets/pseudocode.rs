//! An algorithm's pseudocode, with the line that is running lit.

use super::{charset, paint};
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
        let line = spelt(line.as_ref(), charset::is_ascii());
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

/// The usual stand-in for ← is <, which would turn an assignment into a comparison.
fn spelt(line: &str, is_ascii: bool) -> String {
    if is_ascii {
        line.replace('←', "<-")
    } else {
        line.to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::spelt;

    #[test]
    fn an_assignment_keeps_its_arrow_in_ascii() {
        let line = "board ← a random board; T ← 30";
        assert_eq!(spelt(line, true), "board <- a random board; T <- 30");
        assert_eq!(spelt(line, false), line);
    }
}
