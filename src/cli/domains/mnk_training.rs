//! `searchlab game train`: learning the gomoku engine's weights.

use crate::budget::{Meter, Reached};
use crate::cli::console::{Console, Exit, Failure, Outcome};
use crate::files::{self, IfExists};
use crate::games::mnk::training::{Trainer, USUAL_GAMES};
use crate::notation::bail;
use crate::present::domains::mnk_training::Trained;
use std::path::PathBuf;

#[derive(clap::Args)]
pub(crate) struct TrainArgs {
    /// The games that it plays against itself; Ctrl-C or --time-limit stops it sooner
    #[arg(long, value_name = "N", default_value_t = USUAL_GAMES)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Write the weights to this file
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

impl TrainArgs {
    pub fn run(self, console: &Console) -> Outcome {
        if console.common.tui {
            bail!("this training has no screen; use 'checkers train --tui' to watch one");
        }
        let seed = console.seed();
        let mut trainer = Trainer::new(seed);
        let if_exists = IfExists::by_flag(self.force);
        files::check_can_save(&self.out, if_exists)?;
        let mut meter = Meter::start(&console.thinking_budget());
        let total = self.games as usize;
        if let Err(limit) = trainer.train(total, &mut meter) {
            let done = trainer.games;
            if done == 0 {
                return Err(Failure::Stopped(limit, Reached::Items { done, total }));
            }
            console.note(&tr!("stopped after {done} of {total} games", done, total));
        }
        let games = trainer.games;
        let command = format!("searchlab game train --games {games} --seed {seed}");
        files::save(&self.out, &trainer.weights().write(&command), if_exists)?;
        let trained = Trained {
            games,
            positions: trainer.positions,
            seed,
            seconds: meter.seconds(),
            file: &self.out,
        };
        console.answer(&trained.json(), || trained.document())?;
        Ok(Exit::Answered)
    }
}
