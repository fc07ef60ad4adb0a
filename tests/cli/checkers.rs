use crate::run::Folder;
use serde_json::json;

#[test]
fn trained_weights_are_used_and_never_replaced_unasked() {
    let folder = Folder::new();
    let train = "searchlab checkers train --games 2 --seed 1 --out mine --json";
    folder.run(train).gives(json!({"games": 2}));
    folder.run(train).exits(2).says("--force");
    folder
        .run("searchlab checkers best --weights mine --depth-limit 2 --json")
        .gives(json!({"depth": 2}));
    folder
        .run("head -n 5 mine > cut; searchlab checkers best --weights cut")
        .exits(2)
        .says("line 5");
}

#[test]
fn the_engine_answers_every_line() {
    let folder = Folder::new();
    let lines = "B:W21-32:B1-12 11-15 22-18\nB:W33:B1\nW:W29:B22,25\n";
    folder.write("lines", lines);
    let run = folder.run("searchlab checkers engine --depth-limit 2 < lines");
    let replies = "15x22\nerror: '33' is not a square; they are 1 to 32\nnone\n";
    assert_eq!(run.exits(0).out, replies);
}

#[test]
fn a_training_is_stopped_by_its_nodes_and_by_its_memory() {
    let folder = Folder::new();
    for limit in ["--max-nodes 1", "--max-memory 1"] {
        let train = format!("searchlab checkers train --games 2 --seed 1 {limit} --json");
        folder.run(&train).gives(json!({"games": 0}));
    }
}
