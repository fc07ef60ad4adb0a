//! One standard position for every goal, so that goals can share tables.

use crate::grid::{Direction, Grid};
use crate::problems::puzzle::Board;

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
        let turns = match original.rows.cmp(&original.columns) {
            std::cmp::Ordering::Less => 4..8,
            std::cmp::Ordering::Equal => 0..8,
            std::cmp::Ordering::Greater => 0..4,
        };
        let turn = turns
            .min_by_key(|kind| original.mirrored(goal.blank(), *kind))
            .unwrap_or(0);
        let grid = if turn < 4 {
            original
        } else {
            Grid::new(original.columns, original.rows)
        };
        let cells: Vec<usize> = (0..grid.cells())
            .map(|cell| original.mirrored(cell, turn))
            .collect();
        let home_of_tile = goal
            .cells_of_tiles()
            .iter()
            .map(|home| cells[*home] as u8)
            .collect();
        Self {
            grid,
            blank: cells[goal.blank()],
            original,
            cells,
            home_of_tile,
        }
    }

    /// For each cell of the frame, the home of the tile on it.
    pub fn homes(&self, tiles: &[u16]) -> Vec<u8> {
        let mut homes = vec![0; tiles.len()];
        tiles
            .iter()
            .zip(&self.cells)
            .for_each(|(tile, cell)| homes[*cell] = self.home_of_tile[usize::from(*tile)]);
        homes
    }

    /// The moves on the original board for a walk of the blank over cells of the frame.
    pub fn moves(&self, walk: &[u8]) -> Vec<Direction> {
        let original = |cell: u8| {
            self.cells
                .iter()
                .position(|place| *place == usize::from(cell))
                .unwrap_or(0)
        };
        walk.windows(2)
            .map(|step| {
                self.original
                    .direction(original(step[0]), original(step[1]))
            })
            .collect()
    }
}
