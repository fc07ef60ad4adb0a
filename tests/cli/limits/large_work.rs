//! Work that is large before, between or after its searches.

use super::assert_stops_at;
use crate::run::{Folder, Run, searchlab};
use serde_json::json;

const IMPOSSIBLE_SUDOKU: &str =
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";

fn json_of(arguments: &str) -> Run {
    searchlab(&format!("{arguments} --seed 1 --json"))
}

#[test]
fn a_sudoku_that_takes_guesses_to_refute_stops() {
    let run = json_of(&format!("sudoku {IMPOSSIBLE_SUDOKU} --time-limit 0"));
    assert_stops_at("time", run);
}

#[test]
fn a_stopped_sudoku_is_not_called_unique() {
    json_of("sudoku --random --algo backtrack --max-nodes 5")
        .exits(3)
        .gives(json!({"limit": "nodes", "solution": null, "unique": null}));
}

#[test]
fn millions_of_queens_stop_during_their_first_placement() {
    let queens = "queens 10000000 --algo min-conflicts";
    assert_stops_at("memory", json_of(&format!("{queens} --max-memory 50M")));
    json_of("queens 100000 --algo min-conflicts --time-limit 0")
        .exits(3)
        .gives(json!({"limit": "time", "steps": 0}));
}

#[test]
fn stopped_trials_say_how_many_were_done() {
    let trials = searchlab("queens --algo hill --runs 1000 --time-limit 0");
    trials.exits(3).says("It had done 0 of 1,000.");
}

#[test]
fn large_boards_count_toward_the_memory_of_steps_and_audits() {
    let steps = json_of("puzzle --random --size 30x30 --steps --max-memory 10M");
    assert_stops_at("memory", steps.says("\"frontier\""));
    let audit = json_of("puzzle --random --size 100x100 --audit --max-memory 50M");
    assert_stops_at("memory", audit.says("listing the states"));
}

#[test]
fn the_steps_of_a_large_tree_are_refused_before_they_are_written() {
    let tree = "tree --random --depth 16 --branching 2 --algo minimax --steps --max-memory 50M";
    searchlab(tree).exits(3).says("too much to write");
    assert_stops_at("memory", json_of(tree));
}

#[test]
fn a_proof_keeps_its_table_within_the_memory() {
    let proof = json_of("game solve 9x9 --k 6 --max-memory 100K --max-nodes 5000");
    assert_stops_at("nodes", proof);
}

#[test]
fn a_hopeless_search_leaves_time_for_the_rest_of_a_comparison() {
    let endless_dfs = "graph romania --algo dfs,astar --duplicates none --time-limit 1";
    json_of(endless_dfs)
        .exits(3)
        .gives(json!([{"algorithm": "dfs", "status": "limit"}, {"status": "solved"}]));
}

#[test]
fn a_late_mistake_on_a_long_chain_is_checked_within_the_time() {
    let folder = Folder::new();
    let edges = (0..10_000).map(|node| format!("n{node} -> n{}\n", node + 1));
    let graph = format!("start: n0\ngoal: n10000\n{}", edges.collect::<String>());
    folder.write("chain.txt", &graph);
    let taken = (0..9990).map(|node| format!("n{node} "));
    folder.write("order.txt", &format!("{}n5", taken.collect::<String>()));
    let check = "searchlab graph chain.txt --algo ucs --check order.txt --time-limit 0 --json";
    assert_stops_at("time", folder.run(check));
}

/// A corridor of `length` cells, and then ten pillars to pass on either side.
fn corridor_with_pillars(length: usize) -> String {
    let wall = "#".repeat(length + 1) + &"...#".repeat(10) + "#";
    let middle = format!("S{}{}G", ".".repeat(length), ".#..".repeat(10));
    format!("{wall}\n{middle}\n{wall}\n")
}

#[test]
fn long_solutions_are_all_counted_but_few_are_listed() {
    let folder = Folder::new();
    folder.write("maze.txt", &corridor_with_pillars(4000));
    let line = "searchlab maze maze.txt --all-solutions --json";
    let answer = folder.run(line).exits(0).object();
    assert_eq!(answer["solutions"], 1024);
    assert!(answer["solution_paths"].as_array().unwrap().len() < 100);
    assert_stops_at("memory", folder.run(&format!("{line} --max-memory 20M")));
}

#[test]
#[cfg(target_os = "linux")]
fn work_that_never_looks_at_its_budget_is_ended_for_it() {
    let drawing = json_of("maze --random --size 4095x4095 --time-limit 0");
    assert_stops_at("time", drawing.says("with no answer"));
    searchlab("puzzle --random --size 100x100 --algo human --format latex --max-memory 1")
        .exits(3)
        .says("memory limit");
}

#[test]
fn a_slow_reader_does_not_use_up_the_time_to_report() {
    let line = "searchlab puzzle --random --size 4x4 --seed 1 --steps 100 --max-nodes 100 \
                --time-limit 1 --json | (sleep 2; cat)";
    let answer = Folder::new().run(line).object();
    assert_eq!(answer["algorithm"], "astar");
}
