//! The observer that records a search: the order of its states, and its first steps in full.

use super::script::Follower;
use super::{
    Domain, Dropped, Event, Followed, Script, Searchable, Step, Trace, TraceNode, Waiting,
};
use crate::notation::Result;
use crate::search::Rules;
use crate::search::observer::{Fate, Observer, Round, StepEnd, Visit};

/// What a state of the order will take, in bytes, once it is written out as JSON.
const WRITTEN_STATE_BYTES: usize = 160;
/// The same for an entry of a frontier, with its g, h and f.
const WRITTEN_ENTRY_BYTES: usize = 800;
/// A state that owns memory takes so many times as much again, as text that is copied twice.
const WRITTEN_HEAP_FACTOR: usize = 6;

/// What to record.
#[derive(Clone, Copy, Default)]
pub(crate) struct Recording {
    pub order: bool,
    /// How many steps to record in full.
    pub steps: usize,
    /// How much of the frontier to keep for each of them.
    pub frontier: usize,
    /// Whether to keep each event within those steps.
    pub events: bool,
    /// Whether to end the search with the recording.
    pub then_stop: bool,
}

impl Recording {
    /// For a frontier that is to be written out in full.
    pub const WHOLE_FRONTIER: usize = usize::MAX;
}

/// Each part is there if it was asked for, and a search ran.
pub(crate) struct Recorded<State> {
    /// The states in the order taken.
    pub order: Option<Vec<State>>,
    pub trace: Option<Trace<State>>,
    pub followed: Option<Followed<State>>,
    /// What all this takes, to hold and to write out.
    pub bytes: usize,
}

impl<State> Default for Recorded<State> {
    fn default() -> Self {
        Self {
            order: None,
            trace: None,
            followed: None,
            bytes: 0,
        }
    }
}

/// The step that is under way.
struct OpenStep {
    node: usize,
    first_child: usize,
}

pub(super) struct Recorder<'a, D: Domain, P: Searchable<D>> {
    problem: &'a P,
    wanted: Recording,
    follower: Option<Follower<'a, D, P>>,
    order: Vec<P::State>,
    trace: Trace<D::State>,
    /// The trace's node for each of the search's ids, which a depth-first search reuses.
    node_of_id: Vec<usize>,
    open_step: Option<OpenStep>,
    /// What has happened since the last step ended.
    dropped: Vec<Dropped>,
    round: Option<Round>,
    bytes: usize,
}

impl<'a, D: Domain, P: Searchable<D>> Recorder<'a, D, P> {
    pub fn new(
        problem: &'a P,
        rules: &Rules,
        wanted: Recording,
        script: Option<&'a Script<D::State>>,
    ) -> Result<Self> {
        let follower = script.map(|script| Follower::new(problem, script, rules.backward));
        Ok(Self {
            problem,
            wanted,
            follower: follower.transpose()?,
            order: Vec::new(),
            trace: Trace::new(rules.clone()),
            node_of_id: Vec::new(),
            open_step: None,
            dropped: Vec::new(),
            round: None,
            bytes: 0,
        })
    }

    /// Whether the search may as well run unobserved, which is faster.
    pub fn is_idle(&self) -> bool {
        !self.wanted.order && self.wanted.steps == 0 && self.follower.is_none()
    }

    pub fn finish(self) -> Recorded<D::State> {
        let order = self.order.iter().map(|state| self.problem.unpack(state));
        Recorded {
            order: self.wanted.order.then(|| order.collect()),
            trace: (self.wanted.steps > 0).then_some(self.trace),
            followed: self.follower.map(|follower| follower.followed),
            bytes: self.bytes,
        }
    }

    /// `event` is given the trace's node for each of the search's ids.
    fn note(&mut self, event: impl FnOnce(&[usize]) -> Event) {
        if self.wanted.events && self.is_recording_steps() {
            self.trace.events.push(event(&self.node_of_id));
            self.bytes += size_of::<Event>();
        }
    }

    fn is_recording_steps(&self) -> bool {
        self.trace.steps.len() < self.wanted.steps
    }
}

