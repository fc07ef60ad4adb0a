//! Wins by continuous fours, which players call VCF. A four leaves one reply, so the tree is narrow.
//!
//! Each four after the first must use the one before. That misses a few wins, and keeps this search
//! cheap enough for every leaf of the main one.

use super::position::Position;
use super::shape::{Shape, Threat};
use super::spots::{Spot, Spots};

/// How many fours may follow the first.
const MAX_FURTHER_FOURS: u32 = 10;

/// The double threat, a block, the open four, a block and the five.
const DOUBLE_THREAT_PLIES: i32 = 5;

/// The plies of a win that the counts of threats show with no search. A defender who has no four to
/// make cannot gain a move, and so cannot stop both halves of a four-three or a double three.
pub(super) fn win_at_sight(position: &Position) -> Option<i32> {
    if position.can_reach(position.opponent(), Threat::Four) {
        return None;
    }
    let has = |threat| position.can_make(position.turn, threat);
    (has(Threat::FourThree) || has(Threat::DoubleThree)).then_some(DOUBLE_THREAT_PLIES)
}

/// The plies in which the player to move wins by fours alone.
pub(super) fn find_win(position: &mut Position, nodes: &mut u64) -> Option<i32> {
    if !position.can_reach(position.turn, Threat::FourAndMore) {
        return None;
    }
    let fours = position.making(position.turn, Threat::FourAndMore);
    try_each(position, fours, MAX_FURTHER_FOURS, nodes)
}

fn try_each(position: &mut Position, moves: Spots, depth: u32, nodes: &mut u64) -> Option<i32> {
    let must_block = position.can_make(position.opponent(), Threat::Five);
    for spot in moves.iter() {
        let leads_on = position.prospect(spot, position.turn).threat >= Threat::FourAndMore;
        if !leads_on && !must_block {
            continue;
        }
        *nodes += 1;
        position.play(spot);
        let win = block(position, spot, depth, nodes);
        position.undo();
        if let Some(plies) = win {
            return Some(plies + 1);
        }
    }
    None
}

/// The defender blocks the `four`, if it is one and the defender cannot win instead.
fn block(position: &mut Position, four: Spot, depth: u32, nodes: &mut u64) -> Option<i32> {
    if position.can_make(position.turn, Threat::Five) {
        return None;
    }
    position.play(position.forced_block()?);
    let win = follow_up(position, four, depth, nodes);
    position.undo();
    Some(win? + 1)
}

/// The attacker goes on from a `four` that was blocked.
fn follow_up(position: &mut Position, four: Spot, depth: u32, nodes: &mut u64) -> Option<i32> {
    if let Some(end) = position.forced_end() {
        return end.is_win().then_some(end.plies());
    }
    if let Some(plies) = win_at_sight(position) {
        return Some(plies);
    }
    if depth == 0 || !position.can_reach(position.turn, Threat::Four) {
        return None;
    }
    let defender = position.opponent();
    let moves = if position.can_make(defender, Threat::Five) {
        position.making(defender, Threat::Five)
    } else {
        position.partners(four, position.turn, Shape::Four)
    };
    try_each(position, moves, depth - 1, nodes)
}
