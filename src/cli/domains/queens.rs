//! `searchlab queens`.

use crate::budget::{Meter, Reached};
use crate::cli::console::{Console, Exit, Failure, Outcome};
use crate::cli::{Flags, Run};
use crate::notation::bail;
use crate::present::Block;
use crate::present::domains::queens as present;
use crate::problems::queens::{self, Plan};
use crate::search::Status;
use crate::session::Opening;
use crate::session::domains::queens::MOST_SHOWN;
use crate::session::domains::queens_recording::Recording;
use clap::Args;

/// About what a queen of one step takes while the answer is laid out.
const WRITTEN_QUEEN_BYTES: usize = 100;

/// Place N queens, by backtracking or local search
#[derive(Args)]
#[command(after_help = "Examples:
  searchlab queens 8 --count
  searchlab queens 4 --steps
  searchlab queens 8 --algo hill --sideways 100 --runs 1000 --seed 1")]
pub(crate) struct QueensArgs {
    /// How many queens
    #[arg(value_name = "N", default_value_t = Plan::default().size)]
    size: usize,
    /// Count all the solutions
    #[arg(long, conflicts_with = "runs")]
    count: bool,
    /// Run this many times and give the success rate
    #[arg(long, value_name = "R", value_parser = clap::value_parser!(u64).range(1..))]
    runs: Option<u64>,
    /// Show the board after each of the first N steps [default: 200]
    #[arg(long, value_name = "N", num_args = 0..=1, default_missing_value = "200")]
    #[arg(conflicts_with_all = ["count", "runs"])]
    steps: Option<usize>,
    #[command(flatten)]
    flags: Flags<Plan>,
}

impl Run for QueensArgs {
    const NAME: &str = "queens";

    fn run(self, console: &Console) -> Outcome {
        let mut plan = Plan {
            size: self.size,
            ..Plan::default()
        };
        self.flags.apply(&mut plan)?;
        if self.count && !console.common.tui {
            return count(plan.size, console);
        }
        plan.check()?;
        if plan.method.strategy().is_some() {
            plan.seed = console.seed();
        }
        if console.common.tui {
            return console.open(Some(Opening::new(plan)));
        }
        match (self.runs, self.steps) {
            (Some(runs), _) => trials(&plan, runs, console),
            (None, Some(steps)) => trace(plan, steps, console),
            (None, None) => place(&plan, console),
        }
    }
}

fn place(plan: &Plan, console: &Console) -> Outcome {
    let meter = Meter::start(&console.budget());
    let placed = plan.run(&meter.budget, &mut |_| ());
    if console.common.json {
        console.object(present::json_line(plan, &placed, meter.seconds()))?;
    } else {
        console.document(&present::document(plan, &placed))?;
    }
    Ok(placed.status.into())
}

fn trace(plan: Plan, steps: usize, console: &Console) -> Outcome {
    if plan.size > MOST_SHOWN {
        bail!(
            "--steps shows at most {MOST_SHOWN} queens; take fewer, or leave it out",
            MOST_SHOWN
        );
    }
    let meter = Meter::start(&console.budget());
    let recording = Recording::of(plan, &meter.budget);
    let shown = steps.min(recording.frames.len().saturating_sub(1));
    console.require_room_to_write(shown * (plan.size + 1) * WRITTEN_QUEEN_BYTES)?;
    if console.common.json {
        console.object(present::traced_json_line(
            &recording,
            shown,
            meter.seconds(),
        ))?;
    } else {
        let mut document = present::document(&plan, &recording.end);
        document.push(Block::Table(present::steps::table(&recording, shown)));
        console.document(&document)?;
    }
    if (shown as u64) < recording.end.steps {
        console.note(&tr!("only the first {shown} steps are shown", shown));
    }
    Ok(recording.end.status.into())
}

fn trials(plan: &Plan, runs: u64, console: &Console) -> Outcome {
    let meter = Meter::start(&console.budget());
    let trials = plan.trials(runs, &meter.budget);
    let trials = trials.map_err(|unfinished| {
        let reached = Reached::Items {
            done: unfinished.runs_done,
            total: runs as usize,
        };
        Failure::Stopped(unfinished.limit, reached)
    })?;
    let object = present::trials_json(plan, trials);
    console.answer(&object, || present::trials_document(plan, trials))?;
    Ok(Exit::Answered)
}

fn count(size: usize, console: &Console) -> Outcome {
    let meter = Meter::start(&console.budget());
    let counted = queens::count(size, &meter.budget)?;
    let solutions = counted.map_err(|limit| Failure::Stopped(limit, Reached::Searching))?;
    let status = match solutions {
        0 => Status::Exhausted,
        _ => Status::Solved,
    };
    let object = present::count_json(status, solutions, meter.seconds());
    console.answer(&object, || present::count_document(size, solutions))?;
    Ok(status.into())
}
