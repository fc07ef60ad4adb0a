//! `searchlab tree`.

use crate::adversarial::Strategy;
use crate::budget::Reached;
use crate::cli::Run;
use crate::cli::args::named;
use crate::cli::console::{Console, Exit, Failure, Outcome};
use crate::cli::flags::Flags;
use crate::cli::paths::verdict;
use crate::course::leaves;
use crate::course::trees::{condition, pruned, values};
use crate::games::tree::{Note, Solution, Tree};
use crate::notation::{self, Named, Result, bail};
use crate::present::domains::tree::{self as present, solution};
use crate::present::{Block, Format};
use crate::random::Random;
use crate::search::Course;
use crate::session::Opening;
use crate::session::domains::tree::{TreeTask, suited_strategy};
use clap::Args;

const USUAL_BRANCHING: usize = 2;
/// About what a node of the figure and a step's sentence take while the answer is laid out.
const DRAWN_NODE_BYTES: usize = 500;
const WRITTEN_STEP_BYTES: usize = 300;

/// Run minimax, α-β or expectimax on a game tree
#[derive(Args)]
#[command(after_help = "Examples:
  searchlab tree '[[3,12,8],[2,4,6],[14,5,2]]'
  searchlab tree --random --depth 3 --branching 2 --seed 1 --steps
  searchlab tree --check '10 6 100 1 2'
  searchlab tree 'A: B, 3; B: chance 1/4 10, 3/4 1'
  searchlab tree '[[5,7],[x,6]]'")]
pub(crate) struct TreeArgs {
    /// Nested lists, named nodes, a row of leaves, a file or - [default: the classic tree]
    #[arg(allow_negative_numbers = true, conflicts_with = "random")]
    tree: Option<String>,
    #[command(flatten)]
    rules: Flags<TreeTask>,
    /// Use a course's rule for cuts
    #[arg(long, value_parser = named::<Course>(phrase!("course")))]
    course: Option<Course>,
    /// Children of each node, for a row of leaves or a random tree
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    branching: Option<u32>,
    /// Draw a tree
    #[arg(long)]
    random: bool,
    /// The levels of a random tree
    #[arg(long, value_name = "D", default_value_t = 3)]
    depth: usize,
    /// List every step in words
    #[arg(long)]
    steps: bool,
    /// Print the problem as it was read, in the plain form, and stop
    #[arg(long)]
    show: bool,
    /// Check a hand trace: the leaves in the order read; with chance or tuples, the inner nodes'
    /// values, as in 'B=3.5 A=4'; with x, when a node is pruned, as in 'd: x <= 5'
    #[arg(long, value_name = "ANSWER", allow_hyphen_values = true)]
    check: Option<String>,
    /// Check a list of the pruned nodes, by name or address
    #[arg(long, value_name = "NODES", conflicts_with = "check")]
    check_pruned: Option<String>,
}

impl Run for TreeArgs {
    const NAME: &str = "tree";

    fn run(self, console: &Console) -> Outcome {
        let mut task = TreeTask::new(self.tree(console)?, self.course);
        self.rules.apply(&mut task)?;
        if self.rules.values("algorithm").count() > 1 {
            return self.compare(task, console);
        }
        if self.show {
            return console.show_problem(&task.tree.to_string());
        }
        if self.rules.values("algorithm").count() == 0 {
            task.rules.strategy = suited_strategy(&task.tree).unwrap_or_default();
        }
        task.check()?;
        if console.common.tui {
            return console.open(Some(Opening::new(task)));
        }
        let solution = solve(task, console)?;
        if let Some(answer) = &self.check {
            return check(&solution, &notation::load_answer(answer)?, console);
        }
        if let Some(answer) = &self.check_pruned {
            let Solution::Search(analysis) = &solution else {
                bail!("--check-pruned is for a tree of numbers; use --check with x or tuples");
            };
            return verdict(
                console,
                &pruned::check(analysis, &notation::load_answer(answer)?)?,
            );
        }
        self.print(console, &solution)
    }
}

