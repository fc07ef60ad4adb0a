//! `searchlab csp`.

use crate::budget::Reached;
use crate::cli::args::named;
use crate::cli::console::{Console, Exit, Failure, Outcome};
use crate::cli::paths::verdict;
use crate::cli::{Flags, Run};
use crate::course::csp_trace;
use crate::csp::Wanted;
use crate::notation::{self, Result, bail};
use crate::present::domains::csp::{self as present, SearchTree};
use crate::present::{Block, Document, Format};
use crate::problems::csp::Problem;
use crate::search::Course;
use crate::session::domains::csp::{CspTask, Detail, Ending, Method, Report};
use crate::session::{Configurable, Opening};
use clap::Args;

const USUAL_TREE_STEPS: usize = 60;
/// About what a value or an arc takes while the answer is laid out.
const WRITTEN_ITEM_BYTES: usize = 150;

/// Solve a constraint problem, or trace backtracking and AC-3
#[derive(Args)]
#[command(after_help = "Examples:
  searchlab csp SEND+MORE=MONEY
  searchlab csp australia --propagate forward --variables mrv --steps
  searchlab csp 'A, B, C: 1..4; A < B; B < C' --algo ac3 --steps
  searchlab csp romania --colours 3 --count")]
pub(crate) struct CspArgs {
    /// Variables and constraints, a sum of words, a graph, australia or zebra; a file, or -
    #[arg(default_value = "australia")]
    problem: String,
    /// Colour a graph with so many colours
    #[arg(long, alias = "colors", value_name = "K")]
    colours: Option<usize>,
    #[command(flatten)]
    flags: Flags<CspTask>,
    /// Use a course's rule for AC-3's queue
    #[arg(long, value_parser = named::<Course>(phrase!("course")))]
    course: Option<Course>,
    /// Count all the solutions
    #[arg(long)]
    count: bool,
    /// List the values tried, or the arcs revised
    #[arg(long)]
    trace: bool,
    /// Show the domains after each of the first N steps [default: 200]
    #[arg(long, value_name = "N", num_args = 0..=1, default_missing_value = "200")]
    steps: Option<usize>,
    /// Draw backtracking's search tree of the first N steps [default: 60]
    #[arg(long, value_name = "N", num_args = 0..=1)]
    tree: Option<Option<usize>>,
    /// Draw the constraint graph
    #[arg(long)]
    graph: bool,
    /// Print the problem in the language, and stop
    #[arg(long)]
    show: bool,
    /// Check a hand trace: the values tried, as A=1 B=2, or the arcs revised, as A>B B>A
    #[arg(long, value_name = "TRACE")]
    check: Option<String>,
}

impl Run for CspArgs {
    const NAME: &str = "csp";

    fn run(self, console: &Console) -> Outcome {
        let task = self.task(console)?;
        if self.show {
            let text = task.problem.text.trim_end();
            let object = serde_json::json!({"problem": text});
            console.answer(&object, || vec![Block::Code(text.into())])?;
            return Ok(Exit::Answered);
        }
        if console.common.tui {
            return console.open(Some(Opening::new(task)));
        }
        if let Some(answer) = &self.check {
            let answer = notation::load_answer(answer)?;
            let diagnosis = csp_trace::check(&task, &answer, &console.budget())
                .map_err(|halt| Failure::of_halt(halt, Reached::Checking))?;
            return verdict(console, &diagnosis);
        }
        let detail = Detail {
            has_order: self.trace,
            steps: self.steps.max(self.tree_steps(&task, console)),
        };
        let report = task.record(detail, &console.budget());
        let exit = match report.ending {
            Ending::Solved | Ending::Narrowed => Exit::Answered,
            Ending::Unsolvable => Exit::No,
            Ending::Stopped(_) => Exit::Limit,
        };
        self.print(report, console)?;
        Ok(exit)
    }
}

