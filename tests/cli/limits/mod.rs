//! `--time-limit`, `--max-nodes` and `--max-memory`. These tests ask which limit ended a command;
//! `benches/limits` measures how soon.

mod every_command;
mod large_work;

use crate::run::Run;

/// The command ended with status 3, and its JSON names the limit.
#[track_caller]
fn assert_stops_at(limit: &str, run: Run) {
    let run = run.exits(3);
    let objects = run.objects();
    let last = objects.last().expect("a line of JSON");
    assert_eq!(last["status"], "limit", "{run}");
    assert_eq!(last["limit"], limit, "{run}");
}

/// A class list of so many students.
fn class(students: usize) -> String {
    let names = (0..students).map(|number| format!("student {number}\n"));
    format!("name\n{}", names.collect::<String>())
}
