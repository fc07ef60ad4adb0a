//! The five path commands, each reading its own kind of problem.

use super::Run;
use super::args::{given, named};
use super::batch::BatchArgs;
use super::console::{Console, Exit, Outcome};
use super::paths::{PathArgs, exit_of};
use crate::export::json;
use crate::lab::{Kind, Report, Task, usual_goal};
use crate::notation::{self, Result};
use crate::present::{Block, Table};
use crate::problems::Maze;
use crate::problems::graph::GraphDescription;
use crate::problems::klotski::{Layout, Metric, TRADITIONAL};
use crate::problems::maze::{Diagonal, scenario};
use crate::problems::puzzle::{Board, Notation, Setup, UsualGoal};
use crate::problems::riddles::{Numbers, RiddleName};
use crate::random::Random;
use crate::text::text;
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
    /// last, first, spiral or a board [default: last]
    #[arg(long)]
    goal: Option<String>,
    /// The shape of a flat list or a random board
    #[arg(long, value_name = "RxC", value_parser = notation::size)]
    size: Option<(usize, usize)>,
    /// manhattan, misplaced, mismatch, linear-conflict, pattern, zero, or an expression such as 'max(manhattan, 2*misplaced)'
    #[arg(long, value_name = "H")]
    heuristic: Option<String>,
    /// Whose direction names a move
    #[arg(long, value_parser = named::<Notation>("notation"))]
    notation: Option<Notation>,
    /// Draw a solvable board
    #[arg(long, conflicts_with = "batch")]
    random: bool,
    /// Above 16 cells, go on until the answer is proved shortest
    #[arg(long)]
    optimal: bool,
    #[command(flatten)]
    batch: BatchArgs,
    #[command(flatten)]
    path: PathArgs,
}

impl PuzzleArgs {
    fn lesson(&self, start: Board, usual: UsualGoal, threads: usize) -> Result<crate::lab::Lesson> {
        let goal = self
            .goal
            .as_ref()
            .map(|goal| Board::parse_goal(&notation::load(goal)?, start.grid))
            .transpose()?;
        let goal = goal.unwrap_or_else(|| Board::goal(start.grid, usual));
        let task = Task::Puzzle(Setup {
            prove: self.optimal,
            threads,
            ..Setup::new(start, goal)
        });
        self.path.lesson(task)?.with(&given([
            ("heuristic", self.heuristic.clone()),
            ("notation", text(self.notation)),
        ]))
    }
}

impl Run for PuzzleArgs {
    const NAME: &str = "puzzle";

    fn run(self, console: &Console) -> Outcome {
        let (grid, usual, threads) = (
            self.size.map(Board::grid).transpose()?,
            usual_goal(self.path.rules.course),
            self.batch.threads.into(),
        );
        if let Some(file) = &self.batch.batch {
            self.path.refuse_extras(console)?;
            self.path.methods(console)?;
            return self.batch.run(file, console, |number, line, budget| {
                let reports = self.path.reports(
                    &self.lesson(Board::parse(line, grid)?, usual, 1)?,
                    console,
                    budget,
                )?;
                let print = |report: &Report| {
                    if console.common.json {
                        json::line(report, &[("line", number.into())])
                    } else {
                        one_line(report, number)
                    }
                };
                Ok((
                    reports.iter().map(print).collect(),
                    reports.iter().map(exit_of).max().unwrap_or(Exit::Answered),
                ))
            });
        }
        if self.random {
            let stated = self
                .goal
                .as_ref()
                .and_then(|goal| Board::parse(goal, None).ok())
                .map(|goal| goal.grid);
            let (grid, seed) = (
                grid.or(stated).unwrap_or(Board::classic().grid),
                console.seed(),
            );
            let mut lesson = self.lesson(Board::goal(grid, usual), usual, threads)?;
            if let Task::Puzzle(setup) = &mut lesson.task {
                setup.start = setup.goal.shuffled(&mut Random::new(seed));
            }
            return self.path.run(lesson, Some(seed), console);
        }
        let lesson = match &self.board {
            Some(board) => self.lesson(
                notation::parse(board, |text| Board::parse(text, grid))?,
                usual,
                threads,
            ),
            None if grid.is_some_and(|grid| grid != Board::classic().grid) => {
                notation::bail!("--size needs a board, or --random to draw one")
            }
            None => self.lesson(Board::classic(), UsualGoal::Spiral, threads),
        };
        self.path.run(lesson?, None, console)
    }
}

