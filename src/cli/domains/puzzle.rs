//! `searchlab puzzle`.

use crate::cli::Run;
use crate::cli::batch::{Answered, BatchArgs};
use crate::cli::console::{Console, Outcome};
use crate::cli::paths::{PathArgs, exit_of};
use crate::grid::Grid;
use crate::notation::{self, Result, bail};
use crate::present::paths::json::{self, Fields};
use crate::present::paths::summary;
use crate::problems::puzzle::{Board, Boards, Setup, UsualGoal, solver};
use crate::random::Random;
use crate::session::domains::puzzle::PuzzleDomain;
use crate::session::paths::{Report, SearchTask};
use crate::session::setting::{self, Configurable};
use clap::Args;

/// Solve a sliding puzzle
#[derive(Args)]
#[command(after_help = "Examples:
  searchlab puzzle '1 2 3/4 0 6/7 5 8'
  searchlab puzzle --algo bfs,dfs,ucs,greedy,astar --depth-limit 5
  searchlab puzzle --random --size 4x4 --seed 1")]
pub(crate) struct PuzzleArgs {
    /// Rows split by /, a file, or - [default: the classic exercise, to the spiral goal]
    #[arg(conflicts_with_all = ["random", "batch"])]
    board: Option<String>,
    /// The shape of a flat list or a random board
    #[arg(long, value_name = "RxC", value_parser = notation::size)]
    size: Option<(usize, usize)>,
    /// Draw a solvable board
    #[arg(long, conflicts_with = "batch")]
    random: bool,
    #[command(flatten)]
    batch: BatchArgs,
    #[command(flatten)]
    path: PathArgs<PuzzleDomain>,
}

impl Run for PuzzleArgs {
    const NAME: &str = "puzzle";

    fn run(self, console: &Console) -> Outcome {
        let grid = self.size.map(Board::grid).transpose()?;
        let usual_goal = PuzzleDomain::usual_goal(self.path.options()?.course);
        if let Some(file) = &self.batch.batch {
            return self.run_batch(file, grid, usual_goal, console);
        }
        if self.random {
            let seed = console.seed();
            let task = self.random_task(grid, usual_goal, seed)?;
            return self.solve(task, Some(seed), console);
        }
        let threads = self.batch.threads.into();
        let problem = match &self.board {
            Some(board) => {
                let boards = notation::parse(board, |text| Boards::read(text, grid))?;
                problem(console.told(boards), usual_goal, threads)
            }
            None if grid.is_some_and(|grid| grid != Board::classic().grid) => {
                bail!("--size needs a board, or --random to draw one")
            }
            None => problem(Board::classic().into(), UsualGoal::Spiral, threads),
        };
        self.solve(self.path.task(problem)?, None, console)
    }
}

fn problem(Boards { start, goal }: Boards, usual_goal: UsualGoal, threads: usize) -> PuzzleDomain {
    let goal = goal.unwrap_or_else(|| Board::goal(start.grid, usual_goal));
    PuzzleDomain::new(Setup {
        threads,
        ..Setup::new(start, goal)
    })
}

impl PuzzleArgs {
    fn solve(
        &self,
        task: SearchTask<PuzzleDomain>,
        seed: Option<u64>,
        console: &Console,
    ) -> Outcome {
        if solver::thinks(&task.problem.setup) && self.path.asks_only_for_auto(console)? {
            console.allow_thinking();
        }
        self.path.run_task(task, seed, console)
    }

    /// A board that can reach the goal, so the goal is settled first.
    fn random_task(
        &self,
        grid: Option<Grid>,
        usual_goal: UsualGoal,
        seed: u64,
    ) -> Result<SearchTask<PuzzleDomain>> {
        let stated_goal = self
            .path
            .settings
            .value("goal")
            .and_then(|goal| Board::parse(goal, None).ok());
        let grid = grid
            .or(stated_goal.map(|goal| goal.grid))
            .unwrap_or(Board::classic().grid);
        let solved = Board::goal(grid, usual_goal);
        let mut task = self.path.task(problem(
            solved.into(),
            usual_goal,
            self.batch.threads.into(),
        ))?;
        let setup = &mut task.problem.setup;
        setup.start = setup.goal.shuffled(&mut Random::new(seed));
        Ok(task)
    }

    fn run_batch(
        &self,
        file: &str,
        grid: Option<Grid>,
        usual_goal: UsualGoal,
        console: &Console,
    ) -> Outcome {
        // A fault in the options is reported once, and not for every line.
        self.path.refuse_extras(console)?;
        self.path.methods(console)?;
        let options = self.path.options()?;
        let given = self.path.settings.given()?;
        let settings = SearchTask::settings();
        // With a size, each line is one board, however short.
        let rows = if grid.is_some() {
            |_: &str| None
        } else {
            Board::rows_begun_by
        };
        self.batch.run(file, rows, console, |number, line, budget| {
            let problem = problem(Boards::read(line, grid)?.problem, usual_goal, 1);
            let mut task = SearchTask {
                problem,
                options: options.clone(),
            };
            setting::restore(&settings, &mut task, &given)?;
            let reports = self.path.search(&task, console, budget)?;
            let lines = reports
                .iter()
                .map(|report| batch_line(report, number, console));
            Ok(Answered {
                lines: lines.collect(),
                exit: exit_of(&reports),
            })
        })
    }
}

fn batch_line(report: &Report<PuzzleDomain>, number: usize, console: &Console) -> String {
    if console.common.json {
        json::line(report, &Fields::from_iter([("line".into(), number.into())]))
    } else {
        summary::batch_line(report, number)
    }
}
