//! A program in a real pseudo-terminal, and the screen that its output makes.

// The tests, the benchmark and the picture maker each use a part of this.
#![allow(dead_code)]

use filedescriptor::FileDescriptor;
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, kill_process};
use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;
use std::time::{Duration, Instant};

/// Only a test that is failing waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// A program that writes nothing for this long has finished its frame.
const QUIET: Duration = Duration::from_millis(300);
pub const ROWS: u16 = 24;
pub const COLUMNS: u16 = 80;

/// The terminal's far end.
struct Link {
    pty: Box<dyn MasterPty + Send>,
    file: File,
}

impl Link {
    fn new(pty: Box<dyn MasterPty + Send>) -> Self {
        let descriptor = FileDescriptor::dup(&pty.as_raw_fd().unwrap()).unwrap();
        let file = descriptor.as_file().unwrap();
        Self { pty, file }
    }

    fn modes(&self) -> String {
        format!("{:?}", self.pty.get_termios())
    }

    /// What the program writes within `wait`.
    fn read(&mut self, wait: Duration) -> Vec<u8> {
        let timeout = Timespec::try_from(wait).unwrap();
        let ready = poll(
            &mut [PollFd::new(&self.file, PollFlags::IN)],
            Some(&timeout),
        );
        if ready.unwrap_or(0) == 0 {
            return Vec::new();
        }
        let mut bytes = [0; 1 << 16];
        let count = self.file.read(&mut bytes).unwrap_or(0);
        bytes[..count].to_vec()
    }
}

pub struct Session {
    pub child: Box<dyn Child + Send + Sync>,
    pub output: Vec<u8>,
    parser: vt100::Parser,
    /// It is gone after a hang-up.
    link: Option<Link>,
    modes_before: String,
}

impl Session {
    /// Runs a shell line at 80×24, with `home` for its files and the program in `$SEARCHLAB`.
    pub fn start(program: &Path, line: &str, home: &Path) -> Self {
        let mut command = CommandBuilder::new("sh");
        command.args(["-c", line]);
        command.env("SEARCHLAB", program);
        command.env("SEARCHLAB_STATE", home.join("state"));
        command.env("SEARCHLAB_CACHE", home.join("cache"));
        command.env("TERM", "xterm-256color");
        command.env("LC_ALL", "C.UTF-8");
        command.env("NO_COLOR", "");
        let pty = native_pty_system().openpty(size(ROWS, COLUMNS)).unwrap();
        let link = Link::new(pty.master);
        let modes_before = link.modes();
        Self {
            child: pty.slave.spawn_command(command).unwrap(),
            output: Vec::new(),
            parser: vt100::Parser::new(ROWS.try_into().unwrap(), COLUMNS.try_into().unwrap(), 0),
            link: Some(link),
            modes_before,
        }
    }

    fn link(&mut self) -> &mut Link {
        self.link.as_mut().expect("the link has not been hung up")
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.link().file.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Takes in what the program writes within `wait`, and gives the number of bytes.
    pub fn read(&mut self, wait: Duration) -> usize {
        let bytes = self.link().read(wait);
        self.parser.process(&bytes);
        self.output.extend(&bytes);
        bytes.len()
    }

    /// Reads until the program falls quiet, and gives the number of bytes.
    pub fn settle(&mut self) -> usize {
        let before = self.output.len();
        while self.read(QUIET) > 0 {}
        self.output.len() - before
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

    pub fn resize(&mut self, rows: u16, columns: u16) -> &mut Self {
        let screen = self.parser.screen_mut();
        screen.set_size(rows.try_into().unwrap(), columns.try_into().unwrap());
        self.link().pty.resize(size(rows, columns)).unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        let id = self.child.process_id().unwrap();
        kill_process(Pid::from_raw(id as i32).unwrap(), signal).unwrap();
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
                if self.link.is_some() {
                    self.settle();
                }
                return status;
            }
            assert!(began.elapsed() < PATIENCE, "the program is still running");
            if self.link.is_none() || self.read(Duration::from_millis(5)) == 0 {
                std::thread::sleep(Duration::from_millis(1));
            }
        }
    }

    /// [`Self::ends`], for a link that takes no more output.
    #[track_caller]
    pub fn ends_unread(&mut self) -> portable_pty::ExitStatus {
        let began = Instant::now();
        loop {
            if let Some(status) = self.child.try_wait().unwrap() {
                return status;
            }
            assert!(began.elapsed() < PATIENCE, "the program is still running");
            std::thread::sleep(Duration::from_millis(10));
        }
    }

    /// Whether the terminal is as it was found.
    pub fn is_clean(&self) -> bool {
        let screen = self.screen();
        let has_modes = screen.alternate_screen()
            || screen.hide_cursor()
            || screen.bracketed_paste()
            || screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
        let link = self.link.as_ref().unwrap();
        !has_modes && link.modes() == self.modes_before
    }

    pub fn wrote(&self, bytes: &str) -> bool {
        self.output
            .windows(bytes.len())
            .any(|window| window == bytes.as_bytes())
    }
}

fn size(rows: u16, columns: u16) -> PtySize {
    PtySize {
        rows,
        cols: columns,
        ..PtySize::default()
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
