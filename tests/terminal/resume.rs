//! A state file that release 0.1.0 wrote opens whole. It kept no work for Queens.

use crate::open_in;
use crate::session::Session;
use std::path::PathBuf;
use tempfile::TempDir;

struct Resumed {
    tab: &'static str,
    work: &'static [&'static str],
    settings: &'static [&'static str],
}

const SCREENS: [Resumed; 8] = [
    Resumed {
        tab: "Puzzle",
        work: &["│ 4 1 2 │", "│ 5 3 · │", "Moves 1"],
        settings: &[
            "algorithm idastar",
            "heuristic linear-conflict",
            "goal first",
            "notation tile",
            "duplicates path",
            "dfs-child last",
            "child-order DRUL",
        ],
    },
    Resumed {
        tab: "Tic-tac-toe",
        work: &["4x5, exactly 3 in a row", "1. c3 b3", "2. b2", "O to move"],
        settings: &["you-play both", "board 4x5", "k 3", "overline no"],
    },
    Resumed {
        tab: "Tree",
        work: &["4 5 -2 9.5 7", "1 8"],
        settings: &["algorithm negamax", "root min", "cut strict", "fail hard"],
    },
    Resumed {
        tab: "Graph",
        work: &["5 nodes, 7 edges", "A h=5"],
        settings: &[
            "algorithm astar",
            "from S",
            "to G",
            "course cs188",
            "goal-test generate",
            "ties name",
            "child-order name",
            "weight 2",
        ],
    },
    Resumed {
        tab: "Maze",
        work: &["Maze 3x5", "@ 4", "█ 9", "│ 2 █"],
        settings: &[
            "algorithm beam",
            "heuristic chebyshev",
            "diagonal always",
            "width 3",
            "direction backward",
        ],
    },
    Resumed {
        tab: "Riddles",
        work: &["State (4,0)", "Moves 1"],
        settings: &["algorithm dfs", "jugs 4,9", "target 6", "depth-limit 9"],
    },
    Resumed {
        tab: "Sudoku",
        work: &["30 givens", "49 gaps left", "3 ┊ 6 │ ┊ 5 ┊ 4", "8 ┊!7!│!7!"],
        settings: &[],
    },
    Resumed {
        tab: "Klotski",
        work: &["Cao Cao", "Moves 1", "the optimum is 5"],
        settings: &["algorithm bnb", "metric step"],
    },
];

/// The screen's words with one space between them, so that padding does not matter.
fn words(session: &Session) -> String {
    let screen = session.screen().contents().replace(['◄', '►'], " ");
    screen.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn shows_all(session: &mut Session, phrases: &[&str]) {
    for phrase in phrases {
        session.until(phrase, |session| words(session).contains(phrase));
    }
}

fn go_to(session: &mut Session, tab: &str) {
    session
        .send(&format!("/{tab}\r"))
        .shows(&format!("[{tab}]"));
}

fn state_file(home: &TempDir) -> PathBuf {
    home.path().join("state/state.json")
}

fn home_with(state: &str) -> TempDir {
    let home = tempfile::tempdir().unwrap();
    std::fs::create_dir(home.path().join("state")).unwrap();
    std::fs::write(state_file(&home), state).unwrap();
    home
}

#[test]
fn a_version_1_state_file_resumes() {
    let home = home_with(include_str!("state-v1.json"));
    open_in(home.path(), "", "")
        .send("R")
        .shows("Resumed: Tree, Tic-tac-toe, Sudoku, Riddles, Puzzle, Maze, Klotski, Graph.");
}

#[test]
fn gomoku_that_was_saved_on_the_tic_tac_toe_screen_resumes_with_its_opponent() {
    let state = r#"{"version":1,"screens":{"Tic-tac-toe":[["engine","alphabeta"],["level","full"],
        ["depth-limit","2"],["you-play","x"],
        ["problem","Piskvorky 15x15, 11:11, 0\n8,8,0\n7,7,0\n-1\nsearchlab 1 k=5\n"]]}}"#;
    let home = home_with(state);
    let mut session = open_in(home.path(), "", "");
    session.send("R").shows("Resumed");
    shows_all(&mut session, &["15x15, 5 in a row", "(○)", "1. h8 g7"]);
    // Tall enough for every setting to be on the first page.
    session.resize(40, 80).send("a").shows("Settings");
    shows_all(&mut session, &["engine alphabeta", "depth-limit 2"]);
}

#[test]
fn a_damaged_state_file_is_set_aside() {
    let damaged = r#"{"version": 1, "scr"#;
    let home = home_with(damaged);
    let mut session = open_in(home.path(), "", "");
    session.shows("damaged").send("q");
    assert!(session.ends().success());
    let set_aside = state_file(&home).with_extension("damaged-1");
    assert_eq!(std::fs::read_to_string(set_aside).unwrap(), damaged);
}

#[test]
fn every_screen_shows_its_resumed_work_and_settings() {
    for screen in SCREENS {
        let home = home_with(include_str!("state-v1-settings.json"));
        let mut session = open_in(home.path(), "", "");
        session.send("R").shows("Resumed");
        go_to(&mut session, screen.tab);
        shows_all(&mut session, screen.work);
        // Tall enough for every setting to be on the first page.
        session.resize(40, 80).send("a").shows("Settings");
        shows_all(&mut session, screen.settings);
    }
}
