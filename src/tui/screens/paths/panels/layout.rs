//! How the window is shared out among the panels.

use crate::tui::widgets::paint;
use ratatui::layout::Rect;

/// A map's panel: thirteen rows hold Romania.
const MAP_ROWS: u16 = 15;
/// The least for the panels below a map.
const ROWS_BELOW_MAP: u16 = 7;
/// The longest line of pseudocode, with its margin and borders.
const CODE_COLUMNS: u16 = 46;
const ROOMY_CODE_COLUMNS: u16 = 54;

/// Whether there is room for second pictures, charts and the search tree.
pub(super) fn is_roomy(area: Rect) -> bool {
    area.height >= 36 && area.width >= 120
}

/// A map, and what stands below it in `rows` rows if it can. In a low window the two share a
/// border, so the map must be drawn first.
pub(super) fn below_map(area: Rect, rows: u16) -> [Rect; 2] {
    let spare = area.height.saturating_sub(MAP_ROWS);
    let [mut map, below] = paint::above(area, rows.min(spare).max(ROWS_BELOW_MAP));
    if map.height < MAP_ROWS && !below.is_empty() {
        map.height += 1;
    }
    [map, below]
}

/// What stands beside the pseudocode, and the pseudocode.
pub(super) fn beside_code(area: Rect) -> [Rect; 2] {
    let is_wide = area.width >= 2 * ROOMY_CODE_COLUMNS;
    let columns = if is_wide {
        ROOMY_CODE_COLUMNS
    } else {
        CODE_COLUMNS
    };
    paint::beside(area, columns.min(area.width * 3 / 4))
}

/// An upper part of `rows` rows, and the rest.
pub(super) fn top(area: Rect, rows: usize) -> [Rect; 2] {
    let rows = u16::try_from(rows).unwrap_or(u16::MAX);
    paint::above(area, area.height.saturating_sub(rows))
}
