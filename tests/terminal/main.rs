//! The UI in a real pseudo-terminal.

mod resume;
mod session;
mod ssh;

use rustix::process::Signal;
use session::Session;
use std::path::Path;
use vt100::{Color, MouseProtocolMode};

const PROGRAM: &str = env!("CARGO_BIN_EXE_searchlab");
/// A search that goes on until it is stopped.
const ENDLESS: &str = "puzzle --random --size 5x5 --seed 1 --algo idastar --tui";

fn open_in(home: &Path, before: &str, arguments: &str) -> Session {
    let mut session = Session::start(
        PROGRAM.as_ref(),
        &format!("{before} exec \"$SEARCHLAB\" {arguments}"),
        home,
    );
    session.shows("q quit");
    session
}

/// Its home cannot be written to, so these tests also show that this changes nothing.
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
    for key in ["q", "\x03", "t\x03"] {
        let mut session = open("", "game play --tui");
        assert!(
            !session.is_clean() && session.send(key).ends().success() && session.is_clean(),
            "{key:?}"
        );
    }
    for signal in [Signal::TERM, Signal::INT, Signal::HUP] {
        let mut session = open("", "game play --tui");
        assert!(
            !session.signal(signal).ends().success() && session.is_clean(),
            "{signal:?}"
        );
    }
}

#[test]
fn ctrl_z_gives_the_shell_a_clean_terminal_and_fg_draws_again() {
    let mut session = Session::start(
        PROGRAM.as_ref(),
        "set -m; \"$SEARCHLAB\"; echo stopped; read -r line; fg",
        "/dev/null".as_ref(),
    );
    assert!(
        session
            .shows("q quit")
            .send("\x1a")
            .shows("stopped")
            .is_clean()
    );
    session
        .send("\n")
        .shows("Board 3x3")
        .send("\r")
        .shows("shortest possible");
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
            .shows("│ O │");
    }
}

#[test]
fn a_version_1_state_file_resumes_and_a_damaged_one_is_set_aside() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("state/state.json");
    std::fs::create_dir(home.path().join("state")).unwrap();
    std::fs::write(&file, include_str!("state-v1.json")).unwrap();
    open_in(home.path(), "", "")
        .send("R")
        .shows("Resumed: Tree, Tic-tac-toe, Sudoku, Riddles, Puzzle, Maze, Klotski, Graph.");
    std::fs::write(&file, "{\"version\": 1, \"scr").unwrap();
    assert!(
        open_in(home.path(), "", "")
            .shows("damaged")
            .send("q")
            .ends()
            .success()
    );
    assert_eq!(
        std::fs::read_to_string(file.with_extension("damaged-1")).unwrap(),
        "{\"version\": 1, \"scr"
    );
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
    open(
        "",
        "puzzle --random --size 7x7 --seed 1 --time-limit 600 --tui",
    )
    .send("\r")
    .shows("at least")
    .send("\x1b")
    .shows("best so far");
    open(
        "",
        "puzzle --random --size 4x4 --seed 1 --algo bfs --max-memory 20M --tui",
    )
    .send("\r")
    .shows("stopped at the memory limit");
}

#[test]
fn an_idle_screen_and_a_key_that_does_nothing_write_nothing() {
    let mut session = open("", "");
    session.settle();
    assert_eq!(
        session.send("\x1b").settle() + session.send("Z").settle(),
        0
    );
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
fn the_mouse_reports_only_clicks_and_only_where_it_is_used() {
    let mut session = open("", "");
    assert_eq!(
        session.screen().mouse_protocol_mode(),
        MouseProtocolMode::None
    );
    assert_eq!(
        session
            .send("\t")
            .shows("Your move")
            .screen()
            .mouse_protocol_mode(),
        MouseProtocolMode::PressRelease
    );
    session
        .send("\x1b[<0;13;7M\x1b[<0;13;7m")
        .shows("Cursor a1")
        .shows("O played b2");
    assert!(
        !open("", "--no-mouse")
            .send("\t")
            .shows("Your move")
            .wrote("\x1b[?1000h")
    );
}

#[test]
fn in_ascii_a_bound_keeps_its_equals_sign() {
    open("", "tree --tui --ascii")
        .shows("cut when a >= b")
        .send("\r")
        .shows(">=100 b-cut")
        .shows("<=2 a-cut")
        .shows("a=-oo b=10");
}

#[test]
fn a_tiny_window_gets_a_notice_and_recovers() {
    open("", "")
        .resize(5, 30)
        .shows("too small")
        .resize(1, 1)
        .resize(50, 160)
        .shows("Klotski")
        .shows("q quit");
}

#[test]
fn every_screen_keeps_to_what_the_terminal_can_show() {
    let settings = [
        ("NO_COLOR=1", false, false),
        ("LC_ALL=C", true, true),
        ("TERM=vt100", true, false),
        ("TERM=linux", false, true),
        ("TERM=screen", false, true),
        ("TERM=xterm", false, true),
    ];
    for (setting, is_ascii, has_colour) in settings {
        let (mut session, mut colours) = (open(&format!("export {setting};"), ""), Vec::new());
        for tab in [
            "Tic-tac-toe",
            "Tree",
            "Graph",
            "Maze",
            "Riddles",
            "Queens",
            "Sudoku",
            "Klotski",
            "Puzzle",
        ] {
            let screen = session.send("\t").shows(&format!("[{tab}]")).screen();
            let cells: Vec<_> = (0..24)
                .flat_map(|row| (0..80).filter_map(move |column| screen.cell(row, column)))
                .collect();
            assert!(
                cells.iter().all(|cell| cell.bgcolor() == Color::Default)
                    && cells.iter().any(|cell| cell.inverse()),
                "{setting} {tab}"
            );
            colours.extend(
                cells
                    .iter()
                    .map(|cell| cell.fgcolor())
                    .filter(|colour| *colour != Color::Default),
            );
        }
        // Black, white, yellow and blue each vanish on some theme.
        assert!(
            colours
                .iter()
                .all(|colour| matches!(colour, Color::Idx(1 | 2 | 5 | 6))),
            "{setting}"
        );
        assert_eq!(
            (session.output.is_ascii(), !colours.is_empty()),
            (is_ascii, has_colour),
            "{setting}"
        );
    }
}
