//! A board of cells, as large as its room allows.

use super::canvas::{Canvas, Ink};
use super::geometry::Size;
use crate::grid::Grid;

/// For boards with lines, largest first. A character is about twice as high as it is wide.
const PITCHES: [(usize, usize); 5] = [(20, 8), (14, 6), (10, 4), (8, 4), (6, 2)];

#[derive(Clone, Copy)]
pub(crate) struct BoardLayout {
    grid: Grid,
    /// From one cell to the next, across and down.
    pub pitch: (usize, usize),
    pub has_lines: bool,
    /// Kept free at the left and the top, for labels.
    margin: Size,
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
        let smallest = Self {
            grid,
            pitch: (least, 1),
            has_lines: false,
            margin: margin.into(),
        };
        let spaced = Self {
            pitch: (least + 1, 1),
            ..smallest
        };
        let lined = |pitch| Self {
            pitch,
            has_lines: true,
            ..smallest
        };
        let mut choices = PITCHES.map(lined).to_vec();
        choices.push(lined((least + 2, 2)));
        choices.push(spaced);
        let fits = |layout: &Self| layout.size().fits_in(room.into());
        choices.into_iter().find(fits).unwrap_or(smallest)
    }

    /// Without the margin and the closing lines.
    fn size_of_cells(self) -> Size {
        let pitch = Size::from(self.pitch);
        Size {
            width: self.grid.columns * pitch.width,
            height: self.grid.rows * pitch.height,
        }
    }

    fn size(self) -> Size {
        let cells = self.size_of_cells();
        Size {
            width: self.margin.width + cells.width + 1,
            height: self.margin.height + cells.height + usize::from(self.has_lines),
        }
    }

    pub fn centre(self, cell: usize) -> (usize, usize) {
        let pitch = Size::from(self.pitch);
        let (row, column) = self.grid.place(cell);
        let x = self.margin.width + column * pitch.width + pitch.width.div_ceil(2);
        let y = self.margin.height + row * pitch.height + pitch.height / 2;
        (x, y)
    }

    /// The empty board, scrolled to `focus` if it does not fit.
    pub fn canvas(self, focus: usize, room: (usize, usize)) -> Canvas {
        let whole = self.size();
        let mut canvas = Canvas::around(self.centre(focus), (whole.width, whole.height), room);
        if self.has_lines {
            let corner = (self.margin.width, self.margin.height);
            let cells = self.size_of_cells();
            canvas.rule(corner, self.pitch, (cells.width, cells.height));
        }
        canvas
    }

    pub fn write(self, canvas: &mut Canvas, cell: usize, text: &str, ink: Ink) {
        let (x, y) = self.centre(cell);
        canvas.centre(x, y, text, ink);
    }
}
