//! `searchlab maze`.

use crate::budget::Progress;
use crate::cli::Run;
use crate::cli::console::{Console, Exit, Outcome};
use crate::cli::paths::{PathArgs, exit_of};
use crate::notation;
use crate::present::Block;
use crate::present::domains::maze_scenarios::{self, ScenarioTable};
use crate::problems::Maze;
use crate::problems::maze::scenario;
use crate::random::Random;
use crate::session::domains::maze::MazeDomain;
use crate::session::paths::SearchTask;
use clap::Args;

/// Find a way through a maze
#[derive(Args)]
#[command(after_help = "Examples:
  searchlab maze 'S..#./.#9../...#G' --algo bfs,astar --trace
  searchlab maze --random --size 11x41 --seed 1")]
pub(crate) struct MazeArgs {
    /// Rows of # . S G and costs 1 to 9, a Pacman .lay or a Moving AI .map; or -
    #[arg(required_unless_present = "random", conflicts_with = "random")]
    file: Option<String>,
    /// The symbols that are walls, besides # [default in a grid of 0 and 1: 1]
    #[arg(
        long,
        value_name = "SYMBOLS",
        conflicts_with = "random",
        allow_hyphen_values = true
    )]
    walls: Option<String>,
    /// Run every scenario of a Moving AI .scen file
    #[arg(long, value_name = "FILE")]
    scen: Option<String>,
    /// Draw a maze
    #[arg(long)]
    random: bool,
    /// The size of a random maze
    #[arg(long, value_name = "RxC", value_parser = notation::size, default_value = "11x31")]
    size: (usize, usize),
    #[command(flatten)]
    path: PathArgs<MazeDomain>,
}

impl Run for MazeArgs {
    const NAME: &str = "maze";

    fn run(self, console: &Console) -> Outcome {
        let mut seed = None;
        let maze = match &self.file {
            Some(file) => console.told(notation::parse(file, |text| {
                Maze::read(text, self.walls.as_deref())
            })?),
            None => {
                let mut random = Random::new(*seed.insert(console.seed()));
                Maze::generate(Maze::grid(self.size)?, &mut random)?
            }
        };
        let task = self.path.task(MazeDomain::new(maze))?;
        match &self.scen {
            Some(file) => self.run_scenarios(task, file, console),
            None => self.path.run_task(task, seed, console),
        }
    }
}

impl MazeArgs {
    fn run_scenarios(
        &self,
        mut task: SearchTask<MazeDomain>,
        file: &str,
        console: &Console,
    ) -> Outcome {
        self.path.refuse_extras(console)?;
        console.allow_thinking();
        let scenarios = notation::parse(file, |text| scenario::read(&task.problem.maze, text))?;
        let budget = console.thinking_budget().quiet();
        let mut table = ScenarioTable::default();
        let mut exit = Exit::Answered;
        let total = scenarios.len();
        for (done, scenario) in scenarios.into_iter().enumerate() {
            if console.is_interrupted() {
                break;
            }
            console.show(&Progress::of_batch(done, total));
            task.problem.maze = scenario;
            let reports = self.path.search(&task, console, &budget.starting_now())?;
            exit = exit.max(exit_of(&reports));
            for report in &reports {
                if console.common.json {
                    console.object(maze_scenarios::json_line(&task.problem.maze, report))?;
                } else {
                    table.add(&task.problem.maze, report);
                }
            }
        }
        if !console.common.json {
            console.document(&[Block::Table(table.finish())])?;
        }
        Ok(exit)
    }
}
