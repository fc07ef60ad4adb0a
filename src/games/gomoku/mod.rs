//! The strong engine for large boards.

mod patterns;
mod position;
mod search;
mod table;
#[cfg(test)]
mod tests;
mod threats;
mod weights;

use super::mnk::{Board, Choice, Value, Variant};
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
    let mut proving = meter.clone();
    proving.budget.time = meter.budget.time.map(|time| time.mul_f64(PROOF_SHARE));
    proving.budget.nodes = meter
        .budget
        .nodes
        .map(|nodes| (nodes as f64 * PROOF_SHARE) as u64);
    let proof = threats::prove(&mut position, depth_limit, &mut proving);
    if proof.value == Value::Win {
        return Ok(proof);
    }
    let mut choice = search::search(&mut position, depth_limit, meter, proof.nodes)?;
    let hopeful = choice
        .chosen
        .filter(|_| choice.score > Some(search::DECIDED.into()) && meter.budget.time.is_some())
        .map(|cell| position.spot(cell));
    if let Some(plies) =
        hopeful.and_then(|spot| threats::confirm(&mut position, spot, meter, &mut choice.nodes))
    {
        return Ok(Choice {
            value: Value::Win,
            plies: Some(plies),
            score: None,
            ..choice
        });
    }
    Ok(if proof.value == Value::Loss {
        Choice {
            value: Value::Loss,
            plies: proof.plies,
            score: None,
            ..choice
        }
    } else {
        choice
    })
}
