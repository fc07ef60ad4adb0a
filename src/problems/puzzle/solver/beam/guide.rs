//! What the beam ranks boards by. It is no lower bound, only a good guess at which board is nearer.
//!
//! A tile is known by its home cell. The weights come from trials on 5×5 to 7×7 boards.

use crate::grid::Grid;
use crate::random::Random;

/// A cell's number must fit in a byte.
pub(super) const MAX_CELLS: usize = 256;

/// The charge for a tile that is one step from home.
const STEP: f64 = 16.0;
/// The charge for two tiles that must pass each other in their home line.
const CONFLICT: i32 = 48;
// A tile moves faster on a diagonal, so its distance is partly measured in a straight line.
const MANHATTAN_SHARE: f64 = 0.7;
const STRAIGHT_SHARE: f64 = 0.3;
/// How much more a tile counts if its home is the farthest from the blank's.
const REMOTE_HOME_EXTRA: f64 = 0.5;

/// A row and a column, indexed by [`Axis`].
type Place = [u8; 2];
/// The blank's home, so that it is in conflict with no tile.
const NOWHERE: Place = [u8::MAX; 2];

#[derive(Clone, Copy)]
enum Axis {
    Row,
    Column,
}

pub(super) struct Guide {
    grid: Grid,
    pub blank_home: usize,
    /// By tile, then cell.
    charges: Vec<[u16; MAX_CELLS]>,
    /// Zobrist keys by tile, then cell.
    keys: Vec<[u64; MAX_CELLS]>,
    homes: [Place; MAX_CELLS],
    pub neighbours: Vec<Vec<u8>>,
}

impl Guide {
    pub fn new(grid: Grid, blank_home: usize) -> Self {
        let cells = grid.cells();
        let mut random = Random::new(0);
        let mut guide = Self {
            grid,
            blank_home,
            charges: vec![[0; MAX_CELLS]; cells],
            keys: (0..cells)
                .map(|_| std::array::from_fn(|_| random.bits()))
                .collect(),
            homes: [NOWHERE; MAX_CELLS],
            neighbours: Vec::new(),
        };
        for home in 0..cells {
            for cell in 0..cells {
                guide.charges[home][cell] = guide.charge(home, cell);
            }
            if home != blank_home {
                let (row, column) = grid.place(home);
                guide.homes[home] = [row as u8, column as u8];
            }
            let neighbours = grid.neighbours(home).map(|next| next as u8);
            guide.neighbours.push(neighbours.collect());
        }
        guide
    }

    /// Far tiles count more than in proportion. So do those whose home is far from the blank's,
    /// since they are the ones to place first.
    fn charge(&self, home: usize, cell: usize) -> u16 {
        let grid = self.grid;
        let (home_row, home_column) = grid.place(home);
        let (row, column) = grid.place(cell);
        let down = home_row.abs_diff(row) as f64;
        let across = home_column.abs_diff(column) as f64;
        let straight = (down * down + across * across).sqrt();
        let distance = MANHATTAN_SHARE * (down + across) + STRAIGHT_SHARE * straight;
        let farthest = grid.rows + grid.columns - 2;
        let remoteness = grid.distance(home, self.blank_home) as f64 / farthest as f64;
        (STEP * distance * distance.sqrt() * (1.0 + REMOTE_HOME_EXTRA * remoteness)) as u16
    }

    /// The change in a board's hash when a tile goes from one cell to another.
    #[inline(always)]
    pub fn key_change(&self, tile: u8, from: usize, to: usize) -> u64 {
        let keys = &self.keys[usize::from(tile)];
        keys[from] ^ keys[to]
    }

    /// The change in the score when the tile at `from` slides to the blank at `to`.
    #[inline(always)]
    pub fn score_change<const N: usize>(&self, tiles: &[u8; N], from: usize, to: usize) -> i32 {
        let tile = usize::from(tiles[from % N]);
        let charges = &self.charges[tile];
        // A tile that moves sideways changes its column, and any other its row.
        let axis = if from.abs_diff(to) == 1 {
            Axis::Column
        } else {
            Axis::Row
        };
        let before = self.conflicts(tiles, self.homes[tile], from, axis);
        let after = self.conflicts(tiles, self.homes[tile], to, axis);
        i32::from(charges[to]) - i32::from(charges[from]) + (after - before) * CONFLICT
    }

    /// How many tiles one at `cell` must pass in its row or column, if that is home to them both.
    #[inline(always)]
    fn conflicts<const N: usize>(
        &self,
        tiles: &[u8; N],
        home: Place,
        cell: usize,
        axis: Axis,
    ) -> i32 {
        let Grid { rows, columns } = self.grid;
        let here = [cell / columns, cell % columns];
        let line = axis as usize;
        let along = 1 - line;
        if usize::from(home[line]) != here[line] {
            return 0;
        }
        let (first, stride, length) = match axis {
            Axis::Row => (here[line] * columns, 1, columns),
            Axis::Column => (here[line], columns, rows),
        };
        let mut conflicts = 0;
        for step in 0..length {
            let other = tiles[(first + step * stride) % N];
            let other_home = self.homes[usize::from(other)];
            let shares_line = other_home[line] == home[line];
            let stands_before = step < here[along];
            let belongs_before = other_home[along] < home[along];
            conflicts += i32::from(shares_line & (stands_before != belongs_before));
        }
        conflicts
    }
}
