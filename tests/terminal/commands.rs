//! Commands on a terminal, and the UI on one that has stalled.

use crate::PROGRAM;
use crate::session::Session;
use rustix::process::Signal;
use std::time::{Duration, Instant};

fn start(before: &str, arguments: &str) -> Session {
    let line = format!("{before} exec \"$SEARCHLAB\" {arguments}");
    Session::start(PROGRAM.as_ref(), &line, "/dev/null".as_ref())
}

#[test]
fn long_work_shows_a_progress_bar() {
    let mut session = start("", "queens --algo hill --runs 1000000000 --seed 1");
    session.shows("░░░░ 0%");
}

#[test]
fn a_dumb_terminal_gets_no_escape_codes() {
    for arguments in ["queens 20 --count --time-limit 0.5", "--help", "--mistake"] {
        let mut session = start("export TERM=dumb;", arguments);
        session.ends();
        assert!(
            session.wrote("searchlab") && !session.wrote("\x1b"),
            "{arguments}"
        );
    }
}

#[test]
fn a_signal_ends_the_ui_while_its_output_is_blocked() {
    const REDRAW: &str = "\x0c";

    let mut session = crate::open("", "");
    // Nobody reads these frames, so they fill the terminal's buffer.
    for _ in 0..100 {
        session.send(REDRAW);
        std::thread::sleep(Duration::from_millis(20));
    }
    session.signal(Signal::TERM);
    let signalled = Instant::now();
    while session.child.try_wait().unwrap().is_none() {
        assert!(signalled.elapsed().as_secs() < 60, "it is still running");
        std::thread::sleep(Duration::from_millis(20));
    }
}
