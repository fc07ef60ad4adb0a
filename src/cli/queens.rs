//! `searchlab queens`.

use super::Run;
use super::args::{given, named};
use super::console::{Console, Exit, Failure, Outcome};
use crate::budget::Meter;
use crate::present::Block;
use crate::present::words::{counted, duration, grouped};
use crate::problems::queens::{self, Method, Plan};
use crate::search::Status;
use crate::session::Opening;
use crate::text::joined;
use clap::Args;
use serde_json::json;

const MAX_DRAWN: usize = 40;

/// Place N queens, by backtracking or local search
#[derive(Args)]
#[command(after_help = "Examples:
  searchlab queens 8 --count
  searchlab queens 8 --algo hill --sideways 100 --runs 1000 --seed 1")]
pub(crate) struct QueensArgs {
    /// How many queens
    #[arg(value_name = "N", default_value_t = 8)]
    size: usize,
    /// The search
    #[arg(long, value_parser = named::<Method>("algorithm"), default_value = "backtrack")]
    algo: Method,
    /// Count all the solutions
    #[arg(long, conflicts_with = "runs")]
    count: bool,
    /// Run this many times and give the success rate
    #[arg(long, value_name = "R", value_parser = clap::value_parser!(u64).range(1..))]
    runs: Option<u64>,
    /// Level moves that hill climbing may make in a row [default: 0]
    #[arg(long, value_name = "S")]
    sideways: Option<String>,
    /// Annealing's first temperature [default: 1]
    #[arg(long, value_name = "T")]
    temperature: Option<String>,
    /// What each step multiplies the temperature by [default: 0.9995]
    #[arg(long, value_name = "FACTOR")]
    cooling: Option<String>,
    /// The genetic algorithm's population [default: 100]
    #[arg(long, value_name = "N")]
    population: Option<String>,
    /// A child's chance of a mutation [default: 0.8]
    #[arg(long, value_name = "P")]
    mutation: Option<String>,
    /// Steps or generations before a local search gives up [default: 20000]
    #[arg(long, value_name = "N")]
    max_steps: Option<String>,
}

impl Run for QueensArgs {
    const NAME: &str = "queens";

    fn run(self, console: &Console) -> Outcome {
        let (budget, size) = (console.budget(), self.size);
        let meter = Meter::start(&budget);
        let stopped =
            |limit| Failure::Stopped(limit, format!("after {}", duration(meter.seconds())));
        if self.count && !console.common.tui {
            let count = queens::count(size, &budget)?.map_err(stopped)?;
            let object = json!({"status": if count > 0 { "solved" } else { "unsolvable" }, "solutions": count, "seconds": meter.seconds()});
            console.answer(&object, || {
                vec![Block::Text(format!(
                    "{}: {}.",
                    counted(size, "queen"),
                    counted(count, "solution")
                ))]
            })?;
            return Ok(if count > 0 { Exit::Answered } else { Exit::No });
        }
        let mut plan = Plan {
            size,
            method: self.algo,
            parameters: Default::default(),
            seed: 0,
        };
        let parameters = [
            ("sideways", self.sideways),
            ("temperature", self.temperature),
            ("cooling", self.cooling),
            ("population", self.population),
            ("mutation", self.mutation),
            ("max-steps", self.max_steps),
        ];
        given(parameters)
            .iter()
            .try_for_each(|(name, value)| plan.set(name, value))?;
        plan.check()?;
        plan.seed = self.algo.0.map_or(0, |_| console.seed());
        if console.common.tui {
            return console.open(Some(Opening::new(plan)));
        }
        let name = crate::notation::Named::name(self.algo);
        if let Some(runs) = self.runs {
            let (successes, [to_succeed, to_fail]) = plan.trials(runs, &budget).map_err(stopped)?;
            let rate = successes as f64 / runs as f64;
            let object = json!({"algorithm": name, "runs": runs, "successes": successes, "success_rate": rate, "mean_steps_solved": to_succeed, "mean_steps_failed": to_fail, "seed": plan.seed});
            let means = [(to_succeed, "success"), (to_fail, "failure")]
                .into_iter()
                .filter_map(|(mean, end)| {
                    Some(format!(" A {end} takes {:.1} steps on average.", mean?))
                });
            console.answer(&object, || {
                vec![Block::Text(format!(
                    "{name}: {} of {} runs succeed, {:.1}%.{}",
                    grouped(successes),
                    grouped(runs),
                    100.0 * rate,
                    joined(means, "")
                ))]
            })?;
            return Ok(Exit::Answered);
        }
        let placed = plan.run(&budget, &mut |_| ());
        let solution = (placed.status == Status::Solved).then_some(&placed.rows);
        let advice = if let Status::Stopped(limit) = placed.status {
            Some(limit.advice())
        } else {
            None
        };
        let object = json!({
            "status": placed.status.name(), "algorithm": name, "solution": solution, "steps": placed.steps, "restarts": placed.restarts,
            "conflicts": placed.conflicts, "seconds": meter.seconds(), "seed": plan.seed, "message": placed.verdict(),
        });
        console.answer(&object, || {
            let row = |row: u32| {
                joined(
                    placed
                        .rows
                        .iter()
                        .map(|at| if *at == row { 'Q' } else { '.' }),
                    " ",
                )
            };
            let board = (size <= MAX_DRAWN && placed.rows.len() == size)
                .then(|| Block::Code(joined((0..size as u32).map(row), "\n")));
            let lines = advice
                .map(String::from)
                .into_iter()
                .chain(solution.map(|rows| format!("Each column's row: {}", joined(rows, " "))));
            [Block::Heading(format!("{name}: {}", placed.verdict()))]
                .into_iter()
                .chain(lines.map(Block::Text))
                .chain(board)
                .collect()
        })?;
        Ok(placed.status.into())
    }
}
