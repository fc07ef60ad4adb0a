//! Rows, columns and the four directions, for every board.

use crate::notation::{Named, Result, bail, excerpt, named_enum};

named_enum! {
    pub(crate) enum Direction {
        Left = "Left",
        Up = "Up",
        Right = "Right",
        Down = "Down",
    }
}

impl Direction {
    pub fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Up => Self::Down,
            Self::Right => Self::Left,
            Self::Down => Self::Up,
        }
    }

    /// The change in (row, column).
    pub fn offset(self) -> (isize, isize) {
        match self {
            Self::Left => (0, -1),
            Self::Up => (-1, 0),
            Self::Right => (0, 1),
            Self::Down => (1, 0),
        }
    }

    /// Reads a name's first letter, or a compass letter.
    fn from_letter(letter: char) -> Option<Self> {
        match letter.to_ascii_uppercase() {
            'L' | 'W' | '左' => Some(Self::Left),
            'U' | 'N' | '上' => Some(Self::Up),
            'R' | 'E' | '右' => Some(Self::Right),
            'D' | 'S' | '下' => Some(Self::Down),
            _ => None,
        }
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
        let letters = text.chars().filter(|symbol| symbol.is_alphanumeric());
        let directions: Option<Vec<_>> = letters.map(Direction::from_letter).collect();
        if let Some(directions) = directions
            && Direction::ALL.iter().all(|each| directions.contains(each))
            && let Ok(order) = directions.try_into()
        {
            return Ok(Self(order));
        }
        let text = excerpt(text);
        bail!(
            "child order '{text}' must have each of L, U, R and D once, such as UDLR",
            text
        )
    }
}

impl std::fmt::Display for ChildOrder {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self(directions) = self;
        for direction in directions {
            f.write_str(&direction.name()[..1])?;
        }
        Ok(())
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
            bail!(
                "{rows}x{columns} is too large: a {what} is at most {most}x{most}",
                rows,
                columns,
                what,
                most
            );
        }
        Ok(Self { rows, columns })
    }

    pub fn cells(self) -> usize {
        self.rows * self.columns
    }

    pub fn cell(self, row: usize, column: usize) -> usize {
        row * self.columns + column
    }

    /// A cell's row and column.
    pub fn place(self, cell: usize) -> (usize, usize) {
        (cell / self.columns, cell % self.columns)
    }

    pub fn shifted(self, cell: usize, (down, right): (isize, isize)) -> Option<usize> {
        let (row, column) = self.place(cell);
        let row = row.checked_add_signed(down)?;
        let column = column.checked_add_signed(right)?;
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
        if to + self.columns == from {
            Direction::Up
        } else if from + self.columns == to {
            Direction::Down
        } else if to < from {
            Direction::Left
        } else {
            Direction::Right
        }
    }

    /// The Manhattan distance.
    pub fn distance(self, from: usize, to: usize) -> usize {
        let (from_row, from_column) = self.place(from);
        let (to_row, to_column) = self.place(to);
        from_row.abs_diff(to_row) + from_column.abs_diff(to_column)
    }

    pub fn centre(self) -> usize {
        self.cell(self.rows / 2, self.columns / 2)
    }

    /// The mirror images and turns that map the grid onto itself, each as a map of cells.
    pub fn symmetries(self) -> Vec<Vec<usize>> {
        let count = if self.rows == self.columns { 8 } else { 4 };
        let mut maps = Vec::new();
        for kind in 0..count {
            let images = (0..self.cells()).map(|cell| self.mirrored(cell, kind));
            maps.push(images.collect());
        }
        maps
    }

    /// Bit 0 of `kind` flips the rows, bit 1 the columns, and bit 2 then swaps rows and columns.
    pub fn mirrored(self, cell: usize, kind: usize) -> usize {
        const FLIP_ROWS: usize = 1;
        const FLIP_COLUMNS: usize = 2;
        const TRANSPOSE: usize = 4;
        let (mut row, mut column) = self.place(cell);
        if kind & FLIP_ROWS != 0 {
            row = self.rows - 1 - row;
        }
        if kind & FLIP_COLUMNS != 0 {
            column = self.columns - 1 - column;
        }
        if kind & TRANSPOSE != 0 {
            return column * self.rows + row;
        }
        self.cell(row, column)
    }
}

impl std::fmt::Display for Grid {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)
    }
}

#[cfg(test)]
mod tests {
    use super::ChildOrder;

    #[test]
    fn a_child_order_may_be_typed_in_chinese() {
        let order = ChildOrder::parse("上、下、左、右").unwrap();
        assert_eq!(order.to_string(), "UDLR");
    }
}
