//! Work that goes from one run to the next, and pastes.

use super::driver::Driver;
use crate::catalog;
use std::collections::BTreeSet;
use tempfile::{TempDir, tempdir};

fn run(home: &TempDir, screen: &str) -> Driver {
    Driver::new(catalog::screens(), Some(home.path())).go_to(screen)
}

/// A graph's lines may come back in another order.
fn words_of_work(driver: &Driver) -> BTreeSet<String> {
    let mut words = BTreeSet::new();
    for (_, value) in driver.app.screen().work()() {
        words.extend(value.split_whitespace().map(String::from));
    }
    words
}

#[test]
fn unfinished_work_on_every_screen_is_resumed() {
    let keys_by_screen = [
        ("Puzzle", "s↑←"),
        ("Tic-tac-toe", "⏎"),
        ("Tree", "e7⏎"),
        ("Graph", "eArad -- X 5⏎⏎"),
        ("Maze", "e→⏎↓5⎋"),
        ("Riddles", "p⏎"),
        ("Queens", "pn"),
        ("Sudoku", "a→⎋←⏎→→→→⏎"),
        ("Klotski", "↓⏎↓"),
    ];
    let home = tempdir().unwrap();
    let mut before = run(&home, "Puzzle");
    for (id, keys) in keys_by_screen {
        before = before.go_to(id).press(keys).saved();
    }
    let mut after = run(&home, "Puzzle").press("R").shows("Resumed");
    for (id, _) in keys_by_screen {
        before = before.go_to(id);
        after = after.go_to(id);
        assert_ne!(words_of_work(&after), words_of_work(&Driver::on(id)));
        assert_eq!(words_of_work(&after), words_of_work(&before), "{id}");
    }
}

#[test]
fn new_work_spares_work_that_was_not_resumed() {
    let home = tempdir().unwrap();
    run(&home, "Tree").press("t[41,42]⏎").saved();
    run(&home, "Tree").press("t[51,52]⏎").saved();
    let listed = run(&home, "Puzzle").press("®").shows("[51,52]");
    listed.press("↓⏎").shows("[Tree]").shows("42");
}

#[test]
fn resuming_can_be_undone_and_then_both_problems_are_kept() {
    let home = tempdir().unwrap();
    run(&home, "Tree").press("t[41,42]⏎").saved();
    let resumed = run(&home, "Tree").press("t[51,52]⏎R").shows("42");
    resumed.press("u").shows("52").saved();
    let listed = run(&home, "Tree").press("®");
    listed.shows("[41,42]").shows("[51,52]");
}

#[test]
fn an_open_field_comes_back_and_does_what_it_did() {
    let cases = [
        ("Tree", "t[41,4", "2]⏎", "42"),
        ("Graph", "eArad -- Zed", " 5⏎⎋", "21 nodes"),
        ("Queens", "a↓⏎1", "2⏎⎋", "12 queens"),
    ];
    for (screen, begun, rest, result) in cases {
        let home = tempdir().unwrap();
        run(&home, screen).press(begun).saved();
        run(&home, "Puzzle").press("R").press(rest).shows(result);
    }
}

#[test]
fn names_with_commas_and_semicolons_come_back_the_same() {
    let home = tempdir().unwrap();
    let mut before = run(&home, "Graph");
    before.paste("from,to,cost\n\"a,b\",\"c;d\",2\n\"c;d\",e¶,3");
    let before = before.press("⏎").saved();
    let after = run(&home, "Puzzle").press("R").shows("3 nodes");
    assert_eq!(words_of_work(&after), words_of_work(&before));
    after.shows("a,b").shows("c;d").shows("e¶");
}

#[test]
fn unknown_settings_are_named_and_the_rest_is_resumed() {
    let home = tempdir().unwrap();
    let values = r#"[["problem","[41,42]"],["colour","red"],["cut","new"],["root","min"]]"#;
    let state = format!(r#"{{"version":1,"screens":{{"Tree":{values},"Shogi":{values}}}}}"#);
    std::fs::write(home.path().join("state.json"), state).unwrap();
    let resumed = run(&home, "Puzzle")
        .press("R")
        .shows("Resumed: Tree")
        .shows("'colour'")
        .shows("'cut'")
        .shows("'Shogi'");
    let words = words_of_work(&resumed);
    assert!(words.contains("[41,42]") && words.contains("min"));
}

#[test]
fn a_long_paste_is_taken_whole() {
    let mut graph = String::from("start: S\ngoal: G\nS -> G 9\n");
    for node in 0..20_000 {
        graph += &format!("G -> n{node} 1\n");
    }
    graph += "S -> A 1\nA -> G 1\n";
    let mut driver = Driver::on("Graph");
    driver.paste(&graph);
    driver.shows("20,005 lines").press("⏎⏎").shows("2 moves");
}

#[test]
fn a_paste_that_cannot_be_used_is_refused_aloud() {
    let mut queens = Driver::on("Queens");
    queens.paste("1 2 3");
    queens.shows("takes no pasted problem");
    let mut graph = Driver::on("Graph");
    graph.paste(&"A".repeat(129 << 20));
    graph.shows("none of it was taken");
}
