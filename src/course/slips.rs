//! Why a step is wrong, and the slip that is likely behind it.

use super::check::Checker;
use crate::export::paths::{entries_shown, shortened};
use crate::lab::{Followed, Trace};
use crate::present::words::listed;
use crate::search::observer::Fate;
use crate::search::{Algorithm, GoalTest};

/// The first line says where; the rest give the frontier, the right choice and the likely slip.
pub(super) fn explain(
    checker: &Checker,
    followed: &Followed,
    trace: Option<&Trace>,
    is_free: bool,
) -> Vec<String> {
    let (step, title) = (followed.matched, checker.algorithm.title());
    let given = checker.states.get(step);
    let mut lines = vec![match given {
        Some(state) if followed.allowed.is_empty() => {
            format!(
                "Wrong from step {}: {title} has stopped by then, so it never takes {state}.",
                step + 1
            )
        }
        Some(state) => format!(
            "Wrong from step {}: {title} cannot take {state} there.",
            step + 1
        ),
        None => format!(
            "Wrong from step {}: the answer ends, but {title} goes on.",
            step + 1
        ),
    }];
    let Some(trace) =
        trace.filter(|trace| trace.steps.len() >= step && !followed.allowed.is_empty())
    else {
        return lines;
    };
    let (frontier, waiting) = trace.frontier(step);
    let most = entries_shown(checker.subject.kind())
        .min(12)
        .min(frontier.len());
    if waiting > 0 {
        lines.push(format!(
            "The frontier then holds {}.",
            shortened(
                frontier.iter().map(|node| trace.entry(*node)),
                waiting,
                most
            )
        ));
    }
    let mut allowed: Vec<&String> = followed.allowed.iter().take(6).collect();
    allowed.dedup();
    let next = frontier
        .iter()
        .copied()
        .find(|node| trace.nodes[*node].name == *allowed[0]);
    let reason = next.map_or(String::new(), |node| {
        format!(
            ": {} {}",
            if allowed.len() > 1 { "each" } else { "it" },
            if is_free {
                trace.shared_claim(step, node, allowed.len())
            } else {
                trace.claim(step, node, true)
            }
        )
    });
    lines.push(format!("Next is {}{reason}.", listed(&allowed, "or")));
    lines.extend(slip(checker, trace, step, next));
    lines
}

fn slip(checker: &Checker, trace: &Trace, step: usize, next: Option<usize>) -> Option<String> {
    use Algorithm::*;
    let given = checker.states.get(step);
    let met = || {
        trace
            .nodes
            .iter()
            .filter(|node| node.born <= step && node.fate.is_kept())
    };
    let is_goal = |name: &str| {
        checker.subject.names_goal(name)
            && trace.rules.goal_test == GoalTest::Expand
            && !trace.rules.backward
    };
    let stops_early = step + 1 >= checker.states.len()
        && met().any(|node| is_goal(&node.name) && given.is_none_or(|given| *given == node.name));
    if stops_early {
        return Some(
            "You seem to stop when the goal is first seen; it counts only once it is taken from the frontier.".into(),
        );
    }
    let given = given?;
    if trace.steps[trace.round_start(step)..step]
        .iter()
        .any(|step| trace.nodes[step.node].name == *given)
    {
        return Some(format!(
            "{given} was taken before, and does not come up again here."
        ));
    }
    let Some(waiting) = met().rfind(|node| node.name == *given) else {
        return Some(format!(
            "{given} is not on the frontier: no node taken so far has added it."
        ));
    };
    let earlier = next.and_then(|next| {
        trace.nodes[..next]
            .iter()
            .rfind(|node| node.name == trace.nodes[next].name && node.fate.is_kept())
            .zip(Some(&trace.nodes[next]))
    });
    if let Some((old, new)) = earlier.filter(|(old, new)| {
        (new.fate == Fate::Cheaper || new.g < old.g) && old.f >= waiting.f && new.f < old.f
    }) {
        return Some(format!(
            "You seem not to have updated a cheaper path: g of {} fell from {} to {}.",
            new.name, old.g, new.g
        ));
    }
    let others: &[(Algorithm, &str)] = match checker.algorithm {
        AStar => &[
            (Greedy, "rank by h alone; A* ranks by g + h"),
            (Ucs, "rank by g alone; A* ranks by g + h"),
        ],
        Ucs => &[
            (AStar, "add h; UCS ranks by g alone"),
            (Greedy, "rank by h; UCS ranks by g alone"),
            (Bfs, "count steps; UCS adds up their costs"),
        ],
        Greedy => &[
            (AStar, "add g; greedy search ranks by h alone"),
            (Ucs, "rank by g; greedy search ranks by h alone"),
        ],
        Bfs => &[(
            Dfs,
            "go deep first; BFS finishes each level before the next",
        )],
        Dfs => &[(Bfs, "go level by level; DFS takes the newest node")],
        _ => &[],
    };
    let best = others
        .iter()
        .rev()
        .map(|(other, words)| (checker.reach_of(*other), words))
        .max_by_key(|(reach, _)| *reach);
    best.filter(|(reach, _)| *reach > step)
        .map(|(_, words)| format!("You seem to {words}."))
}
