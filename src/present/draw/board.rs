//! A board of square cells, for the formats that can draw one.

use crate::grid::Grid;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) enum Fill {
    #[default]
    Empty,
    Wall,
    /// A tile, or a cell that a search has taken.
    Shaded,
    /// A cell of a solution.
    Marked,
}

#[derive(Clone, Default)]
pub(crate) struct BoardCell {
    pub text: String,
    /// Smaller, in a corner.
    pub note: String,
    pub fill: Fill,
}

#[derive(Clone)]
pub(crate) struct BoardFigure {
    pub caption: String,
    pub grid: Grid,
    /// Row by row.
    pub cells: Vec<BoardCell>,
    /// Whether its rows and columns are numbered, from 0.
    pub is_numbered: bool,
}

/// Boards that stand side by side.
#[derive(Clone)]
pub(crate) struct Boards {
    pub boards: Vec<BoardFigure>,
    /// The same in characters, for the formats that cannot draw.
    pub text: String,
}

impl Boards {
    pub fn cells(&self) -> usize {
        self.boards.iter().map(|board| board.cells.len()).sum()
    }
}
