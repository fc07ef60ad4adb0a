//! Rectangles on a canvas, and a window that keeps still.

use super::Room;
use crate::present::draw::{Canvas, Ink};
use crate::text::{clipped, width};

/// A rectangle of a canvas's cells.
#[derive(Clone, Copy)]
pub(crate) struct Patch {
    pub x: usize,
    pub y: usize,
    pub width: usize,
    pub height: usize,
}

impl Patch {
    pub fn fill(self, canvas: &mut Canvas, symbol: &str, ink: Ink) {
        let row = symbol.repeat(self.width);
        for y in self.y..self.y + self.height {
            canvas.put(self.x, y, &row, ink);
        }
    }

    /// Writes in the middle of one of its rows, if it has that row.
    pub fn write(self, canvas: &mut Canvas, row: usize, text: &str, ink: Ink) {
        if row < self.height {
            let text = clipped(text, self.width);
            let x = self.x + self.width.saturating_sub(width(&text)) / 2;
            canvas.put(x, self.y + row, &text, ink);
        }
    }

    /// A filled rectangle with a word in its middle.
    pub fn label(self, canvas: &mut Canvas, text: &str, ink: Ink) {
        self.fill(canvas, " ", ink);
        self.write(canvas, self.height.saturating_sub(1) / 2, text, ink);
    }

    /// Draws a line along its outermost cells.
    pub fn outline(self, canvas: &mut Canvas, ink: Ink) {
        let between = "─".repeat(self.width.saturating_sub(2));
        let bottom = self.y + self.height - 1;
        canvas.put(self.x, self.y, &format!("┌{between}┐"), ink);
        for y in self.y + 1..bottom {
            canvas.put(self.x, y, "│", ink);
            canvas.put(self.x + self.width - 1, y, "│", ink);
        }
        canvas.put(self.x, bottom, &format!("└{between}┘"), ink);
    }
}

/// A window onto a picture that scrolls by half its size at a time, since a window that followed
/// every move would send the whole picture again for each.
pub(crate) fn steady_window((x, y): (usize, usize), size: Room, room: Room) -> Canvas {
    let snapped = |place: usize, room: usize| {
        let stride = (room / 2).max(1);
        place / stride * stride + stride / 2
    };
    let (columns, rows) = room;
    Canvas::around((snapped(x, columns), snapped(y, rows)), size, room)
}
