//! Exercises that are set, answered and marked in Chinese.

use crate::run::{Folder, Run};
use serde_json::json;

const KINDS: [&str; 9] = [
    "graph",
    "maze",
    "puzzle",
    "tree",
    "pruning",
    "expectimax",
    "utilities",
    "unknown",
    "csp",
];
const CLASS: &str = "学号,姓名\n01,张三\n02,李四\n";
/// BFS takes S A B G, and DFS takes S A G.
const GRAPH: &str = "start: S\ngoal: G\nS -> A 1\nS -> B 2\nA -> G 5\nB -> G 1\n";
const ANSWERS: &str = "学号,姓名,宽度优先（5 分）,深度优先（5 分）
01,张三,先扩展S，再扩展A，然后B，最后G,S→A→G，代价 6
02,李四,S、G,见附件
";

fn folder() -> Folder {
    let folder = Folder::new();
    folder.write("class.csv", CLASS);
    folder.write("graph.txt", GRAPH);
    folder.write("answers.csv", ANSWERS);
    folder
}

fn read(folder: &Folder, name: &str) -> String {
    std::fs::read_to_string(folder.path(name)).unwrap()
}

fn mark(folder: &Folder, options: &str) -> Run {
    let line = format!("searchlab mark answers.csv {options}");
    folder.run(&line).exits(0)
}

#[track_caller]
fn assert_verdicts(problem: &str, heading: &str, verdict: &str, answers: &[&str]) {
    let folder = Folder::new();
    let mut file = format!("姓名,备注,{heading}\n");
    for (student, answer) in answers.iter().enumerate() {
        file += &format!("学生{student},,\"{answer}\"\n");
    }
    folder.write("answers.csv", &file);
    let marks = vec![json!({"verdict": verdict}); answers.len()];
    mark(&folder, &format!("{problem} --json")).gives(marks.into());
}

#[test]
fn only_the_pages_of_a_class_depend_on_the_language() {
    let folder = folder();
    for kind in KINDS {
        let set = format!("searchlab exercise {kind} --seed 3 --difficulty easy --class class.csv");
        for language in ["en", "zh"] {
            let line = format!("{set} --json --lang {language} --out {kind}-{language}");
            folder.run(&line).exits(0);
        }
        let file = |language: &str, name: &str| read(&folder, &format!("{kind}-{language}/{name}"));
        for name in ["exercises.json", "answers.csv"] {
            assert_eq!(file("en", name), file("zh", name), "{kind}");
        }
        for name in ["sheets/张三-01.md", "keys/李四-02.md", "print.html"] {
            assert!(file("en", name).contains("Search exercise"), "{kind}");
            let page = file("zh", name);
            assert!(page.contains("搜索习题"), "{page}");
            assert!(!page.contains(" the "), "{page}");
        }
        assert!(file("zh", "print.html").contains("<html lang=\"zh-CN\">"));
    }
}

#[test]
fn the_answer_on_a_chinese_feedback_page_is_marked_right() {
    let folder = folder();
    for kind in KINDS {
        let set = format!("searchlab exercise {kind} --seed 5 --difficulty easy --class class.csv");
        folder
            .run(&format!("{set} --lang zh --out {kind}"))
            .exits(0);
        let blank = read(&folder, &format!("{kind}/answers.csv"));
        folder.write("answers.csv", &blank);
        let pages = format!("--lang zh --format text --feedback {kind}/pages");
        mark(&folder, &format!("--exercises {kind} {pages}"));

        let page = read(&folder, &format!("{kind}/pages/张三-01.txt"));
        let mut answers = format!("{}\n01,张三", blank.lines().next().unwrap());
        for part in page.split("参考答案：").skip(1) {
            let key = part.split("\n\n").next().unwrap().replace('\n', " ");
            answers += &format!(",\"{key}\"");
        }
        folder.write("answers.csv", &answers);
        mark(&folder, &format!("--exercises {kind} --json"))
            .gives(json!([{"verdict": "correct"}, {"verdict": "missing"}]));
    }
}

#[test]
fn marks_headings_and_verdicts_are_the_same_in_either_language() {
    let folder = folder();
    for language in ["en", "zh"] {
        let files = format!("--out {language}.csv --gradebook grades-{language}.csv");
        mark(
            &folder,
            &format!("--graph graph.txt --lang {language} {files}"),
        );
    }
    assert_eq!(
        read(&folder, "grades-en.csv"),
        read(&folder, "grades-zh.csv")
    );
    let (english, chinese) = (read(&folder, "en.csv"), read(&folder, "zh.csv"));
    assert_eq!(english.lines().next(), chinese.lines().next());
    assert!(english.contains("01,张三,correct,1.00,Correct.,correct,correct"));
    assert!(chinese.contains("01,张三,correct,1.00,正确。,correct,correct"));
    assert!(chinese.contains("02,李四,unreadable,") && chinese.contains("无法识别"));
}

