//! Links, disks and shells that go wrong.

use crate::session::Session;
use crate::{PROGRAM, open, open_in};
use rustix::process::Signal;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

fn start(line: &str) -> Session {
    Session::start(PROGRAM.as_ref(), line, "/dev/null".as_ref())
}

fn saved_files(home: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(home.join("state")).into_iter().flatten();
    let paths = entries.map(|entry| entry.unwrap().path());
    let is_whole = |path: &PathBuf| path.extension().is_some_and(|ending| ending == "json");
    paths.filter(is_whole).collect()
}

fn has_saved(home: &Path, words: &str) -> bool {
    let has_words = |path| std::fs::read_to_string(path).is_ok_and(|text| text.contains(words));
    saved_files(home).into_iter().any(has_words)
}

#[test]
fn work_survives_kill_9_and_an_idle_program_writes_no_file() {
    let home = tempfile::tempdir().unwrap();
    let home = home.path();
    let mut session = open_in(home, "", "graph romania --tui");
    session.send("\x1b[200~start: Ems\rEms -> Oder 2\x1b[201~\r");
    session.shows("2 nodes").settle();
    session.until("the work to be saved", |_| has_saved(home, "Oder"));
    let times = || -> Vec<SystemTime> {
        let time = |path: &PathBuf| path.metadata().unwrap().modified().unwrap();
        saved_files(home).iter().map(time).collect()
    };
    session.read(Duration::from_secs(1));
    let before = times();
    session.send("Z").read(Duration::from_secs(1));
    assert_eq!(times(), before);
    session.signal(Signal::KILL).ends();
    open_in(home, "", "")
        .send("R")
        .shows("Resumed: Graph")
        .shows("Oder");
}

#[test]
fn two_windows_that_hang_up_at_once_keep_their_open_fields() {
    let home = tempfile::tempdir().unwrap();
    let boards = ["1 2/3", "3 2/1"];
    let mut windows = boards.map(|_| open_in(home.path(), "", ""));
    for (window, board) in windows.iter_mut().zip(boards) {
        window.send("t").send(board).shows(&format!("> {board}"));
    }
    for window in &mut windows {
        window.hang_up();
    }
    for window in &mut windows {
        window.ends();
    }
    let mut session = open_in(home.path(), "", "");
    session.send("\x12").shows(boards[0]).shows(boards[1]);
    session
        .send("\r")
        .shows("Resumed")
        .send(" 0\r")
        .shows("2x2");
}

#[test]
fn a_failed_save_is_told_on_the_screen_and_after_it() {
    let mut session = open("", "");
    session.send("s").shows("Your work is not being saved");
    session
        .send("\t")
        .shows("[Tic-tac-toe]")
        .shows("Work not saved");
    assert!(session.send("q").ends().success());
    session.shows("your work was not saved");
}

#[test]
fn ctrl_z_under_a_wrapper_script_returns_to_the_shell() {
    let wrapped = "set -m; sh -c '\"$SEARCHLAB\"; true'; echo stopped; read -r line; fg";
    let mut session = start(wrapped);
    session.shows("q quit").send("\x1a").shows("stopped");
    assert!(session.is_clean());
    session.send("\n").shows("q quit");
    session.send("\t").shows("[Tic-tac-toe]");
}

#[test]
fn ctrl_z_without_a_shell_does_not_stop_for_ever() {
    let mut session = open("", "");
    session.send("\x1a").shows("no shell");
    assert!(session.send("q").ends().success());
}

#[test]
fn a_stop_signal_restores_the_terminal_until_the_program_goes_on() {
    let mut session = open("", "");
    session.signal(Signal::TSTP);
    session
        .until("a clean terminal", Session::is_clean)
        .settle();
    session.signal(Signal::CONT).shows("q quit");
    session.send("\t").shows("[Tic-tac-toe]");
}

#[test]
fn sigterm_ends_a_program_whose_output_is_blocked_and_keeps_its_work() {
    let home = tempfile::tempdir().unwrap();
    let mut session = open_in(home.path(), "", "");
    session.send("t1 2/3").shows("> 1 2/3");
    // Each redraws the whole window, and nobody reads.
    for _ in 0..200 {
        session.send("\x0c");
        std::thread::sleep(Duration::from_millis(5));
    }
    session.signal(Signal::TERM);
    assert!(!session.ends_unread().success());
    assert!(has_saved(home.path(), "1 2/3"));
}

#[test]
fn a_dumb_terminal_gets_no_escape_codes() {
    let mut session = start("TERM=dumb exec \"$SEARCHLAB\"");
    assert_eq!(session.ends().exit_code(), 2);
    session.shows("TERM is dumb");
    assert!(!session.wrote("\x1b"));
}

#[test]
fn a_terminal_without_a_size_is_taken_for_80_by_24() {
    open("stty rows 0 columns 0;", "").shows("[Puzzle]");
}

#[test]
fn a_key_split_by_a_slow_link_does_not_act_as_esc() {
    let mut session = open("", "");
    session
        .send("v")
        .shows("step 0 of")
        .send("\r")
        .shows("step 1 of");
    // Each is the left arrow, which goes back a line. Esc would leave the steps.
    for parts in [&["\x1b", "[D"][..], &["\x1b", "[", "D"], &["\x1b", "OD"]] {
        let before = session.screen().contents();
        for part in parts {
            session.send(part);
            std::thread::sleep(Duration::from_millis(20));
        }
        session.until("a change", |session| session.screen().contents() != before);
        session.settle();
        session.shows("Esc back");
    }
}

#[test]
fn a_paste_split_after_its_first_byte_is_still_a_paste() {
    let mut session = open("", "");
    session.send("\x1b");
    std::thread::sleep(Duration::from_millis(20));
    session.send("[200~q 2\r3 0\x1b[201~").shows("q 2¶3 0");
}

#[test]
fn a_cursor_move_is_under_500_bytes() {
    let [down, right] = ["\x1b[B", "\x1b[C"];
    for (opening, sign, keys) in [
        ("\t", "[Tic-tac-toe]", [right, down]),
        ("/gomoku\r", "[Gomoku]", [right, down]),
        ("/sudoku\r", "[Sudoku]", [right, down]),
        ("/klotski\r", "[Klotski]", [right, down]),
        ("/maze\re", "[Maze]", [right, down]),
        (":", "Close this list", [down, right]),
        ("/", "All screens", [down, down]),
        ("a", "Done", [down, down]),
    ] {
        let mut session = open("", "");
        session.send(opening).shows(sign);
        // The searches in the background have frames of their own.
        session.until("the searches", |session| {
            !session.screen().contents().contains("Running")
        });
        session.settle();
        for key in keys {
            let bytes = session.send(key).settle();
            assert!(bytes < 500, "{bytes} bytes after {opening:?}");
        }
    }
}
