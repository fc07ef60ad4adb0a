//! The diagnosis of a constraint problem's trace.

use super::diagnosis::{Feedback, MistakeName, right_if};
use crate::course::csp_trace::{Mistake, TraceDiagnosis};
use crate::csp::Rules;
use crate::present::domains::csp::{json, wording};
use crate::present::words::sentence;
use crate::search::Course;
use crate::session::domains::csp::{CspTask, Method};
use serde_json::Value;

impl Feedback for TraceDiagnosis {
    fn sentences(&self) -> Vec<String> {
        let task = &self.task;
        let Some(wrong) = &self.wrong else {
            return vec![if task.method == Method::Backtrack {
                let values = counted!(self.length, "{n} value" | "{n} values");
                format!("Correct: the search tries {values}, in this order.")
            } else {
                let arcs = counted!(self.length, "{n} arc" | "{n} arcs");
                format!("Correct: it revises {arcs}, in this order.")
            }];
        };
        let place = wrong.step + 1;
        let verdict = match self.matches.first() {
            Some(nearest) => {
                let verdict = right_if(&changes(task.rules, *nearest), &self.courses);
                format!("{verdict} Under the rules in force it differs from item {place}.")
            }
            None => format!("Wrong from item {place}."),
        };
        let cause = mistake(task, wrong.mistake);
        let Some(expected) = wrong.expected else {
            return vec![verdict, cause];
        };
        let expected = expected.text(&task.problem);
        vec![verdict, format!("{cause} Next is {expected}.")]
    }

    fn mistake_name(&self) -> Option<MistakeName> {
        let (code, title) = match self.wrong.as_ref()?.mistake {
            Mistake::StopsEarly => ("stops-short", "stopped before the search does"),
            Mistake::GoesOnAfterTheEnd => ("goes-on", "went on after the search ends"),
            Mistake::TriesRemoved { .. } => ("tried-removed", "tried a value that was ruled out"),
            Mistake::GoesOnAfterFailure { .. } => ("missed-failure", "kept a value that fails"),
            Mistake::MissesDeadEnd { .. } => ("missed-dead-end", "missed a dead end"),
            Mistake::BacksUpEarly { .. } => ("backed-up-early", "backed up too soon"),
            Mistake::WrongVariable => ("wrong-variable", "took the wrong variable"),
            Mistake::WrongValue => ("wrong-value", "took a value out of turn"),
            Mistake::ArcIsNotWaiting { .. } => ("arc-not-waiting", "took an arc not in the queue"),
            Mistake::ArcIsNotFirst { .. } => ("arc-out-of-turn", "took an arc out of turn"),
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
        Mistake::StopsEarly => "The answer stops before the search does.".into(),
        Mistake::GoesOnAfterTheEnd => "The search is over by then.".into(),
        Mistake::TriesRemoved { choice, by } => {
            let choice = problem.choice_text(choice);
            match by.map(|remover| problem.choice_text(remover)) {
                Some(remover) => format!("{choice} is never tried here: {remover} ruled it out."),
                None => format!("{choice} is ruled out before the search begins."),
            }
        }
        Mistake::GoesOnAfterFailure { failed, failure } => {
            wording::failure(problem, failed, failure)
        }
        Mistake::MissesDeadEnd { stuck } => {
            let name = problem.name(stuck);
            format!("{name} has no value left to try, so the search backs up.")
        }
        Mistake::BacksUpEarly { variable } => {
            let name = problem.name(variable);
            format!("{name} keeps its value until the variable after it has none left to try.")
        }
        Mistake::WrongVariable => sentence(wording::variable_order(task.rules.variables)),
        Mistake::WrongValue => {
            let order = sentence(wording::value_order(task.rules.values));
            format!("{order} A value that fails is listed too.")
        }
        Mistake::ArcIsNotWaiting { arc } => {
            let arc = problem.arc_text(arc);
            format!("{arc} is not in the queue.")
        }
        Mistake::ArcIsNotFirst { arc } => {
            let arc = problem.arc_text(arc);
            format!("{arc} is in the queue, but another arc has waited longer.")
        }
    }
}
