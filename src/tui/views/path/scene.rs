//! What a view is asked to show.

use crate::present::draw::Ink;
use crate::search::observer::Fate;
use crate::session::paths::{Domain, Happening, Moment, Route, Trace};
use rustc_hash::{FxHashMap, FxHashSet};

pub(crate) enum Scene<'a, D: Domain> {
    Play {
        /// The states of the best path, once the player has found one of their own.
        best: &'a [D::State],
    },
    Edit,
    /// A solution after some of its moves.
    Replay {
        /// What it solves, which begins where the player stood.
        problem: &'a D,
        route: &'a Route<D>,
        done: usize,
    },
    Search(Search<'a, D::State>),
}

/// A search, stopped at one moment.
pub(crate) struct Search<'a, State> {
    pub trace: &'a Trace<State>,
    pub moment: Moment,
    /// The states of its answer, if it is over and has one.
    pub found: &'a [State],
    /// The node that the user points at.
    pub pointed: Option<usize>,
}

// By hand, since a derived `Copy` would ask it of the states too.
impl<State> Clone for Search<'_, State> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<State> Copy for Search<'_, State> {}

impl<'a, State: Eq + std::hash::Hash> Search<'a, State> {
    /// The node that this moment is about.
    pub fn subject(&self) -> Option<usize> {
        let own = match self.moment.happening {
            Happening::Generated(node) | Happening::Met(node) => Some(node),
            Happening::GoalTested { node, .. } => Some(node),
            Happening::Skipped(dropped) => Some(dropped.node),
            _ => self.moment.in_hand(self.trace),
        };
        let first = (!self.trace.nodes.is_empty()).then_some(0);
        self.pointed.or(own).or(first)
    }

    /// Branch and bound has a best path so far, long before it has an answer.
    fn path(&self) -> Vec<&'a State> {
        let trace = self.trace;
        match trace.solution(self.moment.done) {
            Some(goal) if self.found.is_empty() => {
                let mut path: Vec<_> = trace.ancestry(goal).map(|it| trace.state(it)).collect();
                if !trace.rules.backward {
                    path.reverse();
                }
                path
            }
            _ => self.found.iter().collect(),
        }
    }

    fn inks(&self) -> FxHashMap<&'a State, Ink> {
        let Self { trace, moment, .. } = *self;
        let steps = &trace.steps[moment.round..moment.begun];
        let finished = &trace.steps[moment.round..moment.done];
        let dropped = finished.iter().flat_map(|step| &step.dropped);
        let dropped: FxHashSet<usize> = dropped.map(|dropped| dropped.node).collect();

        let mut inks = FxHashMap::default();
        let mut latest_cheaper = FxHashMap::default();
        for node in moment.nodes(trace) {
            let fate = trace.nodes[node].fate;
            if fate.is_kept() && !dropped.contains(&node) {
                inks.insert(trace.state(node), Ink::Waiting);
                if fate == Fate::Cheaper {
                    latest_cheaper.insert(trace.state(node), node);
                }
            }
        }
        if moment.happening == Happening::Ended && moment.frontier(trace).count == 0 {
            inks.clear();
            latest_cheaper.clear();
        }
        for step in steps {
            let state = trace.state(step.node);
            let cheaper = latest_cheaper.get(state);
            let is_reopened = cheaper.is_some_and(|node| *node >= step.children.end);
            let ink = if is_reopened { Ink::Waiting } else { Ink::Done };
            inks.insert(state, ink);
        }
        if let Some(node) = moment.in_hand(trace) {
            inks.insert(trace.state(node), Ink::Current);
        }
        inks
    }
}

impl<'a, D: Domain> Scene<'a, D> {
    /// The states of the solution on show, from the start.
    pub fn path(&self) -> Vec<&'a D::State> {
        match self {
            Self::Play { best } => best.iter().collect(),
            Self::Edit => Vec::new(),
            Self::Replay { route, done, .. } => route.states.iter().take(done + 1).collect(),
            Self::Search(search) => search.path(),
        }
    }

    /// The state to keep in view.
    pub fn focus(&self) -> Option<&'a D::State> {
        match self {
            Self::Play { .. } | Self::Edit => None,
            Self::Replay { route, done, .. } => route.states.get(*done),
            Self::Search(search) => Some(search.trace.state(search.subject()?)),
        }
    }

    /// How to show each state that the search or the solution has met.
    pub fn inks(&self) -> FxHashMap<&'a D::State, Ink> {
        let mut inks = match self {
            Self::Search(search) => search.inks(),
            _ => FxHashMap::default(),
        };
        for state in self.path() {
            inks.insert(state, Ink::Good);
        }
        if let Self::Search(search) = self
            && let Some(node) = search.pointed
        {
            inks.insert(search.trace.state(node), Ink::Cursor);
        }
        inks
    }
}
