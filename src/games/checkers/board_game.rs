//! Checkers as a [`BoardGame`].

use super::engine::{self, EngineKind, Estimate};
use super::game::Checkers;
use super::position::{Move, Position};
use super::protocol::Program;
use super::weights::Evaluation;
use super::{pdn, squares};
use crate::adversarial::{Choice, Evaluator, Refinable, Score, Side};
use crate::budget::{Budget, Limit};
use crate::games::external::External;
use crate::games::{BoardGame, Player};
use crate::notation::{Result, bail};
use crate::random::Random;
use std::path::Path;

/// Tournaments draw the first three moves by lot.
const OPENING_PLIES: usize = 3;

impl std::fmt::Display for Checkers {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.position().fmt(f)
    }
}

impl Refinable for Checkers {
    fn key(&self) -> u64 {
        self.position().key()
    }

    fn promise(&self, chosen: Move) -> i64 {
        chosen.captured.count_ones().into()
    }
}

impl BoardGame for Checkers {
    type EngineKind = EngineKind;
    type Options = Evaluation;
    type Notation = ();

    const MCTS: EngineKind = EngineKind::Mcts;
    const START: &str = "B:W21-32:B1-12";
    const BOARDS: &[&str] = &[Self::START];
    const RECORD_EXTENSION: &str = "pdn";

    fn side_name(side: Side) -> &'static str {
        squares::side_name(side)
    }

    fn read(text: &str, evaluation: &Evaluation) -> Result<Self> {
        let mut games = pdn::read(text, evaluation);
        let count = games.len();
        if count > 1 {
            bail!(
                "that is a collection of {count} games; 'checkers play FILE --game N' picks one",
                count
            );
        }
        games.remove(0)
    }

    fn read_collection(text: &str, evaluation: &Evaluation) -> Vec<Result<Self>> {
        pdn::read(text, evaluation)
    }

    fn options(&self) -> Evaluation {
        self.evaluation.clone()
    }

    fn is_set_up(&self) -> bool {
        *self.first_position() != Position::START
    }

    fn played(&self) -> &[Move] {
        &self.moves
    }

    fn record(&self, players: Option<[&str; 2]>) -> String {
        pdn::write(self, players)
    }

    fn read_move(&self, text: &str, (): &()) -> Result<Move> {
        self.position().read_move(text)
    }

    fn move_name(&self, chosen: Move) -> String {
        chosen.to_string()
    }

    fn check_move(&self, chosen: Move) -> Result<()> {
        if self.position().legal_moves().contains(&chosen) {
            return Ok(());
        }
        Err(self.position().refusal(chosen.from, chosen.to))
    }

    fn think(
        &self,
        player: &Player<EngineKind>,
        budget: &Budget,
    ) -> std::result::Result<Choice<Move>, Limit> {
        engine::choose(self, player, budget)
    }

    fn estimate(&self) -> Score {
        Estimate.evaluate(self)
    }

    /// A game that has begun is its own opening.
    fn play_opening(&mut self, random: &mut Random) {
        if !self.has_begun() {
            self.play_at_random(OPENING_PLIES, random);
        }
    }

    fn external_player(&self, program: &Path) -> Result<Box<dyn External<Self>>> {
        Ok(Box::new(Program::new(program)))
    }
}
