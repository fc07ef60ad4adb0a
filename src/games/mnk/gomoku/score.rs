//! Scores, always for the player to move.

pub(super) const WIN: i32 = 30_000;
/// Scores beyond this are forced ends.
pub(super) const DECIDED: i32 = 29_000;
/// An estimate stays well short of a forced end.
pub(super) const MAX_ESTIMATE: i32 = DECIDED / 2;
pub(super) const DRAW: i32 = 0;

/// A win `plies` from the root. A quicker one scores more.
pub(super) fn win_in(plies: i32) -> i32 {
    WIN - plies
}

pub(super) fn is_decided(score: i32) -> bool {
    score.abs() > DECIDED
}

pub(super) fn is_loss(score: i32) -> bool {
    score < -DECIDED
}

/// Counts a forced end from a node at `ply`, so that a stored score suits any path to that node.
pub(super) fn to_stored(score: i32, ply: usize) -> i16 {
    brought_nearer(score, ply as i32) as i16
}

/// Counts a forced end from the root again.
pub(super) fn from_stored(score: i16, ply: usize) -> i32 {
    brought_nearer(score.into(), -(ply as i32))
}

fn brought_nearer(score: i32, plies: i32) -> i32 {
    if is_decided(score) {
        score + score.signum() * plies
    } else {
        score
    }
}
