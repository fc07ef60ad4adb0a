//! A cell is `X,Y`: the column, then the row, from 0.

use crate::grid::Grid;

pub(super) fn write(grid: Grid, cell: usize) -> String {
    let (row, column) = grid.place(cell);
    format!("{column},{row}")
}

/// `None` unless it is a cell of the grid.
pub(super) fn read(grid: Grid, text: &str) -> Option<usize> {
    let (x, y) = text.split_once(',')?;
    let column: usize = x.trim().parse().ok()?;
    let row: usize = y.trim().parse().ok()?;
    (column < grid.columns && row < grid.rows).then(|| grid.cell(row, column))
}
