//! A program in a real pseudo-terminal, and the screen that its output makes.

// The tests, the benchmark and the picture maker each use a part of this.
#![allow(dead_code)]

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, kill_process};
use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;
use std::time::{Duration, Instant};

/// Only a test that is failing waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Session {
    pub child: Box<dyn Child + Send + Sync>,
    pub output: Vec<u8>,
    parser: vt100::Parser,
    link: Option<(Box<dyn MasterPty + Send>, File)>,
    modes_before: String,
}

impl Session {
    /// Runs a shell line at 80×24, with `home` for its files and the program in `$SEARCHLAB`.
    pub fn start(program: &Path, line: &str, home: &Path) -> Self {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new("sh");
        command.args(["-c", line]);
        command.env("SEARCHLAB", program);
        command.env("SEARCHLAB_STATE", home.join("state"));
        command.env("SEARCHLAB_CACHE", home.join("cache"));
        [
            ("TERM", "xterm-256color"),
            ("LC_ALL", "C.UTF-8"),
            ("NO_COLOR", ""),
        ]
        .iter()
        .for_each(|(name, value)| command.env(name, value));
        let (modes_before, child) = (
            format!("{:?}", pty.master.get_termios()),
            pty.slave.spawn_command(command).unwrap(),
        );
        let file = filedescriptor::FileDescriptor::dup(&pty.master.as_raw_fd().unwrap())
            .unwrap()
            .as_file()
            .unwrap();
        let parser = vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
        Self {
            child,
            output: Vec::new(),
            parser,
            link: Some((pty.master, file)),
            modes_before,
        }
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.link
            .as_mut()
            .unwrap()
            .1
            .write_all(keys.as_bytes())
            .unwrap();
        self
    }

    /// Takes in what the program writes within `wait`, and gives the number of bytes.
    pub fn read(&mut self, wait: Duration) -> usize {
        let (file, mut bytes) = (&mut self.link.as_mut().unwrap().1, [0; 1 << 16]);
        let is_ready = poll(
            &mut [PollFd::new(file, PollFlags::IN)],
            Some(&Timespec::try_from(wait).unwrap()),
        )
        .is_ok_and(|ready| ready > 0);
        let count = if is_ready {
            file.read(&mut bytes).unwrap_or(0)
        } else {
            0
        };
        self.parser.process(&bytes[..count]);
        self.output.extend(&bytes[..count]);
        count
    }

    /// Reads until the program falls quiet, and gives the number of bytes.
    pub fn settle(&mut self) -> usize {
        std::iter::repeat_with(|| self.read(Duration::from_millis(300)))
            .take_while(|count| *count > 0)
            .sum()
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, holds: impl Fn(&Self) -> bool) -> &mut Self {
        let began = Instant::now();
        while !holds(self) {
            assert!(
                began.elapsed() < PATIENCE,
                "waited in vain for {what}:\n{}",
                self.screen().contents()
            );
            self.read(Duration::from_millis(20));
        }
        self
    }

    #[track_caller]
    pub fn shows(&mut self, words: &str) -> &mut Self {
        self.until(words, |session| session.screen().contents().contains(words))
    }

    pub fn resize(&mut self, rows: u16, cols: u16) -> &mut Self {
        self.parser
            .screen_mut()
            .set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.link
            .as_ref()
            .unwrap()
            .0
            .resize(PtySize {
                rows,
                cols,
                ..PtySize::default()
            })
            .unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(
            Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap(),
            signal,
        )
        .unwrap();
        self
    }

    /// Closes the terminal's far end, as a dropped link does.
    pub fn hang_up(&mut self) -> &mut Self {
        self.link = None;
        self
    }

    #[track_caller]
    pub fn ends(&mut self) -> portable_pty::ExitStatus {
        let began = Instant::now();
        loop {
            if let Some(status) = self.child.try_wait().unwrap() {
                self.link.is_some().then(|| self.settle());
                return status;
            }
            assert!(began.elapsed() < PATIENCE, "the program is still running");
            if self.link.is_none() || self.read(Duration::from_millis(5)) == 0 {
                std::thread::sleep(Duration::from_millis(1));
            }
        }
    }

    /// Whether the terminal is as it was found.
    pub fn is_clean(&self) -> bool {
        let screen = self.screen();
        let has_modes = screen.alternate_screen()
            || screen.hide_cursor()
            || screen.bracketed_paste()
            || screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
        !has_modes
            && format!("{:?}", self.link.as_ref().unwrap().0.get_termios()) == self.modes_before
    }

    pub fn wrote(&self, bytes: &str) -> bool {
        self.output
            .windows(bytes.len())
            .any(|window| window == bytes.as_bytes())
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        if self.child.try_wait().is_ok_and(|status| status.is_none()) {
            self.signal(Signal::KILL);
            let _ = self.child.wait();
        }
    }
}
