//! Points and sizes, in characters.

/// The columns of a graph's picture: a standard terminal, less a border.
pub(super) const GRAPH_WIDTH: usize = 78;

#[derive(Clone, Copy)]
pub(super) struct Point {
    pub x: usize,
    pub y: usize,
}

impl From<(usize, usize)> for Point {
    fn from((x, y): (usize, usize)) -> Self {
        Self { x, y }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Size {
    pub width: usize,
    pub height: usize,
}

impl From<(usize, usize)> for Size {
    fn from((width, height): (usize, usize)) -> Self {
        Self { width, height }
    }
}
