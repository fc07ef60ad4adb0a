//! Many problems at once, answered in input order as they finish.

use super::console::{Console, Exit, Failure, Outcome};
use crate::budget::{Activity, Budget, Progress};
use crate::notation::{self, Result, content_lines};
use clap::Args;
use serde_json::json;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};

#[derive(Args)]
pub(crate) struct BatchArgs {
    /// Answer each line of a file, in order
    #[arg(long, value_name = "FILE")]
    pub batch: Option<String>,
    /// Threads for a batch, or for one hard puzzle
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=256))]
    pub threads: u16,
}

/// What to print for one line, and its exit status.
pub(crate) type Answered = (Vec<String>, Exit);

impl BatchArgs {
    /// `answer` gets a line's number and text.
    pub fn run(
        &self,
        file: &str,
        console: &Console,
        answer: impl Fn(usize, &str, &Budget) -> Result<Answered> + Sync,
    ) -> Outcome {
        if console.format() != Default::default() {
            notation::bail!(
                "a batch prints one line for each answer; use --json in place of --format"
            );
        }
        let text = notation::normalize(&notation::load_file(file)?);
        let lines: Vec<(usize, &str)> = content_lines(&text).collect();
        let budget = Budget {
            memory: console.common.max_memory / u64::from(self.threads),
            ..console.quiet_budget()
        };
        let answer = |&(number, line): &(usize, &str)| {
            answer(number, line, &budget).unwrap_or_else(|error| {
                let object =
                    json!({"status": "error", "line": number, "message": error.to_string()});
                (
                    vec![if console.common.json {
                        object.to_string()
                    } else {
                        format!("{number}: error: {error}")
                    }],
                    Exit::BadInput,
                )
            })
        };
        let mut worst = Exit::Answered;
        in_order(
            &lines,
            self.threads.into(),
            console,
            answer,
            |done, (printed, exit)| {
                printed.iter().try_for_each(|line| {
                    if console.common.json {
                        console.object(line)
                    } else {
                        console.line(line)
                    }
                })?;
                console.show(&Progress::share(
                    (done + 1) as f64 / lines.len() as f64,
                    Activity::Batch {
                        done: done + 1,
                        total: lines.len(),
                    },
                ));
                worst = worst.max(exit);
                Ok(())
            },
        )?;
        Ok(worst)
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
    let take = || {
        let index = next.fetch_add(1, Ordering::Relaxed);
        Some((index, work(items.get(index)?))).filter(|_| !console.is_interrupted())
    };
    if threads == 1 {
        return std::iter::from_fn(take).try_for_each(|(index, result)| deliver(index, result));
    }
    std::thread::scope(|scope| {
        let (sender, results) = std::sync::mpsc::sync_channel(1024);
        for sender in vec![sender; threads] {
            scope.spawn(move || {
                std::iter::from_fn(take)
                    .try_for_each(|result| sender.send(result))
                    .is_ok()
            });
        }
        let (mut early, mut delivered) = (BTreeMap::new(), 0);
        for (index, result) in results {
            early.insert(index, result);
            while let Some(result) = early.remove(&delivered) {
                deliver(delivered, result)?;
                delivered += 1;
            }
        }
        early
            .into_iter()
            .try_for_each(|(index, result)| deliver(index, result))
    })
}
