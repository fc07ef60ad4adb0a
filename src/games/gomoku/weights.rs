//! What each empty cell's prospects are worth: to the player to move, to the one who waits, and as
//! a move to try early.

/// For each of a cell's four lines, in the order of `Shape`.
#[rustfmt::skip]
pub(super) const SHAPE: [[i16; 3]; 13] = [
    [0, 0, 0], [0, 0, 1], [0, 0, 2], [1, 1, 4], [4, 3, 10], [5, 4, 13], [6, 5, 15], [6, 5, 14], [24, 14, 30], [30, 18, 40], [24, 18, 22], [60, 40, 150], [0, 0, 500],
];

/// For the four together, in the order of `Threat`.
#[rustfmt::skip]
pub(super) const THREAT: [[i16; 3]; 10] = [
    [0, 0, 0], [8, 4, 10], [0, 0, 0], [20, 8, 20], [150, 30, 120], [0, 0, 0], [25, 10, 20], [200, 50, 200], [0, 0, 300], [0, 0, 500],
];
