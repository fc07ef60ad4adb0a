//! Class lists and answers as course systems export them.

use crate::run::{Folder, Run};
use serde_json::{Value, json};

/// BFS takes S A B G, DFS takes S A G, and UCS takes S A B G.
const GRAPH: &str = "start: S\ngoal: G\nS -> A 1\nS -> B 2\nA -> G 5\nB -> G 1\n";

const CANVAS_CLASS: &str = "\u{feff}Student,ID,SIS User ID,SIS Login ID,Section,Quiz 1 (77)
,,,,,Manual Posting
    Points Possible,,,,,10.00
\"One, Student\",501,0042,one@example.org,AI 101,9
\"Two, Student\",502,0043,two@example.org,AI 101,
\"Three, Student\",503,0501,three@example.org,AI 101,7
\"Student, Test\",599,,9f8e7d6c,AI 101,
";

fn folder() -> Folder {
    let folder = Folder::new();
    folder.write("graph.txt", GRAPH);
    folder.write("class.csv", CANVAS_CLASS);
    folder
}

fn mark(options: &str, answers: &str) -> Run {
    let line = format!("searchlab mark - --graph graph.txt --json {options}");
    folder().run_with_input(&line, answers)
}

fn read(folder: &Folder, name: &str) -> String {
    std::fs::read_to_string(folder.path(name)).unwrap()
}

fn assert_class_is_marked(answers: &str, options: &str) -> Run {
    let marks = json!([
        {"id": "0042", "verdict": "correct", "points": 10.0},
        {"id": "0043", "verdict": "incomplete", "points": 5.0},
        {"id": "0501", "verdict": "missing", "points": null},
    ]);
    let options = format!("--class class.csv --points 10 {options}");
    mark(&options, answers).exits(0).gives(marks)
}

#[test]
fn moodles_numbered_responses_follow_the_algorithms() {
    let answers = "\u{feff}\"Last name\",\"First name\",\"ID number\",\"Email address\",State,\
        \"Grade/10.00\",\"Response 1\",\"Response 2\"
One,Student,42,one@example.org,Finished,\"Not yet graded\",\"<p>S -&gt; A -&gt; B</p>\",\"1. S\n2. A\n3. G\"
Two,Student,,TWO@example.org,Finished,\"Not yet graded\",\"S, A, B and G\",-
\"Overall average\",,,,,,,
";
    assert_class_is_marked(answers, "--algo bfs,dfs").says("bfs = 'Response 1'");
}

#[test]
fn a_canvas_quiz_is_matched_by_canvas_ids() {
    let answers = "name,id,sis_id,section,section_id,submitted,attempt,\
        \"81: List the order of breadth-first search.\",5.0,\"82: And for DFS?\",5.0,n correct,score
Student One,501,42,AI 101,7,2026-03-02 10:00:00 UTC,1,S\\, A\\, B\\, G,0.0,SAG,0.0,0,0.0
Student Two,502,43,AI 101,7,2026-03-02 10:05:00 UTC,1,S A B G,0.0,N/A,0.0,0,0.0
Test Student,599,,AI 101,7,2026-03-01 09:00:00 UTC,1,test,0.0,test,0.0,0,0.0
";
    let answers = answers.replace("S\\, A\\, B\\, G", "\"S\\, A\\, B\\, G\"");
    assert_class_is_marked(&answers, "").says("id = 'sis_id'");
}

#[test]
fn the_latest_attempt_is_marked_wherever_it_stands() {
    let answers = "name,id,sis_id,attempt,bfs\nOne,501,42,2,S A B G\nOne,501,42,1,S\n";
    mark("", answers).gives(json!({"verdict": "repeated", "credit": 1.0, "review": true}));
}

#[test]
fn a_google_quizs_score_columns_are_no_answers() {
    let answers = "Timestamp,Username,Total score,BFS,BFS [Score],BFS [Feedback],\
        DFS path cost,DFS order,DFS order [Score],DFS order [Feedback]
2026/03/02 10:00:00 AM GMT,one@example.org,0 / 2,S → A → B → G,-- / 1,,6,\"S\nA, G\",-- / 1,
2026/03/02 10:05:00 AM GMT,two@example.org,0 / 2,s a b g,-- / 1,,6,,-- / 1,
";
    assert_class_is_marked(answers, "").says("dfs = 'DFS order'");
}

