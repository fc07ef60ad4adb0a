//! Two sums of tables for one goal. Each is a lower bound, so the greater is one too.

use super::frame::{Frame, cell_of};
use super::layout::{CELL_SLOTS, MAX_CELLS, Slide};
use super::lookup::Group;
use super::partition::{Partition, Tier};
use super::shelf;
use super::table::Table;
use crate::budget::{Limit, Meter};
use crate::grid::Grid;
use std::sync::Arc;

pub(crate) const VIEWS: usize = 2;

/// One way of looking at a board: through a map of cells, with one table for each group.
pub(crate) struct View {
    cells: [u8; CELL_SLOTS],
    pub tables: Vec<Arc<Table>>,
}

impl View {
    fn new(grid: Grid, symmetry: usize, tables: Vec<Arc<Table>>) -> Self {
        let mut cells = [0; CELL_SLOTS];
        for (cell, image) in cells[..grid.cells()].iter_mut().enumerate() {
            *image = grid.mirrored(cell, symmetry) as u8;
        }
        Self { cells, tables }
    }

    /// How it sees a tile's move from one cell of the frame to another.
    pub fn slide(&self, from: usize, to: usize) -> Slide {
        Slide {
            from: self.cells[from],
            to: self.cells[to],
        }
    }

    pub fn groups(&self, homes: &[u8], blank: usize) -> impl Iterator<Item = Group> {
        let mut seen = [0; CELL_SLOTS];
        for (cell, home) in homes.iter().enumerate() {
            seen[usize::from(self.cells[cell])] = self.cells[usize::from(*home)];
        }
        let cells = homes.len();
        let blank = self.cells[blank].into();
        self.tables
            .iter()
            .map(move |table| table.group(&seen[..cells], blank))
    }

    fn estimate(&self, homes: &[u8], blank: usize) -> usize {
        self.groups(homes, blank)
            .map(|group| usize::from(group.value))
            .sum()
    }
}

pub(crate) struct Patterns {
    pub views: [View; VIEWS],
    pub grid: Grid,
    pub tier: Tier,
    pub blank_home: usize,
}

impl Patterns {
    pub fn cover(grid: Grid) -> bool {
        grid.cells() <= MAX_CELLS && grid.rows.min(grid.columns) > 1
    }

    /// Tables that are built in memory.
    pub fn get(frame: &Frame, tier: Tier, meter: &mut Meter) -> Result<Arc<Self>, Limit> {
        Self::using(&[], frame, tier, meter)
    }

    /// Those of the `stored` tables that serve this goal, and the rest built in memory.
    pub fn using(
        stored: &[Arc<Table>],
        frame: &Frame,
        tier: Tier,
        meter: &mut Meter,
    ) -> Result<Arc<Self>, Limit> {
        let grid = frame.grid;
        let partitions = Partition::pair(grid, frame.blank, tier);
        let mut tables = shelf::tables(grid, &partitions, stored, meter)?;
        let views = std::array::from_fn(|view| {
            let tables = std::mem::take(&mut tables[view]);
            View::new(grid, partitions[view].symmetry, tables)
        });
        Ok(Arc::new(Self {
            views,
            grid,
            tier,
            blank_home: frame.blank,
        }))
    }

    /// A lower bound for the board that has, at each cell, the tile whose home is `homes[cell]`.
    pub fn estimate(&self, homes: &[u8]) -> usize {
        let blank = cell_of(self.blank_home, homes);
        let estimates = self.views.iter().map(|view| view.estimate(homes, blank));
        estimates.max().unwrap_or(0)
    }
}
