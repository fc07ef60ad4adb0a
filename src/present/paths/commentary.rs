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
            tr!("A round begins, with depth limit {depth}.", depth)
        }
        Happening::NewRound(Round::Cost(limit)) => {
            tr!("A round begins, with g + h at most {limit}.", limit)
        }
        Happening::Started if algorithm == Algorithm::Bidir => {
            phrase!("One search begins at the start, and another at the goal.").into()
        }
        Happening::Started if trace.rules.backward => {
            phrase!("The search begins at the goal.").into()
        }
        Happening::Started => phrase!("The search begins at the start.").into(),
        Happening::Skipped(dropped) => skipped(trace, dropped, &label(dropped.node)),
        Happening::Taken(node) => {
            let claim = explanation::why_first(trace, moment.done, node, &label(node));
            tr!("{claim}, so {title} takes it.", claim, title)
        }
        Happening::GoalTested { node, is_goal } => goal_tested(trace, node, is_goal, &label(node)),
        Happening::AtDepthLimit(node) => {
            tr!(
                "{} is at the depth limit, so it is not expanded.",
                label(node)
            )
        }
        Happening::Generated(child) => generated(trace, child, &label(child)),
        Happening::Met(child) => {
            let name = label(child);
            tr!(
                "Both sides have reached {name}, so a path goes through it.",
                name
            )
        }
        Happening::Pushed(_) if algorithm == Algorithm::Hill => {
            match moment.frontier(trace).front.first() {
                Some(best) => tr!("{} has the lowest h, and is a step down.", label(*best)),
                None => phrase!("No child has a lower h than the node itself.").into(),
            }
        }
        Happening::Pushed(0) => phrase!("No child was kept, so this is a dead end.").into(),
        Happening::Pushed(1) => phrase!("One child was kept, and joins the frontier.").into(),
        Happening::Pushed(count) => {
            let count = grouped(count as u64);
            tr!("{count} children were kept, and join the frontier.", count)
        }
        Happening::Narrowed(count) => {
            let count = grouped(count as u64);
            let width = trace.rules.width;
            tr!(
                "The beam has room for {width}, and drops the other {count}.",
                width,
                count
            )
        }
        Happening::Ended if algorithm == Algorithm::Bidir => {
            phrase!("No cheaper meeting is possible, so the search stops.").into()
        }
        Happening::Ended => tr!("Nothing is left to take, so {title} stops.", title),
    }
}

fn skipped<S>(trace: &Trace<S>, dropped: Dropped, name: &str) -> String {
    let f = trace.nodes[dropped.node].f;
    match (dropped.fate, trace.rules.algorithm) {
        (Fate::Closed, _) => tr!("{name} was expanded before, so it is skipped.", name),
        (_, Algorithm::IdaStar) => tr!(
            "{name} has f {f}, over the limit, so it is skipped.",
            name,
            f
        ),
        _ => tr!(
            "{name} has f {f}, which cannot beat the bound, so it is skipped.",
            name,
            f
        ),
    }
}

fn goal_tested<S>(trace: &Trace<S>, node: usize, is_goal: bool, name: &str) -> String {
    let cost = trace.nodes[node].g;
    let title = algorithms::title(trace.rules.algorithm);
    match (is_goal, trace.rules.backward) {
        (false, false) => tr!("{name} is not a goal.", name),
        (false, true) => tr!("{name} is not the start.", name),
        (true, _) if trace.rules.algorithm == Algorithm::Bnb => {
            tr!(
                "{name} ends a path of cost {cost}; {title} looks on for a cheaper one.",
                name,
                cost,
                title
            )
        }
        (true, false) => tr!(
            "{name} is a goal, so {title} returns its path.",
            name,
            title
        ),
        (true, true) => tr!(
            "{name} is the start, so {title} returns its path.",
            name,
            title
        ),
    }
}

fn generated<S>(trace: &Trace<S>, child: usize, name: &str) -> String {
    let node = &trace.nodes[child];
    let algorithm = trace.rules.algorithm;
    let compares_costs = algorithm.uses_priority() || algorithm == Algorithm::Bidir;
    match node.fate {
        Fate::Kept if algorithm == Algorithm::Hill => tr!("{name} has h {}.", node.h, name),
        Fate::Cheaper => tr!(
            "{name} is now cheaper to reach (g {}), so it is kept.",
            node.g,
            name
        ),
        Fate::Duplicate if compares_costs => {
            tr!(
                "{name} was reached as cheaply before, so it is dropped.",
                name
            )
        }
        Fate::Duplicate => tr!("{name} was reached before, so it is dropped.", name),
        Fate::OnPath => tr!("{name} is on its own path, so it is dropped.", name),
        Fate::Closed => tr!("{name} was expanded before, so it is dropped.", name),
        Fate::Kept | Fate::OverBound | Fate::OutOfBeam => {
            tr!("{name} is kept, with g {}.", node.g, name)
        }
    }
}