fn one_line(report: &Report, line: usize) -> String {
    let moves = report.answer.as_ref().map_or(String::new(), |answer| {
        format!(": {}", answer.moves.join(" "))
    });
    format!("{line}: {}{moves}", report.headline())
}

/// Search a graph
#[derive(Args)]
#[command(after_help = "Examples:
  searchlab graph romania --algo astar --steps
  searchlab graph romania --from Lugoj --to Iasi --algo bfs,ucs --course aima4
  searchlab graph romania --algo greedy --check 'Arad, Sibiu, Fagaras'")]
pub(crate) struct GraphArgs {
    /// Edges as text, CSV, DOT or a Berkeley .test; or romania, or -
    file: String,
    /// The start
    #[arg(long, value_name = "A")]
    from: Option<String>,
    /// The goals; with none, the search visits all that it can reach
    #[arg(long, value_name = "G[,G2]")]
    to: Option<String>,
    /// Make every edge go both ways
    #[arg(long)]
    undirected: bool,
    /// Values of h, as 'A=3,B=1' or a file
    #[arg(long, value_name = "H")]
    heuristic: Option<String>,
    #[command(flatten)]
    path: PathArgs,
}

impl Run for GraphArgs {
    const NAME: &str = "graph";

    fn run(self, console: &Console) -> Outcome {
        let mut graph = GraphDescription::load(&self.file, self.undirected)?;
        self.from
            .as_ref()
            .map(|name| graph.set_start(name).map_err(|error| error.at("--from")))
            .transpose()?;
        self.to
            .as_ref()
            .map(|names| graph.retarget(names).map_err(|error| error.at("--to")))
            .transpose()?;
        let lesson = self.path.lesson(Task::Graph(graph.into()))?;
        self.path.run(
            lesson
                .with(&given([("heuristic", self.heuristic.clone())]))
                .map_err(|error| error.at("--heuristic"))?,
            None,
            console,
        )
    }
}

/// Find a way through a maze
#[derive(Args)]
#[command(after_help = "Examples:
  searchlab maze 'S..#./.#9../...#G' --algo bfs,astar --trace
  searchlab maze --random --size 11x41 --seed 1")]
pub(crate) struct MazeArgs {
    /// Rows of # . S G and costs 1 to 9, a Pacman .lay or a Moving AI .map; or -
    #[arg(required_unless_present = "random", conflicts_with = "random")]
    file: Option<String>,
    /// The start, counting from 0
    #[arg(long, value_name = "R,C")]
    from: Option<String>,
    /// The goal
    #[arg(long, value_name = "R,C")]
    to: Option<String>,
    /// Whether steps may be diagonal
    #[arg(long, value_name = "WHEN", value_parser = named::<Diagonal>("diagonal rule"))]
    diagonal: Option<Diagonal>,
    /// manhattan, octile, euclidean, chebyshev, zero, or an expression over them
    #[arg(long, value_name = "H")]
    heuristic: Option<String>,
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
    path: PathArgs,
}

impl Run for MazeArgs {
    const NAME: &str = "maze";

