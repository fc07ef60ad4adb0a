//! `searchlab game play`: a game in the console, a line at a time.

use super::args::named;
use super::console::{Console, Failure};
use super::game::{BoardArgs, PlayerArgs, stopped};
use crate::adversarial::Game;
use crate::budget::Meter;
use crate::export::games::{self, cell_text};
use crate::export::json;
use crate::games::mnk::{Board, Humans, Player, psq};
use crate::notation;
use clap::Args;
use serde_json::json;
use std::path::PathBuf;

#[derive(Args)]
pub(crate) struct PlayArgs {
    #[command(flatten)]
    pub board: BoardArgs,
    #[command(flatten)]
    pub player: PlayerArgs,
    /// Which side you play
    #[arg(long, value_parser = named::<Humans>("side"), default_value_t)]
    pub human: Humans,
    /// Whether rows and columns count from 0 or 1
    #[arg(long, default_value_t = 0, value_parser = clap::value_parser!(u8).range(0..=1))]
    origin: u8,
    /// Save the game to a new .psq file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

impl PlayArgs {
    pub fn play(
        &self,
        board: &mut Board,
        player: Player,
        console: &Console,
    ) -> Result<(), Failure> {
        // After every move, so that a dropped link loses nothing.
        let save = |board: &Board, is_ours| {
            self.save
                .iter()
                .try_for_each(|path| crate::files::save(path, &psq::write(board, None), is_ours))
        };
        save(board, false)?;
        let origin = usize::from(self.origin);
        let say = |text: &str| console.aside(text);
        say(&format!(
            "{}. Type row,column such as {origin},{}, or a cell such as b1; u undoes, q quits.",
            board.variant,
            origin + 1
        ))?;
        say(&games::console_board(board, origin))?;
        while !board.is_over() {
            let mover = board.turn;
            if self.human.play(mover) {
                say(&format!("{mover} to move:"))?;
                let Some(line) = notation::next_line()?
                    .filter(|line| !matches!(&*line.trim().to_lowercase(), "q" | "quit" | "exit"))
                else {
                    return say("The game is left unfinished.");
                };
                if matches!(&*line.trim().to_lowercase(), "u" | "undo") {
                    self.human.take_back(board);
                    save(board, true)?;
                    say(&games::console_board(board, origin))?;
                    continue;
                }
                if let Err(error) = board
                    .read_move(&line, origin)
                    .and_then(|cell| board.try_play(cell))
                {
                    say(&format!("{error}."))?;
                    continue;
                }
            } else {
                let meter = Meter::start(&console.budget());
                player
                    .choose(board, &console.budget())
                    .map_err(stopped(&meter))?
                    .chosen
                    .inspect(|cell| board.play(*cell));
            }
            save(board, true)?;
            let cell = board.history.last().copied().unwrap_or(0);
            match console.common.json {
                true => console.object(json!({"player": mover.to_string(), "move": json::cell(board.variant.grid, cell), "board": board.to_string(), "winner": board.winner.map(|mark| mark.to_string()), "over": board.is_over()}))?,
                false => console.line(&format!("\n{mover} plays {}\n{}", cell_text(board, cell, origin), games::console_board(board, origin)))?,
            }
        }
        say(&board.ending())
    }
}
