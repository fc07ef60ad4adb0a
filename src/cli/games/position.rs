//! The position that a verb works on, and an engine's answer about it.

use super::command::GameCommand;
use crate::adversarial::Choice;
use crate::budget::{Limit, Reached};
use crate::cli::Flags;
use crate::cli::console::{Console, Exit, Failure, Outcome};
use crate::games::Player;
use crate::notation::{self, Result};
use crate::present::games::choice;
use crate::random::Random;
use crate::session::Opening;
use crate::session::games::{GameInProgress, Humans, Players};

#[derive(clap::Args)]
pub(crate) struct PositionArgs<G: GameCommand> {
    #[arg(default_value = G::START, help = G::HELP.position)]
    board: String,
    #[command(flatten)]
    options: Flags<G::Options>,
}

impl<G: GameCommand> PositionArgs<G> {
    pub fn read(&self) -> Result<G> {
        read_position(&self.board, &self.options)
    }
}

/// `argument` is the position's text, or the name of a file that holds it.
pub(crate) fn read_position<G: GameCommand>(
    argument: &str,
    flags: &Flags<G::Options>,
) -> Result<G> {
    let mut options = G::Options::default();
    flags.apply(&mut options)?;
    notation::parse(argument, |text| G::read(text, &options))
}

/// The players before any flag of their own is read.
pub(crate) fn usual_players<G: GameCommand>(console: &Console) -> Players<G> {
    let computer = Player {
        seed: console.common.seed.unwrap_or_else(Random::fresh_seed),
        ..Player::default()
    };
    Players {
        computer,
        thinking_time: console.common.time_limit,
        ..Players::default()
    }
}

/// Opens a position on its screen, where no engine plays into it.
pub(crate) fn open_for_study<G: GameCommand>(
    position: &G,
    mut players: Players<G>,
    console: &Console,
) -> Outcome {
    players.humans = Humans::Both;
    console.open(Some(Opening::new(GameInProgress::new(position, players))))
}

/// For a search that has no answer to give if a limit stops it.
pub(crate) fn unanswered(limit: Limit) -> Failure {
    Failure::Stopped(limit, Reached::Searching)
}

/// Prints the move that `choose` finds.
pub(crate) fn answer_with_move<G: GameCommand>(
    position: &G,
    console: &Console,
    choose: impl FnOnce() -> std::result::Result<Choice<G::Move>, Limit>,
) -> Outcome {
    let started = std::time::Instant::now();
    let found = choose().map_err(unanswered)?;
    let seconds = started.elapsed().as_secs_f64();
    let object = choice::json(position, &found, seconds);
    console.answer(&object, || choice::document(position, &found, seconds))?;
    Ok(Exit::Answered)
}
