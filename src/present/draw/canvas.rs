//! A rectangle of characters, each with a meaning that a screen turns into a style.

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
        let start = |focus: usize, size: usize, room: usize| {
            focus
                .saturating_sub(room / 2)
                .min(size.saturating_sub(room))
        };
        Self {
            origin: (
                start(focus.0, size.0, room.0),
                start(focus.1, size.1, room.1),
            ),
            ..Self::new(size.0.min(room.0), size.1.min(room.1))
        }
    }

    pub fn size(&self) -> (usize, usize) {
        (
            self.width,
            self.cells.len().checked_div(self.width).unwrap_or(0),
        )
    }

    fn cell(&mut self, x: usize, y: usize) -> Option<&mut (String, Ink)> {
        let x = x.checked_sub(self.origin.0).filter(|x| *x < self.width)?;
        self.cells
            .get_mut(y.checked_sub(self.origin.1)? * self.width + x)
    }

    pub fn put(&mut self, mut x: usize, y: usize, text: &str, ink: Ink) {
        let mut last = x;
        for symbol in text.chars() {
            let width = symbol.width().unwrap_or(1);
            if width == 0 {
                self.cell(last, y)
                    .into_iter()
                    .for_each(|cell| cell.0.push(symbol));
            } else if (x..x + width).all(|x| self.cell(x, y).is_some()) {
                for offset in 0..width {
                    self.cell(x + offset, y).into_iter().for_each(|cell| {
                        *cell = (
                            if offset == 0 {
                                symbol.into()
                            } else {
                                String::new()
                            },
                            ink,
                        )
                    });
                }
            }
            if width > 0 {
                (last, x) = (x, x + width);
            }
        }
    }

    pub fn centre(&mut self, x: usize, y: usize, text: &str, ink: Ink) {
        self.put(x.saturating_sub(crate::text::width(text) / 2), y, text, ink);
    }

    /// A piece of line that leaves its cell to the left, up, right and down, as `ways` say.
    pub fn join(&mut self, x: usize, y: usize, ways: [bool; 4], ink: Ink) {
        const PIECES: [&str; 16] = [
            " ", "─", "│", "┘", "─", "─", "└", "┴", "│", "┐", "│", "┤", "┌", "┬", "├", "┼",
        ];
        self.put(
            x,
            y,
            PIECES[ways
                .iter()
                .rev()
                .fold(0, |index, way| index * 2 + usize::from(*way))],
            ink,
        );
    }

    /// Grid lines every `pitch`, from `corner` to `size` beyond it.
    pub fn rule(
        &mut self,
        corner: (usize, usize),
        pitch: (usize, usize),
        (right, bottom): (usize, usize),
    ) {
        for (x, y) in (0..=bottom).flat_map(|y| (0..=right).map(move |x| (x, y))) {
            let (is_upright, is_level) = (x % pitch.0 == 0, y % pitch.1 == 0);
            self.join(
                corner.0 + x,
                corner.1 + y,
                [
                    is_level && x > 0,
                    is_upright && y > 0,
                    is_level && x < right,
                    is_upright && y < bottom,
                ],
                Ink::Faint,
            );
        }
    }

    /// The part of a whole picture that shows in `room`, round `focus`.
    pub fn window(&self, focus: (usize, usize), room: (usize, usize)) -> Self {
        let mut window = Self::around(focus, self.size(), room);
        for (y, row) in self.rows().enumerate() {
            row.iter()
                .enumerate()
                .for_each(|(x, (symbol, ink))| window.put(x, y, symbol, *ink));
        }
        window
    }

    pub fn cropped(mut self, height: usize) -> Self {
        self.cells.truncate(self.width * height);
        self
    }

    pub fn rows(&self) -> impl Iterator<Item = &[(String, Ink)]> {
        self.cells.chunks(self.width.max(1))
    }
}

impl std::fmt::Display for Canvas {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let rows = self.rows().map(|row| {
            row.iter()
                .map(|cell| &*cell.0)
                .collect::<String>()
                .trim_end()
                .to_owned()
        });
        f.write_str(crate::text::joined(rows, "\n").trim_matches('\n'))
    }
}
