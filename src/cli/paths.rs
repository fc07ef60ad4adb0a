//! What every path command does with its problem.

use super::args::{self, RuleArgs};
use super::console::{Console, Exit, Failure, Outcome};
use crate::budget::{Budget, Limit, Meter};
use crate::course::check::Checker;
use crate::course::{Diagnosis, Verdict, audit};
use crate::export::{figures, json, paths};
use crate::lab::{Atlas, Lesson, Method, NODES_EACH, Region, Report, Request, Task, Watch};
use crate::notation::{self, Result, bail};
use crate::present::words::counted;
use crate::present::{Block, Document, Format};
use crate::search::{Algorithm, Status};
use crate::session::Opening;
use clap::Args;
use serde_json::Value;

const MAX_BOARDS: usize = 500_000;
const SOLUTIONS_LISTED: usize = 1000;

type Fields = Vec<(&'static str, Value)>;

#[derive(Args)]
pub(crate) struct PathArgs {
    /// One name, a comma list or all: auto, bfs, dfs, ucs, greedy, astar, iddfs, idastar, bnb, bidir, beam, hill, human
    #[arg(long, value_name = "NAMES")]
    algo: Option<String>,
    /// List the states in the order taken
    #[arg(long)]
    trace: bool,
    /// Show the frontier after each of the first N steps [default: 200]
    #[arg(long, value_name = "N", num_args = 0..=1, default_missing_value = "200")]
    steps: Option<usize>,
    /// Draw the search tree of the first N steps [default: 30]
    #[arg(long, value_name = "N", num_args = 0..=1, default_missing_value = "30")]
    tree: Option<usize>,
    /// Count the reachable states and draw the state graph
    #[arg(long)]
    space: bool,
    /// Count and list the loop-free solutions
    #[arg(long)]
    all_solutions: bool,
    /// Check a hand trace: the states in the order taken
    #[arg(
        long,
        value_name = "ORDER",
        requires = "algo",
        allow_hyphen_values = true
    )]
    check: Option<String>,
    /// Test whether the heuristic is admissible and consistent
    #[arg(long, conflicts_with = "check")]
    audit: bool,
    /// With --audit: test whether the heuristic dominates this one
    #[arg(long, value_name = "H", requires = "audit")]
    against: Option<String>,
    #[command(flatten)]
    pub rules: RuleArgs,
}

pub(crate) fn exit_of(report: &Report) -> Exit {
    if report.status == Status::Exhausted && !report.has_goal {
        Exit::Answered
    } else {
        report.status.into()
    }
}

pub(crate) fn verdict(console: &Console, diagnosis: &Diagnosis, rules: (Value, String)) -> Outcome {
    let mut object = diagnosis.json();
    object["rules"] = rules.0;
    console.answer(&object, || {
        diagnosis
            .feedback
            .iter()
            .cloned()
            .chain([format!("Rules: {}.", rules.1)])
            .map(Block::Text)
            .collect()
    })?;
    Ok(if diagnosis.verdict == Verdict::Correct {
        Exit::Answered
    } else {
        Exit::No
    })
}

impl PathArgs {
    pub fn lesson(&self, task: Task) -> Result<Lesson> {
        Lesson::new(task).with(&self.rules.choices())
    }

    /// DOT holds only figures, so it stands for the search tree when no other figure is asked for.
    fn tree_steps(&self, console: &Console) -> Option<usize> {
        self.tree
            .or((console.format() == Format::Dot && !self.space)
                .then_some(self.steps.unwrap_or(30)))
            .filter(|_| !console.common.json)
    }

    pub fn methods(&self, console: &Console) -> Result<Vec<Method>> {
        let is_traced =
            self.trace || self.steps.or(self.tree_steps(console)).is_some() || self.check.is_some();
        let Some(list) = &self.algo else {
            return Ok(vec![if is_traced {
                Method::Search(Algorithm::AStar)
            } else {
                Method::AUTO
            }]);
        };
        let methods = args::methods(list)?;
        is_traced.then(|| args::traceable(&methods)).transpose()?;
        Ok(methods)
    }

    /// For a batch or a scenario file, which print one line for each answer.
    pub fn refuse_extras(&self, console: &Console) -> Result<()> {
        if self.space
            || self.all_solutions
            || self.audit
            || self.check.is_some()
            || self.tree.is_some()
            || console.common.tui
        {
            bail!(
                "--space, --all-solutions, --audit, --check, --tree and --tui take one problem, not a file of them"
            );
        }
        Ok(())
    }

    pub fn reports(
        &self,
        lesson: &Lesson,
        console: &Console,
        budget: &Budget,
    ) -> Result<Vec<Report>> {
        let (subject, is_all) = (
            lesson.subject()?,
            self.algo
                .as_ref()
                .is_some_and(|list| list.eq_ignore_ascii_case("all")),
        );
        let frontier = if console.common.json {
            usize::MAX
        } else {
            paths::entries_shown(subject.kind())
        };
        let watch = Watch {
            order: self.trace,
            steps: self.steps.max(self.tree_steps(console)).unwrap_or(0),
            frontier,
            ..Watch::default()
        };
        let budget = Budget {
            nodes: budget
                .nodes
                .or((is_all && budget.time.is_none()).then_some(NODES_EACH)),
            ..budget.clone()
        };
        let mut reports = Vec::new();
        for method in self.methods(console)? {
            match subject.run(
                &Request {
                    method,
                    options: lesson.options.clone(),
                    watch: watch.clone(),
                },
                &budget,
            ) {
                Err(error) if is_all => {
                    console.note(&format!("{} is left out: {error}", method.name()))
                }
                report => reports.push(report?),
            }
        }
        reports
            .iter()
            .filter_map(|report| report.warning.as_ref())
            .for_each(|warning| console.note_once(warning));
        Ok(reports)
    }

