//! The options that every path command has.

use crate::cli::Flags;
use crate::cli::console::Console;
use crate::notation::{Result, bail};
use crate::present::Format;
use crate::present::paths::Wording;
use crate::search::{Algorithm, Options};
use crate::session::paths::{Method, SearchTask, Solvable};
use clap::Args;

const USUAL_STEPS: &str = "200";
const USUAL_TREE_STEPS: usize = 30;

#[derive(Args)]
pub(crate) struct PathArgs<D: Solvable> {
    #[command(flatten)]
    pub settings: Flags<D>,
    /// One name, a comma list or all: auto, bfs, dfs, ucs, greedy, astar, iddfs, idastar, bnb,
    /// bidir, beam, hill, human
    #[arg(long, value_name = "NAMES")]
    pub(super) algo: Option<String>,
    /// Print the problem as it was read, in the plain form, and stop
    #[arg(long)]
    pub(super) show: bool,
    /// Whether to add the least cost to every state. Only a graph has the flag.
    #[arg(skip)]
    pub distances: bool,
    /// List the states in the order taken
    #[arg(long)]
    pub(super) trace: bool,
    /// Show the frontier after each of the first N steps [default: 200]
    #[arg(long, value_name = "N", num_args = 0..=1, default_missing_value = USUAL_STEPS)]
    pub(super) steps: Option<usize>,
    /// Draw the search tree of the first N steps [default: 30]
    #[arg(long, value_name = "N", num_args = 0..=1)]
    tree: Option<Option<usize>>,
    /// Count the reachable states and draw the state graph
    #[arg(long)]
    pub(super) space: bool,
    /// Count and list the loop-free solutions
    #[arg(long)]
    pub(super) all_solutions: bool,
    /// Check a hand trace: the states in the order taken
    #[arg(
        long,
        value_name = "ORDER",
        requires = "algo",
        allow_hyphen_values = true
    )]
    pub(super) check: Option<String>,
    /// Test whether the heuristic is admissible and consistent
    #[arg(long, conflicts_with = "check")]
    pub(super) audit: bool,
    /// With --audit: test whether the heuristic dominates this one
    #[arg(long, value_name = "H", requires = "audit")]
    pub(super) against: Option<String>,
    #[command(flatten, next_help_heading = "Rules")]
    pub(super) rules: Flags<Options>,
}

impl<D: Wording> PathArgs<D> {
    /// The problem under the settings and the rules that were given.
    pub fn task(&self, mut problem: D) -> Result<SearchTask<D>> {
        self.settings.apply(&mut problem)?;
        Ok(SearchTask {
            problem,
            options: self.options()?,
        })
    }

    pub fn options(&self) -> Result<Options> {
        let mut options = Options::default();
        self.rules.apply(&mut options)?;
        Ok(options)
    }

    pub fn methods(&self, console: &Console) -> Result<Vec<Method>> {
        let needs_trace = self.trace
            || self.steps.is_some()
            || self.tree_steps(console).is_some()
            || self.check.is_some();
        let methods = match &self.algo {
            Some(list) => Method::parse_list(list)?,
            None if needs_trace || self.compares_heuristics() => {
                vec![Method::Search(Algorithm::AStar)]
            }
            None => vec![Method::AUTO],
        };
        if needs_trace {
            for method in &methods {
                method.require_trace()?;
            }
        }
        Ok(methods)
    }

    pub(super) fn heuristics(&self) -> Vec<&str> {
        self.settings.values("heuristic").collect()
    }

    pub(super) fn compares_heuristics(&self) -> bool {
        self.heuristics().len() > 1
    }

    pub fn asks_only_for_auto(&self, console: &Console) -> Result<bool> {
        let lists_states = self.space || self.all_solutions || self.audit;
        Ok(!lists_states && self.methods(console)? == [Method::AUTO])
    }

    /// How many steps of the search tree to draw, if it is wanted.
    pub(super) fn tree_steps(&self, console: &Console) -> Option<usize> {
        if console.common.json {
            return None;
        }
        if let Some(steps) = self.tree {
            return Some(steps.unwrap_or(USUAL_TREE_STEPS));
        }
        // A format of figures alone stands for the tree, unless there is another figure to draw.
        let is_implied = match console.format() {
            _ if self.space => false,
            Format::Svg => !D::DRAWS_SOLUTION || self.steps.is_some(),
            format => format.is_figure(),
        };
        is_implied.then_some(self.steps.unwrap_or(USUAL_TREE_STEPS))
    }

    /// For a batch or a scenario file, which print one line for each answer.
    pub fn refuse_extras(&self, console: &Console) -> Result<()> {
        if self.show {
            bail!("--show takes one problem, not a file of them");
        }
        let has_extras = self.space
            || self.all_solutions
            || self.audit
            || self.check.is_some()
            || self.tree.is_some()
            || console.common.tui;
        if has_extras {
            bail!(
                "--space, --all-solutions, --audit, --check, --tree and --tui take one problem, \
                 not a file of them"
            );
        }
        Ok(())
    }
}
