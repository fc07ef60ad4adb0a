//! Checkers as the learner plays it, and the test of what it has learned.

use super::features::NAMED;
use super::game::Checkers;
use super::patterns::PATTERNS;
use super::position::{Move, Position};
use super::search::{best_move, table_bytes};
use super::squares::{BLACK, WHITE};
use super::weights::{Evaluation, Weights, terms};
use crate::adversarial::td_leaf::{Learner, SelfPlay, Term};
use crate::adversarial::{Choice, Game, Value};
use crate::budget::{Budget, Limit, Meter};
use crate::games::arena::Standing;
use crate::random::Random;

pub(crate) const USUAL_GAMES: u32 = 1000;
pub(crate) const USUAL_DEPTH: u32 = 4;
/// The random plies before the learner takes over. It never meets a position of the three-move
/// openings, on which its strength is measured.
const FEWEST_RANDOM_PLIES: usize = 6;
const MOST_RANDOM_PLIES: usize = 14;
/// Every stage is tested on the same openings.
const TEST_SEED: u64 = 0;

#[derive(Clone, Copy)]
pub(crate) struct Training {
    pub depth: u32,
    pub has_patterns: bool,
}

impl SelfPlay for Training {
    type Game = Checkers;

    const POINTS_A_UNIT: f32 = 150.0;

    fn weight_count(&self) -> usize {
        if self.has_patterns {
            NAMED + PATTERNS
        } else {
            NAMED
        }
    }

    fn opening(&self, random: &mut Random) -> Checkers {
        let mut game = Checkers::new(Position::START, Evaluation::Material);
        let plies = random.between(FEWEST_RANDOM_PLIES, MOST_RANDOM_PLIES);
        game.play_at_random(plies, random);
        game
    }

    fn features(&self, game: &Checkers) -> Vec<Term> {
        terms(game.position(), self.has_patterns)
    }

    /// It has no time limit and a whole table, or else a seed would not repeat a run.
    fn search(
        &self,
        game: &Checkers,
        weights: &[f32],
        budget: &Budget,
    ) -> Result<Choice<Move>, Limit> {
        budget.require(table_bytes(self.depth))?;
        let untimed = Budget {
            nodes: budget.nodes,
            cancel: budget.cancel.clone(),
            ..Budget::default()
        };
        best_move(game, weights, Some(self.depth), &mut Meter::start(&untimed))
    }
}

impl Learner<Training> {
    pub fn learned(&self) -> Weights {
        Weights(self.averages.clone())
    }
}

/// Plays `pairs` of games against the count of material, with both at the usual depth.
pub(crate) fn test(weights: &Weights, pairs: u32, budget: &Budget) -> Result<Standing, Limit> {
    let rules = Training {
        depth: USUAL_DEPTH,
        has_patterns: false,
    };
    let material = Weights::material();
    let mut random = Random::new(TEST_SEED);
    let mut standing = Standing::default();
    for _ in 0..pairs {
        let opening = rules.opening(&mut random);
        for side in [BLACK, WHITE] {
            let mut game = opening.clone();
            let outcome = loop {
                if let Some(outcome) = game.outcome() {
                    break outcome;
                }
                let is_own_turn = game.position().mover == side;
                let Weights(weights) = if is_own_turn { weights } else { &material };
                game.play(rules.search(&game, weights, budget)?.line[0]);
            };
            standing.add(Value::of(outcome, side));
        }
    }
    Ok(standing)
}
