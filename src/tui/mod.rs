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

use crate::files;
use crate::present::draw::Ink;
use crate::session::saved::Store;
use crate::session::{Ending, Launch};
use app::{App, Request};
use framework::{Context, Message};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGTSTP, SIGWINCH};
use signal_hook::low_level::emulate_default_handler;
use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Instant;
use terminal::{Tty, input, signals};

/// On a slow link keys pile up, and one frame serves up to this many.
const MESSAGES_A_FRAME: usize = 256;

/// Why the event loop ended.
enum Stop {
    Quit,
    Signal(i32),
}

/// Runs until the user quits or a signal ends it.
pub(crate) fn run(screens: Vec<ScreenEntry>, launch: Launch) -> io::Result<Ending> {
    let (sender, messages) = mpsc::channel();
    let mut context = Context::new(sender.clone(), launch.budget, launch.seed);
    context.tell(launch.read_as);
    context.is_ascii = launch.look.ascii;
    let store = files::state_folder().map(Store::new);
    if let Ok(store) = store.clone() {
        let sender = sender.clone();
        std::thread::spawn(move || sender.send(Message::Offer(store.list())).ok());
    }
    // Once the first frame is out, this lets the screen start its work in the background.
    let _ = sender.send(Message::News);
    let mut app = App::new(screens, launch.opening, store, context);
    signals::forward(sender.clone(), app.saver.clone())?;
    let mut tty = Tty::open(launch.look)?;
    std::thread::spawn(move || forward_input(&sender));
    // A terminal that cannot be drawn on is a link that has dropped.
    let stop = event_loop(&mut app, &mut tty, &messages).unwrap_or(Stop::Signal(SIGHUP));
    let saved = app.saver.flush();
    app.finish_writing();
    drop(tty);
    if let Err(fault) = saved {
        let warning = tr!("searchlab: your work was not saved: {fault}", fault);
        let _ = writeln!(io::stderr(), "{warning}");
    }
    match stop {
        Stop::Quit => Ok(Ending::Quit),
        Stop::Signal(SIGINT) => Ok(Ending::Interrupted),
        Stop::Signal(signal) => {
            emulate_default_handler(signal)?;
            Ok(Ending::Interrupted)
        }
    }
}

fn forward_input(sender: &Sender<Message>) {
    while let Ok(events) = input::read() {
        for event in events {
            if sender.send(Message::Input(event)).is_err() {
                return;
            }
        }
    }
    let _ = sender.send(Message::Signal(SIGHUP));
}

fn event_loop(app: &mut App, tty: &mut Tty, messages: &Receiver<Message>) -> io::Result<Stop> {
    let mut next_tick: Option<Instant> = None;
    loop {
        tty.draw(app)?;
        next_tick = match app.pace() {
            Some(pace) => next_tick.or(Some(Instant::now() + pace)),
            None => None,
        };
        let next_redraw = app.redraw_within().map(|time| Instant::now() + time);
        let first = wait(messages, next_tick.or(next_redraw));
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
        Message::Signal(SIGTSTP) => {
            prepare_to_stop(app, tty);
            emulate_default_handler(SIGTSTP)?;
        }
        Message::Signal(SIGCONT) => tty.resume()?,
        Message::Signal(SIGWINCH) => tty.forget(),
        Message::Signal(signal) => return Ok(Some(Stop::Signal(signal))),
        Message::News => {
            app.poll();
            app.keep_work();
        }
        Message::Progress => app.poll(),
        Message::Offer(listing) => app.offer(&listing),
        Message::Saving(outcome) => app.hear_of_saving(outcome),
        Message::Input(event) => match app.handle(&event) {
            Some(Request::Quit) => return Ok(Some(Stop::Quit)),
            Some(Request::Suspend) => suspend(app, tty)?,
            Some(Request::Redraw) => tty.forget(),
            None => {}
        },
    }
    Ok(None)
}

fn suspend(app: &mut App, tty: &mut Tty) -> io::Result<()> {
    if !signals::has_shell() {
        let notice = phrase!("There is no shell to go back to. Press q to quit.");
        app.context.say(Ink::Plain, notice);
        return Ok(());
    }
    prepare_to_stop(app, tty);
    signals::suspend_job()
}

fn prepare_to_stop(app: &App, tty: &mut Tty) {
    tty.give_back();
    // A stopped program is often killed. A failure is reported on its own.
    let _ = app.saver.flush();
}
