//! `searchlab tree`.

use crate::adversarial::Strategy;
use crate::budget::Reached;
use crate::cli::Run;
use crate::cli::args::named;
use crate::cli::console::{Console, Exit, Failure, Outcome};
use crate::cli::flags::Flags;
use crate::cli::paths::verdict;
use crate::course::leaves;
use crate::games::tree::{Analysis, Tree};
use crate::notation::{self, Named, Result, bail};
use crate::present::domains::tree as present;
use crate::present::{Block, Format};
use crate::random::Random;
use crate::search::Course;
use crate::session::Opening;
use crate::session::domains::tree::TreeTask;
use clap::Args;
use std::sync::Arc;

const USUAL_BRANCHING: usize = 2;
/// About what a node of the figure and a step's sentence take while the answer is laid out.
const DRAWN_NODE_BYTES: usize = 500;
const WRITTEN_STEP_BYTES: usize = 300;

/// Run minimax or α-β on a game tree
#[derive(Args)]
#[command(after_help = "Examples:
  searchlab tree '[[3,12,8],[2,4,6],[14,5,2]]'
  searchlab tree --random --depth 3 --branching 2 --seed 1 --steps
  searchlab tree --check '10 6 100 1 2'")]
pub(crate) struct TreeArgs {
    /// Nested lists, a row of leaves, a file or - [default: the classic tree]
    #[arg(allow_negative_numbers = true, conflicts_with = "random")]
    tree: Option<String>,
    #[command(flatten)]
    rules: Flags<TreeTask>,
    /// Use a course's rule for cuts
    #[arg(long, value_parser = named::<Course>("course"))]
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
    /// Check a hand trace: the leaves in the order read
    #[arg(long, value_name = "LEAVES", allow_hyphen_values = true)]
    check: Option<String>,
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
        if console.common.tui {
            return console.open(Some(Opening::new(task)));
        }
        let analysis = analyse(task, console)?;
        match &self.check {
            Some(answer) => {
                let answer = notation::load_answer(answer)?;
                verdict(console, &leaves::check(&Arc::new(analysis), &answer)?)
            }
            None => self.print(console, &analysis),
        }
    }
}

fn analyse(task: TreeTask, console: &Console) -> std::result::Result<Analysis, Failure> {
    let analysis = Analysis::within(task.tree, task.rules, &console.budget());
    analysis.map_err(|limit| Failure::Stopped(limit, Reached::Searching))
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
                Ok(console.told(notation::parse(tree, |text| Tree::read(text, branching))?))
            }
            None => Ok(TreeTask::default().tree),
        }
    }

    fn compare(&self, mut task: TreeTask, console: &Console) -> Outcome {
        if console.common.tui || self.check.is_some() {
            bail!("--check and --tui take one algorithm");
        }
        let mut analyses = Vec::new();
        for name in self.rules.values("algorithm") {
            task.rules.strategy = Strategy::from_name("algorithm", name)?;
            analyses.push(analyse(task.clone(), console)?);
        }
        let bytes = analyses
            .iter()
            .map(|each| self.bytes_to_write(console, each));
        console.require_room_to_write(bytes.sum())?;
        if console.common.json {
            for analysis in &analyses {
                console.object(self.json(analysis))?;
            }
        } else if console.format() == Format::Csv {
            console.document(&[Block::Table(present::comparison_table(&analyses))])?;
        } else {
            console.document(&present::comparison(&analyses, self.steps))?;
        }
        Ok(Exit::Answered)
    }

    fn json(&self, analysis: &Analysis) -> serde_json::Value {
        let mut object = present::json::result(analysis);
        if self.random {
            object["problem"] = analysis.tree.to_string().into();
        }
        if self.steps {
            object["steps"] = present::json::steps(analysis);
        }
        object
    }

    fn bytes_to_write(&self, console: &Console, analysis: &Analysis) -> usize {
        let mut bytes = 0;
        if !console.common.json {
            bytes += analysis.tree.nodes.len() * DRAWN_NODE_BYTES;
        }
        if self.steps || console.format() == Format::Csv {
            bytes += analysis.steps.len() * WRITTEN_STEP_BYTES;
        }
        bytes
    }

    fn print(&self, console: &Console, analysis: &Analysis) -> Outcome {
        console.require_room_to_write(self.bytes_to_write(console, analysis))?;
        if console.common.json {
            console.object(self.json(analysis))?;
        } else {
            let mut document = present::document(analysis);
            // CSV keeps only tables.
            if self.steps || console.format() == Format::Csv {
                document.push(Block::Table(present::steps_table(analysis)));
            }
            console.document(&document)?;
        }
        Ok(Exit::Answered)
    }
}
