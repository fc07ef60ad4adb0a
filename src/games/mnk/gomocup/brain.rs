//! Our engine's end of the protocol.

use super::info::Info;
use super::{K, point};
use crate::adversarial::Engine;
use crate::games::Player;
use crate::games::mnk::board::{Board, Mark};
use crate::games::mnk::variant::Variant;
use crate::grid::Grid;
use crate::notation::{self, Result, bail, error, excerpt, printable};
use std::collections::BTreeMap;

/// The protocol says only whose a stone is, and not who began.
const OURS: Mark = Mark::X;
const THEIRS: Mark = Mark::O;
const OK: &str = "OK";

type Stones = BTreeMap<usize, Mark>;

#[derive(Default)]
pub(crate) struct Brain {
    grid: Option<Grid>,
    stones: Stones,
    /// The stones of a `BOARD` that is still being read, or its first fault.
    incoming: Option<Result<Stones>>,
    info: Info,
    pub has_ended: bool,
}

impl Brain {
    /// The reply to one line, if it needs one.
    pub fn hear(&mut self, line: &str) -> Option<String> {
        let line = line.trim().to_uppercase();
        let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
        if command.is_empty() {
            return None;
        }
        if command == "END" {
            self.has_ended = true;
            return None;
        }
        let reply = match self.incoming.take() {
            None => self.obey(command, rest)?,
            Some(stones) if command == "DONE" => stones.and_then(|stones| self.move_in(stones)),
            Some(stones) => {
                self.incoming = Some(stones.and_then(|stones| self.with_listed(stones, &line)));
                return None;
            }
        };
        Some(reply.unwrap_or_else(|error| format!("ERROR {error}")))
    }

    fn obey(&mut self, command: &str, rest: &str) -> Option<Result<String>> {
        Some(match command {
            "INFO" => {
                self.info.take(rest);
                return None;
            }
            "BOARD" => {
                self.incoming = Some(Ok(Stones::new()));
                return None;
            }
            "START" | "RECTSTART" => self.start(rest),
            "RESTART" => self.restart(),
            "BEGIN" => self.move_in(self.stones.clone()),
            "TURN" => self.answer(rest),
            "TAKEBACK" => self.take_back(rest),
            "ABOUT" => Ok(format!(
                r#"name="searchlab", version="{}", author="The searchlab developers""#,
                env!("CARGO_PKG_VERSION")
            )),
            _ => Ok(format!(
                "UNKNOWN '{}' is not a command that this engine has",
                printable(&excerpt(command))
            )),
        })
    }

    fn grid(&self) -> Result<Grid> {
        self.grid
            .ok_or_else(|| error!("there is no board; send START first"))
    }

    fn start(&mut self, size: &str) -> Result<String> {
        let (width, height) = notation::size(&size.replace(',', "x"))?;
        self.grid = Some(Variant::new((height, width), Some(K), false)?.grid);
        self.restart()
    }

    fn restart(&mut self) -> Result<String> {
        self.grid()?;
        self.stones.clear();
        Ok(OK.to_owned())
    }

    fn answer(&mut self, their_move: &str) -> Result<String> {
        let stones = self.with_stone(self.stones.clone(), their_move, THEIRS)?;
        self.move_in(stones)
    }

    fn take_back(&mut self, point: &str) -> Result<String> {
        let cell = self.cell(point)?;
        if self.stones.remove(&cell).is_none() {
            bail!("{point} is empty");
        }
        Ok(OK.to_owned())
    }

    fn cell(&self, text: &str) -> Result<usize> {
        let cell = point::read(self.grid()?, text);
        cell.ok_or_else(|| error!("'{}' is not a cell of this board", excerpt(text)))
    }

    fn with_stone(&self, mut stones: Stones, point: &str, mark: Mark) -> Result<Stones> {
        if stones.insert(self.cell(point)?, mark).is_some() {
            bail!("{point} is occupied");
        }
        Ok(stones)
    }

    /// Adds one line of a `BOARD`.
    fn with_listed(&self, stones: Stones, line: &str) -> Result<Stones> {
        let (point, owner) = line.rsplit_once(',').unwrap_or_default();
        match owner.trim() {
            "1" => self.with_stone(stones, point, OURS),
            "2" => self.with_stone(stones, point, THEIRS),
            _ => bail!("'{}' is not X,Y,1 or X,Y,2", excerpt(line)),
        }
    }

    /// Takes `stones` as the position and moves in it. After an error the position is as it was.
    fn move_in(&mut self, stones: Stones) -> Result<String> {
        let variant = Variant {
            grid: self.grid()?,
            k: K,
            exact: self.info.is_exact()?,
        };
        let board = Board::with_marks(variant, stones.clone(), OURS);
        let mut player = Player {
            depth_limit: self.info.depth_limit(),
            ..Player::default()
        };
        let choice = player.choose(&board, &self.info.budget());
        let Some(cell) = choice.ok().and_then(|choice| choice.chosen) else {
            bail!("the game is over");
        };
        self.stones = stones;
        self.stones.insert(cell, OURS);
        Ok(point::write(variant.grid, cell))
    }
}