impl<D: Domain, P: Searchable<D>> Observer<P::State> for Recorder<'_, D, P> {
    fn round(&mut self, round: Round) {
        self.note(|_| Event::Round(round));
        self.round = Some(round);
        self.dropped.clear();
    }

    fn generated(&mut self, node: Visit<P::State>, fate: Fate) {
        if !self.is_recording_steps() {
            return;
        }
        let rules = &self.trace.rules;
        let h = if rules.backward || node.from_goal {
            self.problem
                .heuristic_from_start(node.state)
                .unwrap_or_default()
        } else {
            self.problem.heuristic(node.state)
        };
        let parent = node.parent.map(|parent| self.node_of_id[parent]);
        let is_first_root = parent.is_none() && self.trace.steps.is_empty();
        let recorded = TraceNode {
            state: self.problem.unpack(node.state),
            parent,
            g: node.g,
            h,
            f: rules.priority(node.g, h),
            fate,
            from_goal: node.from_goal,
            born: if is_first_root {
                0
            } else {
                self.trace.steps.len() + 1
            },
            taken: None,
        };
        if self.node_of_id.len() <= node.id {
            self.node_of_id.resize(node.id + 1, 0);
        }
        self.node_of_id[node.id] = self.trace.nodes.len();
        self.trace.nodes.push(recorded);
        self.note(|nodes| Event::Generated(nodes[node.id]));
        self.bytes += 2 * (size_of::<TraceNode<D::State>>() + self.problem.heap_bytes());
    }

    fn pushed(&mut self, _id: usize) {
        self.note(|_| Event::Pushed);
    }

    fn goal_tested(&mut self, id: usize, is_goal: bool) {
        self.note(|nodes| Event::GoalTested {
            node: nodes[id],
            is_goal,
        });
    }

    fn dropped(&mut self, node: Visit<P::State>, fate: Fate) {
        if self.is_recording_steps() {
            let node = self.node_of_id[node.id];
            self.dropped.push(Dropped { node, fate });
            self.note(|_| Event::Dropped(Dropped { node, fate }));
        }
    }

    fn taken(&mut self, node: Visit<P::State>) -> bool {
        if let Some(follower) = &mut self.follower
            && !follower.take(node.state)
        {
            return false;
        }
        if self.wanted.order {
            self.order.push(node.state.clone());
            self.bytes += WRITTEN_STATE_BYTES + WRITTEN_HEAP_FACTOR * self.problem.heap_bytes();
        }
        if !self.is_recording_steps() {
            self.trace.is_cut = true;
            return !self.wanted.then_stop;
        }
        self.note(|nodes| Event::Taken(nodes[node.id]));
        self.open_step = Some(OpenStep {
            node: self.node_of_id[node.id],
            first_child: self.trace.nodes.len(),
        });
        true
    }

    fn wants_frontier(&self) -> bool {
        self.is_recording_steps()
    }

    fn step_done(
        &mut self,
        end: StepEnd,
        frontier: &mut dyn Iterator<Item = usize>,
        waiting: usize,
    ) {
        let Some(OpenStep { node, first_child }) = self.open_step.take() else {
            return;
        };
        self.note(|_| Event::StepDone);
        let front = frontier.take(self.wanted.frontier);
        let front: Vec<usize> = front.map(|id| self.node_of_id[id]).collect();
        let entry_bytes = match self.wanted.frontier {
            Recording::WHOLE_FRONTIER => {
                WRITTEN_ENTRY_BYTES + WRITTEN_HEAP_FACTOR * self.problem.heap_bytes()
            }
            _ => size_of::<usize>(),
        };
        self.bytes += size_of::<Step>() + front.len() * entry_bytes;
        self.trace.nodes[node].taken = Some(self.trace.steps.len());
        self.trace.steps.push(Step {
            node,
            end,
            children: first_child..self.trace.nodes.len(),
            dropped: std::mem::take(&mut self.dropped),
            frontier: Waiting {
                front,
                count: waiting,
            },
            round: self.round.take(),
        });
    }

    fn steers(&self) -> bool {
        self.follower.as_ref().is_some_and(Follower::is_free)
    }

    fn wanted(&self) -> Option<&P::State> {
        self.follower.as_ref()?.wanted()
    }

    fn choose(&mut self, tied: &[Visit<P::State>]) -> usize {
        self.follower
            .as_mut()
            .map_or(0, |follower| follower.choose(tied))
    }

    fn bytes(&self) -> usize {
        self.bytes
    }
}
