use crate::run::{searchlab, with_input};
use serde_json::{Value, json};

const HARD: &str =
    "........8..3...4...9..2..6.....79.......612...6.5.2.7...8...5...1.....2.4.5.....3";
const HARD_SOLVED: &str =
    "621943758783615492594728361142879635357461289869532174238197546916354827475286913";

#[test]
fn sudoku_says_whether_a_solution_exists_and_is_unique() {
    let solved = json!({"solution": HARD_SOLVED, "unique": true});
    searchlab(&format!("sudoku {HARD} --json --algo auto,mrv")).gives(json!([solved, solved]));
    let gaps = "0".repeat(79);
    with_input(
        "sudoku --batch - --json",
        format!("{HARD} ED=11.9\n00{gaps}\n55{gaps}\n"),
    )
    .exits(1)
    .gives(json!([solved, {"unique": false}, {"status": "unsolvable"}]))
    .says("row 1 has two 5s");
}

fn is_solution(answer: &Value, size: usize) -> bool {
    let rows: Vec<usize> = serde_json::from_value(answer["solution"].clone()).unwrap();
    let attack = |a: usize, b: usize| rows[a] == rows[b] || rows[a].abs_diff(rows[b]) == a - b;
    let is_safe = |column: usize| (0..column).all(|earlier| !attack(column, earlier));
    rows.len() == size && rows.iter().all(|row| *row < size) && (0..size).all(is_safe)
}

#[test]
fn queens_have_their_published_counts() {
    for (size, count) in [(1, 1), (2, 0), (5, 10), (8, 92), (9, 352), (12, 14200)] {
        searchlab(&format!("queens {size} --count --json")).gives(json!({"solutions": count}));
    }
    searchlab("queens 8 --json").gives(json!({"solution": [0, 4, 7, 5, 2, 6, 1, 3]}));
    searchlab("queens 3").exits(1);
}

#[test]
fn queens_steps_show_each_placing_and_taking_back() {
    let answer = searchlab("queens 4 --steps 5 --json").exits(0).object();
    let trace = answer["trace"].as_array().unwrap();
    let boards: Vec<&Value> = trace.iter().map(|step| &step["rows"]).collect();
    assert_eq!(
        json!(boards),
        json!([[], [0], [0, 2], [0], [0, 3], [0, 3, 1]])
    );
    assert_eq!(answer["steps"], 12);
}

#[test]
fn local_searches_give_real_solutions_or_say_that_they_are_stuck() {
    for (algorithm, size) in [
        ("restart", 8),
        ("anneal", 8),
        ("genetic", 8),
        ("min-conflicts", 6),
        ("min-conflicts", 3000),
        ("stochastic --sideways 100", 8),
    ] {
        let run = searchlab(&format!("queens {size} --algo {algorithm} --seed 1 --json")).exits(0);
        assert!(is_solution(&run.object(), size), "{algorithm}");
    }
    searchlab("queens 6 --algo hill --seed 1")
        .exits(3)
        .says("local optimum");
    for algorithm in ["hill", "min-conflicts"] {
        searchlab(&format!("queens 3 --algo {algorithm}"))
            .exits(1)
            .says("no placement exists");
    }
}

#[test]
fn hill_climbing_succeeds_as_often_as_the_textbook_reports() {
    for (sideways, published) in [(0, 0.14), (100, 0.94)] {
        let arguments =
            format!("queens 8 --algo hill --sideways {sideways} --runs 10000 --seed 1 --json");
        let answer = searchlab(&arguments).object();
        let rate = answer["success_rate"].as_f64().unwrap();
        assert!((rate - published).abs() < 0.02, "{rate}");
    }
}
