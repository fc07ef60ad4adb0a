//! The size of the board, and how many in a row win.

use crate::grid::Grid;
use crate::notation::{Result, bail};

const MAX_SIDE: usize = 20;
/// Unless it is given, k is the board's shorter side, but no more than this.
const MAX_USUAL_K: usize = 5;

/// The step from one cell of a row to the next.
#[derive(Clone, Copy)]
pub(super) struct Axis {
    down: isize,
    right: isize,
}

pub(super) const AXES: [Axis; 4] = [
    Axis { down: 0, right: 1 },
    Axis { down: 1, right: 0 },
    Axis { down: 1, right: 1 },
    Axis { down: 1, right: -1 },
];

/// A run of k cells, which wins when one player holds it.
pub(super) struct Run {
    pub cells: Vec<usize>,
    pub axis: Axis,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Variant {
    pub grid: Grid,
    pub k: usize,
    /// A row of more than k does not win.
    pub exact: bool,
}

impl Variant {
    /// `size` is the rows, then the columns.
    pub fn new(size: (usize, usize), k: Option<usize>, exact: bool) -> Result<Self> {
        let grid = Grid::limited(size, MAX_SIDE, phrase!("game board"))?;
        let shortest = grid.rows.min(grid.columns);
        let longest = grid.rows.max(grid.columns);
        let k = k.unwrap_or(shortest.min(MAX_USUAL_K));
        if !(1..=longest).contains(&k) {
            bail!(
                "{k} in a row cannot be played on {grid}; give k from 1 to {longest}",
                k,
                grid,
                longest
            );
        }
        Ok(Self { grid, k, exact })
    }

    /// The cell that lies `steps` along an axis, if that is on the board.
    pub(super) fn along(self, cell: usize, axis: Axis, steps: isize) -> Option<usize> {
        let offset = (steps * axis.down, steps * axis.right);
        self.grid.shifted(cell, offset)
    }

    pub(super) fn runs(self) -> Vec<Run> {
        let mut runs = Vec::new();
        for first in 0..self.grid.cells() {
            for axis in AXES {
                let cells = (0..self.k as isize).map(|steps| self.along(first, axis, steps));
                if let Some(cells) = cells.collect() {
                    runs.push(Run { cells, axis });
                }
            }
        }
        runs
    }

    /// `b2`: the column's letter, and the row from the top counting from 1.
    pub fn cell_name(self, cell: usize) -> String {
        let (row, column) = self.grid.place(cell);
        format!("{}{}", column_letter(column), row + 1)
    }
}

pub(crate) fn column_letter(column: usize) -> char {
    char::from(b'a' + column as u8)
}

/// A square board that menus offer by name.
pub(super) struct Preset {
    pub name: &'static str,
    pub side: usize,
    pub k: usize,
}

impl Preset {
    pub const ALL: [Self; 5] = [
        Self::new("tictactoe", 3, 3),
        Self::new("4x4", 4, 4),
        Self::new("5x5", 5, 4),
        Self::new("machinarium", 10, 5),
        Self::new("gomoku", 15, 5),
    ];

    pub const NAMES: [&str; Self::ALL.len()] = {
        let mut names = [""; Self::ALL.len()];
        let mut index = 0;
        while index < names.len() {
            names[index] = Self::ALL[index].name;
            index += 1;
        }
        names
    };

    const fn new(name: &'static str, side: usize, k: usize) -> Self {
        Self { name, side, k }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|preset| preset.name == name)
    }

    pub fn of(variant: Variant) -> Option<Self> {
        Self::ALL.into_iter().find(|preset| {
            variant.grid == Grid::new(preset.side, preset.side) && variant.k == preset.k
        })
    }
}
