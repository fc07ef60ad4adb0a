//! The real terminal: setting it up, drawing on it, and putting it back on every way out.

use super::app::App;
use crate::present::formats::text::{SPELT, ascii};
use crate::session::Look;
use crossterm::terminal::{disable_raw_mode, enable_raw_mode};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::style::Color;
use std::io::{self, BufWriter, Stdout, Write};

/// The other screen, bracketed paste, no cursor, and a clear screen.
const SET_UP: &str = "\x1b[?1049h\x1b[?2004h\x1b[?25l\x1b[0m\x1b[2J";
/// The clearing is for terminals that have no other screen.
const PUT_BACK: &str = "\x1b[?1006l\x1b[?1000l\x1b[?2004l\x1b[0m\x1b[2J\x1b[H\x1b[?1049l\x1b[?25h";
/// Clicks only: reports of motion would flood a slow link.
const MOUSE_ON: &str = "\x1b[?1000h\x1b[?1006h";
const MOUSE_OFF: &str = "\x1b[?1006l\x1b[?1000l";

/// It drives ratatui's backend itself, because `ratatui::Terminal` writes bytes for an unchanged
/// frame and panics when it is dropped on a dead link.
pub(super) struct Tty {
    backend: CrosstermBackend<BufWriter<Stdout>>,
    look: Look,
    has_colour: bool,
    has_mouse: bool,
    shown: (Buffer, Option<Position>),
}

/// Errors are ignored: the terminal may be gone.
fn put_back() {
    if crossterm::terminal::is_raw_mode_enabled().unwrap_or(false) {
        let _ = (
            io::stdout().write_all(PUT_BACK.as_bytes()),
            io::stdout().flush(),
            disable_raw_mode(),
        );
    }
}

impl Tty {
    pub fn open(look: Look) -> io::Result<Self> {
        let (report, ui_thread) = (std::panic::take_hook(), std::thread::current().id());
        // A worker's panic is shown on screen by its job, under a UI that goes on running.
        std::panic::set_hook(Box::new(move |panic| {
            if std::thread::current().id() == ui_thread {
                put_back();
                report(panic);
            }
        }));
        let is_old =
            std::env::var("TERM").is_ok_and(|term| term.starts_with("vt") || term == "dumb");
        let has_colour =
            !is_old && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout()));
        let mut tty = Self {
            backend,
            look: Look {
                ascii: look.ascii || is_old,
                ..look
            },
            has_colour,
            has_mouse: false,
            shown: Default::default(),
        };
        tty.resume()?;
        Ok(tty)
    }

    /// Sets the terminal up, and forgets what it shows.
    pub fn resume(&mut self) -> io::Result<()> {
        // A shell resets the mode while the program is stopped, which crossterm does not know.
        disable_raw_mode()?;
        enable_raw_mode()?;
        (self.shown, self.has_mouse) = (Default::default(), false);
        self.backend.write_all(SET_UP.as_bytes())?;
        Write::flush(&mut self.backend)
    }

    /// Makes the next frame start from a clear screen.
    pub fn forget(&mut self) {
        self.shown.0 = Buffer::default();
    }

    pub fn suspend(&mut self) -> io::Result<()> {
        put_back();
        signal_hook::low_level::raise(signal_hook::consts::SIGTSTP)?;
        self.resume()
    }

    /// Writes what has changed, if anything has. Gives the window's size.
    pub fn draw(&mut self, app: &App) -> io::Result<Rect> {
        let size = self.backend.size()?;
        let area = Rect::new(0, 0, size.width.min(1000), size.height.min(500));
        let mut frame = Buffer::empty(area);
        let cursor = app.draw(&mut frame);
        adapt(&mut frame, self.look.ascii, self.has_colour);
        if self.shown.0.area != area {
            self.backend.clear()?;
            self.shown.0 = Buffer::empty(area);
        }
        if (self.look.mouse && app.screen().wants_mouse()) != self.has_mouse {
            self.has_mouse = !self.has_mouse;
            self.backend
                .write_all(if self.has_mouse { MOUSE_ON } else { MOUSE_OFF }.as_bytes())?;
        }
        if self.shown.0 != frame || self.shown.1 != cursor {
            self.backend.draw(self.shown.0.diff(&frame).into_iter())?;
            match (cursor, self.shown.1) {
                (Some(place), _) => self
                    .backend
                    .set_cursor_position(place)
                    .and_then(|()| self.backend.show_cursor())?,
                (None, Some(_)) => self.backend.hide_cursor()?,
                (None, None) => {}
            }
            self.shown = (frame, cursor);
        }
        Write::flush(&mut self.backend)?;
        Ok(area)
    }
}

/// Takes out what this terminal cannot show.
pub(super) fn adapt(frame: &mut Buffer, is_ascii: bool, has_colour: bool) {
    if is_ascii {
        frame
            .content
            .chunks_mut(usize::from(frame.area.width).max(1))
            .for_each(spell_out);
    }
    for cell in &mut frame.content {
        if !has_colour {
            (cell.fg, cell.bg) = (Color::Reset, Color::Reset);
        }
        if let Some(symbol) = cell
            .symbol()
            .chars()
            .next()
            .filter(|_| is_ascii && !cell.symbol().is_ascii())
        {
            cell.set_char(ascii(symbol).unwrap_or('?'));
        }
    }
}

/// One character would turn ≥ into >, which is false. The second comes out of the next gap in the row.
fn spell_out(row: &mut [Cell]) {
    for at in 0..row.len() {
        let Some((_, [first, second])) = SPELT
            .iter()
            .find(|sign| row[at].symbol().starts_with(sign.0))
        else {
            continue;
        };
        let is_filler = |column: usize| {
            row.get(column)
                .is_some_and(|cell| [" ", "─"].contains(&cell.symbol()))
        };
        let gap = (at + 1..row.len()).find(|column| is_filler(*column) && is_filler(column + 1));
        let gap = gap
            .or((at + 1..row.len()).rfind(|column| is_filler(*column)))
            .unwrap_or(row.len() - 1);
        if gap > at {
            row[at + 1..=gap].rotate_right(1);
            row[at + 1] = row[at].clone();
            row[at].set_char(*first);
            row[at + 1].set_char(*second);
        }
    }
}

impl Drop for Tty {
    fn drop(&mut self) {
        let _ = Write::flush(&mut self.backend);
        put_back();
    }
}
