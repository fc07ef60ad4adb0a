//! How the UI behaves on a link, measured in a pseudo-terminal. It needs Linux's `/proc`.

#[path = "../tests/terminal/session.rs"]
mod session;

use session::Session;
use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

const REPEATS: usize = 10;
const IDLE_SECONDS: u64 = 3;

const ENTER: &str = "\r";
const ESCAPE: &str = "\x1b";
const TAB: &str = "\t";
const BACK_TAB: &str = "\x1b[Z";

fn main() {
    for (language, last_words) in [("en", "q quit"), ("zh", "q 退出")] {
        let arguments = format!("--lang {language}");
        let first_frame = slowest(|| milliseconds(|| open_until(&arguments, last_words)));
        println!("first frame, {language}, slowest of {REPEATS}: {first_frame:.1} ms");
    }
    measure_rest();
    measure_arrow_keys();
    measure_during_search();
}

fn measure_rest() {
    let mut session = open("");
    session.settle();
    let process = format!("/proc/{}", session.child.process_id().unwrap());
    let before = processor_nanoseconds(&process);
    let bytes = session.read(Duration::from_secs(IDLE_SECONDS));
    let used = processor_nanoseconds(&process) - before;
    println!("idle for {IDLE_SECONDS} s: {bytes} bytes, {used} ns of processor time");
    let status = fs::read_to_string(format!("{process}/status")).unwrap();
    let resident = status.lines().find_map(|line| line.strip_prefix("VmRSS:"));
    println!("resident at rest: {}", resident.unwrap().trim());
}

fn measure_arrow_keys() {
    for (screen, keys_to_reach_it) in [
        ("puzzle", String::new()),
        ("tic-tac-toe", TAB.to_owned()),
        ("gomoku", format!("/gomoku{ENTER}")),
        ("maze editor", format!("/maze{ENTER}e")),
        ("sudoku", format!("/sudoku{ENTER}")),
        ("klotski", format!("/klotski{ENTER}")),
        ("the menu", ":".to_owned()),
    ] {
        let mut session = open("");
        session.send(&keys_to_reach_it).settle();
        let mut most = 0;
        for arrow in ["l", "j", "h", "k"] {
            most = most.max(session.send(arrow).settle());
        }
        println!("an arrow key, {screen}: at most {most} bytes");
    }
}

fn measure_during_search() {
    let mut session = open("puzzle --random --size 5x5 --seed 1 --algo idastar --tui");
    session.send(ENTER).shows("k/s");
    let key = slowest(|| {
        let away = reaction(&mut session, TAB, "[Tic");
        let back = reaction(&mut session, BACK_TAB, "[Puz");
        away.max(back)
    });
    println!(
        "a key during a search, slowest of {}: {key:.1} ms",
        2 * REPEATS
    );
    let cancel = reaction(&mut session, ESCAPE, "cancelled");
    println!("Esc to a cancelled search: {cancel:.1} ms");
    session.send(ESCAPE).settle();
    session.send(ENTER).shows("k/s");
    let end = milliseconds(|| session.hang_up().ends());
    println!("a dropped link to the process's end: {end:.1} ms");
}

fn open(arguments: &str) -> Session {
    open_until(arguments, "q quit")
}

fn open_until(arguments: &str, words: &str) -> Session {
    let program = env!("CARGO_BIN_EXE_searchlab");
    let line = format!("exec \"$SEARCHLAB\" {arguments}");
    let home = Path::new(env!("CARGO_TARGET_TMPDIR")).join("ui");
    // Work left by the last measurement would be offered.
    let _ = fs::remove_dir_all(&home);
    let mut session = Session::start(program.as_ref(), &line, &home);
    session.shows(words);
    session
}

/// The milliseconds from a key until the screen shows `words`.
fn reaction(session: &mut Session, key: &str, words: &str) -> f64 {
    milliseconds(|| session.send(key).shows(words))
}

fn milliseconds<T>(work: impl FnOnce() -> T) -> f64 {
    let began = Instant::now();
    // Dropping the result is no part of the work.
    let _kept = work();
    began.elapsed().as_secs_f64() * 1e3
}

fn slowest(mut measure: impl FnMut() -> f64) -> f64 {
    (0..REPEATS).map(|_| measure()).fold(0.0, f64::max)
}

/// Over all threads.
fn processor_nanoseconds(process: &str) -> u64 {
    let mut total = 0;
    for thread in fs::read_dir(format!("{process}/task")).unwrap().flatten() {
        let figures = fs::read_to_string(thread.path().join("schedstat")).unwrap();
        let running = figures.split(' ').next().unwrap();
        total += running.parse::<u64>().unwrap();
    }
    total
}
