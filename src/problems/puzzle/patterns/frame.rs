//! One standard position for every goal, so that goals can share tables.

use crate::grid::{Direction, Grid};
use crate::problems::puzzle::board::Board;
use std::cmp::Ordering;

// Symmetries, for `Grid::mirrored`.
pub(super) const UNTURNED: usize = 0;
/// Left and right change places.
pub(super) const FLIPPED: usize = 2;
/// The first of those that swap rows and columns.
pub(crate) const TRANSPOSED: usize = 4;
const SYMMETRIES: usize = 8;

/// The board turned so that it is no wider than high and the blank's home is nearest the top left.
/// Tiles are renamed after their home cells, which leaves only that home to tell goals apart.
pub(crate) struct Frame {
    pub grid: Grid,
    /// The blank's home.
    pub blank: usize,
    original: Grid,
    /// Each original cell's place in the frame.
    cells: Vec<usize>,
    home_of_tile: Vec<u8>,
}

impl Frame {
    /// For goals of up to 256 cells.
    pub fn new(goal: &Board) -> Self {
        let original = goal.grid;
        let upright = match original.rows.cmp(&original.columns) {
            Ordering::Less => TRANSPOSED..SYMMETRIES,
            Ordering::Equal => 0..SYMMETRIES,
            Ordering::Greater => 0..TRANSPOSED,
        };
        let blank_after = |symmetry: &usize| original.mirrored(goal.blank(), *symmetry);
        let symmetry = upright.min_by_key(blank_after).unwrap_or(0);
        let grid = if symmetry < TRANSPOSED {
            original
        } else {
            Grid::new(original.columns, original.rows)
        };
        let cells: Vec<usize> = (0..grid.cells())
            .map(|cell| original.mirrored(cell, symmetry))
            .collect();
        let homes = goal.cells_of_tiles();
        Self {
            grid,
            blank: cells[goal.blank()],
            original,
            home_of_tile: homes.iter().map(|home| cells[*home] as u8).collect(),
            cells,
        }
    }

    /// For each cell of the frame, the home of the tile on it.
    pub fn homes(&self, tiles: &[u16]) -> Vec<u8> {
        let mut homes = vec![0; tiles.len()];
        for (tile, cell) in tiles.iter().zip(&self.cells) {
            homes[*cell] = self.home_of_tile[usize::from(*tile)];
        }
        homes
    }

    /// The moves on the original board for a walk of the blank over cells of the frame.
    pub fn moves(&self, walk: &[u8]) -> Vec<Direction> {
        let direction = |step: &[u8]| {
            let from = self.original_cell(step[0]);
            let to = self.original_cell(step[1]);
            self.original.direction(from, to)
        };
        walk.windows(2).map(direction).collect()
    }

    fn original_cell(&self, cell: u8) -> usize {
        let is_it = |place: &usize| *place == usize::from(cell);
        self.cells.iter().position(is_it).unwrap_or(0)
    }
}

/// Where the tile with this `home` is, among a frame's `homes`.
pub(crate) fn cell_of(home: usize, homes: &[u8]) -> usize {
    let is_it = |other: &u8| usize::from(*other) == home;
    homes.iter().position(is_it).unwrap_or(0)
}
