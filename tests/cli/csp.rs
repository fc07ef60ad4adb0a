use crate::run::{Run, searchlab, with_input};
use serde_json::json;

/// MIT 6.034's problem for counting extensions.
const QUIZ: &str = "Q1: A B C E\nQ2 Q3 Q4: B C D\nQ5: A C E
Q1 != Q4\nQ1 == Q2\nQ3 != Q2\nQ3 != Q4\nQ4 == Q5\n";
const CHAIN: &str = "A, B, C: 1..4\nA < B\nB < C\n";

fn csp(options: &str, problem: &str) -> Run {
    with_input(&format!("csp - --json {options}"), problem)
}

fn items(list: &str) -> Vec<&str> {
    list.split(' ').collect()
}

#[test]
fn each_propagation_tries_the_values_that_mit_counts() {
    let plain = "Q1=A Q2=B Q2=C Q2=D Q1=B Q2=B Q3=B Q3=C Q4=B Q4=C Q4=D Q5=A Q5=C Q5=E Q3=D Q4=B \
                 Q4=C Q5=A Q5=C";
    for (propagation, order, extensions) in [
        ("none", plain, 20),
        ("forward", "Q1=A Q1=B Q2=B Q3=C Q4=D Q3=D Q4=C Q5=C", 9),
        ("singleton", "Q1=A Q1=B Q2=B Q3=C Q3=D Q4=C Q5=C", 8),
        ("arc", "Q1=A Q1=B Q2=B Q3=D Q4=C Q5=C", 7),
    ] {
        let solution = json!({"Q1": "B", "Q2": "B", "Q3": "D", "Q4": "C", "Q5": "C"});
        csp(&format!("--propagate {propagation} --trace"), QUIZ)
            .gives(json!({"solution": solution, "order": items(order), "extensions": extensions}));
        csp(
            &format!("--propagate {propagation} --check '{order}'"),
            QUIZ,
        )
        .exits(0);
    }
}

#[test]
fn the_orderings_go_by_values_left_degree_and_values_ruled_out() {
    let options = "--propagate forward --variables mrv-degree --values lcv --trace";
    csp(options, "A B C D: 1..3; A != B; A != C; B > C; B != D")
        .gives(json!({"order": items("B=3 A=1 C=2 D=1")}));
}

#[test]
fn ac3_takes_its_arcs_in_each_courses_order() {
    let star = "H, A, B, C: 1..4; H < A; H > B; H != C";
    let stable = "A: 1; B, C, D: 1..3; A != B; A != C; B != C; B != D; C != D";
    for (course, problem, arcs) in [
        ("aima4", CHAIN, "A>B B>A B>C C>B A>B"),
        ("cs188", CHAIN, "A>B B>A B>C C>B A>B B>C B>A"),
        ("aima4", "P: 1 5; Q: 2 7; P > Q", "P>Q Q>P"),
        ("aima4", star, "H>A A>H H>B B>H H>C C>H A>H"),
        ("aima4", stable, "A>B B>A A>C C>A B>C C>B B>D D>B C>D D>C"),
        ("aima4", "A, C: 1..3; C < A; A != C + 1", "C>A A>C"),
    ] {
        csp(&format!("--algo ac3 --trace --course {course}"), problem)
            .exits(0)
            .gives(json!({"arcs": items(arcs)}));
    }
    let domains = json!({"A": [1, 2], "B": [2, 3], "C": [3, 4]});
    csp("--algo ac3", CHAIN).gives(json!({"status": "narrowed", "domains": domains}));
}

#[test]
fn arc_consistency_finds_the_dead_end_that_forward_checking_misses() {
    let start = "csp australia --json --assign WA=red,Q=green";
    let all = ["red", "green", "blue"];
    let domains = json!({
        "WA": ["red"], "NT": ["blue"], "Q": ["green"], "NSW": ["red", "blue"],
        "V": all, "SA": ["blue"], "T": all,
    });
    searchlab(&format!("{start} --algo forward")).gives(json!({"domains": domains}));
    searchlab(&format!("{start} --algo ac3")).exits(1);
    let triangle = "A B C: 1 2; A != B; A != C; B != C";
    csp("--algo forward --assign A=1", triangle).gives(json!({"status": "narrowed"}));
}

