//! How closely the limits hold, and how the cost of some work grows with its size.
//!
//! `SEARCHLAB=PATH` measures another binary. The part on undo needs Linux's `/proc`.

mod inputs;
#[path = "../../tests/terminal/session.rs"]
mod session;

use session::Session;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;
use wait4::Wait4;

const LIMITS: &str = "--time-limit 1 --max-memory 50M";
/// Each should end within 1.2 s, and within 63 MB plus what its problem takes.
const LIMITED: [&str; 11] = [
    "sudoku .....5.8....6.1.43..........1.5........1.6...3.......553.....61........4......... --algo backtrack",
    "queens 10000000 --algo min-conflicts",
    "puzzle --random --size 30x30 --steps --json",
    "puzzle --random --size 100x100 --audit",
    "puzzle --random --size 100x100",
    "puzzle --random --size 5x5 --algo all",
    "tree --random --depth 16 --branching 2 --algo minimax --steps",
    "exercise graph --class class.csv --out week",
    "graph chain.txt --algo ucs --check late-mistake.txt",
    "maze field.txt --all-solutions",
    "game solve 9x9 --k 6",
];
const WITH_OWN_LIMITS: [&str; 4] = [
    "maze field.txt --all-solutions",
    "game solve 9x9 --k 6 --max-memory 20M --time-limit 5",
    "queens 10000000 --algo min-conflicts --time-limit 1",
    "puzzle --random --size 5x5 --algo bfs --time-limit 2",
];

const GROWTH: usize = 10;
const EDITS: usize = 10;
const MEGABYTE: u64 = 1 << 20;

struct Cost {
    seconds: f64,
    megabytes: u64,
}

impl std::fmt::Display for Cost {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:7.3} s {:5} MB", self.seconds, self.megabytes)
    }
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    std::env::set_current_dir(&folder).unwrap();
    measure_limits();
    println!("\nAt the usual size, and at {GROWTH} times that:");
    measure_growth("--check among tied nodes", 1500, check_ties);
    measure_growth("--check with a late mistake", 1000, check_chain);
    measure_growth("--all-solutions, by cells", 100_000, list_solutions);
    measure_growth("mark, by students", 1000, mark);
    measure_growth("edits and their undoing, by edges", 100_000, edit_and_undo);
}

fn measure_limits() {
    inputs::class(5000);
    inputs::chain(10_000);
    inputs::field(1000, 1000);
    println!("With {LIMITS}:");
    for arguments in LIMITED {
        let cost = run(&format!("{arguments} {LIMITS}"));
        println!("{cost}  {arguments}");
    }
    println!("\nWith the limits shown:");
    for arguments in WITH_OWN_LIMITS {
        println!("{}  {arguments}", run(arguments));
    }
}

fn measure_growth(work: &str, usual_size: usize, measure: fn(usize) -> Cost) {
    let usual = measure(usual_size);
    let large = measure(GROWTH * usual_size);
    let ratio = large.seconds / usual.seconds;
    println!("{usual}  {large}  {ratio:5.1} times as long  {work}, from {usual_size}");
}

fn check_ties(nodes: usize) -> Cost {
    inputs::star(nodes);
    run("graph star.txt --algo ucs --check backward.txt")
}

fn check_chain(nodes: usize) -> Cost {
    inputs::chain(nodes);
    run("graph chain.txt --algo ucs --check late-mistake.txt")
}

/// Solutions are past counting, so the node limit grows with the field.
fn list_solutions(cells: usize) -> Cost {
    const COLUMNS: usize = 1000;
    const NODES_A_CELL: usize = 10;

    inputs::field(cells / COLUMNS, COLUMNS);
    let nodes = NODES_A_CELL * cells;
    run(&format!(
        "maze field.txt --all-solutions --max-nodes {nodes}"
    ))
}

fn mark(students: usize) -> Cost {
    inputs::answers(students);
    run("mark answers.csv --graph romania")
}

/// Moves the goal several times on the graph's screen, and takes each move back.
fn edit_and_undo(edges: usize) -> Cost {
    const ESCAPE: &str = "\x1b";

    inputs::chain(edges);
    let home = tempfile::tempdir().unwrap();
    let graph = fs::canonicalize("chain.txt").unwrap();
    let line = format!("exec \"$SEARCHLAB\" graph {} --tui", graph.display());
    let mut session = Session::start(&program(), &line, home.path());
    session.shows("q quit").settle();
    let process = PathBuf::from(format!("/proc/{}", session.child.process_id().unwrap()));
    let before = cost_so_far(&process);
    session.send("e");
    for edit in 1..=EDITS {
        session.send(&format!("goal: n{edit}\r")).settle();
    }
    session.send(ESCAPE).settle();
    session
        .send(&"u".repeat(EDITS + 1))
        .shows("nothing to undo");
    let after = cost_so_far(&process);
    Cost {
        seconds: after.seconds - before.seconds,
        megabytes: after.megabytes - before.megabytes,
    }
}

/// A running process's processor time, and the peak of its memory.
fn cost_so_far(process: &Path) -> Cost {
    const FIELDS_BEFORE_THE_TIMES: usize = 13;
    const TICKS_A_SECOND: f64 = 100.0;

    let stat = fs::read_to_string(process.join("stat")).unwrap();
    let times = stat.split(' ').skip(FIELDS_BEFORE_THE_TIMES).take(2);
    let ticks: f64 = times.map(|ticks| ticks.parse::<f64>().unwrap()).sum();
    let status = fs::read_to_string(process.join("status")).unwrap();
    let (_, peak) = status.split_once("VmHWM:").unwrap();
    let kilobytes: u64 = peak.split_whitespace().next().unwrap().parse().unwrap();
    Cost {
        seconds: ticks / TICKS_A_SECOND,
        megabytes: kilobytes >> 10,
    }
}

fn program() -> PathBuf {
    std::env::var_os("SEARCHLAB").map_or(env!("CARGO_BIN_EXE_searchlab").into(), PathBuf::from)
}

/// A command's wall time, and the peak of its memory.
fn run(arguments: &str) -> Cost {
    const BAD_INPUT: i32 = 2;

    let mut command = Command::new(program());
    command.args(arguments.split(' ')).args(["--seed", "1"]);
    command.env("SEARCHLAB_CACHE", "cache");
    command.stdout(Stdio::null()).stderr(Stdio::null());
    let began = Instant::now();
    let ended = command.spawn().unwrap().wait4().unwrap();
    let seconds = began.elapsed().as_secs_f64();
    let is_measured = ended.status.code().is_some_and(|code| code != BAD_INPUT);
    assert!(is_measured, "{arguments}: {}", ended.status);
    Cost {
        seconds,
        megabytes: ended.rusage.maxrss / MEGABYTE,
    }
}