#[test]
fn a_microsoft_forms_id_only_counts_rows() {
    let answers = "ID;Start time;Completion time;Email;Name;What is your student ID?;\
        Points - What is your student ID?;广度优先;Points - 广度优先;深度优先;Feedback - 深度优先
1;3/2/26 10:00;3/2/26 10:04;anonymous;;43;;S、A、B、G;0;不会;
2;3/2/26 10:01;3/2/26 10:09;anonymous;;42.0;;扩展顺序：S A B G;0;S-A-G;
";
    assert_class_is_marked(answers, "").says("id = 'What is your student ID?'");
}

#[test]
fn columns_are_chosen_by_their_headings_or_by_the_user() {
    let correct = json!({"id": "s1", "verdict": "correct"});
    mark(
        "",
        "id,Iterative deepening DFS,DFS\ns1,S S A B S A G,S A G\n",
    )
    .gives(correct.clone());
    let options = "--column bfs=Q3 --column dfs=Q7 --column id=Who";
    mark(options, "Who,Q7,Q3\ns1,S A G,S A B G\n").gives(correct);
    mark("--column bfs=Q4", "id,Q3\ns1,S\n").exits(2).says("Q3");
    mark("", "id,BFS (a),BFS (b)\ns1,S,S\n")
        .exits(2)
        .says("--column bfs=");
}

#[test]
fn stray_quotes_lose_nobody() {
    let answers = "id,bfs\ns1,\"S A B G\ns2,S A B G\ns3,\"S A B G\ns4,S A B G\n";
    let marks = ["s1", "s2", "s3", "s4"].map(|id| json!({"id": id, "verdict": "correct"}));
    mark("", answers).gives(json!(marks));
}

#[test]
fn a_row_that_points_to_two_students_goes_to_neither() {
    let answers = "Student ID,Email,bfs\n42,two@example.org,S A B G\n";
    let verdicts = ["missing", "missing", "missing", "unknown"];
    let marks = verdicts.map(|verdict| json!({"verdict": verdict}));
    mark("--class class.csv", answers).gives(json!(marks));
}

#[test]
fn another_classs_answers_are_refused() {
    let answers = "id,bfs\n7,S\n8,S\n9,S\n";
    mark("--class class.csv", answers)
        .exits(2)
        .says("3 of the 3 students");
}

#[test]
fn credit_is_earned() {
    let credit = |header: &str, answers: &str| {
        let answers = format!("id,{header}\ns1,{answers}\n");
        mark("", &answers).object()["credit"].as_f64().unwrap()
    };
    assert_eq!(credit("ucs", "S"), 0.0);
    assert_eq!(credit("ucs", "S A A"), 0.38);
    assert_eq!(credit("bfs,dfs,ucs", "S A A,S A A,S A A"), 0.0);
    let unpruned = "searchlab mark - --tree '[[3,5],[2,9]]' --json";
    let run = folder().run_with_input(unpruned, "id,leaves\n1,3 5 2 9\n");
    run.gives(json!({"credit": 0.0, "mistakes": ["missed-cut"]}));
}

#[test]
fn an_unreadable_answer_is_listed_and_left_out_of_the_gradebook() {
    let folder = folder();
    folder.write(
        "answers.csv",
        "id,ucs\n42,S B G\n43,see my photo\n501,S A B G\n",
    );
    let marking = "searchlab mark answers.csv --graph graph.txt --class class.csv";
    let files = "--gradebook grades.csv --feedback pages --summary summary.md";
    folder
        .run(&format!("{marking} {files} --points 4 --title 'Week 3'"))
        .says("review line 3, 'Two, Student 0043'");
    let grades = "\u{feff}Student,ID,SIS User ID,SIS Login ID,Section,Week 3
Points Possible,,,,,4
\"One, Student\",501,0042,one@example.org,AI 101,0
\"Two, Student\",502,0043,two@example.org,AI 101,
\"Three, Student\",503,0501,three@example.org,AI 101,4
";
    assert_eq!(read(&folder, "grades.csv"), grades);
    assert!(read(&folder, "summary.md").contains("| 1 | UCS | gave the path, not the order |"));
    assert!(read(&folder, "pages/One-Student-0042.md").contains("A right answer: S; A; B; G"));
    folder
        .run(&format!("{marking} --out answers.csv --force"))
        .exits(2);
}

#[test]
fn an_empty_second_attempt_is_no_zero_in_the_gradebook() {
    mark("--points 10", "id,bfs,dfs\ns1,S A B G,\ns1,,S A G\n")
        .gives(json!({"verdict": "repeated", "points": null}));
    mark("--points 10", "id,bfs,dfs\ns1,S A B G,\ns1,S A B G,S A G\n")
        .gives(json!({"verdict": "repeated", "points": 10.0}));
}

