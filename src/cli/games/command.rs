//! What a board game tells the command line.

use crate::cli::console::{Console, Outcome};
use crate::present::games::GameWording;

pub(crate) trait GameCommand: GameWording {
    /// The verbs that only this game has.
    type Verbs: clap::Subcommand;

    const COMMAND: &'static str;
    const HELP: Help;

    fn run_verb(verb: Self::Verbs, console: &Console) -> Outcome;
}

/// What `--help` says of a game.
pub(crate) struct Help {
    pub about: &'static str,
    /// The ways to give a position.
    pub position: &'static str,
    pub play_example: &'static str,
    pub best_example: &'static str,
    pub count_example: &'static str,
    pub match_example: &'static str,
}
