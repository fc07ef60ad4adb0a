//! Two sums of tables for one goal. Each is a lower bound, so the greater is one too.

use super::build;
use super::frame::{Frame, TRANSPOSED};
use super::layout::{CELL_SLOTS, MAX_CELLS};
use super::partition::{Split, Tier, groups};
use super::table::{Group, Table};
use crate::budget::{Limit, Meter};
use crate::grid::Grid;
use std::sync::{Arc, Mutex, PoisonError};

pub(crate) const VIEWS: usize = 2;
const RECENT_KEPT: usize = 3;

/// One way of looking at a board: through a map of cells, with one table for each group.
pub(crate) struct View {
    pub cells: [u8; CELL_SLOTS],
    pub tables: Vec<Arc<Table>>,
}

impl View {
    fn direct(tables: Vec<Arc<Table>>) -> Self {
        Self {
            cells: std::array::from_fn(|cell| cell as u8),
            tables,
        }
    }

    fn transposed(grid: Grid, tables: Vec<Arc<Table>>) -> Self {
        let mut cells = [0; CELL_SLOTS];
        for (cell, image) in cells[..grid.cells()].iter_mut().enumerate() {
            *image = grid.mirrored(cell, TRANSPOSED) as u8;
        }
        Self { cells, tables }
    }

    pub fn groups(&self, homes: &[u8]) -> impl Iterator<Item = Group> {
        let mut seen = [0; CELL_SLOTS];
        for (cell, home) in homes.iter().enumerate() {
            seen[usize::from(self.cells[cell])] = self.cells[usize::from(*home)];
        }
        let cells = homes.len();
        self.tables
            .iter()
            .map(move |table| table.group(&seen[..cells]))
    }

    fn estimate(&self, homes: &[u8]) -> usize {
        self.groups(homes)
            .map(|group| usize::from(group.value))
            .sum()
    }
}

pub(crate) struct Patterns {
    pub views: [View; VIEWS],
    pub grid: Grid,
    pub tier: Tier,
    blank_home: usize,
}

/// The newest first.
static RECENT: Mutex<Vec<Arc<Patterns>>> = Mutex::new(Vec::new());

impl Patterns {
    pub fn cover(grid: Grid) -> bool {
        grid.cells() <= MAX_CELLS && grid.rows.min(grid.columns) > 1
    }

    /// Tables that are built in memory. The last few sets are kept for the next board.
    pub fn get(frame: &Frame, tier: Tier, meter: &mut Meter) -> Result<Arc<Self>, Limit> {
        let mut recent = RECENT.lock().unwrap_or_else(PoisonError::into_inner);
        for known in recent.iter() {
            if known.grid == frame.grid && known.blank_home == frame.blank && known.tier == tier {
                return Ok(known.clone());
            }
        }
        let patterns = Arc::new(Self::build(frame.grid, frame.blank, tier, meter)?);
        recent.insert(0, patterns.clone());
        recent.truncate(RECENT_KEPT);
        Ok(patterns)
    }

    fn build(grid: Grid, blank_home: usize, tier: Tier, meter: &mut Meter) -> Result<Self, Limit> {
        let mut tables = |split| {
            let groups = groups(grid, blank_home, tier, split);
            build::tables(grid, blank_home, &groups, meter)
        };
        let by_rows = tables(Split::ByRows)?;
        let (row, column) = grid.place(blank_home);
        if grid.rows == grid.columns && row == column {
            return Ok(Self::symmetric(grid, blank_home, tier, by_rows));
        }
        let by_columns = tables(Split::ByColumns)?;
        Ok(Self {
            views: [View::direct(by_rows), View::direct(by_columns)],
            grid,
            tier,
            blank_home,
        })
    }

    /// Where the goal is its own mirror image, so that the second view needs no tables of its own.
    pub(super) fn symmetric(
        grid: Grid,
        blank_home: usize,
        tier: Tier,
        tables: Vec<Arc<Table>>,
    ) -> Self {
        Self {
            views: [View::direct(tables.clone()), View::transposed(grid, tables)],
            grid,
            tier,
            blank_home,
        }
    }

    /// A lower bound for the board that has, at each cell, the tile whose home is `homes[cell]`.
    pub fn estimate(&self, homes: &[u8]) -> usize {
        let estimates = self.views.iter().map(|view| view.estimate(homes));
        estimates.max().unwrap_or(0)
    }
}
