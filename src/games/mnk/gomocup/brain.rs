//! Our engine's end of the protocol.

use super::info::Info;
use super::{K, point};
use crate::adversarial::{Engine, Value};
use crate::budget::Budget;
use crate::games::Player;
use crate::games::mnk::Choice;
use crate::games::mnk::board::{Board, Mark};
use crate::games::mnk::variant::Variant;
use crate::grid::Grid;
use crate::notation::{self, Result, bail, error, excerpt, printable};
use std::collections::BTreeMap;

/// The protocol says only whose a stone is, and not who began.
const OURS: Mark = Mark::X;
const THEIRS: Mark = Mark::O;
const OK: &str = "OK";

/// Three stones that are far enough from the centre to favour neither side by much.
const SWAP2_OPENING: [&str; 3] = ["2,1", "4,4", "1,4"];

type Stones = BTreeMap<usize, Mark>;

/// A command that lists stones, a line each, until `DONE`.
#[derive(Clone, Copy)]
enum Listing {
    Board,
    Swap2,
}

struct Incoming {
    listing: Listing,
    /// The stones so far, or the first fault.
    stones: Result<Stones>,
}

#[derive(Default)]
pub(crate) struct Brain {
    grid: Option<Grid>,
    stones: Stones,
    incoming: Option<Incoming>,
    info: Info,
    /// The limits that the program was started with.
    limits: Budget,
    pub has_ended: bool,
}

impl Brain {
    pub fn new(limits: Budget) -> Self {
        Self {
            limits,
            ..Self::default()
        }
    }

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
            Some(Incoming { listing, stones }) if command == "DONE" => {
                stones.and_then(|stones| match listing {
                    Listing::Board => self.move_in(stones),
                    Listing::Swap2 => self.answer_swap2(stones),
                })
            }
            Some(Incoming { listing, stones }) => {
                let stones = stones.and_then(|stones| match listing {
                    Listing::Board => self.with_listed(stones, &line),
                    Listing::Swap2 => self.with_next_in_turn(stones, &line),
                });
                self.incoming = Some(Incoming { listing, stones });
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
                self.expect(Listing::Board);
                return None;
            }
            "SWAP2BOARD" => {
                self.expect(Listing::Swap2);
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

    fn expect(&mut self, listing: Listing) {
        self.incoming = Some(Incoming {
            listing,
            stones: Ok(Stones::new()),
        });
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
            bail!("{point} is empty", point);
        }
        Ok(OK.to_owned())
    }

    fn cell(&self, text: &str) -> Result<usize> {
        let cell = point::read(self.grid()?, text);
        cell.ok_or_else(|| error!("'{}' is not a cell of this board", excerpt(text)))
    }

    fn with_stone(&self, mut stones: Stones, point: &str, mark: Mark) -> Result<Stones> {
        if stones.insert(self.cell(point)?, mark).is_some() {
            bail!("{point} is occupied", point);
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

    /// Adds one line of a `SWAP2BOARD`. The colours alternate, and ours is the one to move after
    /// an odd number of stones.
    fn with_next_in_turn(&self, stones: Stones, point: &str) -> Result<Stones> {
        let mark = if stones.len().is_multiple_of(2) {
            THEIRS
        } else {
            OURS
        };
        self.with_stone(stones, point, mark)
    }

    /// Offers an opening, or takes the side that it judges better in the one offered.
    fn answer_swap2(&mut self, stones: Stones) -> Result<String> {
        match stones.len() {
            0 => {
                for point in SWAP2_OPENING {
                    self.cell(point)?;
                }
                Ok(SWAP2_OPENING.join(" "))
            }
            3 | 5 => {
                let choice = self.think(&stones)?;
                if choice.value == Value::Loss || choice.score.is_some_and(|score| score < 0) {
                    return Ok("SWAP".to_owned());
                }
                self.make_move(stones, &choice)
            }
            count => bail!("SWAP2BOARD takes 0, 3 or 5 stones, not {count}", count),
        }
    }

    /// Takes `stones` as the position and moves in it. After an error the position is as it was.
    fn move_in(&mut self, stones: Stones) -> Result<String> {
        let choice = self.think(&stones)?;
        self.make_move(stones, &choice)
    }

    fn think(&self, stones: &Stones) -> Result<Choice> {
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
        let choice = player.choose(&board, &self.info.budget(&self.limits));
        Ok(choice.unwrap_or_default())
    }

    fn make_move(&mut self, stones: Stones, choice: &Choice) -> Result<String> {
        let Some(cell) = choice.chosen else {
            bail!("the game is over");
        };
        self.stones = stones;
        self.stones.insert(cell, OURS);
        Ok(point::write(self.grid()?, cell))
    }
}
