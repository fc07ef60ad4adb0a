//! The diagnosis of a constraint problem's trace.

use super::diagnosis::{Feedback, MistakeName, right_if};
use crate::course::csp_trace::{Mistake, TraceDiagnosis};
use crate::csp::Rules;
use crate::present::domains::csp::{json, wording};
use crate::present::words::{paragraph, sentence};
use crate::search::Course;
use crate::session::domains::csp::{CspTask, Method};
use serde_json::Value;

impl Feedback for TraceDiagnosis {
    fn sentences(&self) -> Vec<String> {
        let task = &self.task;
        let Some(wrong) = &self.wrong else {
            return vec![if task.method == Method::Backtrack {
                let values = counted!(self.length, "{n} value" | "{n} values");
                tr!("Correct: the search tries {values}, in this order.", values)
            } else {
                let arcs = counted!(self.length, "{n} arc" | "{n} arcs");
                tr!("Correct: it revises {arcs}, in this order.", arcs)
            }];
        };
        let place = wrong.step + 1;
        let verdict = match self.matches.first() {
            Some(nearest) => {
                let verdict = right_if(&changes(task.rules, *nearest), &self.courses);
                tr!(
                    "{verdict} Under the rules in force it differs from item {place}.",
                    verdict,
                    place
                )
            }
            None => tr!("Wrong from item {place}.", place),
        };
        let cause = mistake(task, wrong.mistake);
        let Some(expected) = wrong.expected else {
            return vec![verdict, cause];
        };
        let expected = expected.text(&task.problem);
        vec![verdict, paragraph([cause, tr!("Next is {}.", expected)])]
    }

    fn mistake_name(&self) -> Option<MistakeName> {
        let (code, title) = match self.wrong.as_ref()?.mistake {
            Mistake::StopsEarly => ("stops-short", deferred!("stopped before the search does")),
            Mistake::GoesOnAfterTheEnd => ("goes-on", deferred!("went on after the search ends")),
            Mistake::TriesRemoved { .. } => (
                "tried-removed",
                deferred!("tried a value that was ruled out"),
            ),
            Mistake::GoesOnAfterFailure { .. } => {
                ("missed-failure", deferred!("kept a value that fails"))
            }
            Mistake::MissesDeadEnd { .. } => ("missed-dead-end", deferred!("missed a dead end")),
            Mistake::BacksUpEarly { .. } => ("backed-up-early", deferred!("backed up too soon")),
            Mistake::WrongVariable => ("wrong-variable", deferred!("took the wrong variable")),
            Mistake::WrongValue => ("wrong-value", deferred!("took a value out of turn")),
            Mistake::ArcIsNotWaiting { .. } => {
                ("arc-not-waiting", deferred!("took an arc not in the queue"))
            }
            Mistake::ArcIsNotFirst { .. } => {
                ("arc-out-of-turn", deferred!("took an arc out of turn"))
            }
        };
        Some(MistakeName { code, title })
    }

    fn rules_line(&self) -> String {
        wording::rules(&self.task).unwrap_or_default()
    }

    fn rules_json(&self) -> Value {
        json::rules(self.task.method, self.task.rules)
    }

    fn expected_json(&self) -> Value {
        let expected = self.wrong.iter().filter_map(|wrong| wrong.expected);
        expected.map(|item| item.text(&self.task.problem)).collect()
    }

    fn matches_json(&self) -> Value {
        let object = |rules: &Rules| json::rules(self.task.method, *rules);
        self.matches.iter().map(object).collect()
    }

    fn matching_courses(&self) -> &[Course] {
        &self.courses
    }
}

fn changes(own: Rules, other: Rules) -> Vec<String> {
    let mut changes = Vec::new();
    if other.propagation != own.propagation {
        changes.push(wording::propagation(other.propagation).into());
    }
    if other.variables != own.variables {
        changes.push(wording::variable_order(other.variables).into());
    }
    if other.values != own.values {
        changes.push(wording::value_order(other.values).into());
    }
    if other.arc_back != own.arc_back {
        changes.push(wording::arc_back(other.arc_back).into());
    }
    changes
}

fn mistake(task: &CspTask, mistake: Mistake) -> String {
    let problem = &task.problem;
    match mistake {
        Mistake::StopsEarly => phrase!("The answer stops before the search does.").into(),
        Mistake::GoesOnAfterTheEnd => phrase!("The search is over by then.").into(),
        Mistake::TriesRemoved { choice, by } => {
            let choice = problem.choice_text(choice);
            match by.map(|remover| problem.choice_text(remover)) {
                Some(remover) => tr!(
                    "{choice} is never tried here: {remover} ruled it out.",
                    choice,
                    remover
                ),
                None => tr!("{choice} is ruled out before the search begins.", choice),
            }
        }
        Mistake::GoesOnAfterFailure { failed, failure } => {
            wording::failure(problem, failed, failure)
        }
        Mistake::MissesDeadEnd { stuck } => {
            let name = problem.name(stuck);
            tr!(
                "{name} has no value left to try, so the search backs up.",
                name
            )
        }
        Mistake::BacksUpEarly { variable } => {
            let name = problem.name(variable);
            tr!(
                "{name} keeps its value until the variable after it has none left to try.",
                name
            )
        }
        Mistake::WrongVariable => sentence(wording::variable_order(task.rules.variables)),
        Mistake::WrongValue => {
            let order = sentence(wording::value_order(task.rules.values));
            tr!("{order} A value that fails is listed too.", order)
        }
        Mistake::ArcIsNotWaiting { arc } => {
            let arc = problem.arc_text(arc);
            tr!("{arc} is not in the queue.", arc)
        }
        Mistake::ArcIsNotFirst { arc } => {
            let arc = problem.arc_text(arc);
            tr!(
                "{arc} is in the queue, but another arc has waited longer.",
                arc
            )
        }
    }
}
