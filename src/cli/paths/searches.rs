//! Running the searches that the options name.

use super::PathArgs;
use crate::budget::Budget;
use crate::cli::console::{Console, Exit};
use crate::notation::Result;
use crate::present::paths::{Wording, steps};
use crate::session::Comparison;
use crate::session::paths::{Domain, Ending, Method, Recording, Report, Request, SearchTask};

impl<D: Wording> PathArgs<D> {
    /// One report for each method.
    pub fn search(
        &self,
        task: &SearchTask<D>,
        console: &Console,
        budget: &Budget,
    ) -> Result<Vec<Report<D>>> {
        let solver = task.solver()?;
        let recording = self.recording(console);
        let run = |method: Method, budget: &Budget| {
            let request = Request {
                recording,
                ..Request::new(method, &task.options)
            };
            solver.run(&request, budget)
        };
        let methods = self.methods(console)?;
        let comparison = if self.algo.as_deref().is_some_and(Method::means_all) {
            Comparison::of_usual(&methods, budget, run)?
        } else {
            Comparison::of_named(&methods, budget, run)?
        };

        for left_out in &comparison.left_out {
            let name = left_out.method.name();
            console.note(&format!("{name} is left out: {}", left_out.reason));
        }
        for report in &comparison.outcomes {
            if let Some(warning) = &report.found.warning {
                console.note_once(&warning.to_string());
            }
        }
        Ok(comparison.outcomes)
    }

    fn recording(&self, console: &Console) -> Recording {
        Recording {
            order: self.trace,
            steps: self.steps.max(self.tree_steps(console)).unwrap_or(0),
            frontier: if console.common.json {
                Recording::WHOLE_FRONTIER
            } else {
                steps::entries_shown::<D>()
            },
            then_stop: false,
        }
    }
}

/// The gravest of the reports' exit statuses.
pub(crate) fn exit_of<D: Domain>(reports: &[Report<D>]) -> Exit {
    let exit = |report: &Report<D>| match report.ending() {
        Ending::Solved | Ending::Traversed => Exit::Answered,
        Ending::Unsolvable => Exit::No,
        Ending::Stopped(_) => Exit::Limit,
    };
    reports.iter().map(exit).max().unwrap_or(Exit::Answered)
}
