//! Engines against each other, and the Gomocup protocol that lets other programs join in.

mod external;
pub(crate) mod protocol;

use super::mnk::{Board, Engine, Level, Mark, Player, Variant};
use crate::adversarial::Game;
use crate::budget::{Budget, Limit};
use crate::notation::{Named, Result, bail, unknown};
use crate::random::Random;
use external::External;
use std::path::PathBuf;
use std::sync::atomic::Ordering;

/// One side of a match.
#[derive(Clone)]
pub(crate) enum Entrant {
    BuiltIn(Player),
    Program(PathBuf),
}

impl Entrant {
    /// An engine or a level, with an optional `:DEPTH`, or the path of a Gomocup program.
    pub fn parse(text: &str) -> Result<Self> {
        let (name, depth) = text.split_once(':').unwrap_or((text, ""));
        let player = Player {
            depth_limit: depth.parse().ok(),
            ..Player::default()
        };
        let on_path = || {
            std::env::split_paths(&std::env::var_os("PATH")?)
                .map(|folder| folder.join(text))
                .find(|path| path.is_file())
        };
        match (
            Engine::from_name("engine", name),
            Level::from_name("level", name),
        ) {
            (Ok(_), _) | (_, Ok(_)) if !depth.is_empty() && player.depth_limit.is_none() => {
                bail!("'{depth}' is not a depth; write alphabeta:3")
            }
            (Ok(engine), _) => Ok(Self::BuiltIn(Player { engine, ..player })),
            (_, Ok(level)) => Ok(Self::BuiltIn(Player { level, ..player })),
            _ => match std::fs::canonicalize(text)
                .ok()
                .and_then(|_| std::path::absolute(text).ok())
                .or_else(on_path)
            {
                Some(path) => Ok(Self::Program(path)),
                None if text.contains('/') => bail!("there is no program at '{text}'"),
                None => Err(unknown(
                    "engine",
                    text,
                    [Engine::names(), Level::names()].concat(),
                )),
            },
        }
    }

    pub fn name(&self) -> String {
        match self {
            Self::BuiltIn(player) => {
                player.name()
                    + &player
                        .depth_limit
                        .map_or(String::new(), |depth| format!(":{depth}"))
            }
            Self::Program(path) => path
                .file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .into_owned(),
        }
    }
}

pub(crate) struct Match {
    pub entrants: [Entrant; 2],
    pub start: Board,
    pub seed: u64,
    /// For each move.
    pub budget: Budget,
}

pub(crate) struct Played {
    pub board: Board,
    /// The entrant that had X.
    pub x: usize,
    pub winner: Option<usize>,
    /// Why the loser forfeited, if it did.
    pub fault: Option<String>,
}

impl Match {
    pub fn check(&self) -> Result<()> {
        if self.start.variant.k != 5
            && self
                .entrants
                .iter()
                .any(|entrant| matches!(entrant, Entrant::Program(_)))
        {
            bail!(
                "the Gomocup protocol is for five in a row only; use a larger board or built-in engines"
            );
        }
        Ok(())
    }

    /// Games come in pairs that share an opening, with the colours swapped.
    fn opening(&self, pair: u64) -> Board {
        let (mut board, mut random) = (
            self.start.clone(),
            Random::new(self.seed.wrapping_add(pair << 32)),
        );
        let Variant { grid, k, .. } = board.variant;
        let is_central = |cell: &usize| {
            let (place, centre) = (grid.place(*cell), grid.place(grid.centre()));
            place.0.abs_diff(centre.0).max(place.1.abs_diff(centre.1)) <= 3
        };
        if board.empty_cells().count() == grid.cells() {
            let mut cells: Vec<usize> = board.empty_cells().filter(is_central).collect();
            random.shuffle(&mut cells);
            cells
                .into_iter()
                .take(if k >= 5 { 3 } else { 1 })
                .for_each(|cell| board.play(cell));
        }
        board
    }

    pub fn play(&self, game: u64) -> std::result::Result<Played, Limit> {
        let (mut board, x) = (self.opening(game / 2), (game % 2) as usize);
        let mut programs: [Option<External>; 2] = [None, None];
        let entrant_of = |mark: Mark| (x + mark as usize) % 2;
        while !board.is_over() {
            let mover = entrant_of(board.turn);
            let cell = match &self.entrants[mover] {
                Entrant::BuiltIn(player) => {
                    let choice = Player {
                        seed: self.seed.wrapping_add(game),
                        ..*player
                    }
                    .choose(&board, &self.budget);
                    choice
                        .map_err(|limit| limit.cause().to_owned())
                        .and_then(|choice| choice.chosen.ok_or("had no move".into()))
                }
                Entrant::Program(path) => {
                    External::ask(&mut programs[mover], path, &board, &self.budget)
                }
            };
            if self.budget.cancel.load(Ordering::Relaxed) {
                return Err(Limit::Cancelled);
            }
            if let Err(fault) = cell.and_then(|cell| {
                board
                    .try_play(cell)
                    .map_err(|error| format!("played illegally: {error}"))
            }) {
                return Ok(Played {
                    board,
                    x,
                    winner: Some(1 - mover),
                    fault: Some(format!("{} {fault}", self.entrants[mover].name())),
                });
            }
        }
        Ok(Played {
            winner: board.winner.map(entrant_of),
            board,
            x,
            fault: None,
        })
    }
}

/// The first entrant's results.
#[derive(Default, serde::Serialize)]
pub(crate) struct Standing {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Standing {
    pub fn add(&mut self, game: &Played) {
        *game.winner.map_or(&mut self.draws, |winner| {
            if winner == 0 {
                &mut self.wins
            } else {
                &mut self.losses
            }
        }) += 1;
    }

    /// The share of the points, and the 95% margin. One extra win and loss keep the margin honest
    /// when every game went the same way.
    pub fn score(&self) -> (f64, f64) {
        let [wins, draws, losses] = [self.wins, self.draws, self.losses].map(f64::from);
        let games = wins + draws + losses;
        let mean = (wins + 1.0 + draws / 2.0) / (games + 2.0);
        let variance = (wins + 1.0 + draws / 4.0) / (games + 2.0) - mean * mean;
        (
            (wins + draws / 2.0) / games.max(1.0),
            1.96 * (variance / (games + 2.0)).sqrt(),
        )
    }
}
