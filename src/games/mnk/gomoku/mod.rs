//! The strong engine for large boards.
//!
//! [`think`] first looks for a proof with `threats`, and then chooses a move with `search`. Both
//! play on a `position`, which knows from `patterns` what a stone on each empty cell would make.

mod fours;
mod lines;
mod ordering;
mod patterns;
mod position;
mod score;
mod search;
mod selectivity;
mod shape;
mod spots;
mod table;
#[cfg(test)]
mod tests;
mod threats;
mod weights;

use super::{Board, Choice, Value, Variant};
use crate::budget::{Limit, Meter};
use position::Position;

/// The part of the time spent looking for a forced win before the main search.
const PROOF_SHARE: f64 = 0.25;

pub(crate) fn plays(variant: Variant) -> bool {
    (4..=5).contains(&variant.k)
}

/// Chooses a move in a game that is not over. A win or a loss is claimed only with a proof.
pub(crate) fn think(
    board: &Board,
    depth_limit: Option<u32>,
    meter: &mut Meter,
) -> Result<Choice, Limit> {
    let mut position = Position::new(board);
    let proof = threats::prove(&mut position, depth_limit, &mut share_for_proof(meter));
    if proof.value == Value::Win {
        return Ok(proof);
    }
    let mut choice = search::search(&mut position, depth_limit, meter, proof.nodes)?;
    if let Some(plies) = confirm_win(&mut position, &mut choice, meter) {
        choice.value = Value::Win;
        choice.plies = Some(plies);
        choice.score = None;
    } else if proof.value == Value::Loss {
        choice.value = Value::Loss;
        choice.plies = proof.plies;
        choice.score = None;
    }
    Ok(choice)
}

fn share_for_proof(meter: &Meter) -> Meter {
    let mut share = meter.clone();
    let budget = &mut share.budget;
    budget.time = budget.time.map(|time| time.mul_f64(PROOF_SHARE));
    budget.nodes = budget
        .nodes
        .map(|nodes| (nodes as f64 * PROOF_SHARE) as u64);
    share
}

/// Spends the time that is left on proving a win that the search believes in, and gives its plies.
fn confirm_win(position: &mut Position, choice: &mut Choice, meter: &mut Meter) -> Option<u32> {
    let looks_won = choice.score? > score::DECIDED.into();
    // With no clock to stop it, the proof might never end.
    if !looks_won || meter.budget.time.is_none() {
        return None;
    }
    let spot = position.spot(choice.chosen?);
    threats::confirm(position, spot, meter, &mut choice.nodes)
}