#[test]
fn marking_replaces_neither_the_problems_nor_its_own_reports() {
    let folder = folder();
    folder.write("answers.csv", "id,bfs\n0042,S\n");
    let shared = "searchlab mark answers.csv --graph graph.txt --force";
    folder
        .run(&format!("{shared} --summary graph.txt"))
        .exits(2);
    assert_eq!(read(&folder, "graph.txt"), GRAPH);
    folder
        .run(&format!("{shared} --out a.csv --gradebook ./a.csv"))
        .exits(2)
        .says("named twice");
    assert!(!folder.path("a.csv").exists());

    folder
        .run("searchlab exercise graph --algo bfs --class class.csv --out week --seed 1")
        .exits(0);
    folder
        .run("searchlab mark answers.csv --exercises week --out week/exercises.json --force")
        .exits(2)
        .says("needed for marking");
}

#[test]
fn a_first_cell_that_is_a_wall_is_called_one() {
    let line = "searchlab mark - --maze 'S../.#./..G'";
    folder()
        .run_with_input(line, "id,bfs\ns1,\"(1,1) (1,2)\"\n")
        .says("(1,1) is a wall");
}

#[test]
fn a_suggestion_ends_in_its_question_mark() {
    let run = mark("", "id,bfs\ns1,S0 A1\n").says("did you mean");
    assert!(!run.out.contains("?."), "{run}");
}

#[test]
fn force_never_destroys_answers() {
    let folder = folder();
    let set = |seed: u32| {
        folder.run(&format!(
            "searchlab exercise tree --class class.csv --out week --seed {seed} --force"
        ))
    };
    set(1).exits(0);
    let first = read(&folder, "week/exercises.json");
    set(2).exits(0);
    assert_eq!(read(&folder, "week/exercises-1.json"), first);

    let answers = "id,name,leaves\n0042,,1 2 3\n";
    folder.write("week/answers.csv", answers);
    set(3).exits(2).says("has answers to other problems");
    folder.write(
        "class.csv",
        &format!("{CANVAS_CLASS}\"Late, Student\",504,0044,,AI 101,\n"),
    );
    set(2).exits(0).says("was kept");
    assert_eq!(read(&folder, "week/answers.csv"), answers);
}

#[test]
fn a_classs_problems_differ_and_are_equally_long() {
    let folder = Folder::new();
    let class: String = (1..=12).map(|id| format!("student {id}\n")).collect();
    for topic in ["graph", "maze", "puzzle", "tree"] {
        let line = format!("searchlab exercise {topic} --class - --out {topic} --seed 1 --json");
        let band = folder.run_with_input(&line, &class).object()["band"].clone();
        let [shortest, longest] = [0, 1].map(|end| band[end].as_u64().unwrap());
        assert!(
            longest - shortest <= (longest / 10).max(2),
            "{topic}: {band}"
        );

        let manifest: Value =
            serde_json::from_str(&read(&folder, &format!("{topic}/exercises.json"))).unwrap();
        let students = manifest["students"].as_array().unwrap().iter();
        let problems: std::collections::HashSet<_> =
            students.map(|student| &student["problem"]).collect();
        assert_eq!(problems.len(), 12);
        let to_print = read(&folder, &format!("{topic}/print.html"));
        assert_eq!(to_print.matches("<svg").count(), 12);
        assert!(!to_print.contains("start: S"));
    }
}

/// Those sheets state the rules that the presets had then.
#[test]
fn a_version_1_folder_is_marked_by_the_presets_of_its_day() {
    for (course, algorithm, edges, order) in [
        ("aima4", "ucs", "S A 1\nS B 3\nA B 1\nB G 5", "S A B G"),
        ("aima3", "iddfs", "S B\nS A\nA G\nB G", "S S A B S A G"),
        (
            "mit",
            "astar",
            "h: A=4 B=1\nS A 1\nS B 1\nA C 1\nB C 3\nC G 5",
            "S B C A C G",
        ),
        ("mit", "bnb", "S A 5\nS B 1\nA B 1\nB G 1", "S A B G B G"),
    ] {
        let folder = Folder::new();
        let manifest = json!({
            "version": 1,
            "topic": "graph",
            "algorithms": [algorithm],
            "rules": [["course", course]],
            "students": [{"id": "s1", "name": "", "problem": format!("start: S\ngoal: G\n{edges}")}],
        });
        folder.write("exercises.json", &manifest.to_string());
        let answers = format!("id,{algorithm}\ns1,{order}\n");
        let run = folder.run_with_input("searchlab mark - --exercises . --json", answers);
        run.gives(json!({"verdict": "correct"}));
    }
}
