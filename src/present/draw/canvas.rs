//! A rectangle of characters, each with a meaning that a screen turns into a style.

use super::geometry::{Point, Size};
use crate::text::{joined, width};
use unicode_width::UnicodeWidthChar;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Ink {
    #[default]
    Plain,
    Faint,
    Strong,
    /// The node in hand.
    Current,
    /// On the frontier.
    Waiting,
    /// Expanded.
    Done,
    /// A solution, or a right answer.
    Good,
    Bad,
    /// Pruned.
    Struck,
    Cursor,
    /// Text or a block character in a colour, on the terminal's own background.
    Colour(Hue),
    /// A filled tile, with text that is legible on it. Without colour it is in reverse video.
    Tile(Hue),
    /// One colour on another, such as a stone on a board. Without colour it is plain.
    Over {
        front: Hue,
        back: Hue,
    },
}

/// One of the terminal's named colours. Colour is never the only sign of a state: a mark shows it
/// too.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Hue {
    Black,
    Red,
    Green,
    Yellow,
    Blue,
    Magenta,
    Cyan,
    Grey,
    White,
}

/// A window onto a picture that may be larger. What falls outside is ignored.
pub(crate) struct Canvas {
    width: usize,
    /// The picture's column and row at the window's top left.
    pub origin: (usize, usize),
    /// The cell after a wide character holds an empty string.
    cells: Vec<(String, Ink)>,
}

impl Canvas {
    pub fn new(width: usize, height: usize) -> Self {
        Self {
            width,
            origin: (0, 0),
            cells: vec![(" ".into(), Ink::Plain); width * height],
        }
    }

    /// A window of at most `room` onto a picture of `size`, with `focus` as central as can be.
    pub fn around(focus: (usize, usize), size: (usize, usize), room: (usize, usize)) -> Self {
        let focus = Point::from(focus);
        let size = Size::from(size);
        let room = Size::from(room);
        let left = window_start(focus.x, size.width, room.width);
        let top = window_start(focus.y, size.height, room.height);
        let mut canvas = Self::new(size.width.min(room.width), size.height.min(room.height));
        canvas.origin = (left, top);
        canvas
    }

    pub fn size(&self) -> (usize, usize) {
        let height = self.cells.len().checked_div(self.width).unwrap_or(0);
        (self.width, height)
    }

    /// Where a point of the picture is kept, if it is in the window.
    fn index(&self, x: usize, y: usize) -> Option<usize> {
        let origin = Point::from(self.origin);
        let column = x.checked_sub(origin.x)?;
        let row = y.checked_sub(origin.y)?;
        let index = row * self.width + column;
        (column < self.width && index < self.cells.len()).then_some(index)
    }

    pub fn put(&mut self, mut x: usize, y: usize, text: &str, ink: Ink) {
        let mut previous_x = x;
        for symbol in text.chars() {
            let columns = symbol.width().unwrap_or(1);
            if columns == 0 {
                self.add_accent(previous_x, y, symbol);
                continue;
            }
            // Half of a wide character cannot be shown.
            if let Some(first) = self.index(x, y)
                && let Some(last) = self.index(x + columns - 1, y)
            {
                self.cells[first] = (symbol.into(), ink);
                self.cells[first + 1..last + 1].fill((String::new(), ink));
            }
            previous_x = x;
            x += columns;
        }
    }

    /// A character with no width shares the cell of the one before it.
    fn add_accent(&mut self, x: usize, y: usize, accent: char) {
        if let Some(index) = self.index(x, y) {
            let (symbol, _) = &mut self.cells[index];
            symbol.push(accent);
        }
    }

    pub fn centre(&mut self, x: usize, y: usize, text: &str, ink: Ink) {
        self.put(x.saturating_sub(width(text) / 2), y, text, ink);
    }

    /// A piece of line that leaves its cell to the left, up, right and down, as `ways` say.
    pub fn join(&mut self, x: usize, y: usize, ways: [bool; 4], ink: Ink) {
        const PIECES: [&str; 16] = [
            " ", "─", "│", "┘", "─", "─", "└", "┴", "│", "┐", "│", "┤", "┌", "┬", "├", "┼",
        ];
        let [left, up, right, down] = ways.map(usize::from);
        self.put(x, y, PIECES[left + 2 * up + 4 * right + 8 * down], ink);
    }

    /// The part of a whole picture that shows in `room`, round `focus`.
    pub fn window(&self, focus: (usize, usize), room: (usize, usize)) -> Self {
        let mut window = Self::around(focus, self.size(), room);
        for (y, row) in self.rows().enumerate() {
            for (x, (symbol, ink)) in row.iter().enumerate() {
                window.put(x, y, symbol, *ink);
            }
        }
        window
    }

    pub fn rows(&self) -> impl Iterator<Item = &[(String, Ink)]> {
        self.cells.chunks(self.width.max(1))
    }
}

/// Along one axis, where a window of `room` begins if it is to centre `focus` within `size`.
fn window_start(focus: usize, size: usize, room: usize) -> usize {
    let centred = focus.saturating_sub(room / 2);
    centred.min(size.saturating_sub(room))
}

impl std::fmt::Display for Canvas {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let lines = self.rows().map(|row| {
            let line: String = row.iter().map(|(symbol, _)| symbol.as_str()).collect();
            line.trim_end().to_owned()
        });
        f.write_str(joined(lines, "\n").trim_matches('\n'))
    }
}
