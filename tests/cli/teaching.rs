use crate::run::{Folder, searchlab, with_input};
use serde_json::{Value, json};

const GRAPH: &str = "start: S\ngoal: G\nS -> A 1\nS -> B 1\nA -> C 1\nB -> G 1\n";

#[test]
fn a_trace_is_correct_right_under_other_rules_or_wrong_from_a_step() {
    let check = |options: &str| with_input(&format!("graph - --json --algo {options}"), GRAPH);
    for options in [
        "bfs --check 'S A B C G'",
        "bfs --check 'S → A → B → C'",
        "bfs --check 'S B A G'",
        "ucs --check 'S B A G'",
        "bfs --course aima4 --check 'S A B G'",
    ] {
        check(options).exits(0).gives(json!({"verdict": "correct"}));
    }
    check("bfs --check S,A,B")
        .exits(1)
        .gives(json!({"verdict": "other-rules", "courses": ["aima3", "aima4", "aima-python"]}))
        .says("\"generate\"");
    check("ucs --ties fifo --check 'S B A C G'")
        .exits(1)
        .gives(json!({"verdict": "other-rules"}))
        .says("ties lifo");
    check("ucs --check 'S A C B G'")
        .exits(1)
        .gives(json!({"verdict": "wrong", "step": 2, "expected": ["B"]}));
    check("ucs --check 'S Q'").exits(2).says("state 2");
    searchlab("graph romania --algo astar --check 'Arad Sibiu Rimnicu Vilcea Fagaras Pitesti'")
        .exits(0);
    searchlab("maze S.G --algo bfs --check '(0,0) (9,9)'")
        .exits(2)
        .says("state 2 of the answer: (9,9) is outside");
    searchlab("maze S.G --algo bfs --check '0,0 0,1'").exits(0);
    searchlab(
        "puzzle --algo astar --check '2 8 3/1 0 4/7 6 5 2 0 3/1 8 4/7 6 5, 023184765 123084765'",
    )
    .exits(0);
    searchlab("tree --check '10 6 100 8 1 2' --json")
        .exits(1)
        .gives(json!({"verdict": "wrong", "step": 3}));
    searchlab("tree '[[3,5],[3,1]]' --check '3 5 3 1' --json")
        .gives(json!({"verdict": "other-rules", "courses": ["cs188"]}));
}

#[test]
fn an_audit_proves_or_gives_a_counterexample() {
    searchlab("puzzle --heuristic mismatch --audit --json")
        .exits(1)
        .gives(json!({"admissible": false, "overestimates": 60, "states": 181440}));
    searchlab("puzzle --audit --against misplaced --json")
        .exits(0)
        .gives(json!({
            "admissible": true,
            "consistent": true,
            "proof": true,
            "dominates": true,
            "dominated": false,
        }));
    searchlab("puzzle --random --size 4x4 --audit")
        .exits(0)
        .says("no proof");
    let counterexample =
        json!({"consistent": {"state": "A", "h": 5, "next": "B", "next_h": 0, "cost": 1}});
    with_input(
        "graph - --audit --json",
        "start: S\ngoal: G\nh: A=5\nS A 1\nS B 4\nA B 1\nB G 5\n",
    )
    .exits(1)
    .gives(json!({"admissible": true, "counterexample": counterexample}));
}

#[test]
fn an_exercises_answers_are_what_its_command_gives() {
    for topic in ["graph", "maze", "puzzle", "tree"] {
        let exercise = searchlab(&format!("exercise {topic} --seed 7 --json"))
            .exits(0)
            .object();
        let is_tree = topic == "tree";
        let flag = if is_tree { "" } else { "--trace" };
        let field = if is_tree { "leaves" } else { "order" };
        for (algorithm, answer) in exercise["answers"].as_object().unwrap() {
            with_input(
                &format!("{topic} - --algo {algorithm} {flag} --json"),
                exercise["problem"].as_str().unwrap(),
            )
            .gives(json!({field: answer[field]}));
        }
    }
    let report = with_input(
        "exercise graph --problem - --algo ucs --goal-test expand --json",
        GRAPH,
    )
    .object();
    assert_eq!(
        report["ambiguities"],
        json!([{"algorithm": "ucs", "rule": "ties", "values": ["lifo"]}])
    );
}

#[test]
fn a_class_is_set_and_marked_whatever_its_rows_hold() {
    let folder = Folder::new();
    let run = |line: &str, input: &str| folder.run_with_input(&format!("searchlab {line}"), input);
    let class = "Group A;\r\nID;Name\r\n1;学生一\r\n2;=1+1\r\n3;../Étudiant\r\n\
                 4;Twice\r\n5;Absent\r\n6;Garbled\r\n;\r\n";
    run("exercise tree --class - --out week --seed 1", class).exits(0);
    run("exercise tree --class - --out week --seed 2", class)
        .exits(2)
        .says("exists already");
    let sheets = std::fs::read_dir(folder.path("week/sheets")).unwrap();
    assert_eq!(sheets.count(), 6);
    let manifest = std::fs::read_to_string(folder.path("week/exercises.json")).unwrap();
    let manifest: Value = serde_json::from_str(&manifest).unwrap();
    let key = |student: usize| {
        let problem = manifest["students"][student]["problem"].as_str().unwrap();
        with_input("tree - --json", problem).object()["leaves"].to_string()
    };
    let answers = format!(
        "Answers\nid\tleaves\n1\t{}\n6\t\"one two\n2\t{}\n3\t\n4.0\t1\n4\t{}\n9\t1\n",
        key(0),
        key(0),
        key(3)
    );
    let verdicts = [
        "correct",
        "wrong",
        "empty",
        "repeated",
        "missing",
        "unreadable",
        "unknown",
    ]
    .map(|verdict| json!({"verdict": verdict}));
    run("mark - --exercises week --json", &answers)
        .exits(0)
        .gives(json!(verdicts));
    run("mark - --exercises week", &answers)
        .says("1,学生一,correct,1.00")
        .says("2,'=1+1,wrong");
}

/// A manifest as format version 1 wrote it must stay readable.
#[test]
fn a_version_1_manifest_is_marked() {
    let folder = Folder::new();
    let manifest = json!({
        "version": 1,
        "topic": "graph",
        "algorithms": ["bfs"],
        "rules": [["ties", "fifo"], ["child-order", "file"]],
        "students": [{"id": "", "name": "One", "problem": GRAPH}],
    });
    folder.write("exercises.json", &manifest.to_string());
    let answers = "name,BFS order\none,S,A,B,C,G\n";
    folder
        .run_with_input("searchlab mark - --exercises . --json", answers)
        .gives(json!({"verdict": "correct", "credit": 1.0}));
}

#[test]
fn values_may_be_chained_and_conditions_written_as_intervals() {
    let chance = "tree 'A: B, 3; B: chance 1/4 10, 3/4 1'";
    searchlab(&format!("{chance} --check A=B=3.25")).exits(0);
    searchlab(&format!("{chance} --check A=B=3")).exits(1);
    for (answer, status) in [
        ("x∈（-∞，5］", 0),
        ("(-inf, 2) ∪ [2, 5]", 0),
        ("x in (-inf, 5)", 1),
        ("[5, +∞)", 1),
    ] {
        searchlab(&format!("tree '[[5,7],[x,6]]' --check '{answer}'")).exits(status);
    }
}
