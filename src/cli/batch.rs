//! Many problems at once, answered in input order as they finish.

use super::console::{Console, Exit, Failure, Outcome};
use crate::budget::{Budget, Progress};
use crate::language::Language;
use crate::notation::grid::{Entry, batch_entries};
use crate::notation::{self, Error, Result, bail};
use crate::present::Format;
use clap::Args;
use serde_json::json;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;

/// Workers wait once this many results are unprinted.
const RESULTS_IN_FLIGHT: usize = 1024;

#[derive(Args)]
pub(crate) struct BatchArgs {
    /// Answer each line of a file, in order
    #[arg(long, value_name = "FILE")]
    pub batch: Option<String>,
    /// Threads for a batch, or for one hard puzzle
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=256))]
    pub threads: u16,
}

/// What to print for one line of the file, and its exit status.
pub(crate) struct Answered {
    pub lines: Vec<String>,
    pub exit: Exit,
}

impl BatchArgs {
    /// `answer` gets a line's number and text, and a budget whose time is all for that line.
    /// `rows` says how many rows a board has, if a line is only its first.
    pub fn run(
        &self,
        file: &str,
        rows: fn(&str) -> Option<usize>,
        console: &Console,
        answer: impl Fn(usize, &str, &Budget) -> Result<Answered> + Sync,
    ) -> Outcome {
        if console.format() != Format::Text {
            bail!("a batch prints one line for each answer; use --json in place of --format");
        }
        console.allow_thinking();
        let text = notation::normalize(&notation::load_file(file)?);
        let problems = batch_entries(&text, rows);
        let budget = console.thinking_budget().quiet();
        let budget = budget.for_each_of(self.threads.into());

        let work = |Entry { line, text }: &Entry| {
            answer(*line, text, &budget.starting_now())
                .unwrap_or_else(|error| refusal(*line, &error, console))
        };
        let mut exit = Exit::Answered;
        let print = |index: usize, answered: Answered| {
            for line in &answered.lines {
                if console.common.json {
                    console.object(line)?;
                } else {
                    console.line(line)?;
                }
            }
            console.show(&Progress::of_batch(index + 1, problems.len()));
            exit = exit.max(answered.exit);
            Ok(())
        };
        in_order(&problems, self.threads.into(), console, work, print)?;
        Ok(exit)
    }
}

fn refusal(number: usize, error: &Error, console: &Console) -> Answered {
    let line = if console.common.json {
        json!({"status": "error", "line": number, "message": error.to_string()}).to_string()
    } else {
        tr!("{number}: error: {error}", number, error)
    };
    Answered {
        lines: vec![line],
        exit: Exit::BadInput,
    }
}

/// Does `work` on several threads and hands the results over in order. After Ctrl-C it hands over
/// those that were finished, and drops those that were cut short.
pub(crate) fn in_order<T: Sync, R: Send>(
    items: &[T],
    threads: usize,
    console: &Console,
    work: impl Fn(&T) -> R + Sync,
    mut deliver: impl FnMut(usize, R) -> std::result::Result<(), Failure>,
) -> std::result::Result<(), Failure> {
    let next = AtomicUsize::new(0);
    let work_on_next = || {
        let index = next.fetch_add(1, Ordering::Relaxed);
        let result = work(items.get(index)?);
        (!console.is_interrupted()).then_some((index, result))
    };
    if threads == 1 {
        while let Some((index, result)) = work_on_next() {
            deliver(index, result)?;
        }
        return Ok(());
    }
    let language = Language::current();
    std::thread::scope(|scope| {
        let (sender, results) = mpsc::sync_channel(RESULTS_IN_FLIGHT);
        for sender in vec![sender; threads] {
            scope.spawn(move || {
                language.select();
                while let Some(result) = work_on_next()
                    && sender.send(result).is_ok()
                {}
            });
        }
        let mut early = BTreeMap::new();
        let mut delivered = 0;
        for (index, result) in results {
            early.insert(index, result);
            while let Some(result) = early.remove(&delivered) {
                deliver(delivered, result)?;
                delivered += 1;
            }
        }
        for (index, result) in early {
            deliver(index, result)?;
        }
        Ok(())
    })
}
