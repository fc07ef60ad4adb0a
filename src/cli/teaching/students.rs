//! Work that is done once for each student of a class, within the command's limits.

use crate::budget::{Activity, Budget, Limit, Meter, Reached};
use crate::cli::batch::in_order;
use crate::cli::console::{Console, Failure};
use crate::course::Halt;
use crate::files::{self, IfExists};
use crate::notation::{Result, bail};
use std::path::PathBuf;

/// Lab machines are shared.
const MAX_THREADS: usize = 4;

/// Does `work` for each student on a few threads, and hands the results to `keep` in order.
/// `keep` says how many bytes it will hold for that student until the files are written.
pub(super) fn for_each<T: Sync, R: Send>(
    students: &[T],
    console: &Console,
    budget: &Budget,
    work: impl Fn(&T, &Budget) -> std::result::Result<R, Halt> + Sync,
    mut keep: impl FnMut(&T, R) -> std::result::Result<usize, Halt>,
) -> std::result::Result<(), Failure> {
    let threads = std::thread::available_parallelism()
        .map_or(1, usize::from)
        .min(MAX_THREADS);
    let own_budget = budget.for_each_of(threads).quiet();
    let mut meter = Meter::start(budget);
    let total = students.len();
    let mut done = 0;
    let deliver = |index: usize, result: std::result::Result<R, Halt>| {
        let advance = || {
            meter.budget.reserve(keep(&students[index], result?)?)?;
            Ok(meter.advance(done, total, Activity::Batch { done, total })?)
        };
        advance().map_err(|halt| Failure::of_halt(halt, Reached::Items { done, total }))?;
        done += 1;
        Ok(())
    };
    in_order(
        students,
        threads,
        console,
        |student| work(student, &own_budget),
        deliver,
    )?;
    if done < total {
        return Err(Failure::Stopped(
            Limit::Cancelled,
            Reached::Items { done, total },
        ));
    }
    Ok(())
}

pub(super) struct File {
    pub path: PathBuf,
    pub text: String,
}

/// Writes nothing if any of the files is in the way. `advice` says what to do then.
pub(super) fn write_all(all: &[File], force: bool, advice: &str) -> Result<()> {
    let is_in_the_way = |file: &&File| !force && file.path.symlink_metadata().is_ok();
    if let Some(file) = all.iter().find(is_in_the_way) {
        bail!(
            "{} exists already, so nothing was written; {advice}",
            file.path.display(),
            advice
        );
    }
    for file in all {
        files::save(&file.path, &file.text, IfExists::by_flag(force))?;
    }
    Ok(())
}
