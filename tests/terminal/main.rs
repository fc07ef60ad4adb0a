//! The UI in a real pseudo-terminal.

mod commands;
mod faults;
mod looks;
mod resume;
mod session;
mod ssh;

use rustix::process::Signal;
use session::Session;
use std::path::Path;
use vt100::MouseProtocolMode;

const PROGRAM: &str = env!("CARGO_BIN_EXE_searchlab");
/// A search that goes on until it is stopped.
const ENDLESS: &str = "puzzle --random --size 5x5 --seed 1 --algo idastar --tui";

/// `before` is shell commands to run first.
fn open_in(home: &Path, before: &str, arguments: &str) -> Session {
    let mut session = Session::start(
        PROGRAM.as_ref(),
        &format!("{before} exec \"$SEARCHLAB\" {arguments}"),
        home,
    );
    session.shows("q quit");
    session
}

/// Its home cannot be written to, so these tests also show that the UI works without one.
fn open(before: &str, arguments: &str) -> Session {
    open_in("/dev/null".as_ref(), before, arguments)
}

#[test]
fn enter_solves_the_puzzle_and_a_game_waits_one_tab_away() {
    open("", "")
        .send("\r")
        .shows("Up Left Down Right · 4 moves")
        .send("\t\r")
        .shows("O played");
}

#[test]
fn the_terminal_comes_back_clean_on_every_way_out() {
    for keys in ["q", "\x03", "t\x03"] {
        let mut session = open("", "game play --tui");
        assert!(!session.is_clean());
        assert!(session.send(keys).ends().success(), "{keys:?}");
        assert!(session.is_clean(), "{keys:?}");
    }
    for signal in [Signal::TERM, Signal::INT, Signal::HUP] {
        let mut session = open("", "game play --tui");
        assert!(!session.signal(signal).ends().success(), "{signal:?}");
        assert!(session.is_clean(), "{signal:?}");
    }
}

#[test]
fn ctrl_z_gives_the_shell_a_clean_terminal_and_fg_draws_again() {
    let line = "set -m; \"$SEARCHLAB\"; echo stopped; read -r line; fg";
    let mut session = Session::start(PROGRAM.as_ref(), line, "/dev/null".as_ref());
    session.shows("q quit").send("\x1a").shows("stopped");
    assert!(session.is_clean());
    session.send("\n").shows("Board 3x3");
    session.send("\r").shows("shortest possible");
}

#[test]
fn a_dropped_link_ends_the_program_and_keeps_the_work() {
    for before in ["", "trap '' HUP;"] {
        let home = tempfile::tempdir().unwrap();
        open_in(home.path(), before, ENDLESS)
            .send("\t\r")
            .shows("O played")
            .send("\x1b[Z\r")
            .shows("frontier")
            .hang_up()
            .ends();
        open_in(home.path(), "", "")
            .shows("Press R")
            .send("R")
            .shows("Resumed: Tic-tac-toe")
            .shows("1. b2 a1");
    }
}

#[test]
fn keys_are_answered_during_a_search_and_esc_cancels_it() {
    open("", ENDLESS)
        .send("\r")
        .shows("k/s")
        .send("?")
        .shows("Everywhere")
        .send("?\x1b")
        .shows("was cancelled");
    let improving = "puzzle --random --size 7x7 --seed 1 --time-limit 600 --tui";
    open("", improving)
        .send("\r")
        .shows("at least")
        .send("\x1b")
        .shows("best so far");
    let too_large = "puzzle --random --size 4x4 --seed 1 --algo bfs --max-memory 20M --tui";
    open("", too_large)
        .send("\r")
        .shows("stopped at the memory limit");
}

#[test]
fn an_idle_screen_and_a_key_that_does_nothing_write_nothing() {
    let mut session = open("", "");
    session.settle();
    assert_eq!(session.send("\x1b").settle(), 0);
    assert_eq!(session.send("Z").settle(), 0);
}

#[test]
fn a_split_arrow_a_paste_and_ctrl_h_do_what_was_meant() {
    let mut session = open("", "");
    session.send("\x1b").settle();
    session.send("[").settle();
    session.send("A").shows("Moves 1");
    session
        .send("\x1b[200~1 2\r3 00\r\x1b[201~")
        .shows("1 2¶3 00")
        .send("\x08\r")
        .shows("Board 2x2");
}

#[test]
fn a_game_from_the_command_line_opens_on_the_screen_for_its_board() {
    open("", "game play gomoku --tui").shows("[Gomoku]");
    open("", "game play 4x4 --tui").shows("[Tic-tac-toe]");
}

#[test]
fn the_mouse_reports_only_clicks_and_only_where_it_is_used() {
    let mode = |session: &Session| session.screen().mouse_protocol_mode();
    let mut session = open("", "");
    assert_eq!(mode(&session), MouseProtocolMode::None);
    session.send("\t").shows("Your move");
    assert_eq!(mode(&session), MouseProtocolMode::PressRelease);
    let click_on_a1 = "\x1b[<0;13;7M\x1b[<0;13;7m";
    session
        .send(click_on_a1)
        .shows("Cursor a1")
        .shows("O played b2");

    let mut without = open("", "--no-mouse");
    without.send("\t").shows("Your move");
    assert!(!without.wrote("\x1b[?1000h"));
}
