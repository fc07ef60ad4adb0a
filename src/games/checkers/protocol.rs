//! Talking to another program: each line is a FEN and the moves since, and each reply a move.

use super::game::Checkers;
use super::position::Move;
use crate::budget::Budget;
use crate::games::external::{External, Fault, Process};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// The reply of a side that has no move.
pub(crate) const NO_MOVE: &str = "none";
/// A line that ends a program. One that does not know it is ended all the same.
pub(crate) const QUIT: &str = "quit";
/// The protocol does not tell a program its time, so it is only kept from hanging.
const GRACE: Duration = Duration::from_secs(30);

pub(super) struct Program {
    path: PathBuf,
    process: Option<Process>,
}

impl Program {
    pub fn new(path: &Path) -> Self {
        Self {
            path: path.to_owned(),
            process: None,
        }
    }
}

impl External<Checkers> for Program {
    fn ask(&mut self, game: &Checkers, budget: &Budget) -> Result<Move, Fault> {
        let process = match &mut self.process {
            Some(process) => process,
            unstarted => unstarted.insert(Process::start(&self.path, QUIT)?),
        };
        let mut line = game.first_position().to_string();
        for chosen in &game.moves {
            line += &format!(" {chosen}");
        }
        process.send(&line)?;
        let time = budget.time.unwrap_or_default().saturating_add(GRACE);
        let reply = process.reply(|line| !line.is_empty(), time, budget)?;
        if reply == NO_MOVE {
            return Err(Fault::NoMove);
        }
        if !reply.starts_with(|symbol: char| symbol.is_ascii_digit()) {
            return Err(Fault::NotAMove { reply });
        }
        let chosen = game.position().read_move(&reply);
        chosen.map_err(Fault::IllegalMove)
    }
}
