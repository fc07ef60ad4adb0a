//! A report as JSON.

use super::wording;
use crate::csp::{self, Choice, Domains, Event, Rules};
use crate::notation::Named;
use crate::problems::csp::Problem;
use crate::session::domains::csp::{CspTask, Ending, Method, Report, Step};
use serde_json::{Map, Value, json};

pub(crate) fn result(report: &Report) -> Value {
    let task = &report.task;
    let problem = &task.problem;
    let status = match report.ending {
        Ending::Solved => "solved",
        Ending::Unsolvable => "unsolvable",
        Ending::Narrowed => "narrowed",
        Ending::Stopped(_) => "limit",
    };
    let solution = report.solution.as_ref();
    let mut object = json!({
        "status": status,
        "algorithm": task.method.name(),
        "solution": solution.map(|values| assignment(problem, values.iter().copied().map(Some))),
    });
    match report.solutions {
        Some(u64::MAX) => object["solutions_at_least"] = u64::MAX.into(),
        Some(count) => object["solutions"] = count.into(),
        None => {}
    }
    if let Some(left) = &report.domains {
        object["domains"] = domains(problem, left);
    }
    if let Some(order) = &report.order {
        let key = if task.method.only_narrows() {
            "arcs"
        } else {
            "order"
        };
        object[key] = order.iter().map(|it| it.text(problem)).collect();
    }
    match task.method {
        Method::Backtrack => object["extensions"] = (report.nodes + 1).into(),
        Method::MinConflicts => object["seed"] = task.seed.into(),
        Method::Auto | Method::Forward | Method::Ac3 => {}
    }
    if let Ending::Stopped(limit) = report.ending {
        object["limit"] = limit.name().into();
    }
    object["nodes"] = report.nodes.into();
    object["seconds"] = report.seconds.into();
    object["rules"] = rules(task.method, task.rules);
    object["message"] = wording::headline(report).into();
    object
}

pub(crate) fn rules(method: Method, rules: Rules) -> Value {
    match method {
        Method::Backtrack => json!({
            "propagate": rules.propagation.name(),
            "variables": rules.variables.name(),
            "values": rules.values.name(),
        }),
        Method::Ac3 => json!({"arc_back": rules.arc_back.name()}),
        Method::Auto | Method::Forward | Method::MinConflicts => json!({}),
    }
}

pub(crate) fn steps(report: &Report) -> Value {
    let steps = report.steps.iter();
    steps.map(|each| step(&report.task, each)).collect()
}

fn step(task: &CspTask, step: &Step) -> Value {
    let problem = &task.problem;
    let text = |choice: Choice| problem.choice_text(choice);
    let mut object = match step.event {
        Event::Started { .. } => json!({"event": "start"}),
        Event::Tried { choice, failure } => {
            json!({"event": "try", "value": text(choice), "fails": failure.is_some()})
        }
        Event::TookBack { choice, .. } => json!({"event": "take-back", "value": text(choice)}),
        Event::Revised { arc, .. } => json!({"event": "revise", "arc": problem.arc_text(arc)}),
        Event::Scattered { conflicts } => json!({"event": "start", "conflicts": conflicts}),
        Event::Repaired { moved, conflicts } => {
            json!({"event": "repair", "value": moved.map(text), "conflicts": conflicts})
        }
    };
    object["removed"] = step.removed.iter().copied().map(text).collect();
    object["assigned"] = assignment(problem, step.state.assigned.iter().copied());
    object["domains"] = domains(problem, &step.state.domains);
    if task.method.only_narrows() {
        let queue = step.state.queue.iter();
        object["queue"] = queue.map(|arc| problem.arc_text(*arc)).collect();
    }
    object["text"] = wording::explain(task, step).into();
    object
}

fn value(problem: &Problem, choice: Choice) -> Value {
    match problem.csp.value(choice) {
        csp::Value::Number(number) => number.into(),
        csp::Value::Word(_) => problem.value_text(choice).into(),
    }
}

fn assignment(problem: &Problem, values: impl Iterator<Item = Option<usize>>) -> Value {
    let mut object = Map::new();
    for (variable, assigned) in values.enumerate() {
        if let Some(choice) = assigned.map(|value| Choice { variable, value }) {
            object.insert(problem.name(variable).into(), value(problem, choice));
        }
    }
    object.into()
}

fn domains(problem: &Problem, domains: &Domains) -> Value {
    let mut object = Map::new();
    for variable in 0..problem.csp.variables.len() {
        let choices = domains
            .values(variable)
            .map(|value| Choice { variable, value });
        let values = choices.map(|choice| value(problem, choice));
        object.insert(problem.name(variable).into(), values.collect());
    }
    object.into()
}
