//! The time and memory of whole commands.
//!
//! `cargo bench --bench commands` runs a suite on seeded input. With arguments after `--` it
//! measures that one command instead, such as `puzzle --batch boards.txt --goal first`.

use serde_json::Value;
use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;
use wait4::Wait4;

fn searchlab(folder: &Path) -> Command {
    let mut command =
        Command::new(std::env::var("SEARCHLAB").unwrap_or(env!("CARGO_BIN_EXE_searchlab").into()));
    command.current_dir(folder).stderr(Stdio::null());
    command
}

fn answers(folder: &Path, arguments: &str) -> Vec<Value> {
    let output = searchlab(folder)
        .args(arguments.split(' '))
        .arg("--json")
        .output()
        .unwrap();
    serde_json::Deserializer::from_slice(&output.stdout)
        .into_iter()
        .map(Result::unwrap)
        .collect()
}

fn measure(mut command: Command, label: &str) {
    /// Answers are read no further than this, to keep this process small: a child's peak starts from its parent's.
    #[derive(serde::Deserialize)]
    struct Answer {
        length: Option<u64>,
    }
    let (output, began) = (tempfile::NamedTempFile::new().unwrap(), Instant::now());
    let usage = command
        .arg("--json")
        .stdout(output.reopen().unwrap())
        .spawn()
        .unwrap()
        .wait4()
        .unwrap();
    let (wall, cpu) = (
        began.elapsed().as_secs_f64(),
        (usage.rusage.utime + usage.rusage.stime).as_secs_f64(),
    );
    assert!(usage.status.success(), "{label}: {}", usage.status);
    let answers = serde_json::Deserializer::from_reader(std::io::BufReader::new(output))
        .into_iter::<Answer>();
    let lengths: Vec<u64> = answers
        .filter_map(|answer| answer.unwrap().length)
        .collect();
    let mean = if lengths.is_empty() {
        String::new()
    } else {
        format!(
            "  mean length {:.2}",
            lengths.iter().sum::<u64>() as f64 / lengths.len() as f64
        )
    };
    println!(
        "cpu {cpu:7.3} s  wall {wall:7.3} s  {:4} MB  {label}{mean}",
        usage.rusage.maxrss >> 20
    );
}

/// A ring, so that the goal is in reach, with four more edges from each node.
fn write_graph(folder: &Path, edges: u64) {
    let (nodes, mut file) = (
        edges / 5,
        BufWriter::new(File::create(folder.join(format!("{edges}-edges.txt"))).unwrap()),
    );
    writeln!(file, "start: n0\ngoal: n{}", nodes / 2).unwrap();
    for edge in 0..edges {
        let (from, noise) = (edge / 5, edge.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 20);
        writeln!(
            file,
            "n{from} -> n{} {}",
            if edge % 5 == 0 { from + 1 } else { noise } % nodes,
            1 + noise % 97
        )
        .unwrap();
    }
}

fn write_inputs(folder: &Path) {
    let write = |name: &str, text: String| std::fs::write(folder.join(name), text).unwrap();
    let drawn = |count: u32, arguments: &str, field: &str| {
        (1..=count)
            .map(|seed| {
                format!(
                    "{}\n",
                    answers(folder, &format!("{arguments} --random --seed {seed}"))[0][field]
                        .as_str()
                        .unwrap()
                )
            })
            .collect()
    };
    write(
        "4x4.txt",
        drawn(50, "puzzle --size 4x4 --algo hill --max-nodes 0", "problem"),
    );
    write(
        "5x5.txt",
        drawn(5, "puzzle --size 5x5 --algo hill --max-nodes 0", "problem"),
    );
    write("sudoku.txt", drawn(500, "sudoku --givens 17", "puzzle"));
    [250_000, 1_000_000]
        .into_iter()
        .for_each(|edges| write_graph(folder, edges));
    write(
        "class.csv",
        (0..1000).fold("name\n".into(), |list, student| {
            list + &format!("student {student}\n")
        }),
    );
    // Wrong answers cost the most, since every other mix of rules is tried on them.
    write(
        "answers.csv",
        (0..1000).fold("name,bfs,dfs,ucs,greedy,astar\n".into(), |rows, student| {
            rows + &format!("student {student}{}\n", ",S A B C G".repeat(5))
        }),
    );
}

fn main() {
    let own: Vec<String> = std::env::args()
        .skip(1)
        .filter(|argument| argument != "--bench")
        .collect();
    if !own.is_empty() {
        let mut command = searchlab(".".as_ref());
        command.args(&own);
        return measure(command, &own.join(" "));
    }
    let folder = tempfile::tempdir().unwrap();
    write_inputs(folder.path());
    let suite = [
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
        "game solve 5x5 --k 4",
        "game solve 5x6 --k 4",
        "game solve 6x6",
        "game match auto auto --games 1 --time-limit 0.5 --seed 1",
        "exercise graph --class class.csv --out week --seed 1",
        "mark answers.csv --exercises week",
    ];
    for arguments in suite {
        let mut command = searchlab(folder.path());
        command
            .args(arguments.split(' '))
            .env("SEARCHLAB_CACHE", "cache");
        measure(command, arguments);
    }
}
