//! One sentence on why a line of the pseudocode did what it did.

use super::{algorithms, explanation};
use crate::present::words::grouped;
use crate::search::Algorithm;
use crate::search::observer::{Fate, Round};
use crate::session::paths::{Dropped, Happening, Moment, Trace};
use std::hash::Hash;

/// `label` names a node.
pub(crate) fn sentence<S: Eq + Hash>(
    trace: &Trace<S>,
    moment: &Moment,
    label: &dyn Fn(usize) -> String,
) -> String {
    let algorithm = trace.rules.algorithm;
    let title = algorithms::title(algorithm);
    match moment.happening {
        Happening::NewRound(Round::Depth(depth)) => {
            format!("A round begins, with depth limit {depth}.")
        }
        Happening::NewRound(Round::Cost(limit)) => {
            format!("A round begins, with g + h at most {limit}.")
        }
        Happening::Started if algorithm == Algorithm::Bidir => {
            "One search begins at the start, and another at the goal.".into()
        }
        Happening::Started if trace.rules.backward => "The search begins at the goal.".into(),
        Happening::Started => "The search begins at the start.".into(),
        Happening::Skipped(dropped) => skipped(trace, dropped, &label(dropped.node)),
        Happening::Taken(node) => {
            let claim = explanation::why_first(trace, moment.done, node, &label(node));
            format!("{claim}, so {title} takes it.")
        }
        Happening::GoalTested { node, is_goal } => goal_tested(trace, node, is_goal, &label(node)),
        Happening::AtDepthLimit(node) => {
            format!(
                "{} is at the depth limit, so it is not expanded.",
                label(node)
            )
        }
        Happening::Generated(child) => generated(trace, child, &label(child)),
        Happening::Met(child) => {
            let name = label(child);
            format!("Both sides have reached {name}, so a path goes through it.")
        }
        Happening::Pushed(_) if algorithm == Algorithm::Hill => {
            match moment.frontier(trace).front.first() {
                Some(best) => format!("{} has the lowest h, and is a step down.", label(*best)),
                None => "No child has a lower h than the node itself.".into(),
            }
        }
        Happening::Pushed(0) => "No child was kept, so this is a dead end.".into(),
        Happening::Pushed(1) => "One child was kept, and joins the frontier.".into(),
        Happening::Pushed(count) => {
            let count = grouped(count as u64);
            format!("{count} children were kept, and join the frontier.")
        }
        Happening::Narrowed(count) => {
            let count = grouped(count as u64);
            let width = trace.rules.width;
            format!("The beam has room for {width}, and drops the other {count}.")
        }
        Happening::Ended if algorithm == Algorithm::Bidir => {
            "No cheaper meeting is possible, so the search stops.".into()
        }
        Happening::Ended => format!("Nothing is left to take, so {title} stops."),
    }
}

fn skipped<S>(trace: &Trace<S>, dropped: Dropped, name: &str) -> String {
    let f = trace.nodes[dropped.node].f;
    match (dropped.fate, trace.rules.algorithm) {
        (Fate::Closed, _) => format!("{name} was expanded before, so it is skipped."),
        (_, Algorithm::IdaStar) => format!("{name} has f {f}, over the limit, so it is skipped."),
        _ => format!("{name} has f {f}, which cannot beat the bound, so it is skipped."),
    }
}

fn goal_tested<S>(trace: &Trace<S>, node: usize, is_goal: bool, name: &str) -> String {
    let cost = trace.nodes[node].g;
    let title = algorithms::title(trace.rules.algorithm);
    match (is_goal, trace.rules.backward) {
        (false, false) => format!("{name} is not a goal."),
        (false, true) => format!("{name} is not the start."),
        (true, _) if trace.rules.algorithm == Algorithm::Bnb => {
            format!("{name} ends a path of cost {cost}; {title} looks on for a cheaper one.")
        }
        (true, false) => format!("{name} is a goal, so {title} returns its path."),
        (true, true) => format!("{name} is the start, so {title} returns its path."),
    }
}

fn generated<S>(trace: &Trace<S>, child: usize, name: &str) -> String {
    let node = &trace.nodes[child];
    let algorithm = trace.rules.algorithm;
    let compares_costs = algorithm.uses_priority() || algorithm == Algorithm::Bidir;
    match node.fate {
        Fate::Kept if algorithm == Algorithm::Hill => format!("{name} has h {}.", node.h),
        Fate::Cheaper => format!(
            "{name} is now cheaper to reach (g {}), so it is kept.",
            node.g
        ),
        Fate::Duplicate if compares_costs => {
            format!("{name} was reached as cheaply before, so it is dropped.")
        }
        Fate::Duplicate => format!("{name} was reached before, so it is dropped."),
        Fate::OnPath => format!("{name} is on its own path, so it is dropped."),
        Fate::Closed => format!("{name} was expanded before, so it is dropped."),
        Fate::Kept | Fate::OverBound | Fate::OutOfBeam => {
            format!("{name} is kept, with g {}.", node.g)
        }
    }
}
