//! From a path problem to its printed answer.

use super::PathArgs;
use super::searches::exit_of;
use crate::cli::console::{Console, Outcome};
use crate::present::paths::{Wording, answer, comparison, figures, json, steps, summary};
use crate::present::{Block, Document, Format};
use crate::session::Opening;
use crate::session::paths::{Opened, Report, SearchTask};

impl<D: Wording> PathArgs<D> {
    /// Does what the options ask with `problem`.
    pub fn run(&self, problem: D, console: &Console) -> Outcome {
        self.run_task(self.task(problem)?, None, console)
    }

    /// A problem that was drawn at random comes with its `seed`, and is shown with its answer.
    pub fn run_task(&self, task: SearchTask<D>, seed: Option<u64>, console: &Console) -> Outcome {
        let methods = self.methods(console)?;
        if console.common.tui {
            // A fault is better reported here than on a screen.
            task.solver()?;
            let method = methods[0];
            return console.open(Some(Opening::new(Opened { task, method })));
        }
        if let Some(answer) = &self.check {
            return self.check_trace(&task, &methods, answer, console);
        }
        if self.audit {
            return self.audit_heuristic(&task, console);
        }
        if self.algo.is_none() && methods[0].traced().is_none() && self.gives_rules() {
            console.note("auto follows no rules; add --algo astar, or another, to search by them");
        }
        self.solve(&task, seed, console)
    }

    fn gives_rules(&self) -> bool {
        self.rules.keys().any(|key| key != "direction")
            || self.settings.value("child-order").is_some()
    }

    fn solve(&self, task: &SearchTask<D>, seed: Option<u64>, console: &Console) -> Outcome {
        let survey = self.survey(task, console)?;
        let reports = self.search(task, console, &console.budget())?;
        if console.common.json {
            let mut fields = survey.fields();
            if let Some(seed) = seed {
                fields.insert("problem".into(), task.problem.write().into());
                fields.insert("seed".into(), seed.into());
            }
            for report in &reports {
                console.object(json::line(report, &fields))?;
            }
        } else {
            let mut document = Document::new();
            // Any other problem shows in its answer's picture.
            if seed.is_some() && D::HAS_BOARDS {
                document.push(task.problem.statement());
            }
            document.extend(self.document(&task.problem, &reports, console));
            document.extend(survey.document());
            console.document(&document)?;
        }
        Ok(exit_of(&reports))
    }

    fn document(&self, problem: &D, reports: &[Report<D>], console: &Console) -> Document {
        let is_csv = console.format() == Format::Csv;
        let mut document = match reports {
            _ if is_csv => vec![Block::Table(comparison::spreadsheet(reports))],
            [report] => answer::answer(problem, report),
            _ => comparison::document(reports),
        };
        for report in reports {
            let is_recorded = report.recorded.order.is_some() || report.recorded.trace.is_some();
            if reports.len() > 1 && is_recorded {
                document.push(Block::Heading(summary::headline(report)));
                document.extend(answer::details(problem, report));
            }
            if is_csv {
                document.extend(answer::order_table(report).map(Block::Table));
            }
            let Some(trace) = &report.recorded.trace else {
                continue;
            };
            if let Some(limit) = self.steps {
                document.extend(steps::document(report, trace, limit));
            }
            if let Some(limit) = self.tree_steps(console) {
                let tree = figures::search_tree::<D>(trace, limit.min(trace.steps.len()));
                document.push(Block::Figure(tree.figure));
            }
        }
        document
    }
}
