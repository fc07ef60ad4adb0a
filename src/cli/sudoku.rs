//! `searchlab sudoku`.

use super::Run;
use super::args::named;
use super::batch::BatchArgs;
use super::console::{Console, Exit, Outcome};
use crate::budget::{Budget, Meter};
use crate::notation::{self, bail};
use crate::present::Block;
use crate::problems::sudoku::{Method, Solved, Sudoku};
use crate::random::Random;
use crate::search::Status;
use crate::session::Opening;
use clap::Args;
use serde_json::{Value, json};

/// Solve or generate a Sudoku
#[derive(Args)]
#[command(after_help = "Examples:
  searchlab sudoku --random --seed 1
  searchlab sudoku --random --seed 1 --algo backtrack,mrv")]
pub(crate) struct SudokuArgs {
    /// 81 digits with 0 or . for a gap, a file, or -
    #[arg(required_unless_present_any = ["random", "batch"], conflicts_with_all = ["random", "batch"])]
    grid: Option<String>,
    /// The solver, or a comma list to compare
    #[arg(long, value_parser = named::<Method>("algorithm"), value_delimiter = ',', default_value = "auto")]
    algo: Vec<Method>,
    /// Generate a puzzle with one solution
    #[arg(long, conflicts_with = "batch")]
    random: bool,
    /// The givens to aim for in a generated puzzle
    #[arg(long, value_name = "N", default_value_t = 30, value_parser = clap::value_parser!(u8).range(17..=81))]
    givens: u8,
    #[command(flatten)]
    batch: BatchArgs,
}

fn solve(grid: &Sudoku, method: Method, budget: &Budget) -> (Solved, Value) {
    let meter = Meter::start(budget);
    let solved = grid.solve(method, budget, &mut |_| ());
    let mut object = json!({
        "status": solved.status.name(), "algorithm": method.to_string(), "solution": solved.solution.map(|grid| grid.to_string()), "unique": solved.unique,
        "guesses": solved.guesses, "backtracks": solved.backtracks, "seconds": meter.seconds(), "puzzle": grid.to_string(),
    });
    if solved.status != Status::Solved {
        object["message"] = solved.verdict().into();
    }
    (solved, object)
}

impl Run for SudokuArgs {
    const NAME: &str = "sudoku";

    fn run(self, console: &Console) -> Outcome {
        if let Some(file) = &self.batch.batch {
            if console.common.tui {
                bail!("--tui takes one grid, not a file of them");
            }
            return self.batch.run(file, console, |number, line, budget| {
                // Published lists often put a rating after each grid.
                let grid = Sudoku::parse(
                    line.split([' ', '\t', ',', ';'])
                        .find(|word| word.len() == 81)
                        .unwrap_or(line),
                )?;
                let mut answered = (Vec::new(), Exit::Answered);
                for (solved, mut object) in
                    self.algo.iter().map(|method| solve(&grid, *method, budget))
                {
                    object["line"] = number.into();
                    let plain = || {
                        format!(
                            "{number}: {}{}",
                            solved
                                .solution
                                .map_or(String::new(), |grid| format!("{grid} ")),
                            solved.verdict()
                        )
                    };
                    answered.0.push(if console.common.json {
                        object.to_string()
                    } else {
                        plain()
                    });
                    answered.1 = answered.1.max(solved.status.into());
                }
                Ok(answered)
            });
        }
        let grid = match &self.grid {
            Some(grid) => notation::parse(grid, Sudoku::parse)?,
            None => Sudoku::generate(self.givens.into(), &mut Random::new(console.seed())),
        };
        if console.common.tui {
            return console.open(Some(Opening::new((grid, self.algo[0]))));
        }
        let answers: Vec<(Solved, Value)> = self
            .algo
            .iter()
            .map(|method| solve(&grid, *method, &console.budget()))
            .collect();
        if console.common.json {
            answers
                .iter()
                .try_for_each(|answer| console.object(&answer.1))?;
        } else {
            let mut document: Vec<Block> = self
                .random
                .then(|| [Block::Text(grid.to_string()), Block::Code(grid.drawn())])
                .into_iter()
                .flatten()
                .collect();
            document.extend(
                answers.iter().zip(&self.algo).map(|(answer, method)| {
                    Block::Text(format!("{method}: {}", answer.0.verdict()))
                }),
            );
            document.extend(
                answers
                    .iter()
                    .find_map(|answer| answer.0.solution)
                    .map(|solution| Block::Code(solution.drawn())),
            );
            console.document(&document)?;
        }
        Ok(answers
            .iter()
            .map(|answer| answer.0.status.into())
            .max()
            .unwrap_or(Exit::Answered))
    }
}
