//! TD-Leaf(λ): learning the weights of a linear evaluation by self-play.
//!
//! A search's value is that of the leaf at the end of its best line. Later searches in a game
//! know more than earlier ones, and the end of the game knows all. So each leaf's value is moved
//! toward the values that came after it:
//!
//! ```text
//! v(t)      = tanh(w · features(leaf t))
//! target(t) = (1 − λ) v(t + 1) + λ target(t + 1),  and at the end the game's result
//! w        ← w + α (target(t) − v(t)) features(leaf t)
//! ```
//!
//! Each weight has its own α, which shrinks as that weight is corrected (AdaGrad), so that rare
//! features still learn when common ones have settled. Every game still shakes the weights a
//! little, so what is kept is their average over the later games.

use super::engine::Choice;
use super::game::{Game, Outcome};
use crate::budget::{Budget, Limit};
use crate::random::Random;

/// How far back a surprise reaches: 0 is one move, and 1 the whole game.
const LAMBDA: f32 = 0.93;
const LEARNING_RATE: f32 = 0.04;
/// Keeps a weight's first steps small.
const FIRST_SQUARED_ERROR: f32 = 4.0;
/// The newest weights count about so many times as much as in a plain average.
const RECENCY: f32 = 4.0;

/// A feature's value, and the index of its weight.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Term {
    pub index: usize,
    pub value: f32,
}

/// What the learner needs of a game.
pub(crate) trait SelfPlay {
    type Game: Game + Clone;

    /// Weights are in points. A lead of so many is 1 inside the tanh.
    const POINTS_A_UNIT: f32;

    fn weight_count(&self) -> usize;

    /// A position to begin a game from. It should seldom be the same twice.
    fn opening(&self, random: &mut Random) -> Self::Game;

    /// For the side to move.
    fn features(&self, game: &Self::Game) -> Vec<Term>;

    /// For a game that is not over. The line ends at the leaf that gave the value.
    fn search(
        &self,
        game: &Self::Game,
        weights: &[f32],
        budget: &Budget,
    ) -> Result<Choice<<Self::Game as Game>::Move>, Limit>;
}

/// The end of a best line, from MAX's side.
struct Leaf {
    /// From −1 for a loss to 1 for a win.
    value: f32,
    /// Empty where the game is over, since no weight has a part in that value.
    features: Vec<Term>,
}

#[derive(Clone)]
pub(crate) struct Learner<S> {
    rules: S,
    weights: Vec<f32>,
    /// What it has learned.
    pub averages: Vec<f32>,
    /// For each weight, the sum of the squares of its corrections.
    squared_errors: Vec<f32>,
    random: Random,
    pub games: u32,
    /// Of all its searches.
    nodes: u64,
}

impl<S: SelfPlay> Learner<S> {
    /// It knows nothing: every weight is zero.
    pub fn new(rules: S, seed: u64) -> Self {
        Self {
            weights: vec![0.0; rules.weight_count()],
            averages: vec![0.0; rules.weight_count()],
            squared_errors: vec![FIRST_SQUARED_ERROR; rules.weight_count()],
            rules,
            random: Random::new(seed),
            games: 0,
            nodes: 0,
        }
    }

    /// Plays itself once, and learns from that. A game that is stopped changes no weight.
    /// The budget's nodes are for all its games together.
    pub fn play_and_learn(&mut self, budget: &Budget) -> Result<(), Limit> {
        let mut budget = budget.clone();
        let held = [&self.weights, &self.averages, &self.squared_errors];
        budget.reserve(held.map(|numbers| size_of_val(&numbers[..])).iter().sum())?;
        let mut game = self.rules.opening(&mut self.random);
        let mut leaves = Vec::new();
        let outcome = loop {
            if let Some(outcome) = game.outcome() {
                break outcome;
            }
            let line = self.best_line(&game, &budget)?;
            leaves.push(self.leaf(&mut game, &line));
            game.play(line[0]);
        };
        let mut target = reward(outcome);
        for leaf in leaves.iter().rev() {
            self.correct(leaf, target);
            target = (1.0 - LAMBDA) * leaf.value + LAMBDA * target;
        }
        self.games += 1;
        self.update_averages();
        Ok(())
    }

    fn best_line(
        &mut self,
        game: &S::Game,
        budget: &Budget,
    ) -> Result<Vec<<S::Game as Game>::Move>, Limit> {
        let left = Budget {
            nodes: budget.nodes.map(|most| most.saturating_sub(self.nodes)),
            ..budget.clone()
        };
        let choice = self.rules.search(game, &self.weights, &left)?;
        self.nodes += choice.nodes;
        if left.nodes.is_some_and(|most| choice.nodes >= most) {
            return Err(Limit::Nodes);
        }
        Ok(choice.line)
    }

    fn update_averages(&mut self) {
        let share = RECENCY / (RECENCY + (self.games - 1) as f32);
        for (average, weight) in self.averages.iter_mut().zip(&self.weights) {
            *average += share * (weight - *average);
        }
    }

    fn leaf(&self, game: &mut S::Game, line: &[<S::Game as Game>::Move]) -> Leaf {
        let Some((&first, rest)) = line.split_first() else {
            return self.judge(game);
        };
        game.play(first);
        let leaf = self.leaf(game, rest);
        game.undo();
        leaf
    }

    fn judge(&self, game: &S::Game) -> Leaf {
        if let Some(outcome) = game.outcome() {
            return Leaf {
                value: reward(outcome),
                features: Vec::new(),
            };
        }
        let mut features = self.rules.features(game);
        for term in &mut features {
            term.value *= game.turn().side().sign() as f32;
        }
        Leaf {
            value: self.value(&features),
            features,
        }
    }

    fn value(&self, features: &[Term]) -> f32 {
        let mut points = 0.0;
        for term in features {
            points += self.weights[term.index] * term.value;
        }
        // libm's tanh is the same on every machine, so a seed repeats a run anywhere.
        libm::tanhf(points / S::POINTS_A_UNIT)
    }

    fn correct(&mut self, leaf: &Leaf, target: f32) {
        let error = target - self.value(&leaf.features);
        for term in &leaf.features {
            let correction = error * term.value;
            self.squared_errors[term.index] += correction * correction;
            let alpha = LEARNING_RATE / self.squared_errors[term.index].sqrt();
            self.weights[term.index] += alpha * correction * S::POINTS_A_UNIT;
        }
    }
}

fn reward(outcome: Outcome) -> f32 {
    outcome.score(0).clamp(-1.0, 1.0) as f32
}
