//! An audit of a heuristic.

use crate::course::audit::{Audit, Difference, Dominance, Inconsistency, Overestimate};
use crate::present::json::cost;
use crate::present::paths::Wording;
use crate::present::words::paragraph;
use crate::present::{Block, Document};
use serde_json::{Value, json};

/// One for the states tested, and one for each property.
pub(crate) fn sentences<D: Wording>(audit: &Audit<D>) -> Vec<String> {
    let mut sentences = vec![coverage(audit), admissibility(audit), consistency(audit)];
    sentences.extend(audit.dominance.as_ref().map(dominance::<D>));
    sentences
}

pub(crate) fn document<D: Wording>(audit: &Audit<D>) -> Document {
    sentences(audit).into_iter().map(Block::Text).collect()
}

fn coverage<D: Wording>(audit: &Audit<D>) -> String {
    let states = counted!(audit.states, "{n} state" | "{n} states");
    if audit.is_whole {
        tr!("Tested on all {states} that can reach a goal.", states)
    } else {
        tr!(
            "The space is too large to cover, so this is a sample of {states}: a pass is no proof.",
            states
        )
    }
}

fn admissibility<D: Wording>(audit: &Audit<D>) -> String {
    match &audit.overestimate {
        Some(Overestimate {
            estimate,
            true_cost,
        }) => {
            let states = counted!(audit.overestimates, "{n} state" | "{n} states");
            tr!(
                "Admissible: no. It overestimates {states}. The smallest: {} has h {} but needs \
                 only {true_cost}.",
                estimate.state,
                estimate.h,
                states,
                true_cost
            )
        }
        None if audit.is_whole => phrase!("Admissible: yes.").into(),
        None => phrase!("Admissible: no fault in the sample.").into(),
    }
}

fn consistency<D: Wording>(audit: &Audit<D>) -> String {
    match &audit.inconsistency {
        Some(Inconsistency::Step { from, to, cost }) => tr!(
            "Consistent: no. From {} to {}, h falls from {} to {} on a step that costs {cost}.",
            from.state,
            to.state,
            from.h,
            to.h,
            cost
        ),
        Some(Inconsistency::Goal(goal)) => {
            tr!(
                "Consistent: no. The goal {} has h {}, not 0.",
                goal.state,
                goal.h
            )
        }
        None if audit.is_whole => phrase!("Consistent: yes.").into(),
        None => phrase!("Consistent: no fault in the sample.").into(),
    }
}

fn dominance<D: Wording>(dominance: &Dominance<D::State>) -> String {
    // Where states have names, a heuristic is a list of values and has no name of its own.
    let rival = if D::HAS_NAMED_STATES {
        phrase!("the other heuristic")
    } else {
        &dominance.rival
    };
    let example = |Difference { own, rival_h }: &Difference<D::State>| {
        tr!("{} against {rival_h} at {}", own.h, own.state, rival_h)
    };
    let above = dominance.above.as_ref().map(example);
    let below = dominance.below.as_ref().map(example);
    match (above, below) {
        (None, None) => tr!("It equals {rival} on every state tested.", rival),
        (Some(above), None) => tr!(
            "It dominates {rival}: never lower, and {above}.",
            rival,
            above
        ),
        (None, Some(below)) => tr!(
            "It is dominated by {rival}: never higher, and {below}.",
            rival,
            below
        ),
        (Some(above), Some(below)) => {
            tr!(
                "Neither it nor {rival} dominates: {above}, but {below}.",
                rival,
                above,
                below
            )
        }
    }
}

pub(crate) fn json<D: Wording>(audit: &Audit<D>) -> Value {
    let mut object = json!({
        "admissible": audit.overestimate.is_none(),
        "consistent": audit.inconsistency.is_none(),
        "overestimates": audit.overestimates,
        "states": audit.states,
        "proof": audit.is_whole,
        "counterexample": null,
    });
    if let Some(Overestimate {
        estimate,
        true_cost,
    }) = &audit.overestimate
    {
        object["counterexample"]["admissible"] = json!({
            "state": D::state_json(&estimate.state),
            "h": cost(estimate.h),
            "true_cost": cost(*true_cost),
        });
    }
    if let Some(inconsistency) = &audit.inconsistency {
        object["counterexample"]["consistent"] = inconsistency_json::<D>(inconsistency);
    }
    if let Some(dominance) = &audit.dominance {
        object["dominates"] = dominance.below.is_none().into();
        object["dominated"] = dominance.above.is_none().into();
    }
    object["message"] = paragraph(sentences(audit)).into();
    object
}

fn inconsistency_json<D: Wording>(inconsistency: &Inconsistency<D::State>) -> Value {
    match inconsistency {
        Inconsistency::Step {
            from,
            to,
            cost: step_cost,
        } => json!({
            "state": D::state_json(&from.state),
            "h": cost(from.h),
            "next": D::state_json(&to.state),
            "next_h": cost(to.h),
            "cost": cost(*step_cost),
        }),
        Inconsistency::Goal(goal) => {
            json!({"state": D::state_json(&goal.state), "h": cost(goal.h)})
        }
    }
}
