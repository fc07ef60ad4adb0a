//! The one observer: it records a search, and can hold it to a given order of states.

use super::trace::Step;
use super::{Domain, Report, Trace, TraceNode};
use crate::notation::Result;
use crate::search::Rules;
use crate::search::observer::{Fate, Observer, Round, StepEnd, Visit};

/// What to record.
#[derive(Clone, Default)]
pub(crate) struct Watch {
    pub order: bool,
    /// How many steps to record in full.
    pub steps: usize,
    /// How much of the frontier to keep for each.
    pub frontier: usize,
    /// End the search with the recording.
    pub then_stop: bool,
    pub script: Option<Script>,
}

impl Watch {
    pub fn is_idle(&self) -> bool {
        !self.order && self.steps == 0 && self.script.is_none()
    }
}

/// An order of states for the search to take. It stops at the first that the rules do not allow.
#[derive(Clone, Default)]
pub(crate) struct Script {
    pub states: Vec<String>,
    /// Ties and siblings may fall any way.
    pub is_free: bool,
    /// The goal may be left off the end.
    pub implies_goal: bool,
    /// Which copy to take, each time the wanted state is tied with itself.
    pub forks: Vec<usize>,
}

#[derive(Clone, Default)]
pub(crate) struct Followed {
    /// How many of the script's states were taken.
    pub matched: usize,
    /// The states that could have come next. Empty if the search ended.
    pub allowed: Vec<String>,
    /// How many copies there were at each fork.
    pub forks: Vec<usize>,
}

pub(super) struct Watcher<'a, D: Domain> {
    domain: &'a D,
    watch: &'a Watch,
    order: Vec<D::State>,
    trace: Trace,
    /// The recorded node for each of the search's ids.
    recorded: Vec<usize>,
    current: Option<(usize, usize)>,
    dropped: Vec<(usize, Fate)>,
    round: Option<Round>,
    script: Vec<D::State>,
    followed: Followed,
    bytes: usize,
}

impl<'a, D: Domain> Watcher<'a, D> {
    pub fn new(domain: &'a D, rules: &Rules, watch: &'a Watch) -> Result<Self> {
        let script = watch
            .script
            .iter()
            .flat_map(|script| &script.states)
            .map(|name| domain.read_state(name));
        Ok(Self {
            domain,
            watch,
            script: script.collect::<Result<_>>()?,
            trace: Trace {
                rules: rules.clone(),
                nodes: Vec::new(),
                steps: Vec::new(),
                is_cut: false,
            },
            order: Vec::new(),
            recorded: Vec::new(),
            current: None,
            dropped: Vec::new(),
            round: None,
            followed: Followed::default(),
            bytes: 0,
        })
    }

    pub fn finish(self, report: &mut Report) {
        report.order = self.watch.order.then(|| {
            self.order
                .iter()
                .map(|state| self.domain.state_name(state))
                .collect()
        });
        report.trace = (self.watch.steps > 0).then_some(self.trace);
        report.followed = self.watch.script.as_ref().map(|_| self.followed);
    }

    /// Whether the script lets the search take `state` now.
    fn allows(&self, script: &Script, state: &D::State) -> bool {
        let is_goal = || {
            if self.trace.rules.backward {
                *state == self.domain.start()
            } else {
                self.domain.is_goal(state)
            }
        };
        self.script.get(self.followed.matched).map_or_else(
            || script.implies_goal && is_goal(),
            |wanted| wanted == state,
        )
    }
}

impl<D: Domain> Observer<D::State> for Watcher<'_, D> {
    fn round(&mut self, round: Round) {
        (self.round, self.dropped) = (Some(round), Vec::new());
    }

    fn generated(&mut self, node: Visit<D::State>, fate: Fate) {
        if !self.wants_frontier() {
            return;
        }
        let rules = &self.trace.rules;
        let h = match rules.backward || node.from_goal {
            true => self
                .domain
                .heuristic_from_start(node.state)
                .unwrap_or_default(),
            false => self.domain.heuristic(node.state),
        };
        self.recorded
            .resize(self.recorded.len().max(node.id + 1), 0);
        self.recorded[node.id] = self.trace.nodes.len();
        let name = self.domain.state_name(node.state);
        self.bytes += name.len() + 2 * size_of::<TraceNode>();
        let (parent, f) = (
            node.parent.map(|parent| self.recorded[parent]),
            rules.priority(node.g, h),
        );
        let born =
            self.trace.steps.len() + usize::from(parent.is_some() || !self.trace.steps.is_empty());
        self.trace.nodes.push(TraceNode {
            name,
            parent,
            g: node.g,
            h,
            f,
            fate,
            from_goal: node.from_goal,
            born,
            taken: None,
        });
    }

    fn dropped(&mut self, node: Visit<D::State>, fate: Fate) {
        if self.wants_frontier() {
            self.dropped.push((self.recorded[node.id], fate));
        }
    }

    fn taken(&mut self, node: Visit<D::State>) -> bool {
        if let Some(script) = &self.watch.script {
            if !self.allows(script, node.state) {
                if self.followed.allowed.is_empty() {
                    self.followed
                        .allowed
                        .push(self.domain.state_name(node.state));
                }
                return false;
            }
            self.followed.matched = self.script.len().min(self.followed.matched + 1);
        }
        if self.watch.order {
            self.order.push(node.state.clone());
            // The states become names at the end, and then JSON.
            self.bytes += 160 + 6 * self.domain.heap_bytes();
        }
        if self.wants_frontier() {
            self.current = Some((self.recorded[node.id], self.trace.nodes.len()));
            return true;
        }
        self.trace.is_cut = true;
        !self.watch.then_stop
    }

    fn wants_frontier(&self) -> bool {
        self.trace.steps.len() < self.watch.steps
    }

    fn step_done(
        &mut self,
        end: StepEnd,
        frontier: &mut dyn Iterator<Item = usize>,
        waiting: usize,
    ) {
        let Some((node, first_child)) = self.current.take() else {
            return;
        };
        let frontier: Vec<usize> = frontier
            .take(self.watch.frontier)
            .map(|id| self.recorded[id])
            .collect();
        // A whole frontier is asked for only to be written out, which takes far more than its ids.
        self.bytes += size_of::<Step>()
            + frontier.len()
                * if self.watch.frontier == usize::MAX {
                    800
                } else {
                    8
                };
        self.trace.nodes[node].taken = Some(self.trace.steps.len());
        let (children, dropped) = (
            first_child..self.trace.nodes.len(),
            std::mem::take(&mut self.dropped),
        );
        self.trace.steps.push(Step {
            node,
            end,
            children,
            dropped,
            frontier,
            waiting,
            round: self.round.take(),
        });
    }

    fn steers(&self) -> bool {
        self.watch
            .script
            .as_ref()
            .is_some_and(|script| script.is_free)
    }

    fn choose(&mut self, tied: &[Visit<D::State>]) -> usize {
        let Some(script) = &self.watch.script else {
            return 0;
        };
        let copies: Vec<usize> = (0..tied.len())
            .filter(|index| self.allows(script, tied[*index].state))
            .collect();
        match copies[..] {
            [] => {
                self.followed.allowed = tied
                    .iter()
                    .map(|node| self.domain.state_name(node.state))
                    .collect()
            }
            [only] => return only,
            _ => {
                let fork = script
                    .forks
                    .get(self.followed.forks.len())
                    .copied()
                    .unwrap_or(0);
                self.followed.forks.push(copies.len());
                return copies[fork % copies.len()];
            }
        }
        0
    }

    fn bytes(&self) -> usize {
        self.bytes
    }
}