#[test]
fn json_stays_in_english_while_the_files_are_in_chinese() {
    let folder = folder();
    let english = mark(&folder, "--graph graph.txt --json --lang en");
    let files = "--feedback pages --summary class.md";
    let chinese = mark(
        &folder,
        &format!("--graph graph.txt --json --lang zh {files}"),
    );
    assert_eq!(english.out, chinese.out);
    for name in ["pages/李四-02.md", "class.md"] {
        let page = read(&folder, name);
        assert!(page.contains("无法识别。答案的第 1 个状态"), "{page}");
    }
}

#[test]
fn pruned_nodes_are_read_in_chinese() {
    let tree = "--pruning '[[3,5],[2,9,8]]'";
    let answers = [
        "d、e",
        "ｄ，ｅ。",
        "d和e被剪掉了",
        "答：被剪枝的节点是 d 与 e",
    ];
    assert_verdicts(tree, "被剪掉的节点", "correct", &answers);
    assert_verdicts(tree, "被剪掉的节点", "empty", &["无", "不会"]);
    assert_verdicts(tree, "被剪掉的节点", "unreadable", &["d、e 没有被剪掉"]);

    let answers = ["无", "没有。", "没有节点被剪枝", "none"];
    assert_verdicts("--pruning '[[1,2],[3,4]]'", "答案", "correct", &answers);
}

#[test]
fn values_are_read_in_chinese() {
    let tree = "--expectimax '[[3,4],[-2,-4]]'";
    let answers = [
        "B＝3.5，C＝－3，A＝3.5。",
        "B的值为3。5，C 等于负3，根节点A的值是3.5",
        "答：B：3.5；C：-3；A：3.5",
    ];
    assert_verdicts(tree, "各节点的值", "correct", &answers);
}

#[test]
fn conditions_are_read_in_chinese() {
    let tree = "--unknown '[[3,5],[x,9]]'";
    let answers = [
        "x≤3。",
        "ｘ＜＝３",
        "x《=3",
        "答：x 小于等于 3",
        "d：x不大于3",
        "当x≦3时，节点d被剪枝",
        "x<3，或 x=3",
    ];
    assert_verdicts(tree, "x 满足的条件", "correct", &answers);
    let answers = ["x 大于 3", "x 为任意值", "不存在这样的 x"];
    assert_verdicts(tree, "x 满足的条件", "wrong", &answers);
}

#[test]
fn values_tried_and_arcs_are_read_in_chinese() {
    let problem = "--csp 'A, B: 1..2\nA < B' --propagate none";
    let answers = [
        "A＝1、B＝1、B＝2。",
        "先尝试 A=1，再尝试 B=1（失败），最后 B=2（成功）",
        "A=1 B=1× B=2√",
        "第1步：A=1 第2步：B=1 第3步：B=2",
    ];
    assert_verdicts(problem, "回溯", "correct", &answers);
    let answers = ["A＞B，B＞A", "A》B、B》A。", "先修正弧 A→B，然后 B→A"];
    assert_verdicts(problem, "AC-3", "correct", &answers);
}

#[test]
fn only_a_chinese_document_uses_ctex() {
    let sheet = |language: &str| {
        let line = format!("searchlab exercise tree --seed 1 --format latex --lang {language}");
        Folder::new().run(&line).exits(0).out
    };
    assert!(sheet("zh").contains("{ctex}"));
    assert!(!sheet("en").contains("ctex"));
}

#[test]
#[ignore = "needs xelatex and ctex"]
fn chinese_sheets_and_keys_compile_with_every_character() {
    let folder = Folder::new();
    for kind in KINDS {
        let options = "--seed 1 --difficulty easy --key --format latex --lang zh";
        let write = format!("searchlab exercise {kind} {options} > page.tex");
        folder.run(&write).exits(0);
        let compile = "xelatex -interaction=nonstopmode -halt-on-error page.tex";
        folder.run(compile).exits(0);
        let log = std::fs::read(folder.path("page.log")).unwrap();
        let log = String::from_utf8_lossy(&log);
        assert!(!log.contains("Missing character"), "{kind}");
    }
}
