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
        Fate::Kept => phrase!("what became of a child" => "new"),
        Fate::Cheaper => phrase!("what became of a child" => "cheaper"),
        Fate::Duplicate => phrase!("what became of a child" => "seen"),
        Fate::OnPath => phrase!("what became of a child" => "on path"),
        Fate::Closed => phrase!("what became of a child" => "closed"),
        Fate::OverBound => phrase!("what became of a child" => "over bound"),
        Fate::OutOfBeam => phrase!("what became of a child" => "not kept"),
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
        (Ties::Fifo, _) => tr!("{claim}, and ties go to the oldest", claim),
        (Ties::Lifo, DfsChild::First) => {
            tr!(
                "{claim}, and ties go to the newest, first child first",
                claim
            )
        }
        (Ties::Lifo, DfsChild::Last) => tr!("{claim}, and ties go to the newest", claim),
        (Ties::Name, _) => tr!("{claim}, and ties go to the smallest name", claim),
        (Ties::Path, _) => tr!("{claim}, and ties go to the smallest path", claim),
        (Ties::LowH, _) => tr!("{claim}, and ties go to the lowest h", claim),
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
        tr!("{subject} is one of the siblings whose turn it is", subject)
    } else {
        claim(trace, node, subject)
    }
}

fn claim<S>(trace: &Trace<S>, node: usize, subject: &str) -> String {
    let node = &trace.nodes[node];
    let f = node.f;
    if node.parent.is_none() {
        return if trace.rules.backward || node.from_goal {
            tr!("{subject} is a goal, where this search begins", subject)
        } else {
            tr!("{subject} is where the search begins", subject)
        };
    }
    match trace.rules.algorithm {
        Algorithm::Bfs => tr!("{subject} has waited longest in the queue", subject),
        Algorithm::Beam => tr!("{subject} is next in the beam (h {f})", subject, f),
        Algorithm::Hill => tr!("{subject} is the child with the lowest h ({f})", subject, f),
        Algorithm::Ucs | Algorithm::Bidir => tr!("{subject} has the lowest g ({f})", subject, f),
        Algorithm::Greedy => tr!("{subject} has the lowest h ({f})", subject, f),
        Algorithm::AStar | Algorithm::Auto => tr!("{subject} has the lowest f ({f})", subject, f),
        Algorithm::Dfs | Algorithm::Iddfs | Algorithm::IdaStar | Algorithm::Bnb => {
            tr!("{subject} is on top of the stack", subject)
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
            return tr!(
                "A new round begins at the start, with depth limit {depth}.",
                depth
            );
        }
        Some(Round::Cost(bound)) => {
            return tr!(
                "A new round begins at the start, with f at most {bound}.",
                bound
            );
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
        [] => tr!(
            "{claim}, so {} takes it next.",
            algorithms::title(trace.rules.algorithm),
            claim
        ),
        [only] => tr!(
            "{} is dropped ({}). Then {claim}.",
            label(only.node),
            fate(only.fate),
            claim
        ),
        ref all @ [first, ..] => tr!(
            "{} are dropped ({}). Then {claim}.",
            all.len(),
            fate(first.fate),
            claim
        ),
    }
}

fn ending<S>(trace: &Trace<S>) -> String {
    let Rules { algorithm, .. } = trace.rules;
    let title = algorithms::title(algorithm);
    if trace.is_cut {
        let steps = grouped(trace.steps.len() as u64);
        return tr!(
            "The recording ends here, after {steps} steps; {title} goes on.",
            steps,
            title
        );
    }
    match trace.steps.last().map(|step| step.end) {
        None => tr!("{title} has nothing to expand.", title),
        Some(StepEnd::Goal) => tr!("The node taken is a goal, so {title} stops.", title),
        Some(StepEnd::GoalChild) => {
            tr!(
                "A child is a goal, so {title} stops: it tests on generation.",
                title
            )
        }
        Some(_) if algorithm == Algorithm::Bidir => {
            phrase!("No cheaper meeting of the two halves is possible, so it stops.").into()
        }
        Some(_) => tr!("Nothing is left to take, so {title} stops.", title),
    }
}

/// What a step did besides listing children.
pub(crate) fn step_note<S: Display>(trace: &Trace<S>, step: &Step) -> String {
    let mut notes = Vec::new();
    match step.round {
        Some(Round::Depth(depth)) => notes.push(tr!("depth limit {depth}", depth)),
        Some(Round::Cost(bound)) => notes.push(tr!("f limit {bound}", bound)),
        None => {}
    }
    for dropped in step.dropped.iter().take(DROPPED_SHOWN) {
        let state = &trace.nodes[dropped.node].state;
        notes.push(tr!("dropped {state} ({})", fate(dropped.fate), state));
    }
    if step.dropped.len() > DROPPED_SHOWN {
        notes.push(tr!("and {} more", step.dropped.len() - DROPPED_SHOWN));
    }
    match step.end {
        StepEnd::Expanded => {}
        StepEnd::AtDepthLimit => notes.push(phrase!("at the depth limit").into()),
        StepEnd::Goal => notes.push(phrase!("goal").into()),
        StepEnd::GoalChild => notes.push(phrase!("a child is the goal").into()),
    }
    notes.join(phrase!("between notes" => "; "))
}
