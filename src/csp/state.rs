//! Where a search stands, and what it reports.

use super::domains::Domains;
use super::effort::Effort;
use super::model::{Choice, Csp};
use crate::budget::Limit;
use std::collections::VecDeque;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct State {
    pub domains: Domains,
    /// By variable.
    pub assigned: Vec<Option<usize>>,
    /// The arcs that wait to be revised.
    pub queue: VecDeque<usize>,
}

impl State {
    /// With the constraints on one variable applied, and the `given` values assigned.
    pub fn start(csp: &Csp, given: &[Choice], effort: &mut Effort) -> Result<Self, Limit> {
        let mut state = Self::declared(csp);
        effort.meter.budget.reserve(state.bytes())?;
        let mut codes = vec![0; csp.variables.len()];
        for constraint in &csp.unary {
            let variable = constraint.scope[0];
            for value in 0..csp.variables[variable].values.len() {
                effort.count_check()?;
                codes[variable] = csp.code(variable, value);
                if !constraint.holds(&codes) {
                    state.domains.remove(Choice { variable, value });
                }
            }
        }
        for &choice in given {
            state.domains.keep_only(choice);
            state.assigned[choice.variable] = Some(choice.value);
        }
        Ok(state)
    }

    /// With every value that the file declares.
    pub fn declared(csp: &Csp) -> Self {
        Self {
            domains: Domains::full(&csp.variables),
            assigned: vec![None; csp.variables.len()],
            queue: VecDeque::new(),
        }
    }

    pub fn bytes(&self) -> usize {
        let queue = self.queue.len() * size_of::<usize>();
        size_of::<Self>() + self.domains.bytes() + size_of_val(&self.assigned[..]) + queue
    }

    pub fn is_open(&self, variable: usize) -> bool {
        self.assigned[variable].is_none()
    }
}

/// Why a value fails at once.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Failure {
    Breaks { constraint: usize },
    Empties { variable: usize },
}

/// What a search has just done.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Event {
    /// It has taken in the values that it was given to start from.
    Started {
        failure: Option<Failure>,
    },
    Tried {
        choice: Choice,
        failure: Option<Failure>,
    },
    TookBack {
        choice: Choice,
        stuck: usize,
    },
    /// `requeued` arcs joined the end of the queue.
    Revised {
        arc: usize,
        requeued: usize,
    },
    /// Min-conflicts gave every variable a fresh value.
    Scattered {
        conflicts: u64,
    },
    /// Min-conflicts moved a variable, or found its own value as good as any.
    Repaired {
        moved: Option<Choice>,
        conflicts: u64,
    },
}

/// An event, and the state after it.
pub(crate) struct Moment<'a> {
    pub event: Event,
    /// The values that propagation removed.
    pub removed: &'a [Choice],
    pub state: &'a State,
}

/// It may stop the search.
pub(crate) type Observer<'a> = &'a mut dyn FnMut(Moment) -> Result<(), Limit>;
