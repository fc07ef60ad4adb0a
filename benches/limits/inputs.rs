//! Large inputs, written to the current folder a line at a time: a child's peak of memory starts
//! from its parent's.

use std::fs::File;
use std::io::{BufWriter, Write};

fn write(name: &str, first: &str, lines: impl Iterator<Item = String>) {
    let mut file = BufWriter::new(File::create(name).unwrap());
    writeln!(file, "{first}").unwrap();
    for line in lines {
        writeln!(file, "{line}").unwrap();
    }
}

pub fn class(students: usize) {
    let names = (0..students).map(|number| format!("student {number}"));
    write("class.csv", "name", names);
}

/// Wrong answers cost the most, since every other mix of rules is tried on them.
pub fn answers(students: usize) {
    let wrong = ",Arad Sibiu Fagaras Lugoj".repeat(3);
    let rows = (0..students).map(|number| format!("student {number}{wrong}"));
    write("answers.csv", "name,bfs,ucs,astar", rows);
}

/// A single path, and an order that follows it until it skips the last node but one.
pub fn chain(edges: usize) {
    let lines = (0..edges).map(|node| format!("n{node} -> n{}", node + 1));
    write("chain.txt", &format!("start: n0\ngoal: n{edges}"), lines);
    let taken = (1..edges - 1).chain([edges]);
    write(
        "late-mistake.txt",
        "n0",
        taken.map(|node| format!("n{node}")),
    );
}

/// Leaves that all tie, and an order that takes them from last to first.
pub fn star(leaves: usize) {
    let lines = (0..leaves).map(|leaf| format!("S -> n{leaf}"));
    write("star.txt", "start: S\ngoal: G\nS -> G 2", lines);
    let taken = (0..leaves).rev().map(|leaf| format!("n{leaf}"));
    write("backward.txt", "S", taken);
}

/// Open ground from corner to corner.
pub fn field(rows: usize, columns: usize) {
    let open = ".".repeat(columns - 1);
    let between = (2..rows).map(|_| format!("{open}."));
    write(
        "field.txt",
        &format!("S{open}"),
        between.chain([format!("{open}G")]),
    );
}
