//! A search recorded step by step.
//!
//! A node is an index into [`Trace::nodes`]. `done` is always a number of steps that are done.

use crate::search::observer::{Fate, Round, StepEnd};
use crate::search::{Cost, Rules};
use rustc_hash::FxHashSet;
use std::hash::Hash;
use std::ops::Range;

pub(crate) struct TraceNode<State> {
    pub state: State,
    pub parent: Option<usize>,
    pub g: Cost,
    pub h: Cost,
    pub f: Cost,
    pub fate: Fate,
    /// It belongs to the goal's half of a bidirectional search.
    pub from_goal: bool,
    /// How many steps were done when it appeared.
    pub born: usize,
    /// The index of the step that took it.
    pub taken: Option<usize>,
}

/// A node that left the frontier without being taken.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Dropped {
    pub node: usize,
    pub fate: Fate,
}

/// What the search told its observer.
#[derive(Clone, Copy)]
pub(crate) enum Event {
    Round(Round),
    Generated(usize),
    Pushed,
    GoalTested { node: usize, is_goal: bool },
    Dropped(Dropped),
    Taken(usize),
    StepDone,
}

/// The frontier at one moment.
#[derive(Clone)]
pub(crate) struct Waiting {
    /// Its first nodes, the next one first.
    pub front: Vec<usize>,
    /// How many nodes it has in all.
    pub count: usize,
}

pub(crate) struct Step {
    pub node: usize,
    pub end: StepEnd,
    pub children: Range<usize>,
    /// Since the step before.
    pub dropped: Vec<Dropped>,
    /// After the step.
    pub frontier: Waiting,
    /// Set on the first step of a round of deepening.
    pub round: Option<Round>,
}

pub(crate) struct Trace<State> {
    pub rules: Rules,
    pub nodes: Vec<TraceNode<State>>,
    pub steps: Vec<Step>,
    /// In order, if they were asked for.
    pub events: Vec<Event>,
    /// The search went on beyond the steps recorded.
    pub is_cut: bool,
}

impl<State: Eq + Hash> Trace<State> {
    pub(super) fn new(rules: Rules) -> Self {
        Self {
            rules,
            nodes: Vec::new(),
            steps: Vec::new(),
            events: Vec::new(),
            is_cut: false,
        }
    }

    pub fn state(&self, node: usize) -> &State {
        &self.nodes[node].state
    }

    pub fn last_step(&self, done: usize) -> Option<&Step> {
        self.steps[..done].last()
    }

    pub fn frontier(&self, done: usize) -> Waiting {
        if let Some(step) = self.last_step(done) {
            return step.frontier.clone();
        }
        let roots = self.nodes.iter().take_while(|node| node.born == 0).count();
        Waiting {
            front: (0..roots).collect(),
            count: roots,
        }
    }

    /// The node, its parent, and so on up to the root.
    pub fn ancestry(&self, node: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(node), |node| self.nodes[*node].parent)
    }

    /// The latest goal node found.
    pub fn solution(&self, done: usize) -> Option<usize> {
        let goal_of = |step: &Step| match step.end {
            StepEnd::Goal => Some(step.node),
            StepEnd::GoalChild => step.children.clone().next_back(),
            StepEnd::Expanded | StepEnd::AtDepthLimit => None,
        };
        self.steps[..done].iter().rev().find_map(goal_of)
    }

    /// The first step of the latest round of deepening.
    pub fn round_start(&self, done: usize) -> usize {
        let begins_round = |step: &Step| step.round.is_some();
        self.steps[..done]
            .iter()
            .rposition(begins_round)
            .unwrap_or(0)
    }

    /// The states expanded in this round, each once.
    pub fn closed(&self, done: usize) -> Vec<&State> {
        let mut seen = FxHashSet::default();
        self.steps[self.round_start(done)..done]
            .iter()
            .filter(|step| matches!(step.end, StepEnd::Expanded | StepEnd::GoalChild))
            .map(|step| self.state(step.node))
            .filter(|state| seen.insert(*state))
            .collect()
    }

    /// Whether a node of another state waits with the same priority, so that ties decide.
    pub fn is_tied(&self, done: usize, node: usize) -> bool {
        let own = &self.nodes[node];
        let is_rival = |other: &usize| {
            let other = &self.nodes[*other];
            other.f == own.f && other.state != own.state
        };
        self.rules.algorithm.uses_priority() && self.frontier(done).front.iter().any(is_rival)
    }

    /// The index of the first step at which the two take different states.
    pub fn first_difference(&self, other: &Self) -> Option<usize> {
        let steps = self.steps.len().max(other.steps.len());
        (0..steps).find(|step| self.state_taken(*step) != other.state_taken(*step))
    }

    fn state_taken(&self, step: usize) -> Option<&State> {
        self.steps.get(step).map(|step| self.state(step.node))
    }
}
