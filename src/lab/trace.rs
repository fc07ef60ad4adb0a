//! A search recorded step by step, and the words that explain each step.

use crate::search::observer::{Fate, Round, StepEnd};
use crate::search::{Algorithm, Cost, DfsChild, Rules, Ties};
use std::ops::Range;

pub(crate) struct TraceNode {
    pub name: String,
    pub parent: Option<usize>,
    pub g: Cost,
    pub h: Cost,
    pub f: Cost,
    pub fate: Fate,
    pub from_goal: bool,
    /// How many steps were done when it appeared.
    pub born: usize,
    /// The index of the step that took it.
    pub taken: Option<usize>,
}

pub(crate) struct Step {
    pub node: usize,
    pub end: StepEnd,
    pub children: Range<usize>,
    /// Nodes that left the frontier untaken since the step before.
    pub dropped: Vec<(usize, Fate)>,
    /// The front of the frontier afterwards, the next node first.
    pub frontier: Vec<usize>,
    /// The whole frontier's size.
    pub waiting: usize,
    /// Set on the first step of a round of deepening.
    pub round: Option<Round>,
}

pub(crate) struct Trace {
    pub rules: Rules,
    pub nodes: Vec<TraceNode>,
    pub steps: Vec<Step>,
    /// The search went on beyond the steps recorded.
    pub is_cut: bool,
}

impl Trace {
    /// The front of the frontier once `done` steps are done, and its whole size.
    pub fn frontier(&self, done: usize) -> (Vec<usize>, usize) {
        match done.checked_sub(1) {
            Some(step) => (self.steps[step].frontier.clone(), self.steps[step].waiting),
            None => {
                let roots: Vec<usize> = (0..self.nodes.len())
                    .take_while(|node| self.nodes[*node].born == 0)
                    .collect();
                (roots.clone(), roots.len())
            }
        }
    }

