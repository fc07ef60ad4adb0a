//! How the UI behaves on a link, measured in a pseudo-terminal. It reads `/proc`, so it needs Linux.

#[path = "../tests/terminal/session.rs"]
mod session;

use session::Session;
use std::time::{Duration, Instant};

fn open(arguments: &str) -> Session {
    let mut session = Session::start(
        env!("CARGO_BIN_EXE_searchlab").as_ref(),
        &format!("exec \"$SEARCHLAB\" {arguments}"),
        "/dev/null".as_ref(),
    );
    session.shows("q quit");
    session
}

fn milliseconds<T>(work: impl FnOnce() -> T) -> f64 {
    let began = Instant::now();
    let _kept = work();
    began.elapsed().as_secs_f64() * 1e3
}

fn slowest(mut measure: impl FnMut() -> f64) -> f64 {
    (0..10).map(|_| measure()).fold(0.0, f64::max)
}

/// Nanoseconds on a processor, over all threads.
fn processor_time(process: &str) -> u64 {
    let own = |thread: std::fs::DirEntry| {
        std::fs::read_to_string(thread.path().join("schedstat"))
            .unwrap()
            .split(' ')
            .next()
            .unwrap()
            .parse::<u64>()
            .unwrap()
    };
    std::fs::read_dir(format!("{process}/task"))
        .unwrap()
        .flatten()
        .map(own)
        .sum()
}

fn main() {
    println!(
        "first frame, slowest of 10: {:.1} ms",
        slowest(|| milliseconds(|| open("")))
    );

    let mut session = open("");
    session.settle();
    let process = format!("/proc/{}", session.child.process_id().unwrap());
    let (before, bytes) = (
        processor_time(&process),
        session.read(Duration::from_secs(3)),
    );
    println!(
        "idle for 3 s: {bytes} bytes, {} ns of processor time",
        processor_time(&process) - before
    );
    let status = std::fs::read_to_string(format!("{process}/status")).unwrap();
    println!(
        "resident at rest: {}",
        status
            .lines()
            .find_map(|line| line.strip_prefix("VmRSS:"))
            .unwrap()
            .trim()
    );

    for (screen, keys) in [
        ("puzzle", ""),
        ("tic-tac-toe", "\t"),
        ("gomoku", "\tpppp"),
        ("maze editor", "\t\t\t\te"),
        ("sudoku", "\x1b[Z\x1b[Z"),
        ("klotski", "\x1b[Z"),
    ] {
        let mut session = open("");
        session.send(keys).settle();
        println!(
            "an arrow key, {screen}: at most {} bytes",
            "ljhk"
                .chars()
                .map(|key| session.send(&key.to_string()).settle())
                .max()
                .unwrap()
        );
    }

    let endless = "puzzle --random --size 5x5 --seed 1 --algo idastar --tui";
    let mut session = open(endless);
    session.send("\r").shows("k/s");
    let mut answer = || {
        milliseconds(|| session.send("\t").shows("[Tic").output.len()).max(milliseconds(|| {
            session.send("\x1b[Z").shows("[Puz").output.len()
        }))
    };
    println!(
        "a key during a search, slowest of 20: {:.1} ms",
        slowest(&mut answer)
    );
    println!(
        "Esc to a cancelled search: {:.1} ms",
        milliseconds(|| session.send("\x1b").shows("cancelled").output.len())
    );
    session.send("\x1b").settle();
    session.send("\r").shows("k/s");
    println!(
        "a dropped link to the process's end: {:.1} ms",
        milliseconds(|| session.hang_up().ends())
    );
}
