//! Additive pattern databases at one bit an entry.
//!
//! The tiles are split into groups. A group's table gives the fewest moves of its own tiles that
//! bring them home, knowing which free region the blank is in. No move counts twice, so the groups'
//! values add up to a lower bound. A move changes one group's value by exactly one, so a table
//! stores only bit 1 of each value: that tells "one more" from "one less".

mod build;
mod frame;
mod layout;
pub(crate) mod store;
mod table;

pub(crate) use frame::Frame;
pub(super) use table::{Group, Table};

use crate::budget::{Limit, Meter};
use crate::grid::Grid;
use std::sync::{Arc, Mutex, PoisonError};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tier {
    /// Built in memory in a fraction of a second.
    Small,
    /// Built in memory in a few seconds, for a board that has proved hard.
    Medium,
    /// Built on request and kept on disk.
    Large,
}

/// One way of looking at a board: through a map of cells, with one table for each group.
pub(super) struct View {
    pub cells: [u8; 32],
    pub tables: Vec<Arc<Table>>,
}

/// Two views, each a lower bound. Where the goal is symmetric the second is the first one's mirror
/// image and needs no tables of its own.
pub(crate) struct Patterns {
    pub(super) views: [View; 2],
    pub(super) grid: Grid,
    pub(super) tier: Tier,
}

type Key = (Grid, usize, Tier);
static RECENT: Mutex<Vec<(Key, Arc<Patterns>)>> = Mutex::new(Vec::new());

impl Patterns {
    pub fn cover(grid: Grid) -> bool {
        grid.cells() <= 25 && grid.rows.min(grid.columns) > 1
    }

    /// Tables that are built in memory. The last few sets are kept for the next board.
    pub fn get(frame: &Frame, tier: Tier, meter: &mut Meter) -> Result<Arc<Self>, Limit> {
        let key = (frame.grid, frame.blank, tier);
        let mut recent = RECENT.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, patterns)) = recent.iter().find(|entry| entry.0 == key) {
            return Ok(patterns.clone());
        }
        let mut tables = |crosswise| {
            build::tables(
                frame.grid,
                frame.blank,
                &groups(frame.grid, frame.blank, tier, crosswise),
                meter,
            )
        };
        let (first, (row, column)) = (tables(false)?, frame.grid.place(frame.blank));
        let symmetric = frame.grid.rows == frame.grid.columns && row == column;
        let second = if symmetric { None } else { Some(tables(true)?) };
        let patterns = Arc::new(Self::new(frame.grid, tier, first, second));
        recent.truncate(2);
        recent.insert(0, (key, patterns.clone()));
        Ok(patterns)
    }

    fn new(
        grid: Grid,
        tier: Tier,
        tables: Vec<Arc<Table>>,
        others: Option<Vec<Arc<Table>>>,
    ) -> Self {
        let map = |kind| {
            std::array::from_fn(|cell| {
                if cell < grid.cells() {
                    grid.mirrored(cell, kind) as u8
                } else {
                    0
                }
            })
        };
        let second = match others {
            Some(tables) => View {
                cells: map(0),
                tables,
            },
            None => View {
                cells: map(4),
                tables: tables.clone(),
            },
        };
        Self {
            views: [
                View {
                    cells: map(0),
                    tables,
                },
                second,
            ],
            grid,
            tier,
        }
    }

    /// A lower bound for the board that has, at each cell, the tile whose home is `homes[cell]`.
    pub fn estimate(&self, homes: &[u8]) -> usize {
        self.views
            .iter()
            .map(|view| {
                view.groups(homes)
                    .map(|group| usize::from(group.value))
                    .sum()
            })
            .max()
            .unwrap_or(0)
    }
}

impl View {
    pub fn groups(&self, homes: &[u8]) -> impl Iterator<Item = Group> {
        let mut seen = [0; 32];
        for (cell, home) in homes.iter().enumerate() {
            seen[usize::from(self.cells[cell])] = self.cells[usize::from(*home)];
        }
        let cells = homes.len();
        self.tables
            .iter()
            .map(move |table| table.group(&seen[..cells]))
    }
}

/// The home cells of each group, as bit sets. `crosswise` asks for a second, different split.
fn groups(grid: Grid, blank: usize, tier: Tier, crosswise: bool) -> Vec<u32> {
    let drawn = match (grid.rows, grid.columns, tier) {
        (4, 4, Tier::Small) => "aaaa bbcc bbcc bbcc",
        (4, 4, Tier::Medium) => "aaaa aaaa bbbb bbbc",
        (4, 4, Tier::Large) => "aaaa aaaa bbbb bbbb",
        (5, 5, Tier::Small | Tier::Medium) => "aaabb aacbb dcccb ddcee ddeee",
        (5, 5, Tier::Large) => "aaabb aaabb ccabb ccddd ccddd",
        _ => "",
    };
    let letters: Vec<u8> = drawn.bytes().filter(u8::is_ascii_lowercase).collect();
    let mut cells: Vec<usize> = (0..grid.cells()).filter(|cell| *cell != blank).collect();
    if letters.is_empty() {
        let size = match (cells.len(), tier) {
            (..=9, _) => cells.len().div_ceil(2),
            (..=15, Tier::Small) => 6,
            (..=15, _) => 7,
            _ => 5,
        };
        if crosswise {
            cells.sort_by_key(|cell| grid.mirrored(*cell, 4));
        }
        return cells
            .rchunks(size)
            .map(|group| group.iter().map(|cell| 1 << cell).sum())
            .collect();
    }
    let letter = |cell: usize| letters[grid.mirrored(cell, if crosswise { 4 } else { 0 })];
    let group = |name| {
        cells
            .iter()
            .filter(|cell| letter(**cell) == name)
            .map(|cell| 1 << cell)
            .sum::<u32>()
    };
    (b'a'..=b'e')
        .map(group)
        .filter(|group| *group != 0)
        .collect()
}
