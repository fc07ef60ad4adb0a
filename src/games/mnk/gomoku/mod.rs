//! The strong engine for large boards.
//!
//! [`think`] first looks for a proof with `threats`, and then chooses a move with `search`. Both
//! play on a `position`, which knows from `patterns` what a stone on each empty cell would make.
//! The search evaluates by a `network` and orders its moves by a `policy`, which `training` learns.

mod features;
mod fours;
mod knowledge;
mod lines;
mod network;
pub(super) mod openings;
mod ordering;
mod patterns;
mod policy;
mod position;
mod prospect;
mod score;
mod search;
mod selectivity;
mod shape;
mod spots;
mod table;
#[cfg(test)]
mod tests;
mod threat_map;
mod threats;
pub(crate) mod training;
mod weights;

use super::{Board, Choice, Value, Variant};
use crate::budget::{Limit, Meter};
use knowledge::Knowledge;
use position::Position;
use score::{DECIDED, MAX_ESTIMATE};
use search::Searcher;
use std::time::Duration;
use table::Table;

/// The part of the time spent looking for a forced win before the main search.
const PROOF_SHARE: f64 = 0.05;
/// The part of the time left that each way of proving gets, when the search first believes in a win.
const LIKELY_PROOF_SHARE: f64 = 0.3;
/// The same once the search is sure, and needs no more time itself.
const SURE_PROOF_SHARE: f64 = 0.7;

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
    let mut proving = share(meter, 0, PROOF_SHARE);
    let proof = threats::prove(&mut position, depth_limit, &mut proving, 0);
    if proof.value == Value::Win {
        return Ok(proof);
    }
    let mut searcher = Searcher::new(Knowledge::shipped(), Table::new(&meter.budget));
    searcher.enough = MAX_ESTIMATE;
    let mut choice = searcher.choose(&mut position, depth_limit, meter, proof.nodes)?;
    if proof.value == Value::Loss {
        return Ok(proved(choice, Value::Loss, proof.plies));
    }
    if points(&choice) > MAX_ESTIMATE && !score::is_decided(points(&choice)) {
        choice = try_to_prove(
            &mut position,
            choice,
            depth_limit,
            meter,
            LIKELY_PROOF_SHARE,
        );
        if choice.value != Value::Unknown {
            return Ok(choice);
        }
        searcher.enough = DECIDED;
        let deeper = searcher.choose(&mut position, depth_limit, meter, choice.nodes)?;
        choice.nodes = deeper.nodes;
        if deeper.depth >= choice.depth || score::is_decided(points(&deeper)) {
            choice = deeper;
        }
    }
    if score::is_decided(points(&choice)) {
        choice = try_to_prove(&mut position, choice, depth_limit, meter, SURE_PROOF_SHARE);
    }
    // What is not proved is an estimate, however sure the search is.
    let most = i64::from(MAX_ESTIMATE);
    choice.score = choice.score.map(|score| score.clamp(-most, most));
    Ok(choice)
}

fn points(choice: &Choice) -> i32 {
    choice.score.unwrap_or(0) as i32
}

fn proved(choice: Choice, value: Value, plies: Option<u32>) -> Choice {
    Choice {
        value,
        plies,
        score: None,
        ..choice
    }
}

/// A meter that stops when `part` of what is left after `nodes` is spent.
fn share(meter: &Meter, nodes: u64, part: f64) -> Meter {
    let spared = Duration::try_from_secs_f64(meter.seconds_left() * (1.0 - part));
    let mut share = meter.clone();
    let budget = &mut share.budget;
    budget.time = budget
        .time
        .map(|time| time.saturating_sub(spared.unwrap_or_default()));
    budget.nodes = budget
        .nodes
        .map(|most| nodes + (most.saturating_sub(nodes) as f64 * part) as u64);
    share
}

/// Tries to prove the end that the search believes in: by threats alone, and then by the search's
/// own move. Each has `part` of the time.
fn try_to_prove(
    position: &mut Position,
    mut choice: Choice,
    depth_limit: Option<u32>,
    meter: &Meter,
    part: f64,
) -> Choice {
    let looks_won = points(&choice) > 0;
    // With no clock to stop it, a proof might never end. A loss is proved only under a threat.
    if meter.budget.time.is_none() || !(looks_won || position.is_threatened()) {
        return choice;
    }
    let mut proving = share(meter, choice.nodes, part);
    let proof = threats::prove(position, depth_limit, &mut proving, choice.nodes);
    choice.nodes = proof.nodes;
    match (proof.value, choice.chosen) {
        (Value::Win, _) => proof,
        (Value::Loss, _) => proved(choice, Value::Loss, proof.plies),
        (_, Some(cell)) if looks_won => {
            let spot = position.spot(cell);
            let mut confirming = share(meter, choice.nodes, part);
            match threats::confirm(position, spot, &mut confirming, &mut choice.nodes) {
                Some(plies) => proved(choice, Value::Win, Some(plies)),
                None => choice,
            }
        }
        _ => choice,
    }
}
