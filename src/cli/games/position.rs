//! The position that a verb works on, and an engine's answer about it.

use super::command::GameCommand;
use crate::adversarial::Choice;
use crate::budget::{Limit, Reached};
use crate::cli::Flags;
use crate::cli::console::{Console, Exit, Failure, Outcome};
use crate::games::Player;
use crate::notation::{self, Error, Result, bail, excerpt, normalize};
use crate::present::games::choice;
use crate::present::{Block, Document};
use crate::random::Random;
use crate::session::Opening;
use crate::session::games::{GameInProgress, Humans, Players};
use serde_json::{Value, json};
use std::num::NonZeroUsize;

#[derive(clap::Args)]
pub(crate) struct PositionArgs<G: GameCommand> {
    #[arg(default_value = G::START, help = G::HELP.position)]
    board: String,
    #[command(flatten)]
    options: Flags<G::Options>,
    /// Play these moves first, with spaces between them
    #[arg(long, value_name = "MOVES", allow_hyphen_values = true)]
    moves: Option<String>,
    /// Take a record's position after this many moves
    #[arg(long, value_name = "N")]
    ply: Option<usize>,
    /// Take one record of a collection, counting from 1
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
    /// Print the problem as it was read, in the plain form, and stop
    #[arg(long)]
    pub show: bool,
}

/// Which position a record stands for, unless `--ply` says.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Reading {
    LastPosition,
    /// Its set-up position if it has one, since its moves are then the solution.
    Problem,
}

/// A position that is asked about, and how the user came to it.
pub(crate) struct Asked<G> {
    pub position: G,
    /// Its place in a collection, from 1.
    number: Option<usize>,
    /// The moves of `--moves`.
    played: Option<Vec<Value>>,
}

impl<G> Asked<G> {
    /// Prints an answer about the position.
    pub fn answer(
        &self,
        console: &Console,
        mut object: Value,
        document: impl FnOnce() -> Document,
    ) -> std::result::Result<(), Failure> {
        if let Some(number) = self.number {
            object["game"] = number.into();
        }
        if let Some(played) = &self.played {
            object["played"] = played.clone().into();
        }
        console.answer(&object, || {
            let mut document = document();
            if let Some(number) = self.number {
                document.insert(0, Block::Heading(tr!("Game {number}", number)));
            }
            document
        })
    }
}

impl<G: GameCommand> PositionArgs<G> {
    /// For a verb that takes only one position.
    pub fn read(&self, console: &Console) -> Result<G> {
        let records = self.records(console)?;
        Ok(self.only(records, Reading::LastPosition)?.position)
    }

    /// Calls `answer` for each record, or with `--tui` for the only one. A bad record of a
    /// collection is reported, and the rest are still answered.
    pub fn answer_each(
        &self,
        reading: Reading,
        console: &Console,
        mut answer: impl FnMut(&Asked<G>) -> Outcome,
    ) -> Outcome {
        let records = self.records(console)?;
        if self.show {
            let position = self.only(records, reading)?.position;
            return console.show_problem(&position.plain_form());
        }
        if records.len() <= 1 || self.game.is_some() || console.common.tui {
            return answer(&self.only(records, reading)?);
        }
        let mut exit = Exit::Answered;
        for (number, record) in (1..).zip(records) {
            if console.is_interrupted() {
                break;
            }
            let outcome = match record.and_then(|game| self.asked(game, Some(number), reading)) {
                Ok(asked) => answer(&asked),
                Err(error) => Err(error.into()),
            };
            exit = exit.max(match outcome {
                Err(Failure::Input(error)) => refuse_record(number, &error, console)?,
                outcome => outcome?,
            });
        }
        Ok(exit)
    }

    fn records(&self, console: &Console) -> Result<Vec<Result<G>>> {
        let mut options = G::Options::default();
        self.options.apply(&mut options)?;
        notation::parse(&self.board, |text| {
            console.tell(G::account_of(text, &options));
            let records = G::read_collection(text, &options);
            match records.as_slice() {
                [Err(error)] => Err(error.clone()),
                _ => Ok(records),
            }
        })
    }

    fn only(&self, records: Vec<Result<G>>, reading: Reading) -> Result<Asked<G>> {
        let count = records.len();
        if count > 1 && self.game.is_none() {
            bail!(
                "the collection has {count} games; pick one with --game N",
                count
            );
        }
        let number = self.game.map_or(1, NonZeroUsize::get);
        let Some(record) = records.into_iter().nth(number - 1) else {
            bail!(
                "there is no game {number}; the last is game {count}",
                number,
                count
            );
        };
        self.asked(record?, self.game.map(NonZeroUsize::get), reading)
    }

    fn asked(&self, record: G, number: Option<usize>, reading: Reading) -> Result<Asked<G>> {
        let mut position = match self.ply {
            Some(ply) => after_ply(record, ply)?,
            None if reading == Reading::Problem && record.is_set_up() => record.at_start(),
            None => record,
        };
        let played = match &self.moves {
            Some(moves) => Some(play_moves(&mut position, moves)?),
            None => None,
        };
        Ok(Asked {
            position,
            number,
            played,
        })
    }
}

fn after_ply<G: GameCommand>(mut record: G, ply: usize) -> Result<G> {
    let last = record.played().len();
    if ply > last {
        bail!(
            "there is no ply {ply}; the record ends at ply {last}",
            ply,
            last
        );
    }
    for _ in ply..last {
        record.undo();
    }
    Ok(record)
}

fn play_moves<G: GameCommand>(position: &mut G, moves: &str) -> Result<Vec<Value>> {
    let is_move_number = |word: &str| {
        let digits = word.trim_end_matches('.');
        digits != word && digits.chars().all(|c| c.is_ascii_digit())
    };
    let mut played = Vec::new();
    for word in normalize(moves).split_whitespace() {
        if !is_move_number(word) {
            let place = tr!("move {} of --moves ('{}')", played.len() + 1, excerpt(word));
            played.push(play_move(position, word).map_err(|error| error.at(place))?);
        }
    }
    Ok(played)
}

fn play_move<G: GameCommand>(position: &mut G, word: &str) -> Result<Value> {
    let chosen = position.read_move(word, &G::Notation::default())?;
    position.try_play(chosen)?;
    position.undo();
    let written = position.played_json(chosen);
    position.play(chosen);
    Ok(written)
}

fn refuse_record(number: usize, error: &Error, console: &Console) -> Outcome {
    if console.common.json {
        let message = error.to_string();
        console.object(json!({"status": "error", "game": number, "message": message}))?;
    } else {
        console.note(&tr!("game {number}: {error}", number, error));
    }
    Ok(Exit::BadInput)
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
    asked: &Asked<G>,
    console: &Console,
    choose: impl FnOnce() -> std::result::Result<Choice<G::Move>, Limit>,
) -> Outcome {
    let position = &asked.position;
    let started = std::time::Instant::now();
    let found = choose().map_err(unanswered)?;
    let seconds = started.elapsed().as_secs_f64();
    let object = choice::json(position, &found, seconds);
    asked.answer(console, object, || {
        choice::document(position, &found, seconds)
    })?;
    Ok(Exit::Answered)
}
