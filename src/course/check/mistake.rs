//! The mistake that is likely behind a wrong step.

use super::follow::Follower;
use crate::course::verdict::Halt;
use crate::search::observer::Fate;
use crate::search::{Algorithm, Cost, GoalTest, Options};
use crate::session::paths::{Domain, Trace, TraceNode};

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Mistake<State> {
    /// The answer ends when the goal is generated, not when it is taken.
    StopsAtSight,
    TakenBefore(State),
    NotOnFrontier(State),
    /// The answer keeps a state's first cost after a cheaper path to it turned up.
    KeptOldCost {
        state: State,
        old: Cost,
        new: Cost,
    },
    Confused(Confusion),
}

/// One search done in place of another.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Confusion {
    GreedyForAStar,
    UcsForAStar,
    AStarForUcs,
    GreedyForUcs,
    BfsForUcs,
    AStarForGreedy,
    UcsForGreedy,
    DfsForBfs,
    BfsForDfs,
}

impl Confusion {
    /// The usual ones when `asked` is asked for, the likeliest first.
    fn usual(asked: Algorithm) -> &'static [Self] {
        match asked {
            Algorithm::AStar => &[Self::GreedyForAStar, Self::UcsForAStar],
            Algorithm::Ucs => &[Self::AStarForUcs, Self::GreedyForUcs, Self::BfsForUcs],
            Algorithm::Greedy => &[Self::AStarForGreedy, Self::UcsForGreedy],
            Algorithm::Bfs => &[Self::DfsForBfs],
            Algorithm::Dfs => &[Self::BfsForDfs],
            _ => &[],
        }
    }

    fn done_instead(self) -> Algorithm {
        match self {
            Self::GreedyForAStar | Self::GreedyForUcs => Algorithm::Greedy,
            Self::UcsForAStar | Self::UcsForGreedy => Algorithm::Ucs,
            Self::AStarForUcs | Self::AStarForGreedy => Algorithm::AStar,
            Self::BfsForUcs | Self::BfsForDfs => Algorithm::Bfs,
            Self::DfsForBfs => Algorithm::Dfs,
        }
    }
}

/// `trace` follows the answer up to `step`, where it takes the node `next`.
pub(super) fn find<D: Domain>(
    follower: &Follower<D>,
    options: &Options,
    trace: &Trace<D::State>,
    step: usize,
    next: Option<usize>,
) -> Result<Option<Mistake<D::State>>, Halt> {
    if stops_at_sight(follower, trace, step) {
        return Ok(Some(Mistake::StopsAtSight));
    }
    let Some(given) = follower.states.get(step) else {
        return Ok(None);
    };
    let round = &trace.steps[trace.round_start(step)..step];
    if round.iter().any(|step| trace.state(step.node) == given) {
        return Ok(Some(Mistake::TakenBefore(given.clone())));
    }
    let Some(waiting) = added(trace, step).rfind(|node| node.state == *given) else {
        return Ok(Some(Mistake::NotOnFrontier(given.clone())));
    };
    if let Some(mistake) = next.and_then(|next| kept_old_cost(trace, next, waiting)) {
        return Ok(Some(mistake));
    }
    let confusion = confusion(follower, options, trace.rules.algorithm, step)?;
    Ok(confusion.map(Mistake::Confused))
}

/// The nodes that were put on the frontier before `step`.
fn added<S>(trace: &Trace<S>, step: usize) -> impl DoubleEndedIterator<Item = &TraceNode<S>> {
    let nodes = trace.nodes.iter();
    nodes.filter(move |node| node.born <= step && node.fate.is_kept())
}

fn stops_at_sight<D: Domain>(follower: &Follower<D>, trace: &Trace<D::State>, step: usize) -> bool {
    if trace.rules.goal_test != GoalTest::Expand || trace.rules.backward {
        return false;
    }
    let is_goal = |state| follower.solver.is_goal_state(state);
    match &follower.states[step..] {
        [] => added(trace, step).any(|node| is_goal(&node.state)),
        [last] => is_goal(last) && added(trace, step).any(|node| node.state == *last),
        _ => false,
    }
}

/// Whether `given` would have gone first, had the state of `next` kept its earlier cost.
fn kept_old_cost<S: Clone + PartialEq>(
    trace: &Trace<S>,
    next: usize,
    given: &TraceNode<S>,
) -> Option<Mistake<S>> {
    let new = &trace.nodes[next];
    let mut earlier = trace.nodes[..next].iter();
    let old = earlier.rfind(|node| node.state == new.state && node.fate.is_kept())?;
    let is_cheaper = new.fate == Fate::Cheaper || new.g < old.g;
    let explains = is_cheaper && new.f < old.f && old.f >= given.f;
    explains.then(|| Mistake::KeptOldCost {
        state: new.state.clone(),
        old: old.g,
        new: new.g,
    })
}

/// The other search that follows the answer furthest, if that is beyond `step`.
fn confusion<D: Domain>(
    follower: &Follower<D>,
    options: &Options,
    asked: Algorithm,
    step: usize,
) -> Result<Option<Confusion>, Halt> {
    let mut likeliest = None;
    let mut furthest = step;
    for &confusion in Confusion::usual(asked) {
        let reach = match follower.follow(confusion.done_instead(), options, true) {
            Ok(attempt) => attempt.followed.matched,
            // The problem does not support that search.
            Err(Halt::Refused(_)) => continue,
            Err(stopped) => return Err(stopped),
        };
        if reach > furthest {
            furthest = reach;
            likeliest = Some(confusion);
        }
    }
    Ok(likeliest)
}