fn solve(task: TreeTask, console: &Console) -> std::result::Result<Solution, Failure> {
    let solution = Solution::within(task.tree, task.rules, &console.budget());
    solution.map_err(|limit| Failure::Stopped(limit, Reached::Searching))
}

fn check(solution: &Solution, answer: &str, console: &Console) -> Outcome {
    match (solution, solution.backups()) {
        (Solution::Search(_), Some(backups)) => verdict(console, &values::check(&backups, answer)?),
        (Solution::Search(analysis), None) => verdict(console, &leaves::check(analysis, answer)?),
        (Solution::Utilities(backups), _) => verdict(console, &values::check(backups, answer)?),
        (Solution::Unknown(cases), _) => {
            let diagnosis = condition::check(cases, answer, &console.budget());
            verdict(
                console,
                &diagnosis.map_err(|halt| Failure::of_halt(halt, Reached::Checking))?,
            )
        }
    }
}

impl TreeArgs {
    fn tree(&self, console: &Console) -> Result<Tree> {
        let branching = self.branching.map(|count| count as usize);
        if self.random {
            let mut random = Random::new(console.seed());
            let branching = branching.unwrap_or(USUAL_BRANCHING);
            return Tree::random(self.depth, branching, &mut random);
        }
        match &self.tree {
            Some(tree) => {
                let mut reading = notation::parse(tree, |text| Tree::read(text, branching))?;
                if self.rules.values("players").count() > 0 {
                    reading.notes.retain(|note| *note != Note::TuplesAsLevel);
                }
                Ok(console.told(reading))
            }
            None => Ok(TreeTask::default().tree),
        }
    }

    fn compare(&self, mut task: TreeTask, console: &Console) -> Outcome {
        if console.common.tui || self.check.is_some() || self.check_pruned.is_some() {
            bail!("--check and --tui take one algorithm");
        }
        let mut analyses = Vec::new();
        for name in self.rules.values("algorithm") {
            task.rules.strategy = Strategy::from_name(phrase!("algorithm"), name)?;
            task.check()?;
            let Solution::Search(analysis) = solve(task.clone(), console)? else {
                bail!("a tree with x or tuples takes one algorithm");
            };
            analyses.push(analysis);
        }
        let solutions: Vec<Solution> = analyses.iter().cloned().map(Solution::Search).collect();
        let bytes = solutions
            .iter()
            .map(|each| self.bytes_to_write(console, each));
        console.require_room_to_write(bytes.sum())?;
        if console.common.json {
            for solution in &solutions {
                console.object(self.json(solution))?;
            }
        } else if console.format() == Format::Csv {
            console.document(&[Block::Table(present::comparison_table(&analyses))])?;
        } else {
            console.document(&present::comparison(&analyses, self.steps))?;
        }
        Ok(Exit::Answered)
    }

    fn json(&self, solved: &Solution) -> serde_json::Value {
        let mut object = solution::json(solved);
        if self.random {
            object["problem"] = solved.tree().to_string().into();
        }
        if self.steps {
            object["steps"] = solution::steps_json(solved);
        }
        object
    }

    fn bytes_to_write(&self, console: &Console, solved: &Solution) -> usize {
        let mut bytes = 0;
        if !console.common.json {
            bytes += solved.tree().nodes.len() * DRAWN_NODE_BYTES;
        }
        if self.steps || console.format() == Format::Csv {
            bytes += solved.steps() * WRITTEN_STEP_BYTES;
        }
        bytes
    }

    fn print(&self, console: &Console, solved: &Solution) -> Outcome {
        console.require_room_to_write(self.bytes_to_write(console, solved))?;
        if console.common.json {
            console.object(self.json(solved))?;
        } else {
            let mut document = solution::document(solved);
            // CSV keeps only tables.
            let has_table = matches!(solved, Solution::Unknown(_));
            if self.steps || console.format() == Format::Csv && !has_table {
                document.push(Block::Table(solution::steps_table(solved)));
            }
            console.document(&document)?;
        }
        Ok(Exit::Answered)
    }
}
