//! The last line of defence: a thread that ends a command which overruns its limits.
//!
//! Solvers stop themselves, and can then say what they found. This catches what lies between their
//! checks, such as reading a huge file or laying out a huge answer. It measures the process through
//! `/proc`, and does nothing on a system that has none.

use crate::budget::Limit;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

/// What a command may use after its deadline, to report what it found. It is processor time, so
/// that neither a busy machine nor a slow reader costs anyone an answer.
const TIME_TO_REPORT: Duration = Duration::from_millis(140);
/// The kernel counts processor time in these.
const CLOCK_TICK: Duration = Duration::from_millis(10);
/// For stacks, buffers and the solvers' small fixed tables.
const PROGRAM_BYTES: u64 = 6 << 20;
/// About as fast as memory can be filled.
const BYTES_A_MICROSECOND: u64 = 3000;
const SHORTEST_SLEEP: Duration = Duration::from_millis(3);
const LONGEST_SLEEP: Duration = Duration::from_millis(100);

pub(super) struct Watchdog {
    deadline: Option<Instant>,
    max_memory: u64,
    is_thinking: AtomicBool,
    /// The most that the process may hold. It is known once the problem has been read.
    ceiling: OnceLock<u64>,
}

impl Watchdog {
    pub fn new(deadline: Option<Instant>, max_memory: u64) -> Arc<Self> {
        Arc::new(Self {
            deadline,
            max_memory,
            is_thinking: false.into(),
            ceiling: OnceLock::new(),
        })
    }

    /// What the process holds at the first call is the problem's own, and is not counted.
    pub fn count_memory_from_now(&self) {
        self.ceiling.get_or_init(|| {
            // A problem is held as it was read, and again in the form that is searched.
            let problem = 2 * resident_bytes().unwrap_or(0);
            let allowed = self.max_memory.saturating_add(self.max_memory / 8);
            allowed.saturating_add(problem + PROGRAM_BYTES)
        });
    }

    /// The time limit is a thinking budget, so there is no deadline.
    pub fn allow_thinking(&self) {
        self.is_thinking.store(true, Ordering::Relaxed);
    }

    /// Returns only when the command has overrun a limit.
    pub fn wait_for_overrun(&self) -> Limit {
        let mut used_by_deadline = None;
        loop {
            let mut sleep = LONGEST_SLEEP;
            if let Some(time_left) = self.time_left(&mut used_by_deadline) {
                if time_left.is_zero() {
                    return Limit::Time;
                }
                sleep = sleep.min(time_left);
            }
            match self.memory_left() {
                Some(0) => return Limit::Memory,
                Some(bytes) => sleep = sleep.min(time_to_fill(bytes)),
                None => sleep = sleep.min(time_to_fill(self.max_memory)),
            }
            std::thread::sleep(sleep.max(SHORTEST_SLEEP));
        }
    }

    /// How long the command can safely be left alone.
    fn time_left(&self, used_by_deadline: &mut Option<Duration>) -> Option<Duration> {
        if self.is_thinking.load(Ordering::Relaxed) {
            return None;
        }
        let deadline = self.deadline?;
        let now = Instant::now();
        if now < deadline {
            return Some(deadline - now);
        }
        let used = processor_time()?;
        let used_since = used.saturating_sub(*used_by_deadline.get_or_insert(used));
        // Several threads use processor time faster than the clock runs.
        let overrun = used_since.min(now - deadline);
        Some(TIME_TO_REPORT.saturating_sub(overrun))
    }

    fn memory_left(&self) -> Option<u64> {
        Some(self.ceiling.get()?.saturating_sub(resident_bytes()?))
    }
}

fn time_to_fill(bytes: u64) -> Duration {
    Duration::from_micros(bytes / BYTES_A_MICROSECOND)
}

/// The memory that the process has filled. The program's own code is not part of it.
fn resident_bytes() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let (_, amount) = status.split_once("RssAnon:")?;
    let kilobytes: u64 = amount.split_whitespace().next()?.parse().ok()?;
    Some(kilobytes << 10)
}

/// The time that all threads have run, in the program and in the kernel.
fn processor_time() -> Option<Duration> {
    const FIELDS_BEFORE_THE_TIMES: usize = 11;

    let stat = std::fs::read_to_string("/proc/self/stat").ok()?;
    let (_name, fields) = stat.rsplit_once(')')?;
    let mut times = fields.split_whitespace().skip(FIELDS_BEFORE_THE_TIMES);
    let user: u32 = times.next()?.parse().ok()?;
    let kernel: u32 = times.next()?.parse().ok()?;
    Some(CLOCK_TICK * (user + kernel))
}
