//! What the beam holds against a board: a charge for each tile that is away from home, and one for
//! each pair of tiles that stand the wrong way round.
//!
//! The weights were fitted together, by stochastic approximation (SPSA), to make the beam's
//! solutions of random 5×5 boards short.

use crate::grid::Grid;

/// The charge for a tile that is one step from home, before any extra.
const STEP: f64 = 6.75;
/// Far tiles count more than in proportion.
const DISTANCE_POWER: f64 = 1.74;
/// A tile moves faster on a diagonal, so its distance is partly measured in a straight line.
const STRAIGHT_SHARE: f64 = 0.38;
// Some tiles count more, since they are the ones to place first.
/// For the home that is farthest from the blank's.
const REMOTE_HOME_EXTRA: f64 = 0.85;
/// For each edge of the board that a home touches.
const RIM_HOME_EXTRA: f64 = 0.45;

/// For two tiles that must pass each other in their home line.
const LINEAR_CONFLICT: f64 = 80.0;
// For two tiles whose homes are neighbours in a line, by how far the pair has turned.
const LINE_TURNED_90: f64 = 11.0;
const LINE_TURNED_135: f64 = 16.0;
const LINE_TURNED_180: f64 = 8.0;
// For two tiles whose homes share no line.
const DIAGONAL_TURNED_135: f64 = 7.6;
const DIAGONAL_TURNED_180: f64 = 5.4;

/// Rows down, and columns to the right.
pub(super) type Offset = [isize; 2];

pub(super) fn offset(grid: Grid, from: usize, to: usize) -> Offset {
    let (from_row, from_column) = grid.place(from);
    let (row, column) = grid.place(to);
    [
        row as isize - from_row as isize,
        column as isize - from_column as isize,
    ]
}

pub(super) fn tile_charge(grid: Grid, blank_home: usize, home: usize, cell: usize) -> i32 {
    let [down, across] = offset(grid, home, cell);
    let straight = ((down * down + across * across) as f64).sqrt();
    let manhattan = grid.distance(home, cell) as f64;
    let distance = (1.0 - STRAIGHT_SHARE) * manhattan + STRAIGHT_SHARE * straight;
    let farthest = grid.rows + grid.columns - 2;
    let remoteness = grid.distance(home, blank_home) as f64 / farthest as f64;
    let edges = (4 - grid.neighbours(home).count()) as f64;
    let urgency = 1.0 + REMOTE_HOME_EXTRA * remoteness + RIM_HOME_EXTRA * edges;
    (STEP * libm::pow(distance, DISTANCE_POWER) * urgency).round() as i32
}

/// `wanted` leads from one tile's home to the other's. `bearing` is the way that leads from the one
/// tile to the other now, with each part -1, 0 or 1.
pub(super) fn pair_charge(wanted: Offset, bearing: Offset, is_in_home_line: bool) -> i8 {
    let agreement = wanted[0].signum() * bearing[0] + wanted[1].signum() * bearing[1];
    let apart = (wanted[0].abs() + wanted[1].abs()) as f64;
    let charge = match (wanted.contains(&0), agreement, bearing.contains(&0)) {
        (true, 0, _) => LINE_TURNED_90 / apart,
        (true, -1, false) => LINE_TURNED_135 / apart,
        (true, -1, true) if is_in_home_line => LINE_TURNED_180 / apart + LINEAR_CONFLICT,
        (true, -1, true) => LINE_TURNED_180 / apart,
        (false, -1, _) => DIAGONAL_TURNED_135 * apart.sqrt(),
        (false, -2, _) => DIAGONAL_TURNED_180 * apart.sqrt(),
        _ => 0.0,
    };
    charge.round() as i8
}