    /// `drawn` is the seed of a problem that was drawn at random, and so must be shown.
    pub fn run(&self, lesson: Lesson, drawn: Option<u64>, console: &Console) -> Outcome {
        let (budget, methods) = (console.budget(), self.methods(console)?);
        if console.common.tui {
            lesson.subject()?;
            return console.open(Some(Opening::new((lesson, methods[0]))));
        }
        if let Some(answer) = &self.check {
            let [algorithm] = args::traceable(&methods)?[..] else {
                bail!("--check takes one algorithm")
            };
            let checker =
                Checker::new(&lesson, algorithm, &notation::load_answer(answer)?, &budget)?;
            let rules = checker.rules()?;
            return verdict(
                console,
                &checker.diagnose()?,
                (json::rules(&rules.rules), rules.rules_line()),
            );
        }
        if self.audit {
            let audit = audit::audit(&lesson, self.against.as_deref(), &budget)?
                .map_err(|limit| Failure::Stopped(limit, "while listing the states".into()))?;
            console.answer(&audit.json, || {
                audit.lines.iter().cloned().map(Block::Text).collect()
            })?;
            return Ok(if audit.passes {
                Exit::Answered
            } else {
                Exit::No
            });
        }
        if self.algo.is_none()
            && methods == [Method::AUTO]
            && self
                .rules
                .choices()
                .iter()
                .any(|rule| rule.0 != "direction")
        {
            console.note("auto follows no rules; add --algo astar, or another, to search by them");
        }
        let (mut extra_fields, extra_blocks) = self.survey(&lesson, console, &budget)?;
        extra_fields.extend(drawn.into_iter().flat_map(|seed| {
            [
                ("problem", lesson.task.text().into()),
                ("seed", seed.into()),
            ]
        }));
        let reports = self.reports(&lesson, console, &budget)?;
        if console.common.json {
            reports
                .iter()
                .try_for_each(|report| console.object(json::line(report, &extra_fields)))?;
        } else {
            let statement = drawn
                .filter(|_| lesson.task.kind().has_boards())
                .map(|_| paths::statement(&lesson.task));
            console.document(
                &statement
                    .into_iter()
                    .chain(self.document(&lesson, &reports, console))
                    .chain(extra_blocks)
                    .collect::<Vec<_>>(),
            )?;
        }
        Ok(reports.iter().map(exit_of).max().unwrap_or(Exit::BadInput))
    }

    fn document(&self, lesson: &Lesson, reports: &[Report], console: &Console) -> Document {
        let mut document = match reports {
            _ if console.format() == Format::Csv => {
                vec![Block::Table(paths::comparison(reports, true))]
            }
            [report] => paths::answer(&lesson.task, report),
            _ => paths::compared(reports),
        };
        for report in reports {
            if reports.len() > 1 && (report.order.is_some() || report.trace.is_some()) {
                document.push(Block::Heading(report.headline()));
                document.extend(paths::details(&lesson.task, report));
            }
            if let Some(order) = report
                .order
                .as_ref()
                .filter(|_| console.format() == Format::Csv)
            {
                document.push(Block::Table(paths::order_table(report, order)));
            }
            let Some(trace) = &report.trace else { continue };
            document.extend(
                self.steps
                    .into_iter()
                    .flat_map(|steps| paths::steps(report, trace, steps)),
            );
            document.extend(self.tree_steps(console).map(|steps| {
                Block::Figure(
                    figures::search_tree(trace, report.kind, steps.min(trace.steps.len())).0,
                )
            }));
        }
        document
    }

    /// The fields and blocks that `--space` and `--all-solutions` add.
    fn survey(
        &self,
        lesson: &Lesson,
        console: &Console,
        budget: &Budget,
    ) -> std::result::Result<(Fields, Document), Failure> {
        let (mut fields, mut blocks) = (Vec::new(), Vec::new());
        if !self.space && !self.all_solutions {
            return Ok((fields, blocks));
        }
        let stopped = |task: &'static str| {
            move |limit: Limit| Failure::Stopped(limit, format!("while listing the {task}"))
        };
        let most = if lesson.task.kind().has_boards() {
            MAX_BOARDS
        } else {
            usize::MAX
        };
        let atlas: Atlas = lesson
            .subject()?
            .atlas(Region::Reachable, most, budget)
            .map_err(stopped("states"))?;
        if !atlas.space.is_whole {
            bail!(
                "this problem has over {}, too many to list; try a smaller one",
                counted(atlas.names.len() - 1, "state")
            );
        }
        if self.all_solutions {
            let budget = Budget {
                nodes: budget
                    .nodes
                    .or(budget.time.is_none().then_some(10 * NODES_EACH)),
                ..budget.clone()
            };
            let (count, listed) = atlas
                .solutions(SOLUTIONS_LISTED, &mut Meter::start(&budget))
                .map_err(stopped("solutions"))?;
            let names = |path: &Vec<u32>| {
                json::states(
                    lesson.task.kind(),
                    &path
                        .iter()
                        .map(|state| atlas.names[*state as usize].clone())
                        .collect::<Vec<_>>(),
                )
            };
            fields.extend([
                ("solutions", count.into()),
                ("solution_paths", listed.iter().map(names).collect()),
            ]);
            blocks.extend(paths::solutions(&atlas, count, &listed));
        }
        if self.space {
            fields.push(("states", atlas.names.len().into()));
            blocks.push(Block::Heading(format!(
                "{} can be reached",
                counted(atlas.names.len(), "state")
            )));
            blocks.extend(
                (!console.common.json).then(|| Block::Figure(figures::state_graph(&atlas))),
            );
        }
        Ok((fields, blocks))
    }
}
