//! `play`: a game in the console, a line at a time.

use super::command::GameCommand;
use super::position::{PositionArgs, unanswered, usual_players};
use crate::budget::Budget;
use crate::cli::Flags;
use crate::cli::console::{Console, Exit, Failure, Outcome};
use crate::files;
use crate::notation;
use crate::present::games::play::{PlayedMove, ending};
use crate::session::Opening;
use crate::session::games::{GameInProgress, Players};
use std::path::PathBuf;

#[derive(clap::Args)]
pub(super) struct PlayArgs<G: GameCommand> {
    #[command(flatten)]
    position: PositionArgs<G>,
    #[command(flatten)]
    players: Flags<Players<G>>,
    #[command(flatten)]
    notation: Flags<G::Notation>,
    #[arg(long, value_name = "FILE")]
    #[arg(help = format!("Save the game to a new .{} file", G::RECORD_EXTENSION))]
    save: Option<PathBuf>,
}

impl<G: GameCommand> PlayArgs<G> {
    pub fn run(self, console: &Console) -> Outcome {
        let mut players = usual_players(console);
        self.players.apply(&mut players)?;
        let mut notation = G::usual_notation();
        self.notation.apply(&mut notation)?;
        let position = self.position.read(console)?;
        if self.position.show {
            return console.show_problem(&position.plain_form());
        }
        let game = GameInProgress::new(&position, players);
        if console.common.tui {
            return console.open(Some(Opening::new(game)));
        }
        // Only this first time must the file be new.
        if let Some(path) = &self.save {
            files::save(path, &game.position().record(None), files::IfExists::Refuse)?;
        }
        let mut dialogue = Dialogue {
            game,
            notation,
            record: self.save,
            budget: console.thinking_budget(),
            console,
        };
        dialogue.run()?;
        Ok(Exit::Answered)
    }
}

/// What a person asks for.
enum Request {
    Move(String),
    Undo,
    Quit,
}

struct Dialogue<'a, G: GameCommand> {
    game: GameInProgress<G>,
    notation: G::Notation,
    record: Option<PathBuf>,
    /// For each of the computer's moves.
    budget: Budget,
    console: &'a Console,
}

impl<G: GameCommand> Dialogue<'_, G> {
    fn run(&mut self) -> Result<(), Failure> {
        let instructions = self.game.position().instructions(&self.notation);
        self.console.aside(&instructions)?;
        self.show_position()?;
        while !self.game.position().is_over() {
            if self.console.is_interrupted() {
                return Ok(());
            }
            if self.game.is_computers_turn() {
                self.play_computers_move()?;
                continue;
            }
            match self.ask()? {
                Request::Move(text) => self.play_typed_move(&text)?,
                Request::Undo => self.take_back()?,
                Request::Quit => {
                    return self.console.aside(phrase!("The game is left unfinished."));
                }
            }
        }
        self.console.aside(&ending(self.game.position()))
    }

    fn ask(&self) -> Result<Request, Failure> {
        let side = G::side_name(self.game.position().side_to_move());
        self.console.aside(&tr!("{side} to move:", side))?;
        let Some(line) = notation::next_line()? else {
            return Ok(Request::Quit);
        };
        Ok(match line.trim().to_lowercase().as_str() {
            "q" | "quit" | "exit" => Request::Quit,
            "u" | "undo" => Request::Undo,
            _ => Request::Move(line),
        })
    }

    fn play_computers_move(&mut self) -> Result<(), Failure> {
        let choice = self
            .game
            .computers_choice(&self.budget)
            .map_err(unanswered)?;
        let chosen = choice.chosen.expect("a game that is not over has a move");
        let before = self.game.position().clone();
        self.game.play(chosen);
        self.report(&before, chosen)
    }

    /// After a bad move it says why, and the game goes on.
    fn play_typed_move(&mut self, text: &str) -> Result<(), Failure> {
        let before = self.game.position().clone();
        match self.try_typed_move(text) {
            Ok(chosen) => self.report(&before, chosen),
            Err(error) => self.console.aside(&tr!("{error}.", error)),
        }
    }

    fn try_typed_move(&mut self, text: &str) -> notation::Result<G::Move> {
        let chosen = self.game.position().read_move(text, &self.notation)?;
        self.game.try_play(chosen)?;
        Ok(chosen)
    }

    fn take_back(&mut self) -> Result<(), Failure> {
        self.game.take_back();
        self.save()?;
        self.show_position()
    }

    fn report(&self, before: &G, chosen: G::Move) -> Result<(), Failure> {
        self.save()?;
        let played = PlayedMove {
            before,
            chosen,
            after: self.game.position(),
        };
        if self.console.common.json {
            self.console.object(played.json())
        } else {
            self.console.line(&played.text(&self.notation))
        }
    }

    fn show_position(&self) -> Result<(), Failure> {
        let diagram = self.game.position().diagram(&self.notation);
        self.console.aside(&diagram)
    }

    /// After every move, so that a dropped link loses nothing.
    fn save(&self) -> Result<(), Failure> {
        if let Some(path) = &self.record {
            files::save(
                path,
                &self.game.position().record(None),
                files::IfExists::Replace,
            )?;
        }
        Ok(())
    }
}
