//! Xiangqi as a [`BoardGame`].

use super::classics::Classic;
use super::engine::{self, EngineKind};
use super::game::Xiangqi;
use super::position::Move;
use super::write_move::Notation;
use super::{evaluation, fen, pgn, piece};
use crate::adversarial::{Choice, Game, Score, Side};
use crate::budget::{Budget, Limit};
use crate::games::{BoardGame, Player};
use crate::notation::{Named, Result, bail, normalize, unknown};
use crate::random::Random;

/// The random plies that open each game of a match.
const OPENING_PLIES: usize = 4;

impl BoardGame for Xiangqi {
    type EngineKind = EngineKind;
    type Options = ();
    type Notation = Notation;

    const MCTS: EngineKind = EngineKind::Mcts;
    const START: &str = "start";
    const BOARDS: &[&str] = &[Self::START];
    const RECORD_EXTENSION: &str = "pgn";

    fn side_name(side: Side) -> &'static str {
        piece::side_name(side)
    }

    fn read(text: &str, options: &()) -> Result<Self> {
        let mut games = Self::read_collection(text, options);
        if games.len() > 1 {
            let count = games.len();
            bail!(
                "that is a collection of {count} games; open one with 'xiangqi play FILE --game N --tui'",
                count
            );
        }
        games.remove(0)
    }

    fn read_collection(text: &str, (): &()) -> Vec<Result<Self>> {
        let name = normalize(text).trim().to_lowercase();
        let is_name = !name.is_empty() && name.chars().all(|c| c.is_ascii_lowercase() || c == '-');
        if is_name {
            vec![named(&name)]
        } else {
            pgn::read(text)
        }
    }

    fn options(&self) {}

    /// A game that was set up begins again from its own position.
    fn board_name(&self) -> String {
        let start = self.at_start().to_string();
        match Classic::with_fen(&start) {
            Some(classic) => classic.name().to_owned(),
            None if start == fen::OPENING => Self::START.to_owned(),
            None => start,
        }
    }

    fn is_set_up(&self) -> bool {
        self.board_name() != Self::START
    }

    fn has_begun(&self) -> bool {
        !self.played().is_empty() || self.is_set_up()
    }

    fn played(&self) -> &[Move] {
        self.moves_played()
    }

    fn record(&self, players: Option<[&str; 2]>) -> String {
        pgn::write(self, players)
    }

    fn read_move(&self, text: &str, _: &Notation) -> Result<Move> {
        self.position().read_move(text)
    }

    fn usual_notation() -> Notation {
        Notation::usual()
    }

    fn move_name(&self, chosen: Move) -> String {
        self.position().move_name(chosen)
    }

    fn check_move(&self, chosen: Move) -> Result<()> {
        self.position().check_move(chosen)
    }

    fn think(
        &self,
        player: &Player<EngineKind>,
        budget: &Budget,
    ) -> std::result::Result<Choice<Move>, Limit> {
        engine::choose(self, player, budget)
    }

    fn estimate(&self) -> Score {
        evaluation::estimate(self.position()).into()
    }

    /// Quiet moves only. A position that was set up is its own opening.
    fn play_opening(&mut self, random: &mut Random) {
        if self.has_begun() {
            return;
        }
        for _ in 0..OPENING_PLIES {
            let mut moves = self.legal_moves();
            moves.retain(|chosen| self.position().at(chosen.to).is_none());
            if let Some(&chosen) = random.pick(&moves) {
                self.play(chosen);
            }
        }
    }

    fn symmetric_key(&self) -> u64 {
        self.position().key().min(self.position().mirrored().key())
    }
}

fn named(name: &str) -> Result<Xiangqi> {
    if name == Xiangqi::START {
        return pgn::from_fen(fen::OPENING);
    }
    match Classic::ALL.iter().find(|classic| classic.name() == name) {
        Some(classic) => Ok(classic.game()),
        None => {
            let names = Classic::names().into_iter().chain([Xiangqi::START]);
            Err(unknown(phrase!("in a game" => "position"), name, names))
        }
    }
}
