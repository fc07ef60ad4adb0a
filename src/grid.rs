//! Rows, columns and the four directions, for every board.

use crate::notation::{Named, Result, bail, excerpt, named_enum};

named_enum! {
    pub(crate) enum Direction { Left = "Left", Up = "Up", Right = "Right", Down = "Down" }
}

impl Direction {
    pub fn opposite(self) -> Self {
        self.cycled(2)
    }

    /// The change in (row, column).
    pub fn offset(self) -> (isize, isize) {
        [(0, -1), (-1, 0), (0, 1), (1, 0)][self as usize]
    }
}

/// The order in which the four directions are tried.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct ChildOrder(pub [Direction; 4]);

impl Default for ChildOrder {
    fn default() -> Self {
        Self([
            Direction::Left,
            Direction::Up,
            Direction::Right,
            Direction::Down,
        ])
    }
}

impl ChildOrder {
    /// Reads the four letters; compass letters work too.
    pub fn parse(text: &str) -> Result<Self> {
        let direction = |c: char| {
            ["LW", "UN", "RE", "DS"]
                .iter()
                .position(|letters| letters.contains(c.to_ascii_uppercase()))
        };
        let read: Option<Vec<_>> = text
            .chars()
            .filter(|c| c.is_alphanumeric())
            .map(|c| direction(c).map(|d| Direction::ALL[d]))
            .collect();
        match read.and_then(|order| <[Direction; 4]>::try_from(order).ok()) {
            Some(order)
                if Direction::ALL
                    .iter()
                    .all(|direction| order.contains(direction)) =>
            {
                Ok(Self(order))
            }
            _ => bail!(
                "child order '{}' must have each of L, U, R and D once, such as UDLR",
                excerpt(text)
            ),
        }
    }
}

impl std::fmt::Display for ChildOrder {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0
            .iter()
            .try_for_each(|direction| f.write_str(&direction.name()[..1]))
    }
}

/// A rectangle whose cells are numbered row by row from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Grid {
    pub rows: usize,
    pub columns: usize,
}

impl Grid {
    pub const fn new(rows: usize, columns: usize) -> Self {
        Self { rows, columns }
    }

    /// A grid for a `what`, refused if a side is longer than `most`.
    pub fn limited((rows, columns): (usize, usize), most: usize, what: &str) -> Result<Self> {
        if rows > most || columns > most {
            bail!("{rows}x{columns} is too large: a {what} is at most {most}x{most}");
        }
        Ok(Self { rows, columns })
    }

    pub fn cells(self) -> usize {
        self.rows * self.columns
    }

    pub fn cell(self, row: usize, column: usize) -> usize {
        row * self.columns + column
    }

    pub fn place(self, cell: usize) -> (usize, usize) {
        (cell / self.columns, cell % self.columns)
    }

    pub fn shifted(self, cell: usize, (down, right): (isize, isize)) -> Option<usize> {
        let (row, column) = self.place(cell);
        let (row, column) = (
            row.checked_add_signed(down)?,
            column.checked_add_signed(right)?,
        );
        (row < self.rows && column < self.columns).then(|| self.cell(row, column))
    }

    pub fn step(self, cell: usize, direction: Direction) -> Option<usize> {
        self.shifted(cell, direction.offset())
    }

    /// Where a cursor goes: it stays put at the edge.
    pub fn nudged(self, cell: usize, direction: Direction) -> usize {
        self.step(cell, direction).unwrap_or(cell)
    }

    pub fn neighbours(self, cell: usize) -> impl Iterator<Item = usize> {
        Direction::ALL
            .iter()
            .filter_map(move |direction| self.step(cell, *direction))
    }

    /// The direction from a cell to its neighbour.
    pub fn direction(self, from: usize, to: usize) -> Direction {
        match (to.abs_diff(from) == self.columns, to < from) {
            (true, true) => Direction::Up,
            (true, false) => Direction::Down,
            (false, true) => Direction::Left,
            (false, false) => Direction::Right,
        }
    }

    pub fn distance(self, a: usize, b: usize) -> usize {
        let (a, b) = (self.place(a), self.place(b));
        a.0.abs_diff(b.0) + a.1.abs_diff(b.1)
    }

    pub fn centre(self) -> usize {
        self.cell(self.rows / 2, self.columns / 2)
    }

    /// The mirror images and turns that map the grid onto itself, each as a map of cells.
    pub fn symmetries(self) -> Vec<Vec<usize>> {
        let count = if self.rows == self.columns { 8 } else { 4 };
        (0..count)
            .map(|kind| {
                (0..self.cells())
                    .map(|cell| self.mirrored(cell, kind))
                    .collect()
            })
            .collect()
    }

    /// Bit 0 of `kind` flips the rows, bit 1 the columns, and bit 2 then swaps rows and columns.
    pub fn mirrored(self, cell: usize, kind: usize) -> usize {
        let (row, column) = self.place(cell);
        let row = if kind & 1 == 0 {
            row
        } else {
            self.rows - 1 - row
        };
        let column = if kind & 2 == 0 {
            column
        } else {
            self.columns - 1 - column
        };
        if kind & 4 == 0 {
            self.cell(row, column)
        } else {
            column * self.rows + row
        }
    }
}

impl std::fmt::Display for Grid {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)
    }
}
