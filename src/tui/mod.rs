//! The terminal UI. Input, signals and workers send into one channel, and the loop blocks on it.

mod app;
mod chrome;
mod game;
mod job;
mod keys;
mod memory;
mod overlay;
mod paint;
mod paths;
mod playback;
mod queens;
mod screen;
mod sudoku;
mod terminal;
#[cfg(test)]
mod tests;
mod tree;

use crate::budget::Budget;
use crate::games::mnk::{Board, Humans, Player};
use crate::games::tree::Analysis;
use crate::lab::{Lesson, Method};
use crate::problems;
use app::{App, Request};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH};
use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Instant;
use terminal::Tty;

/// A problem to show first, in place of a screen's own.
pub(crate) enum Opening {
    Path(Box<Lesson>, Method),
    Tree(Analysis),
    Game(Board, Player, Humans),
    Sudoku(problems::sudoku::Sudoku, problems::sudoku::Method),
    Queens(problems::queens::Plan),
}

#[derive(Clone, Copy)]
pub(crate) struct Look {
    pub ascii: bool,
    pub mouse: bool,
}

enum Message {
    Input(crossterm::event::Event),
    Signal(i32),
    /// A worker has progress or a result.
    News,
}

/// Runs until the user quits (true) or the program is interrupted (false).
pub(crate) fn run(
    opening: Option<Opening>,
    look: Look,
    budget: Budget,
    seed: Option<u64>,
) -> io::Result<bool> {
    let (sender, messages) = mpsc::channel();
    let mut app = App::new(screen::Context::new(sender.clone(), budget, seed), opening);
    let file = memory::path();
    file.iter().for_each(|file| app.offer(memory::load(file)));
    // crossterm hears of a resize only once its reader has started, which can be after the first frame.
    let mut signals =
        signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGCONT, SIGWINCH])?;
    let signal_sender = sender.clone();
    std::thread::spawn(move || {
        signals
            .forever()
            .try_for_each(|signal| signal_sender.send(Message::Signal(signal)))
    });
    let ending = Tty::open(look).map(|mut tty| {
        std::thread::spawn(move || read_input(&sender));
        // A terminal that cannot be drawn on is a link that has dropped.
        event_loop(&mut app, &mut tty, &messages).unwrap_or(Some(SIGHUP))
    });
    file.iter().for_each(|file| memory::store(file, app.work()));
    match ending? {
        None => Ok(true),
        Some(SIGINT) => Ok(false),
        Some(signal) => signal_hook::low_level::emulate_default_handler(signal).map(|()| false),
    }
}

fn read_input(sender: &Sender<Message>) {
    while crossterm::event::read().is_ok_and(|event| sender.send(Message::Input(event)).is_ok()) {}
    let _ = sender.send(Message::Signal(SIGHUP));
}

/// Gives the signal that ended it, if one did.
fn event_loop(
    app: &mut App,
    tty: &mut Tty,
    messages: &Receiver<Message>,
) -> io::Result<Option<i32>> {
    let mut next_tick = None;
    loop {
        app.size = tty.draw(app)?;
        next_tick = app
            .pace()
            .map(|pace| next_tick.unwrap_or_else(|| Instant::now() + pace));
        let first = match next_tick {
            Some(due) => messages
                .recv_timeout(due.saturating_duration_since(Instant::now()))
                .ok(),
            None => messages.recv().ok(),
        };
        if next_tick.take_if(|due| *due <= Instant::now()).is_some() {
            app.tick();
        }
        // On a slow link keys pile up; one frame serves them all.
        for message in first.into_iter().chain(messages.try_iter().take(256)) {
            match message {
                Message::Signal(SIGCONT) => tty.resume()?,
                Message::Signal(SIGWINCH) => tty.forget(),
                Message::Signal(signal) => return Ok(Some(signal)),
                Message::News => app.poll(),
                Message::Input(event) => match app.handle(&event) {
                    Some(Request::Quit) => return Ok(None),
                    Some(Request::Suspend) => tty.suspend()?,
                    Some(Request::Redraw) => tty.forget(),
                    None => {}
                },
            }
        }
    }
}
