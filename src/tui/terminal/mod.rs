//! The real terminal: setting it up, drawing on it, and putting it back on every way out.

pub(super) mod fallback;
pub(super) mod input;
pub(super) mod signals;

use super::app::App;
use crate::session::Look;
use crossterm::terminal::{disable_raw_mode, enable_raw_mode, is_raw_mode_enabled};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use std::io::{self, BufWriter, Stdout, Write};

/// The other screen, bracketed paste, no cursor, and a clear screen.
const SET_UP: &str = "\x1b[?1049h\x1b[?2004h\x1b[?25l\x1b[0m\x1b[2J";
/// The clearing is for terminals that have no other screen.
const PUT_BACK: &str = "\x1b[?1006l\x1b[?1000l\x1b[?2004l\x1b[0m\x1b[2J\x1b[H\x1b[?1049l\x1b[?25h";
/// Clicks only: reports of motion would flood a slow link.
const MOUSE_ON: &str = "\x1b[?1000h\x1b[?1006h";
const MOUSE_OFF: &str = "\x1b[?1006l\x1b[?1000l";

/// Enough for a whole frame to go in one write.
const BUFFER_BYTES: usize = 1 << 16;
/// A terminal can report any size, and a frame takes memory for each cell.
const MOST_COLUMNS: u16 = 1000;
const MOST_ROWS: u16 = 500;
/// For a terminal that reports no size, as a serial line does.
const USUAL_SIZE: Size = Size::new(80, 24);

/// What the terminal shows.
#[derive(Default, PartialEq)]
struct Shown {
    frame: Buffer,
    cursor: Option<Position>,
}

/// It drives ratatui's backend itself, because `ratatui::Terminal` writes bytes for an unchanged
/// frame and panics when it is dropped on a dead link.
pub(super) struct Tty {
    backend: CrosstermBackend<BufWriter<Stdout>>,
    is_ascii: bool,
    has_colour: bool,
    allows_mouse: bool,
    is_mouse_on: bool,
    /// Whether the terminal is the shell's for now.
    is_given_back: bool,
    shown: Shown,
}

impl Tty {
    pub fn open(look: Look) -> io::Result<Self> {
        put_back_on_panic();
        let term = std::env::var("TERM").unwrap_or_default();
        let is_old = is_dec_terminal(&term);
        let wants_colour = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        let mut tty = Self {
            backend: CrosstermBackend::new(BufWriter::with_capacity(BUFFER_BYTES, io::stdout())),
            is_ascii: look.ascii || is_old,
            has_colour: wants_colour && !is_old,
            allows_mouse: look.mouse,
            is_mouse_on: false,
            is_given_back: true,
            shown: Shown::default(),
        };
        super::widgets::charset::set_ascii(tty.is_ascii);
        tty.resume()?;
        Ok(tty)
    }

    /// Sets the terminal up, and forgets what it shows.
    pub fn resume(&mut self) -> io::Result<()> {
        // A shell resets the mode while the program is stopped, which crossterm does not know.
        disable_raw_mode()?;
        enable_raw_mode()?;
        self.shown = Shown::default();
        self.is_mouse_on = false;
        self.is_given_back = false;
        self.backend.write_all(SET_UP.as_bytes())?;
        Write::flush(&mut self.backend)
    }

    /// Makes the next frame start from a clear screen.
    pub fn forget(&mut self) {
        self.shown.frame = Buffer::default();
    }

    /// Puts the terminal back, and draws nothing until [`Self::resume`].
    pub fn give_back(&mut self) {
        self.is_given_back = true;
        put_back();
    }

    fn window(&self) -> io::Result<Rect> {
        let mut size = self.backend.size()?;
        if size.width == 0 || size.height == 0 {
            size = USUAL_SIZE;
        }
        let width = size.width.min(MOST_COLUMNS);
        Ok(Rect::new(0, 0, width, size.height.min(MOST_ROWS)))
    }

    /// Writes what has changed, if anything has.
    pub fn draw(&mut self, app: &mut App) -> io::Result<()> {
        if self.is_given_back {
            return Ok(());
        }
        let window = self.window()?;
        app.size = window;
        let mut frame = Buffer::empty(window);
        let cursor = app.draw(&mut frame);
        if self.is_ascii {
            fallback::to_ascii(&mut frame);
        }
        if !self.has_colour {
            fallback::remove_colour(&mut frame);
        }
        if self.shown.frame.area != window {
            self.backend.clear()?;
            self.shown.frame = Buffer::empty(window);
        }
        self.set_mouse(self.allows_mouse && app.screen().wants_mouse())?;
        self.show(Shown { frame, cursor })?;
        Write::flush(&mut self.backend)
    }

    fn set_mouse(&mut self, is_on: bool) -> io::Result<()> {
        if is_on == self.is_mouse_on {
            return Ok(());
        }
        self.is_mouse_on = is_on;
        let codes = if is_on { MOUSE_ON } else { MOUSE_OFF };
        self.backend.write_all(codes.as_bytes())
    }

    fn show(&mut self, next: Shown) -> io::Result<()> {
        if next == self.shown {
            return Ok(());
        }
        let changes = self.shown.frame.diff(&next.frame);
        self.backend.draw(changes.into_iter())?;
        if let Some(place) = next.cursor {
            self.backend.set_cursor_position(place)?;
            self.backend.show_cursor()?;
        } else if self.shown.cursor.is_some() {
            self.backend.hide_cursor()?;
        }
        self.shown = next;
        Ok(())
    }
}

impl Drop for Tty {
    fn drop(&mut self) {
        let _ = Write::flush(&mut self.backend);
        put_back();
    }
}

/// Such as `vt100`, which has no colour and no Unicode. `vte` is a modern one.
fn is_dec_terminal(term: &str) -> bool {
    let model = term.strip_prefix("vt").unwrap_or_default();
    model.starts_with(|first: char| first.is_ascii_digit())
}

/// Errors are ignored: the terminal may be gone.
fn put_back() {
    if is_raw_mode_enabled().unwrap_or(false) {
        let _ = io::stdout().write_all(PUT_BACK.as_bytes());
        let _ = io::stdout().flush();
        let _ = disable_raw_mode();
    }
}

fn put_back_on_panic() {
    let report = std::panic::take_hook();
    let ui_thread = std::thread::current().id();
    std::panic::set_hook(Box::new(move |panic| {
        // A job shows its own panic as a notice, under a UI that goes on running.
        if std::thread::current().id() == ui_thread {
            put_back();
            report(panic);
        }
    }));
}
