//! `--check` and `--audit`.

use super::PathArgs;
use crate::budget::Reached;
use crate::cli::console::{Console, Exit, Failure, Outcome};
use crate::course::check::Checker;
use crate::course::{Verdict, audit};
use crate::notation::{self, bail};
use crate::present::course::{self, Feedback};
use crate::present::paths::Wording;
use crate::session::paths::{Method, SearchTask};

impl<D: Wording> PathArgs<D> {
    pub(super) fn check_trace(
        &self,
        task: &SearchTask<D>,
        methods: &[Method],
        answer: &str,
        console: &Console,
    ) -> Outcome {
        let [method] = methods else {
            bail!("--check takes one algorithm")
        };
        let algorithm = method.require_trace()?;
        let answer = notation::load_answer(answer)?;
        let diagnosis = Checker::new(task.clone())?
            .check(algorithm, &answer, &console.budget())
            .map_err(|halt| Failure::of_halt(halt, Reached::Checking))?;
        verdict(console, &diagnosis)
    }

    pub(super) fn audit_heuristic(&self, task: &SearchTask<D>, console: &Console) -> Outcome {
        let audit = audit::audit(task, self.against.as_deref(), &console.budget())
            .map_err(|halt| Failure::of_halt(halt, Reached::ListingStates))?;
        let object = course::audit::json(&audit);
        console.answer(&object, || course::audit::document(&audit))?;
        Ok(if audit.passes() {
            Exit::Answered
        } else {
            Exit::No
        })
    }
}

/// Prints the diagnosis of any kind of answer.
pub(crate) fn verdict(console: &Console, diagnosis: &impl Feedback) -> Outcome {
    console.answer(&diagnosis.json(), || diagnosis.document())?;
    Ok(match diagnosis.verdict() {
        Verdict::Correct => Exit::Answered,
        Verdict::OtherRules | Verdict::Wrong => Exit::No,
    })
}