#[test]
fn a_check_names_the_first_mistake() {
    let problem = "A B C D: 1..3; A != B; A != C; B > C; B < D";
    for (answer, step, cause) in [
        ("A=1 B=1", 1, "A=1 ruled it out"),
        ("A=1 B=2 C=3", 2, "B=2 fails, since it leaves C no value"),
        ("A=1 B=3", 1, "A value that fails is listed too"),
        ("A=1 C=2", 1, "Variables go in the order listed"),
        ("A=1 A=2", 1, "A keeps its value"),
        ("Order: 1. A = 1, 2. B = 2", 2, "stops before"),
    ] {
        csp(&format!("--propagate forward --check '{answer}'"), problem)
            .exits(1)
            .gives(json!({"verdict": "wrong", "step": step}))
            .says(cause);
    }
    csp("--check 'Q1=A Q1=B Q2=B Q3=D Q4=C Q5=C'", QUIZ)
        .gives(json!({"verdict": "other-rules"}))
        .says("goes on from any variable that loses a value");
    csp("--algo ac3 --check 'A>B B>A B>C C>B A>B B>C B>A'", CHAIN)
        .gives(json!({"verdict": "other-rules", "step": 5}))
        .says("cs188");
    csp("--algo ac3 --check 'A>B B>A A>B'", CHAIN).says("A>B is not in the queue");
    csp("--algo ac3 --check 'A>B B>C'", CHAIN).says("another arc has waited longer");
}

/// Two squares are joined if a queen on one attacks the other.
fn queen_graph(side: i32) -> String {
    let mut text = format!("p edge {} 0\n", side * side);
    for first in 0..side * side {
        for second in 0..first {
            let down = first / side - second / side;
            let across = (first % side - second % side).abs();
            if down == 0 || across == 0 || down == across {
                text += &format!("e {} {}\n", first + 1, second + 1);
            }
        }
    }
    text
}

#[test]
fn graphs_have_their_known_numbers_of_colourings() {
    for (graph, colours, solutions) in [
        (
            "c two loose ends\nc\np edge 5 3\ne 1 2\ne 2 3\ne 1 3\n",
            3,
            54,
        ),
        (
            "p edge 4 3\ne 1 2\ne 2 1\ne 2 3\ne 3 2\ne 3 4\ne 4 3\n",
            3,
            24,
        ),
        ("p edge 3 1\nn 1 3\nn 2 3\nn 3 1\ne 1 2\n", 2, 4),
        ("p edge 3 3\ne 1 2\ne 2 2\ne 2 3\n", 3, 0),
        ("S -> A 2\nA -- G 3\nG -> S 1\n", 4, 24),
        (&queen_graph(5), 5, 240),
        (&queen_graph(6), 6, 0),
    ] {
        csp(&format!("--colours {colours} --count"), graph)
            .exits(i32::from(solutions == 0))
            .gives(json!({"solutions": solutions}));
    }
    csp("--colours 3", "p edge 3 1\ne 1 4\n")
        .exits(2)
        .says("line 2");
    csp("--colours 3", "p edge 999999999 1\n")
        .exits(2)
        .says("limit");
    csp("", "p edge 2 1\ne 1 2\n").exits(2).says("--colours");
}

#[test]
fn every_method_writes_every_format() {
    for method in ["backtrack", "forward", "ac3", "min-conflicts"] {
        for format in ["text", "markdown", "csv", "latex", "html", "dot", "svg"] {
            let word = if format == "csv" { "step" } else { "NT" };
            let options = format!("--algo {method} --format {format} --steps --seed 1");
            searchlab(&format!("csp australia --assign WA=red {options}"))
                .exits(0)
                .says(word);
        }
    }
}

#[test]
fn an_exercises_key_passes_its_own_check() {
    for (rules, difficulty) in [
        ("--propagate none", "easy"),
        ("--propagate forward --variables mrv", "medium"),
        ("--propagate arc --values lcv --course cs188", "hard"),
    ] {
        let options = format!("{rules} --difficulty {difficulty} --seed 1 --json");
        let exercise = searchlab(&format!("exercise csp {options}"))
            .exits(0)
            .object();
        for (method, field) in [("backtrack", "order"), ("ac3", "arcs")] {
            let key = &exercise["answers"][method][field];
            let options = format!("--algo {method} {rules} --check '{key}'");
            csp(&options, exercise["problem"].as_str().unwrap()).exits(0);
        }
    }
}
