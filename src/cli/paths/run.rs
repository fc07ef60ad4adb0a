//! From a path problem to its printed answer.

use super::PathArgs;
use super::searches::exit_of;
use crate::cli::console::{Console, Outcome};
use crate::notation::bail;
use crate::present::paths::report::{self, Contents};
use crate::present::paths::{Wording, json};
use crate::session::Opening;
use crate::session::paths::{Opened, SearchTask};

impl<D: Wording> PathArgs<D> {
    /// Does what the options ask with `problem`.
    pub fn run(&self, problem: D, console: &Console) -> Outcome {
        self.run_task(self.task(problem)?, None, console)
    }

    /// A problem that was drawn at random comes with its `seed`, and is shown with its answer.
    pub fn run_task(&self, task: SearchTask<D>, seed: Option<u64>, console: &Console) -> Outcome {
        if self.show {
            return console.show_problem(&task.problem.plain_form());
        }
        let methods = self.methods(console)?;
        let needs_one_heuristic = console.common.tui || self.check.is_some() || self.audit;
        if needs_one_heuristic && self.compares_heuristics() {
            bail!("--check, --audit and --tui take one heuristic; to audit two, use --against");
        }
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
            console.note(phrase!(
                "auto follows no rules; add --algo astar, or another, to search by them"
            ));
        }
        self.solve(&task, seed, console)
    }

    fn gives_rules(&self) -> bool {
        self.rules.keys().any(|key| key != "direction")
            || self.settings.value("child-order").is_some()
    }

    fn solve(&self, task: &SearchTask<D>, seed: Option<u64>, console: &Console) -> Outcome {
        let survey = self.survey(task, console)?;
        let budget = console.budget().beside(survey.bytes(console));
        let reports = self.search(task, console, &budget)?;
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
            let contents = Contents {
                format: console.format(),
                steps: self.steps,
                tree_steps: self.tree_steps(console),
                is_drawn: seed.is_some(),
            };
            let mut document = report::document(task, &reports, contents)?;
            document.extend(survey.document());
            console.document(&document)?;
        }
        Ok(exit_of(&reports))
    }
}
