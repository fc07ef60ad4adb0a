//! Which moves to try, and in what order. α-β prunes most when the best move comes first.

use super::position::Position;
use super::shape::Threat;
use super::spots::{Spot, Spots};
use std::cmp::Reverse;

/// What a move makes counts for more than what it takes from the opponent.
const ATTACK_WEIGHT: i32 = 3;
const DEFENCE_WEIGHT: i32 = 2;
/// Above any appeal.
const HINT_RANK: i32 = 1 << 20;
const KILLER_BONUS: i32 = 100;
/// Room for the moves of most positions.
const USUAL_MOVES: usize = 128;

/// Moves that did well elsewhere in the search.
#[derive(Clone, Copy, Default)]
pub(super) struct Favourites {
    /// The best move of a shallower search of this position. It is usually best again.
    pub hint: Option<Spot>,
    /// The last move to refute a position at this ply. It often refutes the next one too.
    pub killer: Option<Spot>,
}

pub(super) struct RankedMove {
    rank: i32,
    pub spot: Spot,
}

/// The moves worth trying, best first.
pub(super) fn ordered_moves(position: &Position, favourites: Favourites) -> Vec<RankedMove> {
    let mut moves = Vec::with_capacity(USUAL_MOVES);
    for spot in worth_trying(position).iter() {
        let rank = rank(position, spot, favourites);
        moves.push(RankedMove { rank, spot });
    }
    moves.sort_unstable_by_key(|ranked| (Reverse(ranked.rank), ranked.spot));
    moves
}

/// Forced replies: under a threat, all moves but a few lose at once and need no search.
fn worth_trying(position: &Position) -> Spots {
    let opponent = position.opponent();
    if position.can_make(opponent, Threat::Five) {
        return position.making(opponent, Threat::Five);
    }
    if !position.can_make(opponent, Threat::Unstoppable) {
        return position.candidates();
    }
    let defences = position.defences();
    if defences.is_empty() {
        // All is lost, but some move must be made.
        return position.making(opponent, Threat::Unstoppable);
    }
    defences
}

fn rank(position: &Position, spot: Spot, favourites: Favourites) -> i32 {
    if Some(spot) == favourites.hint {
        HINT_RANK
    } else if Some(spot) == favourites.killer {
        appeal(position, spot) + KILLER_BONUS
    } else {
        appeal(position, spot)
    }
}

/// How good a move looks without any search.
pub(super) fn appeal(position: &Position, spot: Spot) -> i32 {
    let attack = position.prospect(spot, position.turn).weight.appeal;
    let defence = position.prospect(spot, position.opponent()).weight.appeal;
    ATTACK_WEIGHT * i32::from(attack) + DEFENCE_WEIGHT * i32::from(defence)
}
