//! Another program as a player, over the Gomocup protocol.

use crate::budget::Budget;
use crate::games::mnk::Board;
use crate::notation::excerpt;
use std::io::{BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::Ordering;
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::time::{Duration, Instant};

const START_TIME: Duration = Duration::from_secs(5);
/// How far past its time a reply may be, for a loaded machine's sake.
const GRACE: Duration = Duration::from_secs(1);
const MAX_LINE: usize = 4096;

pub(super) struct External {
    child: Child,
    lines: Receiver<String>,
}

impl External {
    /// The program's move, or what it did wrong. It is started on its first turn.
    pub fn ask(
        running: &mut Option<Self>,
        path: &Path,
        board: &Board,
        budget: &Budget,
    ) -> Result<usize, String> {
        let (grid, time) = (
            board.variant.grid,
            budget.time.unwrap_or(Duration::from_secs(1)),
        );
        let place = |cell: usize| format!("{},{}", grid.place(cell).1, grid.place(cell).0);
        let request = match (&running, board.history.last()) {
            (Some(_), Some(last)) => format!("TURN {}", place(*last)),
            _ => {
                let set_up = (0..grid.cells()).filter(|cell| !board.history.contains(cell));
                let stone = |cell: usize| {
                    board.cells[cell].map(|mark| {
                        format!(
                            "{},{}\n",
                            place(cell),
                            if mark == board.turn { 1 } else { 2 }
                        )
                    })
                };
                format!(
                    "BOARD\n{}DONE",
                    set_up
                        .chain(board.history.iter().copied())
                        .filter_map(stone)
                        .collect::<String>()
                )
            }
        };
        let program = match running {
            Some(program) => program,
            None => running.insert(Self::start(path, board, time, budget)?),
        };
        let reply = program.exchange(
            &format!("INFO time_left {}\n{request}", i32::MAX),
            time + GRACE,
            budget,
        )?;
        match reply
            .split(',')
            .map(|part| part.trim().parse().ok())
            .collect::<Option<Vec<usize>>>()
            .as_deref()
        {
            Some(&[x, y]) if x < grid.columns && y < grid.rows => Ok(grid.cell(y, x)),
            _ => Err(format!("played illegally: '{}'", excerpt(&reply))),
        }
    }

    fn start(path: &Path, board: &Board, time: Duration, budget: &Budget) -> Result<Self, String> {
        let spawned = Command::new(path)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn();
        let mut child = spawned.map_err(|cause| format!("did not start: {cause}"))?;
        let (output, (sender, lines)) = (
            child.stdout.take().ok_or("has no output")?,
            sync_channel(64),
        );
        std::thread::spawn(move || {
            let mut line = Vec::new();
            // A line may end in CR alone.
            for byte in BufReader::new(output).bytes().map_while(Result::ok) {
                if !b"\r\n".contains(&byte) {
                    line.extend((line.len() < MAX_LINE).then_some(byte));
                } else if sender
                    .send(String::from_utf8_lossy(&std::mem::take(&mut line)).into_owned())
                    .is_err()
                {
                    break;
                }
            }
        });
        let (mut program, grid) = (Self { child, lines }, board.variant.grid);
        let start = if grid.rows == grid.columns {
            format!("START {}", grid.rows)
        } else {
            format!("RECTSTART {},{}", grid.columns, grid.rows)
        };
        let reply = program.exchange(&start, START_TIME, budget)?;
        if !reply.eq_ignore_ascii_case("OK") {
            return Err(format!("refused the board: '{}'", excerpt(&reply)));
        }
        let (milliseconds, memory, rule) = (
            time.as_millis(),
            budget.memory,
            u8::from(board.variant.exact),
        );
        program.send(&format!("INFO timeout_turn {milliseconds}\nINFO timeout_match 0\nINFO max_memory {memory}\nINFO rule {rule}\nINFO thread_num 1"))?;
        Ok(program)
    }

    fn send(&mut self, text: &str) -> Result<(), String> {
        let sent = self
            .child
            .stdin
            .as_mut()
            .and_then(|input| input.write_all(format!("{text}\n").as_bytes()).ok());
        sent.ok_or_else(|| "crashed".into())
    }

    fn exchange(
        &mut self,
        request: &str,
        time: Duration,
        budget: &Budget,
    ) -> Result<String, String> {
        self.send(request)?;
        let asked = Instant::now();
        while asked.elapsed() < time && !budget.cancel.load(Ordering::Relaxed) {
            match self.lines.recv_timeout(Duration::from_millis(20)) {
                Ok(line)
                    if !matches!(
                        &*line.split(' ').next().unwrap_or("").to_uppercase(),
                        "MESSAGE" | "DEBUG" | ""
                    ) =>
                {
                    return Ok(line.trim().into());
                }
                Err(RecvTimeoutError::Disconnected) => return Err("crashed".into()),
                _ => {}
            }
        }
        Err("ran out of time".into())
    }
}

impl Drop for External {
    fn drop(&mut self) {
        let (_, asked) = (self.send("END"), Instant::now());
        while matches!(self.child.try_wait(), Ok(None))
            && asked.elapsed() < Duration::from_millis(300)
        {
            std::thread::sleep(Duration::from_millis(5));
        }
        let _ = (self.child.kill(), self.child.wait());
    }
}
