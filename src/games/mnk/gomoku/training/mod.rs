//! Learning the evaluation and the policy from nothing but the rules.
//!
//! A short search knows more than the weights that it searches by. So the engine plays itself, and
//! the weights are fitted to what its searches found: the network to their scores, and the policy
//! to their moves. Better weights make better searches, and the round begins again.

mod adam;
mod examples;
mod fitting;
mod self_play;

use super::knowledge::Knowledge;
use super::weights::Weights;
use crate::budget::{Activity, Limit, Meter, Progress};
use crate::random::Random;
use examples::Example;
use fitting::Fitter;
use std::collections::VecDeque;

pub(crate) const USUAL_GAMES: u32 = 6000;
/// Early weights improve quickly, so rounds start short and grow with the games played.
const MIN_ROUND: usize = 10;
const GAMES_PLAYED_PER_ROUND_GAME: usize = 10;
/// Weaker searches made the older examples, so one is forgotten for every few that are added.
const ADDED_PER_FORGOTTEN: usize = 3;
/// After a round, this many examples are drawn for each new one.
const DRAWS_PER_EXAMPLE: usize = 12;
/// More than an example takes on average.
const BYTES_AN_EXAMPLE: usize = 2000;

pub(crate) struct Trainer {
    fitter: Fitter,
    examples: VecDeque<Example>,
    random: Random,
    nodes: u64,
    /// The games, and the positions from them, that the weights have learned from.
    pub games: usize,
    pub positions: usize,
}

impl Trainer {
    pub fn new(seed: u64) -> Self {
        let mut random = Random::new(seed);
        Self {
            fitter: Fitter::new(&mut random),
            examples: VecDeque::new(),
            random,
            nodes: 0,
            games: 0,
            positions: 0,
        }
    }

    pub fn weights(&self) -> &Weights {
        &self.fitter.weights
    }

    /// Learns from `games` games. If it is stopped, the weights so far are kept.
    pub fn train(&mut self, games: usize, meter: &mut Meter) -> Result<(), Limit> {
        while self.games < games {
            let round = (self.games / GAMES_PLAYED_PER_ROUND_GAME).max(MIN_ROUND);
            let end = (self.games + round).min(games);
            let added = self.play_round(end, games, meter)?;
            self.examples.drain(..added / ADDED_PER_FORGOTTEN);
            let draws = DRAWS_PER_EXAMPLE * added;
            let check = || report(meter, end, games);
            self.fitter
                .fit(&self.examples, draws, &mut self.random, check)?;
            self.games = end;
            self.positions += added;
        }
        Ok(())
    }

    /// Plays up to game number `end`, and gives the number of new examples.
    fn play_round(&mut self, end: usize, total: usize, meter: &mut Meter) -> Result<usize, Limit> {
        let knowledge = Knowledge::new(self.weights());
        let before = self.examples.len();
        for done in self.games..end {
            let bytes = self.examples.len() * BYTES_AN_EXAMPLE;
            let activity = Activity::Batch { done, total };
            let progress = || Progress::share(done as f64 / total as f64, activity);
            meter.check(self.nodes, bytes, progress)?;
            let (examples, nodes) = self_play::game(&knowledge, &mut self.random)?;
            self.nodes += nodes;
            self.examples.extend(examples);
        }
        Ok(self.examples.len() - before)
    }
}

fn report(meter: &mut Meter, done: usize, total: usize) -> Result<(), Limit> {
    meter.advance(done, total, Activity::Batch { done, total })
}
