//! Why a search does what it does at each step.

use super::algorithms;
use crate::present::words::grouped;
use crate::search::observer::{Fate, Round, StepEnd};
use crate::search::{Algorithm, DfsChild, Rules, Ties};
use crate::session::paths::{Step, Trace};
use std::fmt::Display;
use std::hash::Hash;

/// A step's note names no more dropped nodes than this.
const DROPPED_SHOWN: usize = 4;

pub(crate) fn fate(fate: Fate) -> &'static str {
    match fate {
        Fate::Kept => "new",
        Fate::Cheaper => "cheaper",
        Fate::Duplicate => "seen",
        Fate::OnPath => "on path",
        Fate::Closed => "closed",
        Fate::OverBound => "over bound",
        Fate::OutOfBeam => "not kept",
    }
}

/// Why `node` goes first once `done` steps are done, and how the rules settle a tie.
/// `subject` stands for the node.
pub(crate) fn why_first<S: Eq + Hash>(
    trace: &Trace<S>,
    done: usize,
    node: usize,
    subject: &str,
) -> String {
    let claim = claim(trace, node, subject);
    if !trace.is_tied(done, node) {
        return claim;
    }
    match (trace.rules.ties, trace.rules.dfs_child) {
        (Ties::Fifo, _) => format!("{claim}, and ties go to the oldest"),
        (Ties::Lifo, DfsChild::First) => {
            format!("{claim}, and ties go to the newest, first child first")
        }
        (Ties::Lifo, DfsChild::Last) => format!("{claim}, and ties go to the newest"),
        (Ties::Name, _) => format!("{claim}, and ties go to the smallest name"),
        (Ties::Path, _) => format!("{claim}, and ties go to the smallest path"),
        (Ties::LowH, _) => format!("{claim}, and ties go to the lowest h"),
    }
}

/// Why `node` may go first where ties fall any way, as one of `equals` nodes that all may.
pub(crate) fn why_among_first<S>(
    trace: &Trace<S>,
    node: usize,
    equals: usize,
    subject: &str,
) -> String {
    if equals > 1 && !trace.rules.algorithm.uses_priority() {
        format!("{subject} is one of the siblings whose turn it is")
    } else {
        claim(trace, node, subject)
    }
}

fn claim<S>(trace: &Trace<S>, node: usize, subject: &str) -> String {
    let node = &trace.nodes[node];
    let f = node.f;
    if node.parent.is_none() {
        return if trace.rules.backward || node.from_goal {
            format!("{subject} is a goal, where this search begins")
        } else {
            format!("{subject} is where the search begins")
        };
    }
    match trace.rules.algorithm {
        Algorithm::Bfs => format!("{subject} has waited longest in the queue"),
        Algorithm::Beam => format!("{subject} is next in the beam (h {f})"),
        Algorithm::Hill => format!("{subject} is the child with the lowest h ({f})"),
        Algorithm::Ucs | Algorithm::Bidir => format!("{subject} has the lowest g ({f})"),
        Algorithm::Greedy => format!("{subject} has the lowest h ({f})"),
        Algorithm::AStar | Algorithm::Auto => format!("{subject} has the lowest f ({f})"),
        Algorithm::Dfs | Algorithm::Iddfs | Algorithm::IdaStar | Algorithm::Bnb => {
            format!("{subject} is on top of the stack")
        }
    }
}

/// What happens next, once `done` steps are done. `label` names a node.
pub(crate) fn outlook<S: Eq + Hash>(
    trace: &Trace<S>,
    done: usize,
    label: &dyn Fn(usize) -> String,
) -> String {
    let Some(next) = trace.steps.get(done) else {
        return ending(trace);
    };
    match next.round {
        Some(Round::Depth(depth)) => {
            return format!("A new round begins at the start, with depth limit {depth}.");
        }
        Some(Round::Cost(bound)) => {
            return format!("A new round begins at the start, with f at most {bound}.");
        }
        None => {}
    }
    let claim = why_first(trace, done, next.node, &label(next.node));
    // What a beam leaves out goes when a level ends, and not on its turn.
    let skipped = next
        .dropped
        .iter()
        .filter(|dropped| dropped.fate != Fate::OutOfBeam);
    match skipped.collect::<Vec<_>>()[..] {
        [] => format!(
            "{claim}, so {} takes it next.",
            algorithms::title(trace.rules.algorithm)
        ),
        [only] => format!(
            "{} is dropped ({}). Then {claim}.",
            label(only.node),
            fate(only.fate)
        ),
        ref all @ [first, ..] => format!(
            "{} are dropped ({}). Then {claim}.",
            all.len(),
            fate(first.fate)
        ),
    }
}

fn ending<S>(trace: &Trace<S>) -> String {
    let Rules { algorithm, .. } = trace.rules;
    let title = algorithms::title(algorithm);
    if trace.is_cut {
        let steps = grouped(trace.steps.len() as u64);
        return format!("The recording ends here, after {steps} steps; {title} goes on.");
    }
    match trace.steps.last().map(|step| step.end) {
        None => format!("{title} has nothing to expand."),
        Some(StepEnd::Goal) => format!("The node taken is a goal, so {title} stops."),
        Some(StepEnd::GoalChild) => {
            format!("A child is a goal, so {title} stops: it tests on generation.")
        }
        Some(_) if algorithm == Algorithm::Bidir => {
            "No cheaper meeting of the two halves is possible, so it stops.".into()
        }
        Some(_) => format!("Nothing is left to take, so {title} stops."),
    }
}

/// What a step did besides listing children.
pub(crate) fn step_note<S: Display>(trace: &Trace<S>, step: &Step) -> String {
    let mut notes = Vec::new();
    match step.round {
        Some(Round::Depth(depth)) => notes.push(format!("depth limit {depth}")),
        Some(Round::Cost(bound)) => notes.push(format!("f limit {bound}")),
        None => {}
    }
    for dropped in step.dropped.iter().take(DROPPED_SHOWN) {
        let state = &trace.nodes[dropped.node].state;
        notes.push(format!("dropped {state} ({})", fate(dropped.fate)));
    }
    if step.dropped.len() > DROPPED_SHOWN {
        notes.push(format!("and {} more", step.dropped.len() - DROPPED_SHOWN));
    }
    match step.end {
        StepEnd::Expanded => {}
        StepEnd::AtDepthLimit => notes.push("at the depth limit".into()),
        StepEnd::Goal => notes.push("goal".into()),
        StepEnd::GoalChild => notes.push("a child is the goal".into()),
    }
    notes.join("; ")
}
