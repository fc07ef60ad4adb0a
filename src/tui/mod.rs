//! The terminal UI. Input, signals and jobs send into one channel, and the loop blocks on it.
//!
//! - `framework`: what a screen is, and what it is built from.
//! - `screens`: each screen's state and actions. `views` draw them, with `widgets`.
//! - `app`: the open screen, what stands in front of it, and where each key goes.
//! - `terminal`: the real terminal.

mod app;
mod framework;
pub(crate) mod screens;
mod terminal;
#[cfg(test)]
mod tests;
pub(crate) mod views;
mod widgets;

pub(crate) use app::{Group, ScreenEntry};

use crate::session::saved::StateFile;
use crate::session::{Ending, Launch};
use app::{App, Request};
use framework::{Context, Message};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH};
use signal_hook::iterator::Signals;
use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Instant;
use terminal::Tty;

/// On a slow link keys pile up, and one frame serves up to this many.
const MESSAGES_A_FRAME: usize = 256;

/// Why the event loop ended.
enum Stop {
    Quit,
    Signal(i32),
}

/// Runs until the user quits or a signal ends it, and then saves the unfinished work.
pub(crate) fn run(screens: Vec<ScreenEntry>, launch: Launch) -> io::Result<Ending> {
    let (sender, messages) = mpsc::channel();
    let context = Context::new(sender.clone(), launch.budget, launch.seed);
    let mut app = App::new(screens, launch.opening, context);
    let state_file = StateFile::usual();
    if let Some(file) = &state_file {
        app.offer(file.load());
    }
    // Once the first frame is out, this lets the screen start its work in the background.
    let _ = sender.send(Message::News);
    forward_signals(sender.clone())?;
    let stop = Tty::open(launch.look).map(|mut tty| {
        std::thread::spawn(move || forward_input(&sender));
        // A terminal that cannot be drawn on is a link that has dropped.
        event_loop(&mut app, &mut tty, &messages).unwrap_or(Stop::Signal(SIGHUP))
    });
    if let Some(file) = &state_file {
        // A home that cannot be written to is no error.
        let _ = file.store(app.screens.work());
    }
    match stop? {
        Stop::Quit => Ok(Ending::Quit),
        Stop::Signal(SIGINT) => Ok(Ending::Interrupted),
        Stop::Signal(signal) => {
            signal_hook::low_level::emulate_default_handler(signal)?;
            Ok(Ending::Interrupted)
        }
    }
}

fn forward_signals(sender: Sender<Message>) -> io::Result<()> {
    // crossterm hears of a resize only once its reader has started, which can be after the first
    // frame, so we listen for that too.
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGCONT, SIGWINCH])?;
    std::thread::spawn(move || {
        for signal in signals.forever() {
            if sender.send(Message::Signal(signal)).is_err() {
                return;
            }
        }
    });
    Ok(())
}

fn forward_input(sender: &Sender<Message>) {
    while let Ok(event) = crossterm::event::read() {
        if sender.send(Message::Input(event)).is_err() {
            return;
        }
    }
    let _ = sender.send(Message::Signal(SIGHUP));
}

fn event_loop(app: &mut App, tty: &mut Tty, messages: &Receiver<Message>) -> io::Result<Stop> {
    let mut next_tick: Option<Instant> = None;
    loop {
        app.size = tty.draw(app)?;
        next_tick = match app.pace() {
            Some(pace) => next_tick.or(Some(Instant::now() + pace)),
            None => None,
        };
        let first = wait(messages, next_tick);
        if next_tick.is_some_and(|due| due <= Instant::now()) {
            next_tick = None;
            app.tick();
        }
        let piled_up = messages.try_iter().take(MESSAGES_A_FRAME);
        for message in first.into_iter().chain(piled_up) {
            if let Some(stop) = receive(message, app, tty)? {
                return Ok(stop);
            }
        }
    }
}

/// The next message, unless the deadline comes first.
fn wait(messages: &Receiver<Message>, deadline: Option<Instant>) -> Option<Message> {
    let Some(deadline) = deadline else {
        return messages.recv().ok();
    };
    let time_left = deadline.saturating_duration_since(Instant::now());
    messages.recv_timeout(time_left).ok()
}

fn receive(message: Message, app: &mut App, tty: &mut Tty) -> io::Result<Option<Stop>> {
    match message {
        Message::Signal(SIGCONT) => tty.resume()?,
        Message::Signal(SIGWINCH) => tty.forget(),
        Message::Signal(signal) => return Ok(Some(Stop::Signal(signal))),
        Message::News => app.poll(),
        Message::Input(event) => match app.handle(&event) {
            Some(Request::Quit) => return Ok(Some(Stop::Quit)),
            Some(Request::Suspend) => tty.suspend()?,
            Some(Request::Redraw) => tty.forget(),
            None => {}
        },
    }
    Ok(None)
}
