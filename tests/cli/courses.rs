//! Each course's rules, on problems where its own keys differ from the others'.

use crate::run::{Run, with_input};
use serde_json::json;

fn trace(course: &str, algorithm: &str, edges: &str) -> Run {
    let arguments = format!("graph - --trace --json --course {course} --algo {algorithm}");
    with_input(&arguments, format!("start: S\ngoal: G\n{edges}"))
}

/// The order and the path are given as letters.
fn assert_trace(run: Run, order: &str, path: &str) {
    let names = |letters: &str| letters.chars().collect::<Vec<_>>();
    run.gives(json!({"order": names(order), "path": names(path), "taken": order.len()}));
}

const DIAMOND: &str = "S B 1\nS A 1\nA G 1\nB G 1";

#[test]
fn berkeleys_written_work_goes_by_the_alphabet() {
    let edges = "S D 5\nS B 3\nS A 2\nA C 4\nB D 4\nC G 2\nC D 1\nD G 5";
    assert_trace(trace("cs188-written", "dfs", edges), "SACDG", "SACDG");
    let edges = "S B 1\nS A 1\nB C 1\nA D 1\nC G 1\nD G 1";
    assert_trace(trace("cs188-written", "ucs", edges), "SABDCG", "SADG");
}

#[test]
fn mit_has_an_extended_set_and_its_own_hill_climbing_and_branch_and_bound() {
    let edges = "h: A=4 B=1\nS A 1\nS B 1\nA C 1\nB C 3\nC G 5";
    assert_trace(trace("mit", "astar", edges), "SBCAG", "SBCG");
    let edges = "h: S=3 A=2 B=1 C=2\nS C 1\nS A 1\nS B 1\nA G 1\nC G 1";
    assert_trace(trace("mit", "hill", edges).says("dfs-by-h"), "SBAG", "SAG");
    assert_trace(
        trace("mit", "bnb", "S A 5\nS B 1\nA B 1\nB G 1"),
        "SBG",
        "SBG",
    );
    with_input("graph - --course mit --algo bnb", "start: S\ngoal: G\nS G").says("means UCS");
}

#[test]
fn the_editions_of_aima_differ_as_their_code_does() {
    assert_trace(
        trace("aima4", "ucs", "S A 1\nS B 3\nA B 1\nB G 5"),
        "SABBG",
        "SABG",
    );
    assert_trace(trace("aima-python", "ucs", DIAMOND), "SABG", "SAG");
    assert_trace(trace("aima3", "iddfs", DIAMOND), "SSBASBG", "SBG");
    let edges = "h: A=1 B=2\nS A 1\nS B 9\nA B 1\nB G 1";
    assert_trace(trace("aima-python", "greedy", edges), "SABG", "SBG");
    assert_trace(trace("aima3", "greedy", edges), "SABG", "SABG");
}

#[test]
fn cs50_counts_the_states_taken_from_its_stack() {
    let maze = "#######\n#  G  #\n# ### #\n#  S  #\n#######\n";
    let moves = ["Right", "Right", "Up", "Up", "Left", "Left"];
    with_input("maze - --algo dfs --course cs50 --json", maze)
        .gives(json!({"moves": moves, "taken": 7}));
}

#[test]
fn a_search_that_loops_says_so() {
    let run = trace("poole", "dfs --max-nodes 50", "S A\nA B\nB A\nB G");
    let run = run.exits(3).gives(json!({"loop": ["A", "B", "A"]}));
    let message = run.object()["message"].to_string();
    assert!(
        message.contains("loops") && !message.contains("--max-nodes"),
        "{message}"
    );
}
