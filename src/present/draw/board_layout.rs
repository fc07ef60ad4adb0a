//! A board of cells, as large as its room allows.

use super::{Canvas, Ink};
use crate::grid::Grid;

#[derive(Clone, Copy)]
pub(crate) struct BoardLayout {
    grid: Grid,
    /// From one cell to the next, across and down.
    pub pitch: (usize, usize),
    pub has_lines: bool,
    /// Columns and rows kept free at the left and the top, for labels.
    margin: (usize, usize),
}

impl BoardLayout {
    /// `least` is the columns that a cell needs when there is no room for lines.
    pub fn fitting(grid: Grid, room: (usize, usize), least: usize) -> Self {
        Self::labelled(grid, room, least, (0, 0))
    }

    pub fn labelled(
        grid: Grid,
        room: (usize, usize),
        least: usize,
        margin: (usize, usize),
    ) -> Self {
        let lined = [(20, 8), (14, 6), (10, 4), (8, 4), (6, 2), (least + 2, 2)].map(|pitch| Self {
            grid,
            pitch,
            has_lines: true,
            margin,
        });
        let bare = [(least + 1, 1), (least, 1)].map(|pitch| Self {
            grid,
            pitch,
            has_lines: false,
            margin,
        });
        lined
            .into_iter()
            .chain(bare)
            .find(|layout| layout.size().0 <= room.0 && layout.size().1 <= room.1)
            .unwrap_or(bare[1])
    }

    fn size(self) -> (usize, usize) {
        (
            self.margin.0 + self.grid.columns * self.pitch.0 + 1,
            self.margin.1 + self.grid.rows * self.pitch.1 + usize::from(self.has_lines),
        )
    }

    pub fn centre(self, cell: usize) -> (usize, usize) {
        let (row, column) = self.grid.place(cell);
        (
            self.margin.0 + column * self.pitch.0 + self.pitch.0.div_ceil(2),
            self.margin.1 + row * self.pitch.1 + self.pitch.1 / 2,
        )
    }

    pub fn cell_at(self, (x, y): (usize, usize)) -> Option<usize> {
        let (column, row) = (
            x.checked_sub(self.margin.0 + 1)? / self.pitch.0,
            y.checked_sub(self.margin.1)? / self.pitch.1,
        );
        (row < self.grid.rows && column < self.grid.columns).then(|| self.grid.cell(row, column))
    }

    /// The empty board, scrolled to `focus` if it does not fit.
    pub fn canvas(self, focus: usize, room: (usize, usize)) -> Canvas {
        let mut canvas = Canvas::around(self.centre(focus), self.size(), room);
        if self.has_lines {
            canvas.rule(
                self.margin,
                self.pitch,
                (
                    self.grid.columns * self.pitch.0,
                    self.grid.rows * self.pitch.1,
                ),
            );
        }
        canvas
    }

    pub fn write(self, canvas: &mut Canvas, cell: usize, text: &str, ink: Ink) {
        let (x, y) = self.centre(cell);
        canvas.centre(x, y, text, ink);
    }
}
