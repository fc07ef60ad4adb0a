//! Splitting the tiles into groups. Larger groups give better bounds, and far larger tables.

use super::frame::TRANSPOSED;
use crate::grid::Grid;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tier {
    /// Built in memory in a fraction of a second.
    Small,
    /// Built in memory in a few seconds, for a board that has proved hard.
    Medium,
    /// Built on request and kept on disk.
    Large,
}

/// Two different splits see different conflicts between tiles.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Split {
    ByRows,
    ByColumns,
}

/// The home cells of each group, as bit sets.
pub(super) fn groups(grid: Grid, blank: usize, tier: Tier, split: Split) -> Vec<u32> {
    let mut cells: Vec<usize> = (0..grid.cells()).filter(|cell| *cell != blank).collect();
    let place = |cell: usize| match split {
        Split::ByRows => cell,
        Split::ByColumns => grid.mirrored(cell, TRANSPOSED),
    };
    let Some(drawing) = drawing(grid, tier) else {
        cells.sort_by_key(|cell| place(*cell));
        let groups = cells.rchunks(group_size(cells.len(), tier));
        return groups
            .map(|group| group.iter().map(|cell| 1 << cell).sum())
            .collect();
    };
    let letters: Vec<u8> = drawing.bytes().filter(u8::is_ascii_lowercase).collect();
    let mut groups = vec![0; letters.len()];
    for cell in cells {
        let group = usize::from(letters[place(cell)] - b'a');
        groups[group] |= 1 << cell;
    }
    groups.retain(|group| *group != 0);
    groups
}

/// For the usual boards, each cell's group as a letter, row by row.
fn drawing(grid: Grid, tier: Tier) -> Option<&'static str> {
    match (grid.rows, grid.columns, tier) {
        (4, 4, Tier::Small) => Some("aaaa bbcc bbcc bbcc"),
        (4, 4, Tier::Medium) => Some("aaaa aaaa bbbb bbbc"),
        (4, 4, Tier::Large) => Some("aaaa aaaa bbbb bbbb"),
        (5, 5, Tier::Small | Tier::Medium) => Some("aaabb aacbb dcccb ddcee ddeee"),
        (5, 5, Tier::Large) => Some("aaabb aaabb ccabb ccddd ccddd"),
        _ => None,
    }
}

/// For any other board, the most tiles in a group whose table is still quick to build.
fn group_size(tiles: usize, tier: Tier) -> usize {
    match (tiles, tier) {
        (..=9, _) => tiles.div_ceil(2),
        (..=15, Tier::Small) => 6,
        (..=15, _) => 7,
        _ => 5,
    }
}
