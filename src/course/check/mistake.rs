//! The mistake that is likely behind a wrong step.

use super::follow::Follower;
use crate::course::verdict::Halt;
use crate::search::{Algorithm, Cost, GoalTest, Options};
use crate::session::paths::{Domain, Trace, TraceNode};

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Mistake<State> {
    /// The answer is the path that the search finds.
    PathForOrder,
    /// `second` is taken before its sibling `first`.
    SwappedSiblings {
        first: State,
        second: State,
    },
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

/// What is known of a wrong step, from which to tell the mistake behind it.
pub(super) struct Evidence<'a, D: Domain> {
    pub follower: &'a Follower<'a, D>,
    pub algorithm: Algorithm,
    pub options: &'a Options,
    pub is_free: bool,
    /// It follows the answer up to `step`, where it takes the node `next`.
    pub trace: &'a Trace<D::State>,
    pub step: usize,
    pub next: Option<usize>,
}

impl<D: Domain> Evidence<'_, D> {
    /// A guess at what the student did is made only if it accounts for the whole answer.
    pub fn mistake(&self) -> Result<Option<Mistake<D::State>>, Halt> {
        if self.stops_at_sight() {
            return Ok(Some(Mistake::StopsAtSight));
        }
        let Some(given) = self.follower.states.get(self.step) else {
            return Ok(None);
        };
        let round = &self.trace.steps[self.trace.round_start(self.step)..self.step];
        if round
            .iter()
            .any(|step| self.trace.state(step.node) == given)
        {
            return Ok(Some(Mistake::TakenBefore(given.clone())));
        }
        let Some(waiting) = self.added().rfind(|node| node.state == *given) else {
            return Ok(Some(Mistake::NotOnFrontier(given.clone())));
        };
        if let Some(mistake) = self.swap(waiting)? {
            return Ok(Some(mistake));
        }
        if let Some(mistake) = self.kept_old_cost(waiting) {
            return Ok(Some(mistake));
        }
        Ok(self.confusion()?.map(Mistake::Confused))
    }

    /// The nodes that were put on the frontier before the wrong step.
    fn added(&self) -> impl DoubleEndedIterator<Item = &TraceNode<D::State>> {
        let nodes = self.trace.nodes.iter();
        nodes.filter(|node| node.born <= self.step && node.fate.is_kept())
    }

    /// Whether the answer ends just as the first goal is generated.
    fn stops_at_sight(&self) -> bool {
        let rules = &self.trace.rules;
        if rules.goal_test != GoalTest::Expand || rules.backward {
            return false;
        }
        let solver = self.follower.solver;
        let Some(goal) = self.added().find(|node| solver.is_goal_state(&node.state)) else {
            return false;
        };
        let rest = &self.follower.states[self.step..];
        goal.born == self.step && (rest.is_empty() || rest == std::slice::from_ref(&goal.state))
    }

    /// `given` is a sibling of the right node, and the answer has no other fault.
    fn swap(&self, given: &TraceNode<D::State>) -> Result<Option<Mistake<D::State>>, Halt> {
        let Some(expected) = self.next.map(|next| &self.trace.nodes[next]) else {
            return Ok(None);
        };
        let mut states = self.follower.states.to_vec();
        let later = (self.step..states.len()).find(|later| states[*later] == expected.state);
        let Some(later) = later.filter(|_| given.parent == expected.parent) else {
            return Ok(None);
        };
        states.swap(self.step, later);
        let swapped_back = self.follower.with_states(&states);
        let is_right = |follower: &Follower<D>, is_free| {
            let attempt = follower.follow(self.algorithm, self.options, is_free);
            attempt.map(|attempt| attempt.is_right)
        };
        // In a queue or a stack their descendants change places too, which free siblings allow.
        let is_only_fault =
            is_right(&swapped_back, self.is_free)? || is_right(self.follower, true)?;
        Ok(is_only_fault.then(|| Mistake::SwappedSiblings {
            first: expected.state.clone(),
            second: given.state.clone(),
        }))
    }

    /// Whether `given` would have gone first, had the right node's state kept its earlier cost.
    fn kept_old_cost(&self, given: &TraceNode<D::State>) -> Option<Mistake<D::State>> {
        let nodes = &self.trace.nodes;
        let next = self.next?;
        let new = &nodes[next];
        let mut earlier = nodes[..next].iter();
        let old = earlier.rfind(|node| node.state == new.state && node.fate.is_kept())?;
        let mut waiting = self.trace.frontier(self.step).front.into_iter();
        let runner_up = waiting.find(|node| nodes[*node].state != new.state)?;
        let explains = new.f < old.f && old.f >= given.f && given.f == nodes[runner_up].f;
        explains.then(|| Mistake::KeptOldCost {
            state: new.state.clone(),
            old: old.g,
            new: new.g,
        })
    }

    /// Another search that gives the answer, or all that there is of it beyond the wrong step.
    fn confusion(&self) -> Result<Option<Confusion>, Halt> {
        let length = self.follower.states.len();
        for &confusion in Confusion::usual(self.algorithm) {
            let other = confusion.done_instead();
            // Where h tells no nodes apart, nobody can have ranked by it.
            if other.is_informed() && self.added().all(|node| node.h == self.trace.nodes[0].h) {
                continue;
            }
            let attempt = match self.follower.follow(other, self.options, self.is_free) {
                // The problem does not support that search.
                Err(Halt::Refused(_)) => continue,
                attempt => attempt?,
            };
            let goes_on = attempt.followed.matched == length && length > self.step + 1;
            if attempt.is_right || goes_on {
                return Ok(Some(confusion));
            }
        }
        Ok(None)
    }
}
