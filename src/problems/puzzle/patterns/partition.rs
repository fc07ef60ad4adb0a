//! Splitting the tiles into groups. Larger groups give better bounds, and far larger tables.

use super::frame::{FLIPPED, TRANSPOSED, UNTURNED};
use crate::grid::Grid;

/// The blank's home that the stored tables are built for. A frame makes any corner this one.
pub(super) const CORNER: usize = 0;
const MOST_CELLS_FOR_MEDIUM: usize = 16;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tier {
    /// For the `pattern` heuristic. Built in memory in a fraction of a second.
    Small,
    /// What the solver starts with. On the 15-puzzle it halves both the search and the building.
    Quick,
    /// Built in memory in a few seconds, for a board that has proved hard.
    Medium,
    /// The large tables, but with the blank's block cut into groups that are quick to build.
    AlmostLarge,
    /// Built on request and kept on disk. Only the table of the blank's block differs from one goal
    /// to another; it is stored for a blank in the corner, and built in memory for any other.
    Large,
}

/// The groups of a board that has been turned by a symmetry.
pub(super) struct Partition {
    /// For [`Grid::mirrored`].
    pub symmetry: usize,
    blank_home: usize,
    /// The home cells of each group, as bit sets.
    pub groups: Vec<u32>,
}

impl Partition {
    /// Two partitions that cut across each other, and so see different conflicts between tiles.
    pub fn pair(grid: Grid, blank_home: usize, tier: Tier) -> [Self; 2] {
        let turned = |symmetry, reading| {
            let blank_home = grid.mirrored(blank_home, symmetry);
            Self {
                symmetry,
                blank_home,
                groups: groups(grid, blank_home, tier, reading),
            }
        };
        let transposed_home = grid.mirrored(blank_home, TRANSPOSED);
        let second = if grid.rows != grid.columns {
            turned(UNTURNED, TRANSPOSED)
        } else if tier.is_stored() && !is_in_blanks_block(grid, transposed_home) {
            turned(FLIPPED, UNTURNED)
        } else {
            turned(TRANSPOSED, UNTURNED)
        };
        [turned(UNTURNED, UNTURNED), second]
    }

    /// What tells each of its tables from any other: the group's homes and the blank's.
    pub fn wanted(&self) -> impl Iterator<Item = (u32, usize)> {
        self.groups.iter().map(|homes| (*homes, self.blank_home))
    }
}

impl Tier {
    /// The best that is ready within a moment.
    pub fn first(blank_home: usize, has_stored_tables: bool) -> Self {
        match (has_stored_tables, blank_home) {
            (false, _) => Self::Quick,
            (true, CORNER) => Self::Large,
            (true, _) => Self::AlmostLarge,
        }
    }

    /// What a long search can go on to.
    pub fn better(self, grid: Grid) -> Option<Self> {
        match self {
            Self::Quick if grid.cells() <= MOST_CELLS_FOR_MEDIUM => Some(Self::Medium),
            Self::AlmostLarge => Some(Self::Large),
            _ => None,
        }
    }

    fn is_stored(self) -> bool {
        matches!(self, Self::AlmostLarge | Self::Large)
    }
}

/// Whether the large partition has this cell in one block with the corner.
fn is_in_blanks_block(grid: Grid, cell: usize) -> bool {
    letters(grid, Tier::Large).is_some_and(|letters| letters[cell] == letters[CORNER])
}

/// The cells are read row by row, after the symmetry `reading`.
fn groups(grid: Grid, blank: usize, tier: Tier, reading: usize) -> Vec<u32> {
    let mut cells: Vec<usize> = (0..grid.cells()).filter(|cell| *cell != blank).collect();
    let place = |cell: usize| grid.mirrored(cell, reading);
    let Some(letters) = letters(grid, tier) else {
        cells.sort_by_key(|cell| place(*cell));
        let groups = cells.rchunks(group_size(cells.len(), tier));
        return groups
            .map(|group| group.iter().map(|cell| 1 << cell).sum())
            .collect();
    };
    let mut groups = vec![0; letters.len()];
    for cell in cells {
        let group = usize::from(letters[place(cell)] - b'a');
        groups[group] |= 1 << cell;
    }
    groups.retain(|group| *group != 0);
    groups
}

fn letters(grid: Grid, tier: Tier) -> Option<Vec<u8>> {
    let letters = drawing(grid, tier)?.bytes().filter(u8::is_ascii_lowercase);
    Some(letters.collect())
}

/// For the usual boards, each cell's group as a letter, row by row.
fn drawing(grid: Grid, tier: Tier) -> Option<&'static str> {
    match (grid.rows, grid.columns, tier) {
        (4, 4, Tier::Small) => Some("aaaa bbcc bbcc bbcc"),
        (4, 4, Tier::Quick) => Some("aaaa aabb ccbb ccbb"),
        (4, 4, Tier::Medium) => Some("aaaa aaaa bbbb bbbc"),
        (4, 4, Tier::AlmostLarge) => Some("aaaa aacc bbbb bbbb"),
        (4, 4, Tier::Large) => Some("aaaa aaaa bbbb bbbb"),
        (5, 5, Tier::Small | Tier::Quick) => Some("aaabb aacbb dcccb ddcee ddeee"),
        (5, 5, Tier::AlmostLarge) => Some("aaabb aaebb ccebb ccddd ccddd"),
        (5, 5, Tier::Large) => Some("aaabb aaabb ccabb ccddd ccddd"),
        _ => None,
    }
}

/// For any other board, the most tiles in a group whose table is still quick to build.
fn group_size(tiles: usize, tier: Tier) -> usize {
    match (tiles, tier) {
        (..=9, _) => tiles.div_ceil(2),
        (..=15, Tier::Small | Tier::Quick) => 6,
        (..=15, _) => 7,
        _ => 5,
    }
}
