//! A problem with its arrows turned round.

use super::{Cost, Guarantees, Problem, Reversible};

/// Its goal is the original's start. The search is handed the original's goals as its starts.
pub(crate) struct Backward<'a, P: Reversible> {
    original: &'a P,
    target: P::State,
}

impl<'a, P: Reversible> Backward<'a, P> {
    pub fn new(original: &'a P) -> Self {
        Self {
            original,
            target: original.start(),
        }
    }
}

impl<P: Reversible> Problem for Backward<'_, P> {
    type State = P::State;

    fn start(&self) -> P::State {
        self.original.goals().swap_remove(0)
    }

    fn is_goal(&self, state: &P::State) -> bool {
        *state == self.target
    }

    fn successors(&self, state: &P::State, visit: impl FnMut(P::State, Cost)) {
        self.original.predecessors(state, visit);
    }

    fn heuristic(&self, state: &P::State) -> Cost {
        self.original
            .heuristic_from_start(state)
            .unwrap_or_default()
    }

    fn guarantees(&self) -> Guarantees {
        self.original.guarantees()
    }

    fn heap_bytes(&self) -> usize {
        self.original.heap_bytes()
    }
}
