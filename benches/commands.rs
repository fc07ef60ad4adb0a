//! The time and memory of whole commands.
//!
//! `cargo bench --bench commands` runs a suite on seeded input. With arguments after `--` it
//! measures that one command instead, such as `puzzle --batch boards.txt --goal first`.

use serde_json::{Deserializer, Value};
use std::fs::File;
use std::io::{BufReader, BufWriter, Read, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;
use wait4::Wait4;

const SUITE: &[&str] = &[
    "puzzle --random --size 4x4 --seed 1",
    "puzzle --batch 4x4.txt",
    "tables build 4x4",
    "puzzle --batch 4x4.txt",
    "puzzle --batch 5x5.txt",
    "puzzle --random --size 100x100 --seed 1",
    "puzzle --audit",
    "graph 250000-edges.txt",
    "graph 1000000-edges.txt",
    "klotski",
    "sudoku --batch sudoku.txt",
    "queens 1000000 --algo min-conflicts --seed 1",
    "queens 14 --count",
    "csp 10-queens.csp --count",
    "csp SEND+MORE=MONEY --count",
    "csp zebra --count",
    "csp queen6_6.col --colours 7 --count",
    "game solve 5x5 --k 4",
    "game solve 5x6 --k 4",
    "game solve 6x6",
    "game match auto auto --games 1 --time-limit 0.5 --seed 1",
    "xiangqi ending KRvKAAEE",
    "xiangqi ending KNPvKAAEE",
    "xiangqi ending KNPvKAAEE --threads 2",
    "xiangqi mate --checks-only --batch mates.txt",
    "xiangqi count --depth-limit 5",
    "go solve .......X./.......X./..OOOOOX./OOOXXXXX./XXXX...../......... --all-moves",
    "exercise graph --class class.csv --out week --seed 1",
    "mark answers.csv --exercises week",
    "mark 20000-answers.csv --graph homework.txt",
    "exercise maze --class 20000-students.csv --out large --seed 1 --format text",
    "mark 20000-cells.csv --exercises large",
];

const EDGES_PER_NODE: u64 = 5;
const MAX_EDGE_COST: u64 = 97;
const STUDENTS: usize = 1000;
const LARGE_CLASS: usize = 20_000;
const MEGABYTE: u64 = 1 << 20;

fn main() {
    let mut arguments: Vec<String> = std::env::args().skip(1).collect();
    arguments.retain(|argument| argument != "--bench");
    if arguments.is_empty() {
        run_suite();
    } else {
        let mut command = searchlab(".".as_ref());
        command.args(&arguments);
        measure(command, &arguments.join(" "));
    }
}

fn run_suite() {
    let folder = tempfile::tempdir().unwrap();
    write_inputs(folder.path());
    for arguments in SUITE {
        let mut command = searchlab(folder.path());
        command.args(arguments.split(' '));
        command.env("SEARCHLAB_CACHE", "cache");
        measure(command, arguments);
    }
}

/// The program that `$SEARCHLAB` names, or else this build.
fn searchlab(folder: &Path) -> Command {
    let program = std::env::var("SEARCHLAB").unwrap_or(env!("CARGO_BIN_EXE_searchlab").into());
    let mut command = Command::new(program);
    command.current_dir(folder).stderr(Stdio::null());
    command
}

fn measure(mut command: Command, label: &str) {
    let output = tempfile::NamedTempFile::new().unwrap();
    command.arg("--json").stdout(output.reopen().unwrap());
    let began = Instant::now();
    let ended = command.spawn().unwrap().wait4().unwrap();
    let wall = began.elapsed().as_secs_f64();
    assert!(ended.status.success(), "{label}: {}", ended.status);
    let cpu = (ended.rusage.utime + ended.rusage.stime).as_secs_f64();
    let megabytes = ended.rusage.maxrss / MEGABYTE;
    print!("cpu {cpu:7.3} s  wall {wall:7.3} s  {megabytes:4} MB  {label}");
    match mean_length(output) {
        Some(mean) => println!("  mean length {mean:.2}"),
        None => println!(),
    }
}

fn mean_length(output: impl Read) -> Option<f64> {
    /// Reading no more keeps this process small, and a child's peak starts from its parent's.
    #[derive(serde::Deserialize)]
    struct Answer {
        length: Option<u64>,
    }
    let answers = Deserializer::from_reader(BufReader::new(output)).into_iter::<Answer>();
    let lengths: Vec<u64> = answers
        .filter_map(|answer| answer.unwrap().length)
        .collect();
    let total: u64 = lengths.iter().sum();
    (!lengths.is_empty()).then(|| total as f64 / lengths.len() as f64)
}

fn queens_as_constraints(size: usize) -> String {
    let mut text = String::new();
    for column in 0..size {
        text += &format!("q{column}: 1..{size}\n");
        for earlier in 0..column {
            let apart = column - earlier;
            text +=
                &format!("q{earlier} != q{column} and abs(q{earlier} - q{column}) != {apart}\n");
        }
    }
    text
}

/// In DIMACS's form. Two squares are joined if a queen on one attacks the other.
fn queen_graph(side: usize) -> String {
    let mut edges = Vec::new();
    for square in 0..side * side {
        for earlier in 0..square {
            let down = square / side - earlier / side;
            let across = (square % side).abs_diff(earlier % side);
            if down == 0 || across == 0 || down == across {
                edges.push(format!("e {} {}\n", earlier + 1, square + 1));
            }
        }
    }
    format!("p edge {} {}\n{}", side * side, edges.len(), edges.concat())
}

fn write_inputs(folder: &Path) {
    let write = |name: &str, text: String| std::fs::write(folder.join(name), text).unwrap();
    let boards = |size: &str, count| {
        let arguments = format!("puzzle --random --size {size} --algo hill --max-nodes 0");
        random_problems(folder, &arguments, "problem", count)
    };
    write("10-queens.csp", queens_as_constraints(10));
    write("queen6_6.col", queen_graph(6));
    write("4x4.txt", boards("4x4", 50));
    write("5x5.txt", boards("5x5", 5));
    let sudokus = random_problems(folder, "sudoku --random --givens 17", "puzzle", 500);
    write("sudoku.txt", sudokus);
    write_graph(folder, 250_000);
    write_graph(folder, 1_000_000);
    write("class.csv", class_table(STUDENTS, "name", ""));
    write("mates.txt", mates_by_checks(folder));
    // Wrong answers cost the most, since every other mix of rules is tried on them.
    let header = "name,bfs,dfs,ucs,greedy,astar";
    let wrong = ",S A B C G".repeat(5);
    write("answers.csv", class_table(STUDENTS, header, &wrong));
    write(
        "homework.txt",
        random_problems(folder, "exercise graph", "problem", 1),
    );
    write(
        "20000-answers.csv",
        class_table(LARGE_CLASS, header, &wrong),
    );
    write("20000-students.csv", class_table(LARGE_CLASS, "name", ""));
    let cells = class_table(
        LARGE_CLASS,
        "name,bfs,dfs,greedy,astar",
        &",S S G".repeat(4),
    );
    write("20000-cells.csv", cells);
}

/// One a line, each from a `field` of the command's answer.
fn random_problems(folder: &Path, arguments: &str, field: &str, count: u32) -> String {
    let mut lines = String::new();
    for seed in 1..=count {
        let arguments = format!("{arguments} --seed {seed} --json");
        let output = searchlab(folder).args(arguments.split(' ')).output();
        let answer: Value = serde_json::from_slice(&output.unwrap().stdout).unwrap();
        lines += answer[field].as_str().unwrap();
        lines.push('\n');
    }
    lines
}

/// The positions of some careless xiangqi games in which the mover has a mate by checks.
fn mates_by_checks(folder: &Path) -> String {
    let answers = |arguments: &str| -> Vec<Value> {
        let output = searchlab(folder)
            .args(arguments.split(' '))
            .output()
            .unwrap();
        let objects = Deserializer::from_slice(&output.stdout).into_iter();
        objects.map(Result::unwrap).collect()
    };
    let mut positions = Vec::new();
    for seed in 1..=100 {
        let game = format!("xiangqi play --human none --level beginner --seed {seed} --json");
        for played in answers(&game) {
            positions.push(format!("{}\n", played["board"].as_str().unwrap()));
        }
    }
    std::fs::write(folder.join("positions.txt"), positions.concat()).unwrap();
    let searched =
        answers("xiangqi mate --checks-only --batch positions.txt --max-nodes 5000 --json");
    let pairs = positions.into_iter().zip(searched);
    let mates = pairs.filter(|(_, answer)| answer["status"] == "solved");
    mates.map(|(position, _)| position).collect()
}

/// A row for each student, with the same `cells` after each name.
fn class_table(students: usize, header: &str, cells: &str) -> String {
    let mut table = format!("{header}\n");
    for student in 0..students {
        table += &format!("student {student}{cells}\n");
    }
    table
}

/// A ring, so that the goal is in reach, with scattered edges from each node as well.
fn write_graph(folder: &Path, edges: u64) {
    let nodes = edges / EDGES_PER_NODE;
    let file = File::create(folder.join(format!("{edges}-edges.txt"))).unwrap();
    let mut file = BufWriter::new(file);
    writeln!(file, "start: n0\ngoal: n{}", nodes / 2).unwrap();
    for edge in 0..edges {
        let from = edge / EDGES_PER_NODE;
        let is_on_ring = edge % EDGES_PER_NODE == 0;
        let to = if is_on_ring { from + 1 } else { noise(edge) };
        let cost = 1 + noise(edge) % MAX_EDGE_COST;
        writeln!(file, "n{from} -> n{} {cost}", to % nodes).unwrap();
    }
}

/// Fibonacci hashing.
fn noise(number: u64) -> u64 {
    number.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 20
}