impl CspArgs {
    fn task(&self, console: &Console) -> Result<CspTask> {
        let problem = console.told(Problem::load(&self.problem, self.colours)?);
        let mut task = CspTask::new(problem, self.usual_method(console), self.course);
        self.flags.apply(&mut task)?;
        if self.count {
            task.wanted = Wanted::Count;
        }
        self.refuse_what_cannot_apply(&task)?;
        if task.method == Method::MinConflicts {
            task.seed = console.seed();
        }
        for setting in CspTask::settings() {
            if self.flags.value(setting.key).is_some() && !setting.applies_to(&task) {
                let key = setting.key;
                let method = task.method;
                console.note(&tr!(
                    "--{key} changes nothing under --algo {method}",
                    key,
                    method
                ));
            }
        }
        Ok(task)
    }

    /// Backtracking, if anything is asked that the fast solver does not have.
    fn usual_method(&self, console: &Console) -> Method {
        let is_given = |key| self.flags.value(key).is_some();
        let has_rule = ["propagate", "variables", "values"]
            .into_iter()
            .any(is_given);
        let shows_steps = self.steps.is_some() || self.tree.is_some() || console.common.tui;
        if has_rule || shows_steps || self.trace || self.check.is_some() {
            Method::Backtrack
        } else {
            Method::Auto
        }
    }

    fn refuse_what_cannot_apply(&self, task: &CspTask) -> Result<()> {
        let method = task.method;
        if self.count && !matches!(method, Method::Auto | Method::Backtrack) {
            bail!(
                "{method} cannot count solutions; use --algo auto or --algo backtrack",
                method
            );
        }
        if self.trace && !method.has_trace() {
            bail!(
                "{method} has no trace; use --algo backtrack or --algo ac3",
                method
            );
        }
        if self.steps.is_some() && method == Method::Auto {
            bail!("auto has no steps to show; use --algo backtrack or --algo ac3");
        }
        if self.tree.is_some() && method != Method::Backtrack {
            bail!("{method} has no search tree; use --algo backtrack", method);
        }
        Ok(())
    }

    /// How many steps of the search tree to draw. A format of figures alone stands for the tree.
    fn tree_steps(&self, task: &CspTask, console: &Console) -> Option<usize> {
        let is_implied = draws_only(console) && !self.graph && task.method == Method::Backtrack;
        match self.tree {
            Some(steps) => steps.or(Some(USUAL_TREE_STEPS)),
            None => is_implied.then_some(self.steps.unwrap_or(USUAL_TREE_STEPS)),
        }
    }

    fn print(&self, mut report: Report, console: &Console) -> std::result::Result<(), Failure> {
        console.require_room_to_write(items_to_write(&report) * WRITTEN_ITEM_BYTES)?;
        let figures = self.figures(&report, console);
        if let Some(steps) = self.steps
            && report.steps.len() - steps.min(report.steps.len()) > 1
        {
            report.steps.truncate(steps + 1);
            report.has_every_step = false;
        }
        if console.common.json {
            let mut object = present::json::result(&report);
            if self.steps.is_some() {
                object["steps"] = present::json::steps(&report);
            }
            return console.object(object);
        }
        let mut document = present::document(&report);
        document.extend(figures);
        if let Some(steps) = self.steps {
            // CSV has room for one kind of table.
            if console.format() == Format::Csv {
                document.clear();
            }
            document.push(Block::Table(present::steps_table(&report)));
            if !report.has_every_step {
                console.note(&tr!(
                    "the steps stop at {steps}; --steps N shows more",
                    steps
                ));
            }
        }
        console.document(&document)
    }

    fn figures(&self, report: &Report, console: &Console) -> Document {
        let problem = &report.task.problem;
        let tree_steps = self.tree_steps(&report.task, console);
        let mut figures = Document::new();
        if self.graph || (draws_only(console) && tree_steps.is_none()) {
            figures.push(Block::Figure(present::constraint_graph(problem)));
        }
        if let Some(steps) = tree_steps {
            let steps = &report.steps[..report.steps.len().min(steps.saturating_add(1))];
            figures.push(Block::Figure(SearchTree::new(problem, steps).figure));
        }
        figures
    }
}

fn draws_only(console: &Console) -> bool {
    !console.common.json && console.format().is_figure()
}

fn items_to_write(report: &Report) -> usize {
    let variables = report.task.problem.csp.variables.iter();
    let values: usize = variables.map(|variable| variable.values.len()).sum();
    let in_steps = report.steps.iter().map(|it| values + it.state.queue.len());
    report.order.as_ref().map_or(0, Vec::len) + in_steps.sum::<usize>()
}
