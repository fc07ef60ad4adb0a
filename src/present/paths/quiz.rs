//! What the quiz says of a pick.

use super::{explanation, steps};
use crate::present::words::one_of;
use crate::session::paths::Judged;
use crate::session::quiz::Feedback;
use std::hash::Hash;

const RIGHT_NODES_NAMED: usize = 3;

/// `label` names a node of the trace that the question was about.
pub(crate) fn feedback<S: Eq + Hash>(
    feedback: &Feedback<Judged<S>>,
    label: impl Fn(usize) -> String,
) -> String {
    let judged = &feedback.reason;
    let picked = label(judged.picked);
    if feedback.is_right {
        return tr!("Right: {}.", why_taken(judged, &picked));
    }
    let right = judged.right.iter().take(RIGHT_NODES_NAMED);
    let right: Vec<String> = right.map(|node| label(*node)).collect();
    let reason = why_taken(judged, &one_of(&right));
    match steps::score(&judged.trace, judged.picked) {
        Some(score) => tr!("Not {picked} ({score}): {reason}.", picked, score, reason),
        None => tr!("Not {picked}: {reason}.", picked, reason),
    }
}

fn why_taken<S: Eq + Hash>(judged: &Judged<S>, subject: &str) -> String {
    let Judged { trace, taken, .. } = judged;
    if judged.is_free {
        explanation::why_among_first(trace, *taken, judged.right.len(), subject)
    } else {
        explanation::why_first(trace, trace.steps.len(), *taken, subject)
    }
}
