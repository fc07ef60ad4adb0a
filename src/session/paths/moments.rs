//! A recorded search line by line: a moment for each line of the pseudocode that it ran.

use super::{Dropped, Event, Trace, Waiting};
use crate::search::Algorithm;
use crate::search::observer::{Fate, Round, StepEnd};
use rustc_hash::FxHashSet;
use std::hash::Hash;

/// What a line did. A node is an index into the trace's nodes.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Happening {
    NewRound(Round),
    /// The start, or each goal, is put on the frontier.
    Started,
    /// A node is popped, but not taken.
    Skipped(Dropped),
    Taken(usize),
    GoalTested {
        node: usize,
        is_goal: bool,
    },
    AtDepthLimit(usize),
    /// A child, with the result of its reached test.
    Generated(usize),
    /// The other half of a bidirectional search has reached this child's state too.
    Met(usize),
    /// So many children join the frontier.
    Pushed(usize),
    /// So many nodes fall out of a beam.
    Narrowed(usize),
    /// The loop is over, and no goal test ended it.
    Ended,
}

/// The search just after one line.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Moment {
    pub happening: Happening,
    /// How many steps have taken their node.
    pub begun: usize,
    /// How many of those are over.
    pub done: usize,
    /// How many of the trace's nodes exist.
    pub generated: usize,
    /// The index of the first step of this round of deepening.
    pub round: usize,
}

impl Moment {
    /// The search at rest, once `done` steps are over.
    pub fn after<State: Eq + Hash>(trace: &Trace<State>, done: usize) -> Self {
        let last = trace.last_step(done);
        Self {
            happening: last.map_or(Happening::Started, |step| Happening::Taken(step.node)),
            begun: done,
            done,
            generated: last.map_or(trace.frontier(0).count, |step| step.children.end),
            round: trace.round_start(done),
        }
    }

    /// The node that was taken last, if this round has taken any.
    pub fn in_hand<State>(&self, trace: &Trace<State>) -> Option<usize> {
        let step = trace.steps[self.round..self.begun].last()?;
        Some(step.node)
    }

    /// The children of the node in hand so far.
    pub fn children<State>(&self, trace: &Trace<State>) -> std::ops::Range<usize> {
        match trace.steps[self.round..self.begun].last() {
            Some(step) => step.children.start..step.children.end.min(self.generated),
            None => 0..0,
        }
    }

    /// A node that is being popped still shows, since the frontier is why it was chosen.
    pub fn frontier<State: Eq + Hash>(&self, trace: &Trace<State>) -> Waiting {
        let mut waiting = if self.done == self.round {
            self.roots(trace)
        } else {
            trace.frontier(self.done)
        };
        let place_of = |node: usize| waiting.front.iter().position(|it| *it == node);
        let gone = match (self.happening, self.in_hand(trace)) {
            (Happening::Ended, _) if trace.rules.algorithm != Algorithm::Bidir => {
                Some(waiting.count)
            }
            (Happening::Skipped(dropped), _) => place_of(dropped.node),
            _ if self.begun == self.done => Some(0),
            (Happening::Taken(node), _) => place_of(node),
            (_, in_hand) => in_hand.and_then(place_of).map(|place| place + 1),
        };
        let gone = gone.unwrap_or(waiting.front.len());
        waiting.front.drain(..gone.min(waiting.front.len()));
        waiting.count = waiting.count.saturating_sub(gone);
        waiting
    }

    /// The nodes that this round has generated so far.
    pub fn nodes<State>(&self, trace: &Trace<State>) -> std::ops::Range<usize> {
        let earlier = trace.steps[..self.round].last();
        earlier.map_or(0, |step| step.children.end)..self.generated
    }

    fn roots<State>(&self, trace: &Trace<State>) -> Waiting {
        let is_root = |node: &usize| trace.nodes[*node].parent.is_none();
        let front: Vec<usize> = self.nodes(trace).take_while(is_root).collect();
        Waiting {
            count: front.len(),
            front,
        }
    }
}

