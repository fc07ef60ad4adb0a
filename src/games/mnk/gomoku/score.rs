//! Scores, always for the player to move.

pub(super) const WIN: i32 = 30_000;
/// Scores beyond this are forced ends.
pub(super) const DECIDED: i32 = 29_000;
/// Scores between this and [`DECIDED`] are ends that look forced, though some moves were not tried.
pub(super) const MAX_ESTIMATE: i32 = 3000;
/// What such an end lacks of a forced one.
const DOUBT: i32 = 10_000;
/// So many points multiply the odds of winning by e.
pub(super) const POINTS_PER_LOGIT: f32 = 200.0;
pub(super) const DRAW: i32 = 0;

/// A win `plies` from the root. A quicker one scores more.
pub(super) fn win_in(plies: i32) -> i32 {
    WIN - plies
}

pub(super) fn is_decided(score: i32) -> bool {
    score.abs() > DECIDED
}

/// Lost, or lost as far as the search looked.
pub(super) fn is_hopeless(score: i32) -> bool {
    score < -MAX_ESTIMATE
}

/// The best score of only some of the moves. It is never a forced loss: another might have held.
pub(super) fn after_pruning(best: i32) -> i32 {
    if best < -DECIDED { best + DOUBT } else { best }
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
    if score.abs() > MAX_ESTIMATE {
        score + score.signum() * plies
    } else {
        score
    }
}
