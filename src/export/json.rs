//! Results as JSON. Every field here is a promise to scripts.

use crate::lab::{Kind, Report, Trace};
use crate::notation::Named;
use crate::search::{Cost, Status};
use serde_json::{Map, Value, json};

/// A whole number is written without a point, and an infinity as `"inf"` or `"-inf"`.
pub(crate) fn number(value: f64) -> Value {
    match value {
        _ if value.is_infinite() => value.to_string().into(),
        _ if value.fract() == 0.0 && value.abs() < 1e16 => (value as i64).into(),
        _ => value.into(),
    }
}

pub(crate) fn cost(cost: Cost) -> Value {
    number(cost.to_f64())
}

/// A state by its name; a maze's is `[row, column]`.
pub(crate) fn state(kind: Kind, name: &str) -> Value {
    match kind {
        Kind::Maze => name
            .split(['(', ',', ')'])
            .filter_map(|part| part.parse::<u16>().ok())
            .collect(),
        _ => name.into(),
    }
}

pub(crate) fn states(kind: Kind, names: &[String]) -> Value {
    names.iter().map(|name| state(kind, name)).collect()
}

pub(crate) fn rules(rules: &[(&str, String)]) -> Value {
    let value = |rule: &str, text: &String| {
        text.parse()
            .ok()
            .filter(|_| rule != "heuristic")
            .map_or_else(|| text.clone().into(), number)
    };
    Value::Object(
        rules
            .iter()
            .map(|(rule, text)| (rule.replace('-', "_"), value(rule, text)))
            .collect::<Map<_, _>>(),
    )
}

/// One line of output, with `more` fields. Millions of moves would be slow to hold as JSON values.
pub(crate) fn line(report: &Report, more: &[(&str, Value)]) -> String {
    #[derive(serde::Serialize)]
    struct Line<'a> {
        #[serde(flatten)]
        fields: Value,
        moves: Option<&'a Vec<crate::lab::MoveName>>,
    }
    let mut fields = fields(report);
    more.iter()
        .for_each(|(field, value)| fields[field] = value.clone());
    serde_json::to_string(&Line {
        fields,
        moves: report.answer.as_ref().map(|answer| &answer.moves),
    })
    .expect("its keys are all strings")
}

pub(crate) fn report(report: &Report) -> Value {
    let mut object = fields(report);
    object["moves"] = json!(report.answer.as_ref().map(|answer| &answer.moves));
    object
}

fn fields(report: &Report) -> Value {
    let (answer, kind) = (report.answer.as_ref(), report.kind);
    let mut object = json!({
        "status": report.status_name(),
        "algorithm": report.method.name(),
        "length": answer.map(|answer| answer.moves.len()),
        "cost": answer.map(|answer| cost(answer.cost)),
        "optimal": answer.is_some_and(|answer| answer.optimal),
        "expanded": report.counts.expanded,
        "generated": report.counts.generated,
        "max_frontier": report.counts.max_frontier,
        "seconds": report.seconds,
        "rules": rules(&report.rules),
        "h": cost(report.h),
    });
    let limit = if let Status::Stopped(limit) = report.status {
        Some(limit)
    } else {
        None
    };
    let stages = answer
        .map(|answer| &answer.stages)
        .filter(|stages| !stages.is_empty());
    let extras = [
        (
            "path",
            (kind != Kind::Puzzle)
                .then(|| answer.map_or(Value::Null, |answer| states(kind, &answer.path))),
        ),
        ("branching", report.branching().map(Value::from)),
        ("lower_bound", report.lower_bound.map(Value::from)),
        ("limit", limit.map(|limit| limit.name().into())),
        (
            "message",
            limit
                .map(|limit| format!("{}. {}", report.verdict(), limit.advice()))
                .or(report.proof.clone())
                .map(Value::from),
        ),
        (
            "stages",
            stages.map(|stages| {
                stages
                    .iter()
                    .map(|(first, name)| json!({"first_move": first, "name": name}))
                    .collect()
            }),
        ),
        (
            "order",
            report.order.as_ref().map(|order| states(kind, order)),
        ),
        (
            "steps",
            report.trace.as_ref().map(|trace| steps(kind, trace)),
        ),
    ];
    extras
        .into_iter()
        .filter_map(|(field, value)| Some((field, value?)))
        .for_each(|(field, value)| object[field] = value);
    object
}

fn steps(kind: Kind, trace: &Trace) -> Value {
    let node = |id: usize| {
        let node = &trace.nodes[id];
        json!({"state": state(kind, &node.name), "g": cost(node.g), "h": cost(node.h), "f": cost(node.f)})
    };
    let child = |id: usize| json!({"state": state(kind, &trace.nodes[id].name), "kept": trace.nodes[id].fate.is_kept()});
    let step = |step: &crate::lab::Step| {
        let (children, frontier): (Value, Value) = (
            step.children.clone().map(child).collect(),
            step.frontier.iter().map(|id| node(*id)).collect(),
        );
        json!({"taken": node(step.node), "children": children, "frontier": frontier, "note": trace.remark(step)})
    };
    trace.steps.iter().map(step).collect()
}