/// A moment for each of the search's own events. `has_ended` is false if something cut it short.
pub(crate) fn moments<State: Eq + Hash>(trace: &Trace<State>, has_ended: bool) -> Vec<Moment> {
    let mut replay = Replay {
        trace,
        moments: Vec::new(),
        now: Moment {
            happening: Happening::Started,
            begun: 0,
            done: 0,
            generated: 0,
            round: 0,
        },
        pushed: 0,
        narrowed: 0,
        reached: FxHashSet::default(),
    };
    for event in &trace.events {
        // A limit can stop a step halfway, and then the trace does not have it.
        if matches!(event, Event::Taken(_)) && replay.now.done == trace.steps.len() {
            break;
        }
        replay.follow(*event);
    }
    let last = replay.moments.last().map(|moment| moment.happening);
    let ends_at_goal = matches!(last, Some(Happening::GoalTested { is_goal: true, .. }));
    let goes_on_after_goals = trace.rules.algorithm == Algorithm::Bnb;
    if last.is_none() || (has_ended && (!ends_at_goal || goes_on_after_goals)) {
        replay.add(Happening::Ended);
    }
    replay.moments
}

struct Replay<'a, State> {
    trace: &'a Trace<State>,
    moments: Vec<Moment>,
    now: Moment,
    /// In the step under way.
    pushed: usize,
    narrowed: usize,
    /// For a bidirectional search: each state, and whether the goal's half reached it.
    reached: FxHashSet<(&'a State, bool)>,
}

impl<State: Eq + Hash> Replay<'_, State> {
    fn add(&mut self, happening: Happening) {
        self.now.happening = happening;
        self.moments.push(self.now);
    }

    fn follow(&mut self, event: Event) {
        match event {
            Event::Round(round) => {
                self.now.round = self.now.done;
                self.add(Happening::NewRound(round));
            }
            Event::Generated(node) => self.generate(node),
            Event::Pushed => self.pushed += 1,
            Event::GoalTested { node, is_goal } => {
                self.add(Happening::GoalTested { node, is_goal });
            }
            Event::Dropped(dropped) if dropped.fate == Fate::OutOfBeam => self.narrowed += 1,
            Event::Dropped(dropped) => self.add(Happening::Skipped(dropped)),
            Event::Taken(node) => {
                self.pushed = 0;
                self.narrowed = 0;
                self.now.begun += 1;
                self.add(Happening::Taken(node));
            }
            Event::StepDone => self.end_step(),
        }
    }

    fn generate(&mut self, index: usize) {
        let node = &self.trace.nodes[index];
        self.now.generated = index + 1;
        if node.parent.is_some() {
            self.add(Happening::Generated(index));
        } else {
            // Several starts are one line.
            self.moments
                .pop_if(|last| last.happening == Happening::Started);
            self.add(Happening::Started);
        }
        if self.trace.rules.algorithm == Algorithm::Bidir && node.fate.is_kept() {
            self.reached.insert((&node.state, node.from_goal));
            if self.reached.contains(&(&node.state, !node.from_goal)) {
                self.add(Happening::Met(index));
            }
        }
    }

    fn end_step(&mut self) {
        let step = &self.trace.steps[self.now.done];
        match step.end {
            StepEnd::Expanded => self.add(Happening::Pushed(self.pushed)),
            StepEnd::AtDepthLimit => self.add(Happening::AtDepthLimit(step.node)),
            StepEnd::Goal | StepEnd::GoalChild => {}
        }
        if self.narrowed > 0 && self.trace.rules.algorithm == Algorithm::Beam {
            self.add(Happening::Narrowed(self.narrowed));
        }
        self.now.done += 1;
        if let Some(last) = self.moments.last_mut() {
            last.done = self.now.done;
        }
    }
}
