//! Path searches as JSON.

use super::{Wording, explanation, summary};
use crate::notation::Named;
use crate::present::json::cost;
use crate::session::paths::{Ending, Report, Rule, Step, Trace};
use serde::{Serialize, Serializer};
use serde_json::{Map, Value, json};
use std::fmt::Display;

/// Fields that a command adds to each of its reports.
pub(crate) type Fields = Map<String, Value>;

pub(crate) fn status(ending: Ending) -> &'static str {
    match ending {
        Ending::Solved => "solved",
        Ending::Traversed => "traversed",
        Ending::Unsolvable => "unsolvable",
        Ending::Stopped(_) => "limit",
    }
}

pub(crate) fn states<'a, D: Wording>(states: impl IntoIterator<Item = &'a D::State>) -> Value {
    states.into_iter().map(D::state_json).collect()
}

pub(crate) fn rules(rules: &[Rule]) -> Value {
    let field = |rule: &Rule| {
        let value = match *rule {
            Rule::DepthLimit(depth) => depth.into(),
            Rule::Width(width) => width.into(),
            Rule::Weight(amount) | Rule::Bound(amount) => cost(amount),
            _ => rule.value().into(),
        };
        (rule.key().replace('-', "_"), value)
    };
    Value::Object(rules.iter().map(field).collect())
}

/// A report as one object. Its moves are written straight out, since millions of them would be
/// slow to hold as JSON values.
#[derive(Serialize)]
#[serde(bound = "Move: Display")]
struct Object<'a, Move> {
    #[serde(flatten)]
    fields: Value,
    moves: Option<Moves<'a, Move>>,
}

struct Moves<'a, Move>(&'a [Move]);

impl<Move: Display> Serialize for Moves<'_, Move> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(moves) = self;
        serializer.collect_seq(moves.iter().map(Written))
    }
}

struct Written<T>(T);

impl<T: Display> Serialize for Written<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

fn object<'a, D: Wording>(report: &'a Report<D>, more: &Fields) -> Object<'a, D::Move> {
    let mut fields = fields(report);
    for (field, value) in more {
        fields[field] = value.clone();
    }
    Object {
        fields,
        moves: report.answer().map(|answer| Moves(&answer.route.moves)),
    }
}

/// One line of output.
pub(crate) fn line<D: Wording>(report: &Report<D>, more: &Fields) -> String {
    serde_json::to_string(&object(report, more)).expect("its keys are all strings")
}

pub(crate) fn report<D: Wording>(report: &Report<D>) -> Value {
    json!(object(report, &Fields::new()))
}

fn fields<D: Wording>(report: &Report<D>) -> Value {
    let answer = report.answer();
    let counts = report.found.counts;
    let mut object = json!({
        "status": status(report.ending()),
        "algorithm": report.method.name(),
        "length": answer.map(|answer| answer.route.moves.len()),
        "cost": answer.map(|answer| cost(answer.cost)),
        "optimal": answer.is_some_and(|answer| answer.is_optimal),
        "expanded": counts.expanded,
        "taken": report.taken(),
        "generated": counts.generated,
        "max_frontier": counts.max_frontier,
        "seconds": report.seconds,
        "rules": rules(&report.rules),
        "h": cost(report.start_h),
    });
    if let Some(heuristic) = &report.compared_heuristic {
        object["heuristic"] = heuristic.as_str().into();
    }
    if D::LISTS_PATH {
        object["path"] = answer
            .map(|answer| states::<D>(&answer.route.states))
            .into();
    }
    if let Some(branching) = report.effective_branching() {
        object["branching"] = branching.into();
    }
    if let Some(lower_bound) = report.found.lower_bound {
        object["lower_bound"] = lower_bound.into();
    }
    if let Ending::Stopped(limit) = report.ending() {
        object["limit"] = limit.name().into();
        let advice = summary::excuse(report).unwrap_or_default();
        object["message"] = format!("{}. {advice}", summary::verdict(report)).into();
        if let Some(cycle) = &report.cycle {
            object["loop"] = states::<D>(cycle);
        }
    } else if let Some(proof) = D::proof(report) {
        object["message"] = proof.into();
    }
    let stages = D::stages(report);
    if !stages.is_empty() {
        let stages = stages
            .iter()
            .map(|stage| json!({"first_move": stage.first_move, "name": stage.name}));
        object["stages"] = stages.collect();
    }
    if let Some(order) = &report.recorded.order {
        object["order"] = states::<D>(order);
    }
    if let Some(trace) = &report.recorded.trace {
        object["steps"] = trace
            .steps
            .iter()
            .map(|each| step::<D>(trace, each))
            .collect();
    }
    object
}

fn step<D: Wording>(trace: &Trace<D::State>, step: &Step) -> Value {
    let node = |index: usize| {
        let node = &trace.nodes[index];
        json!({
            "state": D::state_json(&node.state),
            "g": cost(node.g),
            "h": cost(node.h),
            "f": cost(node.f),
        })
    };
    let child = |index: usize| {
        let child = &trace.nodes[index];
        json!({"state": D::state_json(&child.state), "kept": child.fate.is_kept()})
    };
    let children: Value = step.children.clone().map(child).collect();
    let frontier: Value = step.frontier.front.iter().copied().map(node).collect();
    json!({
        "taken": node(step.node),
        "children": children,
        "frontier": frontier,
        "note": explanation::step_note(trace, step),
    })
}
