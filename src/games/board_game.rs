//! What the console, the arena and the game screen need to know of a game.

use super::external::External;
use super::player::Player;
use crate::adversarial::{Choice, Engine, Game, Refinable, Score, Side};
use crate::budget::{Budget, Limit};
use crate::notation::{Named, Result, bail};
use crate::random::Random;
use std::fmt::Display;
use std::path::Path;

/// A game that people play. `Display` writes the position, as [`Self::read`] reads it.
pub(crate) trait BoardGame:
    Game<Move: Send + Sync> + Refinable + Display + Send + Sync + 'static
{
    /// The names of its engines. The default is the strongest.
    type EngineKind: Named + Default;
    /// The rules that a position's text leaves open, such as how many in a row win.
    type Options: Clone + Default + PartialEq;
    /// How a person writes moves, where there are several ways.
    type Notation: Default;

    /// The engine `mcts`, for which [`Self::think`] calls [`Player::monte_carlo`].
    const MCTS: Self::EngineKind;
    /// What [`Self::read`] takes for the usual start.
    const START: &'static str;
    /// The same for a match between engines.
    const MATCH_START: &'static str = Self::START;
    /// The other boards that a menu offers.
    const BOARDS: &'static [&'static str] = &[];
    /// The ending of a record's file name.
    const RECORD_EXTENSION: &'static str;

    /// A side as sentences name it, and in English as JSON does. MAX moves first.
    fn side_name(side: Side) -> &'static str;

    /// Reads a board's name, a position or a record.
    fn read(text: &str, options: &Self::Options) -> Result<Self>;

    /// Reads each record of a text that may hold several. A fault spoils only its own record.
    fn read_collection(text: &str, options: &Self::Options) -> Vec<Result<Self>> {
        vec![Self::read(text, options)]
    }

    /// The options in force.
    fn options(&self) -> Self::Options;

    /// What [`Self::read`] takes for a new game on the same board.
    fn board_name(&self) -> String {
        Self::START.to_owned()
    }

    /// Reads the board that a player changes to, keeping the options that still make sense there.
    fn read_next_board(&self, text: &str) -> Result<Self> {
        Self::read(text, &self.options())
    }

    /// The position as a file of its own.
    fn plain_form(&self) -> String {
        self.to_string()
    }

    /// The moves since the position was set up.
    fn played(&self) -> &[Self::Move];

    /// The game as a file, with the names of MAX's and MIN's players if it has them.
    fn record(&self, players: Option<[&str; 2]>) -> String;

    fn read_move(&self, text: &str, notation: &Self::Notation) -> Result<Self::Move>;

    /// How moves are written for people, unless they choose. It may depend on their language.
    fn usual_notation() -> Self::Notation {
        Self::Notation::default()
    }

    /// The short name of a move that can be played now.
    fn move_name(&self, chosen: Self::Move) -> String;

    /// Says why a move cannot be played in a game that is not over.
    fn check_move(&self, chosen: Self::Move) -> Result<()>;

    /// The move of one of its engines or levels, in a game that is not over.
    fn think(
        &self,
        player: &Player<Self::EngineKind>,
        budget: &Budget,
    ) -> std::result::Result<Choice<Self::Move>, Limit>;

    /// What its textbook engines take the position to be worth to MAX, at their depth limit.
    fn estimate(&self) -> Score;

    /// Plays a few random moves, so that the games of a match differ.
    fn play_opening(&mut self, random: &mut Random);

    /// A key that the position shares with its turned and mirrored images.
    fn symmetric_key(&self) -> u64 {
        self.key()
    }

    /// Another program as a player of this game. It is not started until it has to move.
    fn external_player(&self, _program: &Path) -> Result<Box<dyn External<Self>>> {
        bail!("no other program can play this game; choose a built-in engine")
    }

    fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    fn side_to_move(&self) -> Side {
        self.turn().side()
    }

    /// Plays a move that a person or another program chose.
    fn try_play(&mut self, chosen: Self::Move) -> Result<()> {
        if self.is_over() {
            bail!("the game is over");
        }
        self.check_move(chosen)?;
        self.play(chosen);
        Ok(())
    }

    /// A new game on the same board, by the same rules.
    fn new_game(&self) -> Self {
        let start = Self::read(&self.board_name(), &self.options());
        start.expect("a game reads its own board and options")
    }

    fn differs_from_new_game(&self) -> bool {
        !self.played().is_empty() || self.key() != self.new_game().key()
    }

    /// Whether moves were played, or a position was set up.
    fn has_begun(&self) -> bool {
        self.differs_from_new_game()
    }

    /// Whether the game began from a position of its own, as a problem does.
    fn is_set_up(&self) -> bool {
        self.at_start().has_begun()
    }

    /// The position before any of its moves.
    fn at_start(&self) -> Self {
        let mut start = self.clone();
        for _ in self.played() {
            start.undo();
        }
        start
    }
}

impl<G: BoardGame> Engine<G> for Player<G::EngineKind> {
    fn choose(&mut self, game: &G, budget: &Budget) -> std::result::Result<Choice<G::Move>, Limit> {
        match Choice::if_over(game) {
            Some(finished) => Ok(finished),
            None => game.think(self, budget),
        }
    }
}
