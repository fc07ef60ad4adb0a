//! The manager's end of the protocol, which lets another program play in a match.

use super::{K, point};
use crate::budget::Budget;
use crate::games::external::{External, Fault, Process};
use crate::games::mnk::board::Board;
use crate::games::mnk::variant::Variant;
use crate::notation::{self, bail};
use std::path::{Path, PathBuf};
use std::time::Duration;

const START_TIME: Duration = Duration::from_secs(5);
const DEFAULT_MOVE_TIME: Duration = Duration::from_secs(1);
/// How far past its time a reply may be, for a loaded machine's sake.
const GRACE: Duration = Duration::from_secs(1);
const UNLIMITED_TIME_LEFT: i32 = i32::MAX;

pub(crate) struct Manager {
    program: PathBuf,
    /// It is started on its first turn.
    process: Option<Process>,
}

impl Manager {
    pub fn new(program: &Path, variant: Variant) -> notation::Result<Self> {
        if variant.k != K {
            bail!(
                "the Gomocup protocol is for five in a row only; \
                 use a larger board or built-in engines"
            );
        }
        Ok(Self {
            program: program.to_owned(),
            process: None,
        })
    }
}

impl External<Board> for Manager {
    fn ask(&mut self, board: &Board, budget: &Budget) -> Result<usize, Fault> {
        let grid = board.variant.grid;
        let request = match board.history.last() {
            Some(&last) if self.process.is_some() => format!("TURN {}", point::write(grid, last)),
            _ => whole_board(board),
        };
        let process = match &mut self.process {
            Some(process) => process,
            None => {
                let process = start(&self.program, board.variant, budget)?;
                self.process.insert(process)
            }
        };
        process.send(&format!("INFO time_left {UNLIMITED_TIME_LEFT}"))?;
        process.send(&request)?;
        let mut reply = process.reply(is_reply, move_time(budget) + GRACE, budget)?;
        // An engine that only suggests a move makes it when it is told to.
        if let Some((word, point)) = reply.split_once(' ')
            && word.eq_ignore_ascii_case("SUGGEST")
        {
            process.send(&format!("PLAY {}", point.trim()))?;
            reply = process.reply(is_reply, GRACE, budget)?;
        }
        point::read(grid, &reply).ok_or(Fault::NotAMove { reply })
    }
}

fn move_time(budget: &Budget) -> Duration {
    budget.time.unwrap_or(DEFAULT_MOVE_TIME)
}

fn is_reply(line: &str) -> bool {
    let first_word = line.split(' ').next().unwrap_or_default();
    !matches!(first_word.to_uppercase().as_str(), "MESSAGE" | "DEBUG" | "")
}

fn start(program: &Path, variant: Variant, budget: &Budget) -> Result<Process, Fault> {
    let mut process = Process::start(program, "END")?;
    let grid = variant.grid;
    if grid.rows == grid.columns {
        process.send(&format!("START {}", grid.rows))?;
    } else {
        process.send(&format!("RECTSTART {},{}", grid.columns, grid.rows))?;
    }
    let reply = process.reply(is_reply, START_TIME, budget)?;
    if !reply.eq_ignore_ascii_case("OK") {
        return Err(Fault::RefusedBoard { reply });
    }
    let milliseconds = move_time(budget).as_millis();
    process.send(&format!("INFO timeout_turn {milliseconds}"))?;
    process.send("INFO timeout_match 0")?;
    process.send(&format!("INFO max_memory {}", budget.memory))?;
    process.send(&format!("INFO rule {}", u8::from(variant.exact)))?;
    process.send("INFO thread_num 1")?;
    Ok(process)
}

/// The `BOARD` command. The stones go in the order played, as some engines assume.
fn whole_board(board: &Board) -> String {
    let grid = board.variant.grid;
    let set_up = (0..grid.cells()).filter(|cell| !board.history.contains(cell));
    let mut lines = vec!["BOARD".to_owned()];
    for cell in set_up.chain(board.history.iter().copied()) {
        if let Some(mark) = board.cells[cell] {
            let owner = if mark == board.turn { 1 } else { 2 };
            lines.push(format!("{},{owner}", point::write(grid, cell)));
        }
    }
    lines.push("DONE".to_owned());
    lines.join("\n")
}
