//! Another program as a player. Each game has its own protocol, spoken in lines of text.

use crate::adversarial::Game;
use crate::budget::{Budget, Limit};
use crate::notation::Error;
use std::io::{BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::atomic::Ordering;
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::time::{Duration, Instant};

const MAX_LINE_BYTES: usize = 4096;
const MAX_UNREAD_LINES: usize = 64;
const POLL_INTERVAL: Duration = Duration::from_millis(5);
/// How long a program that was told to end has before it is killed.
const EXIT_TIME: Duration = Duration::from_millis(300);

/// A program that plays one game.
pub(crate) trait External<G: Game> {
    fn ask(&mut self, game: &G, budget: &Budget) -> Result<G::Move, Fault>;
}

/// Why a player forfeits a game.
#[derive(Debug)]
pub(crate) enum Fault {
    DidNotStart(std::io::Error),
    RefusedBoard { reply: String },
    Crashed,
    OutOfTime,
    NotAMove { reply: String },
    IllegalMove(Error),
    NoMove,
    Stopped(Limit),
}

/// A running program.
pub(crate) struct Process {
    child: Child,
    lines: Receiver<String>,
    /// The line that tells it to end.
    farewell: &'static str,
}

impl Process {
    pub fn start(program: &Path, farewell: &'static str) -> Result<Self, Fault> {
        let mut child = Command::new(program)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map_err(Fault::DidNotStart)?;
        let output = child.stdout.take().ok_or(Fault::Crashed)?;
        let (sender, lines) = sync_channel(MAX_UNREAD_LINES);
        std::thread::spawn(move || forward_lines(output, &sender));
        Ok(Self {
            child,
            lines,
            farewell,
        })
    }

    pub fn send(&mut self, line: &str) -> Result<(), Fault> {
        let input = self.child.stdin.as_mut().ok_or(Fault::Crashed)?;
        let sent = input.write_all(format!("{line}\n").as_bytes());
        sent.map_err(|_| Fault::Crashed)
    }

    /// Waits at most `time` for a line that is a reply, and skips the others.
    pub fn reply(
        &self,
        is_reply: fn(&str) -> bool,
        time: Duration,
        budget: &Budget,
    ) -> Result<String, Fault> {
        let asked = Instant::now();
        while asked.elapsed() < time && !budget.cancel.load(Ordering::Relaxed) {
            match self.lines.recv_timeout(POLL_INTERVAL) {
                Ok(line) if is_reply(line.trim()) => return Ok(line.trim().to_owned()),
                Ok(_) | Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(Fault::Crashed),
            }
        }
        Err(Fault::OutOfTime)
    }
}

/// Reads byte by byte, since a line may end in CR alone.
fn forward_lines(output: ChildStdout, sender: &SyncSender<String>) {
    let mut line = Vec::new();
    for byte in BufReader::new(output).bytes().map_while(Result::ok) {
        if byte == b'\r' || byte == b'\n' {
            let text = String::from_utf8_lossy(&line).into_owned();
            if sender.send(text).is_err() {
                return;
            }
            line.clear();
        } else if line.len() < MAX_LINE_BYTES {
            line.push(byte);
        }
    }
}

impl Drop for Process {
    /// A program that has ended already makes each of these steps fail, which does no harm.
    fn drop(&mut self) {
        let _ = self.send(self.farewell);
        let asked = Instant::now();
        while matches!(self.child.try_wait(), Ok(None)) && asked.elapsed() < EXIT_TIME {
            std::thread::sleep(POLL_INTERVAL);
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
