//! Two engines against each other, in any board game.

use super::board_game::BoardGame;
use super::external::{External, Fault};
use super::player::{Level, Player};
use crate::adversarial::{Engine, Outcome, Side, Value};
use crate::budget::Budget;
use crate::notation::{self, Named, bail, unknown};
use crate::random::Random;
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;

/// The standard deviations within which 95% of a normal distribution lies.
const DEVIATIONS_95: f64 = 1.96;

/// One of the two in a match. `K` names the game's engines.
pub(crate) enum Entrant<K> {
    BuiltIn(Player<K>),
    Program(PathBuf),
}

impl<K: Named + Default> Entrant<K> {
    /// An engine or a level, with an optional `:DEPTH`, or the path of a program.
    pub fn parse(text: &str) -> notation::Result<Self> {
        let (name, depth) = text.split_once(':').unwrap_or((text, ""));
        let mut player = Player::<K>::default();
        if let Ok(engine) = K::from_name("engine", name) {
            player.engine = engine;
        } else if let Ok(level) = Level::from_name("level", name) {
            player.level = level;
        } else {
            return Self::program(text);
        }
        if !depth.is_empty() {
            let Ok(depth) = depth.parse() else {
                bail!("'{depth}' is not a depth; write alphabeta:3", depth);
            };
            player.depth_limit = Some(depth);
        }
        Ok(Self::BuiltIn(player))
    }

    fn program(text: &str) -> notation::Result<Self> {
        if let Some(path) = find_program(text) {
            return Ok(Self::Program(path));
        }
        if text.contains('/') {
            bail!("there is no program at '{text}'", text);
        }
        let known = [K::names(), Level::names()].concat();
        Err(unknown(phrase!("engine"), text, known))
    }

    pub fn name(&self) -> String {
        match self {
            Self::BuiltIn(player) => match player.depth_limit {
                Some(depth) => format!("{}:{depth}", player.name()),
                None => player.name().to_owned(),
            },
            Self::Program(path) => {
                let name = path.file_name().unwrap_or_default();
                name.to_string_lossy().into_owned()
            }
        }
    }
}

/// A file at that path, or else of that name on the `PATH`.
fn find_program(name: &str) -> Option<PathBuf> {
    if Path::new(name).exists() {
        return std::path::absolute(name).ok();
    }
    let folders = std::env::var_os("PATH")?;
    let mut candidates = std::env::split_paths(&folders).map(|folder| folder.join(name));
    candidates.find(|path| path.is_file())
}

/// An entrant during one game.
enum Seat<G: BoardGame> {
    BuiltIn(Player<G::EngineKind>),
    Program(Box<dyn External<G>>),
}

impl<G: BoardGame> Seat<G> {
    fn make_move(&mut self, game: &mut G, budget: &Budget) -> Result<(), Fault> {
        let chosen = match self {
            Self::BuiltIn(player) => {
                let choice = player.choose(game, budget).map_err(Fault::Stopped)?;
                choice.chosen.ok_or(Fault::NoMove)?
            }
            Self::Program(program) => program.ask(game, budget)?,
        };
        game.try_play(chosen).map_err(Fault::IllegalMove)
    }
}

/// Games come in pairs that share an opening, with the sides swapped.
pub(crate) struct Match<G: BoardGame> {
    pub first: Entrant<G::EngineKind>,
    pub second: Entrant<G::EngineKind>,
    pub start: G,
    pub seed: u64,
    /// For each move.
    pub budget: Budget,
}

pub(crate) struct Played<G> {
    pub game: G,
    /// For the first entrant.
    pub result: Value,
    pub forfeit: Option<Forfeit>,
}

pub(crate) struct Forfeit {
    /// The game, counting from 0.
    pub round: u64,
    pub loser: String,
    pub fault: Fault,
}

impl<G: BoardGame> Match<G> {
    /// Refuses an entrant that cannot play this game.
    pub fn check(&self) -> notation::Result<()> {
        self.seat(0, Side::Max)?;
        self.seat(0, Side::Min)?;
        Ok(())
    }

    /// A start that has moves in it already is every game's opening.
    pub fn varies_openings(&self) -> bool {
        self.opening(0).played().len() > self.start.played().len()
    }

    fn side_of_first(round: u64) -> Side {
        if round.is_multiple_of(2) {
            Side::Max
        } else {
            Side::Min
        }
    }

    /// Who has `side` in a round.
    pub fn entrant(&self, round: u64, side: Side) -> &Entrant<G::EngineKind> {
        if side == Self::side_of_first(round) {
            &self.first
        } else {
            &self.second
        }
    }

    fn seat(&self, round: u64, side: Side) -> notation::Result<Seat<G>> {
        Ok(match self.entrant(round, side) {
            Entrant::BuiltIn(player) => Seat::BuiltIn(Player {
                seed: self.seed.wrapping_add(round),
                ..*player
            }),
            Entrant::Program(path) => Seat::Program(self.start.external_player(path)?),
        })
    }

    fn opening(&self, round: u64) -> G {
        let pair = round / 2;
        let mut game = self.start.clone();
        game.play_opening(&mut Random::new(self.seed.wrapping_add(pair << 32)));
        game
    }

    /// Plays one game, counting from 0. It gives `None` if the user stops it.
    pub fn play(&self, round: u64) -> notation::Result<Option<Played<G>>> {
        let mut max = self.seat(round, Side::Max)?;
        let mut min = self.seat(round, Side::Min)?;
        let mut game = self.opening(round);
        loop {
            if let Some(outcome) = game.outcome() {
                return Ok(Some(Played {
                    result: Value::of(outcome, Self::side_of_first(round)),
                    game,
                    forfeit: None,
                }));
            }
            let seat = match game.side_to_move() {
                Side::Max => &mut max,
                Side::Min => &mut min,
            };
            let moved = seat.make_move(&mut game, &self.budget);
            if self.budget.cancel.load(Ordering::Relaxed) {
                return Ok(None);
            }
            if let Err(fault) = moved {
                return Ok(Some(self.forfeited(round, game, fault)));
            }
        }
    }

    /// The side to move loses.
    fn forfeited(&self, round: u64, game: G, fault: Fault) -> Played<G> {
        let side = game.side_to_move();
        let outcome = Outcome::Win(side.opponent());
        Played {
            game,
            result: Value::of(outcome, Self::side_of_first(round)),
            forfeit: Some(Forfeit {
                round,
                loser: self.entrant(round, side).name(),
                fault,
            }),
        }
    }
}

/// One player's results.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Standing {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Standing {
    pub fn add(&mut self, result: Value) {
        match result {
            Value::Win => self.wins += 1,
            Value::Draw => self.draws += 1,
            Value::Loss => self.losses += 1,
            Value::Unknown => {}
        }
    }

    pub fn games(&self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// The share of the points, where a draw is half a win.
    pub fn score(&self) -> f64 {
        let points = f64::from(self.wins) + f64::from(self.draws) / 2.0;
        points / f64::from(self.games().max(1))
    }

    /// The score's 95% margin, taking the games to be independent. One extra win and loss keep
    /// it honest when every game went the same way.
    pub fn margin(&self) -> f64 {
        let wins = f64::from(self.wins + 1);
        let draws = f64::from(self.draws);
        let games = f64::from(self.games() + 2);
        let mean = (wins + draws / 2.0) / games;
        let variance = (wins + draws / 4.0) / games - mean * mean;
        DEVIATIONS_95 * (variance / games).sqrt()
    }
}
