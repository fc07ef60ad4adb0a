//! `searchlab sudoku`.

use crate::budget::Budget;
use crate::cli::args::named;
use crate::cli::batch::{Answered, BatchArgs};
use crate::cli::console::{Console, Exit, Outcome};
use crate::cli::{Flags, Run};
use crate::notation::{self, Result, bail};
use crate::present::domains::sudoku as present;
use crate::problems::sudoku::{Method, Solved, Sudoku};
use crate::session::Opening;
use crate::session::domains::sudoku::Request;
use clap::Args;

/// Solve or generate a Sudoku
#[derive(Args)]
#[command(after_help = "Examples:
  searchlab sudoku --random --seed 1
  searchlab sudoku --random --seed 1 --algo backtrack,mrv")]
pub(crate) struct SudokuArgs {
    /// 81 digits with 0 or . for a gap, a file, or -
    #[arg(required_unless_present_any = ["random", "batch"])]
    #[arg(conflicts_with_all = ["random", "batch"])]
    grid: Option<String>,
    /// The solver, or a comma list to compare
    #[arg(long, value_parser = named::<Method>(phrase!("algorithm")))]
    #[arg(value_delimiter = ',', default_value = "auto")]
    algo: Vec<Method>,
    /// Generate a puzzle with one solution
    #[arg(long, conflicts_with = "batch")]
    random: bool,
    /// Print the problem as it was read, in the plain form, and stop
    #[arg(long, conflicts_with = "batch")]
    show: bool,
    #[command(flatten)]
    flags: Flags<Request>,
    #[command(flatten)]
    batch: BatchArgs,
}

impl Run for SudokuArgs {
    const NAME: &str = "sudoku";

    fn run(self, console: &Console) -> Outcome {
        let mut request = Request::default();
        self.flags.apply(&mut request)?;
        if let Some(file) = &self.batch.batch {
            if console.common.tui {
                bail!("--tui takes one grid, not a file of them");
            }
            return self.batch.run(
                file,
                Sudoku::rows_begun_by,
                console,
                |number, line, budget| self.answer_line(number, line, budget, console),
            );
        }
        request.puzzle = match &self.grid {
            Some(grid) => console.told(notation::parse(grid, Sudoku::read)?),
            None => request.generate(console.seed()),
        };
        if self.show {
            return console.show_problem(&request.puzzle.drawn());
        }
        if console.common.tui {
            request.watch(self.algo[0]);
            return console.open(Some(Opening::new(request)));
        }
        self.answer(&request.puzzle, console)
    }
}

impl SudokuArgs {
    fn solve(&self, puzzle: &Sudoku, budget: &Budget) -> Vec<Solved> {
        let mut answers = Vec::new();
        for (done, &method) in self.algo.iter().enumerate() {
            let budget = budget.next_of(self.algo.len() - done);
            answers.push(puzzle.solve(method, &budget, &mut |_| ()));
        }
        answers
    }

    fn answer(&self, puzzle: &Sudoku, console: &Console) -> Outcome {
        let answers = self.solve(puzzle, &console.budget());
        if console.common.json {
            for solved in &answers {
                console.object(present::json(puzzle, solved))?;
            }
        } else {
            let mut document = Vec::new();
            if self.random {
                document.extend(present::puzzle(puzzle));
            }
            document.extend(present::document(&answers));
            console.document(&document)?;
        }
        Ok(exit(&answers))
    }

    fn answer_line(
        &self,
        number: usize,
        line: &str,
        budget: &Budget,
        console: &Console,
    ) -> Result<Answered> {
        let puzzle = Sudoku::parse(line)?;
        let answers = self.solve(&puzzle, budget);
        let mut lines = Vec::new();
        for solved in &answers {
            if console.common.json {
                let mut object = present::json(&puzzle, solved);
                object["line"] = number.into();
                lines.push(object.to_string());
            } else {
                lines.push(present::batch_line(number, solved));
            }
        }
        let exit = exit(&answers);
        Ok(Answered { lines, exit })
    }
}

fn exit(answers: &[Solved]) -> Exit {
    let exits = answers.iter().map(|solved| Exit::from(solved.status));
    exits.max().unwrap_or(Exit::Answered)
}
