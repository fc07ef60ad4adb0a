//! What a position's value is made of, and what each of its moves is worth.

use super::engine::search;
use super::features::{Feature, NAMED};
use super::game::Checkers;
use super::position::Move;
use super::weights::{Weights, terms};
use crate::adversarial::{Choice, Game, Value};
use crate::budget::{Budget, Limit};
use crate::notation::Named;

/// How deep each move is read for the list of their values.
const ANALYSIS_DEPTH: u32 = 8;

/// A feature's part in a position's value, for the side to move.
pub(crate) struct Share {
    pub feature: Feature,
    pub amount: f32,
    pub weight: f32,
}

pub(crate) struct Explanation {
    pub shares: Vec<Share>,
    /// What all the patterns add, if the weights have them.
    pub patterns: Option<f32>,
    pub total: f32,
}

pub(crate) fn explain(game: &Checkers) -> Explanation {
    let weights = game.evaluation.weights();
    let terms = terms(game.position(), weights.has_patterns());
    let mut shares = Vec::new();
    for (&feature, term) in Feature::ALL.iter().zip(&terms) {
        shares.push(Share {
            feature,
            amount: term.value,
            weight: weights.of(feature),
        });
    }
    let Weights(all) = weights;
    let patterns = terms[NAMED..].iter();
    let points = patterns.map(|term| term.value * all[term.index]).sum();
    Explanation {
        shares,
        patterns: weights.has_patterns().then_some(points),
        total: weights.value(game.position()),
    }
}

/// What a search makes of each move, for the player who makes it, the best first.
pub(crate) fn appraise(game: &Checkers, budget: &Budget) -> Result<Vec<Choice<Move>>, Limit> {
    let mut game = game.clone();
    let mut rated = Vec::new();
    for chosen in game.legal_moves() {
        game.play(chosen);
        let reply = match Choice::if_over(&game) {
            Some(finished) => finished,
            None => search(&game, &game.evaluation, Some(ANALYSIS_DEPTH), budget)?,
        };
        game.undo();
        rated.push(Choice {
            value: reply.value.for_opponent(),
            plies: reply.plies.map(|plies| plies + 1),
            score: reply.score.map(|score| -score),
            ..Choice::unsearched(Some(chosen))
        });
    }
    rated.sort_by_key(|choice| {
        let plies = i64::from(choice.plies.unwrap_or(0));
        match choice.value {
            Value::Win => i64::MIN + plies,
            Value::Loss => i64::MAX - plies,
            Value::Draw | Value::Unknown => -choice.score.unwrap_or(0),
        }
    });
    Ok(rated)
}