    pub fn ancestry(&self, node: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(node), |node| self.nodes[*node].parent)
    }

    /// The goal node, once the steps that found it are done.
    pub fn solution(&self, done: usize) -> Option<usize> {
        let found = |step: &Step| match step.end {
            StepEnd::Goal => Some(step.node),
            StepEnd::GoalChild => step.children.clone().next_back(),
            _ => None,
        };
        self.steps[..done].iter().rev().find_map(found)
    }

    /// The first step of the round of deepening that `done` steps reach.
    pub fn round_start(&self, done: usize) -> usize {
        self.steps[..done]
            .iter()
            .rposition(|step| step.round.is_some())
            .unwrap_or(0)
    }

    /// The states expanded so far in this round, each once.
    pub fn closed(&self, done: usize) -> Vec<&str> {
        let mut seen = rustc_hash::FxHashSet::default();
        let expanded = self.steps[self.round_start(done)..done]
            .iter()
            .filter(|step| matches!(step.end, StepEnd::Expanded | StepEnd::GoalChild));
        expanded
            .map(|step| &*self.nodes[step.node].name)
            .filter(|name| seen.insert(*name))
            .collect()
    }

    pub fn container(&self) -> &'static str {
        match self.rules.algorithm {
            Algorithm::Bfs => "Queue",
            Algorithm::Beam | Algorithm::Hill => "Beam",
            algorithm if algorithm.uses_stack() => "Stack",
            _ => "Priority queue",
        }
    }

    /// The number that the algorithm ranks a node by, with its working: `f 1+3=4`. Empty if none.
    pub fn score(&self, node: usize) -> String {
        let TraceNode { g, h, f, .. } = self.nodes[node];
        match self.rules.algorithm {
            Algorithm::Bfs | Algorithm::Dfs | Algorithm::Iddfs => String::new(),
            Algorithm::Ucs | Algorithm::Bidir => format!("g {g}"),
            Algorithm::Greedy | Algorithm::Beam | Algorithm::Hill => format!("h {h}"),
            _ if self.rules.weight == Cost::ONE => format!("f {g}+{h}={f}"),
            _ => format!("f {g}+{}·{h}={f}", self.rules.weight),
        }
    }

    /// A frontier entry as a lecturer writes it: `A`, `A(3)` or `A(1+3=4)`.
    pub fn entry(&self, node: usize) -> String {
        match self.score(node).get(2..) {
            Some(score) if self.nodes[node].name.ends_with(')') => {
                format!("{}:{score}", self.nodes[node].name)
            }
            Some(score) => format!("{}({score})", self.nodes[node].name),
            None => self.nodes[node].name.clone(),
        }
    }

    /// Why `node` goes first once `done` steps are done, to follow its name: `has the lowest f (4)`.
    pub fn claim(&self, done: usize, node: usize, with_ties: bool) -> String {
        let (rules, f) = (&self.rules, self.nodes[node].f);
        let letter = self.score(node).chars().next().unwrap_or('f');
        let reason = match rules.algorithm {
            _ if self.nodes[node].parent.is_none()
                && !rules.backward
                && !self.nodes[node].from_goal =>
            {
                "is where the search begins".into()
            }
            _ if self.nodes[node].parent.is_none() => "is a goal, where this search begins".into(),
            Algorithm::Bfs => "has waited longest in the queue".into(),
            Algorithm::Beam => format!("is next in the beam (h {f})"),
            Algorithm::Hill => format!("is the child with the lowest h ({f})"),
            algorithm if algorithm.uses_stack() => "is on top of the stack".into(),
            _ => format!("has the lowest {letter} ({f})"),
        };
        let is_rival = |other: &usize| {
            self.nodes[*other].f == f && self.nodes[*other].name != self.nodes[node].name
        };
        if !with_ties
            || !rules.algorithm.uses_priority()
            || !self.frontier(done).0.iter().any(is_rival)
        {
            return reason;
        }
        let tie = match rules.ties {
            Ties::Fifo => "the oldest",
            Ties::Lifo if rules.dfs_child == DfsChild::First => "the newest, first child first",
            Ties::Lifo => "the newest",
            Ties::Name => "the smallest name",
            Ties::Path => "the smallest path",
            Ties::LowH => "the lowest h",
        };
        format!("{reason}, and ties go to {tie}")
    }

    /// As [`Self::claim`] with no rule for ties, for one of `equals` nodes that may all go next.
    pub fn shared_claim(&self, done: usize, node: usize, equals: usize) -> String {
        match equals {
            2.. if !self.rules.algorithm.uses_priority() => {
                "is one of the siblings whose turn it is".into()
            }
            _ => self.claim(done, node, false),
        }
    }

    /// What happens next, once `done` steps are done. `label` names a node.
    pub fn outlook(&self, done: usize, label: &dyn Fn(usize) -> String) -> String {
        let title = self.rules.algorithm.title();
        let Some(next) = self.steps.get(done) else {
            return match self.steps.last().map(|step| step.end) {
                _ if self.is_cut => {
                    format!("The recording ends here, after {done} steps; {title} goes on.")
                }
                Some(StepEnd::Goal) => format!("The node taken is a goal, so {title} stops."),
                Some(StepEnd::GoalChild) => {
                    format!("A child is a goal, so {title} stops: it tests on generation.")
                }
                None => format!("{title} has nothing to expand."),
                _ if self.rules.algorithm == Algorithm::Bidir => {
                    "No cheaper meeting of the two halves is possible, so it stops.".into()
                }
                _ => format!("Nothing is left to take, so {title} stops."),
            };
        };
        let claim = format!("{} {}", label(next.node), self.claim(done, next.node, true));
        let skipped = next
            .dropped
            .iter()
            .filter(|(_, fate)| *fate != Fate::OutOfBeam);
        match (next.round, skipped.clone().next(), skipped.count()) {
            (Some(Round::Depth(depth)), ..) => {
                format!("A new round begins at the start, with depth limit {depth}.")
            }
            (Some(Round::Cost(bound)), ..) => {
                format!("A new round begins at the start, with f at most {bound}.")
            }
            (_, Some((node, fate)), 1) => format!(
                "{} is dropped ({}). Then {claim}.",
                label(*node),
                fate.reason()
            ),
            (_, Some((_, fate)), count) => {
                format!("{count} are dropped ({}). Then {claim}.", fate.reason())
            }
            _ => format!("{claim}, so {title} takes it next."),
        }
    }

    /// What a step did besides listing children.
    pub fn remark(&self, step: &Step) -> String {
        let round = step.round.map(|round| match round {
            Round::Depth(depth) => format!("depth limit {depth}"),
            Round::Cost(bound) => format!("f limit {bound}"),
        });
        let dropped =
            step.dropped.iter().take(4).map(|(node, fate)| {
                format!("dropped {} ({})", self.nodes[*node].name, fate.reason())
            });
        let end = match step.end {
            StepEnd::Expanded => None,
            StepEnd::AtDepthLimit => Some("at the depth limit".to_owned()),
            StepEnd::Goal => Some("goal".to_owned()),
            StepEnd::GoalChild => Some("a child is the goal".to_owned()),
        };
        let more = step
            .dropped
            .len()
            .checked_sub(5)
            .map(|more| format!("and {} more", more + 1));
        crate::text::joined(
            round.into_iter().chain(dropped).chain(more).chain(end),
            "; ",
        )
    }
}
