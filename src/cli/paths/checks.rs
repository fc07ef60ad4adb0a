//! `--check` and `--audit`.

use super::PathArgs;
use crate::cli::console::{Console, Exit, Failure, Outcome};
use crate::course::check::Checker;
use crate::course::{Diagnosis, Verdict, audit};
use crate::export::json;
use crate::lab::{Kind, Lesson, Task};
use crate::notation::{self, Named, Result, bail};
use crate::present::Block;
use crate::present::paths::Wording;
use crate::session::paths::{Method, SearchTask};
use serde_json::Value;

fn lesson<D: Wording>(task: &SearchTask<D>) -> Result<Lesson> {
    let kind = Kind::from_name("problem", D::NAME)?;
    Lesson::new(Task::parse(
        kind,
        &task.problem.write(),
        task.options.course,
    )?)
    .with(&task.stored())
}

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
        let lesson = lesson(task)?;
        let budget = console.budget();
        let checker = Checker::new(
            &lesson,
            method.require_trace()?,
            &notation::load_answer(answer)?,
            &budget,
        )?;
        let rules = checker.rules()?;
        verdict(
            console,
            &checker.diagnose()?,
            (json::rules(&rules.rules), rules.rules_line()),
        )
    }

    pub(super) fn audit_heuristic(&self, task: &SearchTask<D>, console: &Console) -> Outcome {
        let audit = audit::audit(&lesson(task)?, self.against.as_deref(), &console.budget())?
            .map_err(|limit| Failure::Stopped(limit, "while listing the states".into()))?;
        console.answer(&audit.json, || {
            audit.lines.iter().cloned().map(Block::Text).collect()
        })?;
        Ok(if audit.passes {
            Exit::Answered
        } else {
            Exit::No
        })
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