    fn run(self, console: &Console) -> Outcome {
        let seed = self.random.then(|| console.seed());
        let mut maze = match &self.file {
            Some(file) => notation::parse(file, Maze::read)?,
            None => Maze::generate(Maze::grid(self.size)?, &mut Random::new(seed.unwrap_or(0)))?,
        };
        let cell = |text: &Option<String>, flag| {
            text.as_ref()
                .map(|text| maze.read_cell(text).map_err(|error| error.at(flag)))
                .transpose()
        };
        (maze.start, maze.goals) = (
            cell(&self.from, "--from")?.or(maze.start),
            cell(&self.to, "--to")?.map_or(maze.goals.clone(), |goal| vec![goal]),
        );
        let lesson = |maze| {
            self.path.lesson(Task::Maze(maze))?.with(&given([
                ("diagonal", text(self.diagonal)),
                ("heuristic", self.heuristic.clone()),
            ]))
        };
        let Some(file) = &self.scen else {
            return self.path.run(lesson(maze)?, seed, console);
        };

        self.path.refuse_extras(console)?;
        let (mut rows, mut worst) = (Vec::new(), Exit::Answered);
        for scenario in notation::parse(file, |text| scenario::read(&maze, text))?
            .into_iter()
            .take_while(|_| !console.is_interrupted())
        {
            let [from, to] = [scenario.start.unwrap_or_default(), scenario.goals[0]]
                .map(|(row, column)| format!("({row},{column})"));
            for report in self
                .path
                .reports(&lesson(scenario)?, console, &console.budget())?
            {
                worst = worst.max(exit_of(&report));
                let cost = report
                    .answer
                    .as_ref()
                    .map(|answer| answer.cost.to_string())
                    .unwrap_or_default();
                rows.push(vec![
                    from.clone(),
                    to.clone(),
                    report.title(),
                    report.status_name().into(),
                    cost,
                    report.counts.expanded.to_string(),
                ]);
                if console.common.json {
                    console.object(json::line(
                        &report,
                        &[
                            ("from", json::state(Kind::Maze, &from)),
                            ("to", json::state(Kind::Maze, &to)),
                        ],
                    ))?;
                }
            }
        }
        if !console.common.json {
            console.document(&[Block::Table(Table::new(
                ["from", "to", "algorithm", "result", "cost", "expanded"],
                rows,
            ))])?;
        }
        Ok(worst)
    }
}

/// Solve a classic riddle
#[derive(Args)]
#[command(after_help = "Examples:
  searchlab riddle farmer --all-solutions --space
  searchlab riddle jugs --jugs 4,9 --target 6")]
pub(crate) struct RiddleArgs {
    /// Which riddle
    #[arg(value_parser = named::<RiddleName>("riddle"), default_value = "farmer")]
    riddle: RiddleName,
    /// How many missionaries [default: 3]
    #[arg(long, value_name = "N")]
    missionaries: Option<String>,
    /// How many cannibals [default: 3]
    #[arg(long, value_name = "N")]
    cannibals: Option<String>,
    /// How many their boat holds [default: 2]
    #[arg(long, value_name = "N")]
    boat: Option<String>,
    /// The sizes of two or three jugs [default: 3,5]
    #[arg(long, value_name = "A,B")]
    jugs: Option<String>,
    /// The litres to measure [default: 4]
    #[arg(long, value_name = "N")]
    target: Option<String>,
    /// Where the monkey, the box and the banana are [default: abc]
    #[arg(long, value_name = "LETTERS")]
    places: Option<String>,
    #[command(flatten)]
    path: PathArgs,
}

impl Run for RiddleArgs {
    const NAME: &str = "riddle";

    fn run(self, console: &Console) -> Outcome {
        let numbers = given([
            ("missionaries", self.missionaries),
            ("cannibals", self.cannibals),
            ("boat", self.boat),
            ("jugs", self.jugs),
            ("target", self.target),
            ("places", self.places),
        ]);
        if let Some((stray, _)) = numbers
            .iter()
            .find(|number| !self.riddle.numbers().contains(&&*number.0))
        {
            notation::bail!("the {} riddle has no --{stray}; leave it out", self.riddle);
        }
        self.path.run(
            self.path
                .lesson(Task::Riddle(self.riddle, Numbers::default()))?
                .with(&numbers)?,
            None,
            console,
        )
    }
}

/// Solve Klotski (Huarong Dao)
#[derive(Args)]
#[command(after_help = "Examples:
  searchlab klotski
  searchlab klotski watertight --metric step")]
pub(crate) struct KlotskiArgs {
    /// Rows of letters, a file, -, or a name: sword-and-horse, calm-command, side-by-side, swift-feet, watertight, winding-road
    #[arg(default_value = TRADITIONAL[0].layout)]
    layout: String,
    /// Count a piece's whole move, or each cell of it
    #[arg(long, value_parser = named::<Metric>("metric"), default_value_t)]
    metric: Metric,
    #[command(flatten)]
    path: PathArgs,
}

impl Run for KlotskiArgs {
    const NAME: &str = "klotski";

    fn run(self, console: &Console) -> Outcome {
        self.path.run(
            self.path
                .lesson(Task::Klotski(Layout::load(&self.layout)?, self.metric))?,
            None,
            console,
        )
    }
}
