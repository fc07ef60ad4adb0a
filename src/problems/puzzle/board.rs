//! A board of numbered tiles and one blank.

use crate::grid::{Direction, Grid};
use crate::notation::{Named, Result, bail, named_enum};
use crate::text::joined;

const MAX_SIDE: usize = 100;

named_enum! {
    pub(crate) enum UsualGoal { Last = "last", First = "first", Spiral = "spiral" }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    pub grid: Grid,
    /// Row by row, each number from 0 (the blank) up exactly once.
    pub tiles: Vec<u16>,
}

impl Board {
    pub fn grid(size: (usize, usize)) -> Result<Grid> {
        if size == (1, 1) {
            bail!("a board needs at least two cells");
        }
        Grid::limited(size, MAX_SIDE, phrase!("board"))
    }

    /// The exercise that most courses start with. Its goal is the spiral.
    pub fn classic() -> Self {
        Self {
            grid: Grid::new(3, 3),
            tiles: vec![2, 8, 3, 1, 0, 4, 7, 6, 5],
        }
    }

    pub fn goal(grid: Grid, kind: UsualGoal) -> Self {
        let cells = grid.cells();
        let mut tiles: Vec<u16> = (0..cells as u16).collect();
        match kind {
            UsualGoal::First => {}
            UsualGoal::Last => tiles.rotate_left(1),
            UsualGoal::Spiral => {
                tiles.fill(0);
                let mut cell = 0;
                let mut heading = Direction::Right;
                for tile in 1..cells as u16 {
                    tiles[cell] = tile;
                    if grid.step(cell, heading).is_none_or(|next| tiles[next] != 0) {
                        heading = heading.cycled(1);
                    }
                    cell = grid.nudged(cell, heading);
                }
            }
        }
        Self { grid, tiles }
    }

    pub fn blank(&self) -> usize {
        self.tiles.iter().position(|tile| *tile == 0).unwrap_or(0)
    }

    /// Each tile's cell.
    pub fn cells_of_tiles(&self) -> Vec<usize> {
        let mut cells = vec![0; self.tiles.len()];
        for (cell, tile) in self.tiles.iter().enumerate() {
            cells[usize::from(*tile)] = cell;
        }
        cells
    }

    /// The board after the blank makes `moves`, or `None` if one leaves the board.
    pub fn after(&self, moves: impl IntoIterator<Item = Direction>) -> Option<Self> {
        let mut board = self.clone();
        let mut blank = self.blank();
        for direction in moves {
            let next = self.grid.step(blank, direction)?;
            board.tiles.swap(blank, next);
            blank = next;
        }
        Some(board)
    }

    pub fn usual_goal(&self) -> Option<UsualGoal> {
        UsualGoal::ALL
            .iter()
            .copied()
            .find(|kind| Self::goal(self.grid, *kind) == *self)
    }
}

impl std::fmt::Display for Board {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let rows = self.tiles.chunks(self.grid.columns);
        f.write_str(&joined(rows.map(|row| joined(row, " ")), "/"))
    }
}
