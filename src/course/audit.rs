//! Testing a heuristic on a whole state space.

use crate::budget::{Budget, Limit};
use crate::export::json::{cost, state};
use crate::lab::{Atlas, Kind, Lesson, Region};
use crate::notation::{Result, bail};
use crate::present::words::counted;
use crate::search::Cost;
use serde_json::{Value, json};

/// Enough for the 8-puzzle. Graphs and mazes are in memory already, and are always covered whole.
const MAX_BOARDS: usize = 200_000;

pub(crate) struct Audit {
    pub json: Value,
    pub lines: Vec<String>,
    pub passes: bool,
}

fn exceeds(value: Cost, limit: Cost) -> bool {
    // An expression is worked out in floats, so its last digits mean nothing.
    value > limit + Cost::from_f64(1e-6)
}

fn survey(lesson: &Lesson, budget: &Budget) -> Result<std::result::Result<Atlas, Limit>> {
    let most = if lesson.task.kind().has_boards() {
        MAX_BOARDS
    } else {
        usize::MAX
    };
    Ok(lesson.subject()?.atlas(Region::Solvable, most, budget))
}

/// `rival` is another heuristic to test for dominance.
pub(crate) fn audit(
    lesson: &Lesson,
    rival: Option<&str>,
    budget: &Budget,
) -> Result<std::result::Result<Audit, Limit>> {
    let other = rival
        .map(|rival| survey(&lesson.clone().with(&[("heuristic", rival)])?, budget))
        .transpose()?;
    match (survey(lesson, budget)?, other.transpose()) {
        (Ok(atlas), Ok(other)) => judge(
            &atlas,
            lesson.task.kind(),
            rival.zip(other.map(|other| other.h)),
        )
        .map(Ok),
        (Err(limit), _) | (_, Err(limit)) => Ok(Err(limit)),
    }
}

fn judge(atlas: &Atlas, kind: Kind, rival: Option<(&str, Vec<Cost>)>) -> Result<Audit> {
    let (costs, whole, h) = (atlas.costs_to_go(), atlas.space.is_whole, &atlas.h);
    let solvable = || {
        costs
            .iter()
            .enumerate()
            .filter_map(|(id, cost)| Some(((*cost)?, id)))
    };
    if solvable().next().is_none() {
        bail!(
            "no goal is in reach, so there is nothing to hold the heuristic against; give a goal"
        );
    }
    let overestimates = || solvable().filter(|(cost, id)| exceeds(h[*id], *cost));
    let steps = atlas.space.steps.iter().filter_map(
        |&crate::search::space::Transition {
             from,
             to,
             cost: step,
         }| { Some((costs[to as usize]? + step, from as usize, to as usize, step)) },
    );
    let (too_high, steep) = (
        overestimates().min(),
        steps
            .filter(|&(_, from, to, step)| exceeds(h[from], step + h[to]))
            .min(),
    );
    let high_goal = overestimates()
        .find(|(_, id)| atlas.is_goal[*id])
        .map(|(_, id)| id);
    let (count, overestimated, name) = (
        counted(solvable().count(), "state"),
        overestimates().count(),
        |id: usize| &atlas.names[id],
    );

    let mut lines = vec![if whole {
        format!("Tested on all {count} that can reach a goal.")
    } else {
        format!(
            "The space is too large to cover, so this is a sample of {count}: a pass is no proof."
        )
    }];
    let holds = if whole {
        "yes"
    } else {
        "no fault in the sample"
    };
    let mut counterexample = json!({});
    lines.push(too_high.map_or(format!("Admissible: {holds}."), |(true_cost, id)| {
        counterexample["admissible"] =
            json!({"state": state(kind, name(id)), "h": cost(h[id]), "true_cost": cost(true_cost)});
        format!(
            "Admissible: no. It overestimates {}. The smallest: {} has h {} but needs only {true_cost}.",
            counted(overestimated, "state"),
            name(id),
            h[id]
        )
    }));
    lines.push(match (steep, high_goal) {
        (Some((_, from, to, step)), _) => {
            counterexample["consistent"] = json!({"state": state(kind, name(from)), "h": cost(h[from]), "next": state(kind, name(to)), "next_h": cost(h[to]), "cost": cost(step)});
            format!("Consistent: no. From {} to {}, h falls from {} to {} on a step that costs {step}.", name(from), name(to), h[from], h[to])
        }
        (None, Some(goal)) => {
            counterexample["consistent"] = json!({"state": state(kind, name(goal)), "h": cost(h[goal])});
            format!("Consistent: no. The goal {} has h {}, not 0.", name(goal), h[goal])
        }
        (None, None) => format!("Consistent: {holds}."),
    });
    let (admissible, consistent) = (too_high.is_none(), steep.is_none() && high_goal.is_none());
    let mut json = json!({"admissible": admissible, "consistent": consistent, "overestimates": overestimated, "states": solvable().count(), "proof": whole});
    json["counterexample"] = if admissible && consistent {
        Value::Null
    } else {
        counterexample
    };
    if let Some((rival, other)) = rival {
        let example = |high: &[Cost], low: &[Cost]| {
            solvable()
                .filter(|(_, id)| exceeds(high[*id], low[*id]))
                .min()
                .map(|(_, id)| id)
        };
        let (above, below) = (example(h, &other), example(&other, h));
        (json["dominates"], json["dominated"]) = (below.is_none().into(), above.is_none().into());
        let at = |id: usize| format!("{} against {} at {}", h[id], other[id], name(id));
        let rival = if kind == Kind::Graph {
            "the other heuristic"
        } else {
            rival
        };
        lines.push(match (above, below) {
            (None, None) => format!("It equals {rival} on every state tested."),
            (Some(id), None) => format!("It dominates {rival}: never lower, and {}.", at(id)),
            (None, Some(id)) => {
                format!("It is dominated by {rival}: never higher, and {}.", at(id))
            }
            (Some(high), Some(low)) => format!(
                "Neither it nor {rival} dominates: {}, but {}.",
                at(high),
                at(low)
            ),
        });
    }
    json["message"] = lines.join(" ").into();
    Ok(Audit {
        json,
        lines,
        passes: admissible && consistent,
    })
}
