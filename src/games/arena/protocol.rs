//! Our engine's side of the Gomocup protocol. A cell is `X,Y`: the column, then the row, from 0.

use crate::budget::Budget;
use crate::games::mnk::{Board, Mark, Player, Variant};
use crate::grid::Grid;
use crate::notation::{Result, bail, error, excerpt};
use std::collections::BTreeMap;
use std::time::Duration;

const OURS: Mark = Mark::X;
const DEFAULT_TURN_MS: i64 = 1000;

#[derive(Default)]
pub(crate) struct Brain {
    grid: Option<Grid>,
    stones: BTreeMap<usize, Mark>,
    /// The stones of a `BOARD` that is still being read, or its first fault.
    incoming: Option<Result<BTreeMap<usize, Mark>>>,
    info: BTreeMap<String, i64>,
    pub has_ended: bool,
}

impl Brain {
    /// The reply to one line, if it needs one.
    pub fn hear(&mut self, line: &str) -> Option<String> {
        let line = line.trim().to_uppercase();
        let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
        let reply = match (command, self.incoming.take()) {
            ("END", _) => {
                self.has_ended = true;
                return None;
            }
            ("DONE", Some(stones)) => stones.and_then(|stones| self.reply_to(stones)),
            (_, Some(stones)) => {
                self.incoming = Some(if line.is_empty() {
                    stones
                } else {
                    stones.and_then(|stones| self.add_listed(stones, &line))
                });
                return None;
            }
            ("", _) => return None,
            ("INFO", _) => {
                let known = |(key, _): &(&str, &str)| {
                    [
                        "TIMEOUT_TURN",
                        "TIMEOUT_MATCH",
                        "TIME_LEFT",
                        "MAX_MEMORY",
                        "RULE",
                        "MAX_DEPTH",
                        "MAX_NODE",
                    ]
                    .contains(key)
                };
                self.info.extend(
                    rest.trim()
                        .split_once(' ')
                        .filter(known)
                        .and_then(|(key, value)| Some((key.into(), value.trim().parse().ok()?))),
                );
                return None;
            }
            ("BOARD", _) => {
                self.incoming = Some(Ok(BTreeMap::new()));
                return None;
            }
            ("START" | "RECTSTART", _) => self.start(rest),
            ("RESTART", _) => self
                .grid()
                .and_then(|grid| self.start(&format!("{},{}", grid.columns, grid.rows))),
            ("BEGIN", _) => self.reply_to(self.stones.clone()),
            ("TURN", _) => self
                .with_stone(self.stones.clone(), rest, OURS.other())
                .and_then(|stones| self.reply_to(stones)),
            ("TAKEBACK", _) => self.cell(rest).and_then(|cell| {
                self.stones
                    .remove(&cell)
                    .map(|_| "OK".into())
                    .ok_or_else(|| error!("{rest} is empty"))
            }),
            ("ABOUT", _) => Ok(format!(
                "name=\"searchlab\", version=\"{}\", author=\"The searchlab developers\"",
                env!("CARGO_PKG_VERSION")
            )),
            _ => Ok(format!(
                "UNKNOWN {}",
                error!(
                    "'{}' is not a command that this engine has",
                    excerpt(command)
                )
            )),
        };
        Some(reply.unwrap_or_else(|error| format!("ERROR {error}")))
    }

    fn grid(&self) -> Result<Grid> {
        self.grid
            .ok_or_else(|| error!("there is no board; send START first"))
    }

    fn start(&mut self, size: &str) -> Result<String> {
        let (width, height) = crate::notation::size(&size.replace(',', "x"))?;
        self.grid = Some(Variant::new((height, width), Some(5), false)?.grid);
        self.stones.clear();
        Ok("OK".into())
    }

    fn cell(&self, text: &str) -> Result<usize> {
        let grid = self.grid()?;
        match text
            .split(',')
            .map(|part| part.trim().parse().ok())
            .collect::<Option<Vec<usize>>>()
            .as_deref()
        {
            Some(&[x, y]) if x < grid.columns && y < grid.rows => Ok(grid.cell(y, x)),
            _ => bail!("'{}' is not a cell of this board", excerpt(text)),
        }
    }

    fn with_stone(
        &self,
        mut stones: BTreeMap<usize, Mark>,
        cell: &str,
        mark: Mark,
    ) -> Result<BTreeMap<usize, Mark>> {
        if stones.insert(self.cell(cell)?, mark).is_some() {
            bail!("{cell} is occupied");
        }
        Ok(stones)
    }

    fn add_listed(
        &self,
        stones: BTreeMap<usize, Mark>,
        line: &str,
    ) -> Result<BTreeMap<usize, Mark>> {
        match line
            .rsplit_once(',')
            .map(|(cell, owner)| (cell, owner.trim()))
        {
            Some((cell, "1")) => self.with_stone(stones, cell, OURS),
            Some((cell, "2")) => self.with_stone(stones, cell, OURS.other()),
            _ => bail!("'{}' is not X,Y,1 or X,Y,2", excerpt(line)),
        }
    }

    fn budget(&self) -> Budget {
        let positive = |key: &str| self.info.get(key).copied().filter(|value| *value > 0);
        let is_timed = self.info.get("TIMEOUT_MATCH") != Some(&0);
        let left = self
            .info
            .get("TIME_LEFT")
            .copied()
            .or(positive("TIMEOUT_MATCH"))
            .filter(|_| is_timed)
            .unwrap_or(i64::MAX);
        let allowed = self
            .info
            .get("TIMEOUT_TURN")
            .copied()
            .unwrap_or(DEFAULT_TURN_MS)
            .min(left / 12)
            .max(0);
        // The manager's clock also runs while the reply travels.
        let time = Duration::from_millis((allowed - allowed / 20 - 15).max(1) as u64);
        let memory = positive("MAX_MEMORY").map_or(256 << 20, |bytes| bytes as u64);
        Budget {
            time: Some(time),
            nodes: positive("MAX_NODE").map(|nodes| nodes as u64),
            memory,
            ..Budget::default()
        }
    }

    /// Takes `stones` as the position and moves in it. After an error the position is as it was.
    fn reply_to(&mut self, stones: BTreeMap<usize, Mark>) -> Result<String> {
        let (grid, rule) = (self.grid()?, self.info.get("RULE").copied().unwrap_or(0));
        if !(0..=1).contains(&rule) {
            bail!("rule {rule} is not supported; use 0 (freestyle) or 1 (exactly five)");
        }
        let board = Board::with_marks(
            Variant {
                grid,
                k: 5,
                exact: rule == 1,
            },
            stones.clone(),
            OURS,
        );
        let depth_limit = self
            .info
            .get("MAX_DEPTH")
            .and_then(|depth| u32::try_from(*depth).ok())
            .filter(|depth| *depth > 0);
        let choice = Player {
            depth_limit,
            ..Player::default()
        }
        .choose(&board, &self.budget())
        .ok();
        let cell = choice
            .and_then(|choice| choice.chosen)
            .ok_or_else(|| error!("the game is over"))?;
        self.stones = stones;
        self.stones.insert(cell, OURS);
        Ok(format!("{},{}", grid.place(cell).1, grid.place(cell).0))
    }
}
