//! What a view is asked to show.

use crate::present::draw::Ink;
use crate::session::paths::{Domain, Route, Trace};
use rustc_hash::FxHashMap;

pub(crate) enum Scene<'a, D: Domain> {
    Play,
    Edit,
    /// A solution after some of its moves.
    Replay {
        /// What it solves, which begins where the player stood.
        problem: &'a D,
        route: &'a Route<D>,
        done: usize,
    },
    /// A search after some of its steps.
    Steps {
        trace: &'a Trace<D::State>,
        done: usize,
        /// The node that the user points at.
        pointed: Option<usize>,
    },
}

impl<'a, D: Domain> Scene<'a, D> {
    /// The states of the solution so far, or of the path that the search has found.
    pub fn path(&self) -> Vec<&'a D::State> {
        match *self {
            Self::Play | Self::Edit => Vec::new(),
            Self::Replay { route, done, .. } => route.states.iter().take(done + 1).collect(),
            Self::Steps { trace, done, .. } => {
                let Some(goal) = trace.solution(done) else {
                    return Vec::new();
                };
                let mut path: Vec<_> = trace.ancestry(goal).map(|it| trace.state(it)).collect();
                if !trace.rules.backward {
                    path.reverse();
                }
                path
            }
        }
    }

    /// The state to keep in view.
    pub fn focus(&self) -> Option<&'a D::State> {
        match *self {
            Self::Play | Self::Edit => None,
            Self::Replay { route, done, .. } => route.states.get(done),
            Self::Steps {
                trace,
                done,
                pointed,
            } => {
                let taken = trace.last_step(done).map(|step| step.node);
                let node = trace.nodes.get(pointed.or(taken).unwrap_or(0))?;
                Some(&node.state)
            }
        }
    }

    /// How to show each state that the search or the solution has met.
    pub fn inks(&self) -> FxHashMap<&'a D::State, Ink> {
        let mut inks = FxHashMap::default();
        if let Self::Steps { trace, done, .. } = *self {
            let round = trace.round_start(done);
            for node in &trace.nodes {
                let is_in_round = node.born <= done && (round == 0 || node.born > round);
                if is_in_round && node.fate.is_kept() {
                    inks.insert(&node.state, Ink::Waiting);
                }
            }
            for step in &trace.steps[round..done] {
                inks.insert(trace.state(step.node), Ink::Done);
            }
            if let Some(step) = trace.last_step(done) {
                inks.insert(trace.state(step.node), Ink::Current);
            }
        }
        for state in self.path() {
            inks.insert(state, Ink::Good);
        }
        if let Self::Steps { trace, pointed, .. } = *self
            && let Some(node) = pointed
        {
            inks.insert(trace.state(node), Ink::Cursor);
        }
        inks
    }
}
