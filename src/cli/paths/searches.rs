//! Running the searches that the options name.

use super::PathArgs;
use crate::budget::Budget;
use crate::cli::console::{Console, Exit};
use crate::notation::Result;
use crate::present::paths::{Wording, steps};
use crate::session::paths::{
    Domain, Ending, Method, Recording, Report, Request, SearchTask, Solver,
};
use crate::session::{Comparison, LeftOut};
use std::sync::Arc;

/// The problem under one heuristic.
struct Variant<'a, D> {
    solver: Arc<dyn Solver<D>>,
    /// `None` unless there are several.
    heuristic: Option<&'a str>,
}

/// One row of a comparison.
#[derive(Clone, Copy)]
struct Contender {
    method: Method,
    variant: usize,
}

/// A method that ignores h runs only once.
fn contenders(methods: &[Method], variants: usize) -> Vec<Contender> {
    let mut contenders = Vec::new();
    for &method in methods {
        let runs = if method.uses_heuristic() { variants } else { 1 };
        contenders.extend((0..runs).map(|variant| Contender { method, variant }));
    }
    contenders
}

impl<D: Wording> PathArgs<D> {
    /// One report for each method and heuristic.
    pub fn search(
        &self,
        task: &SearchTask<D>,
        console: &Console,
        budget: &Budget,
    ) -> Result<Vec<Report<D>>> {
        let variants = self.variants(task)?;
        let contenders = contenders(&self.methods(console)?, variants.len());
        let recording = self.recording(console);
        let mut recorded_bytes = 0;
        let run = |contender: Contender, budget: &Budget| {
            let variant = &variants[contender.variant];
            let request = Request {
                recording,
                ..Request::new(contender.method, &task.options)
            };
            let mut report = variant
                .solver
                .run(&request, &budget.beside(recorded_bytes))?;
            recorded_bytes += report.recorded.bytes;
            if contender.method.uses_heuristic() {
                report.compared_heuristic = variant.heuristic.map(String::from);
            }
            Ok(report)
        };
        let comparison = if self.algo.as_deref().is_some_and(Method::means_all) {
            Comparison::of_usual(&contenders, budget, run)?
        } else {
            Comparison::of_named(&contenders, budget, run)?
        };

        for LeftOut {
            method: contender,
            reason,
        } in &comparison.left_out
        {
            let name = contender.method.name();
            console.note(&tr!("{name} is left out: {reason}", name, reason));
        }
        for report in &comparison.outcomes {
            if let Some(warning) = &report.found.warning {
                console.note_once(&warning.to_string());
            }
        }
        Ok(comparison.outcomes)
    }

    fn variants(&self, task: &SearchTask<D>) -> Result<Vec<Variant<'_, D>>> {
        if !self.compares_heuristics() {
            let solver = task.solver()?;
            return Ok(vec![Variant {
                solver,
                heuristic: None,
            }]);
        }
        let mut variants = Vec::new();
        for heuristic in self.heuristics() {
            let setting = ("heuristic".to_owned(), heuristic.to_owned());
            let solver = task.clone().with(&[setting])?.solver()?;
            variants.push(Variant {
                solver,
                heuristic: Some(heuristic),
            });
        }
        Ok(variants)
    }

    fn recording(&self, console: &Console) -> Recording {
        Recording {
            events: false,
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
