//! Holding a search to a given order of states, for checking a trace and for the quiz.

use super::{Domain, Searchable};
use crate::notation::Result;
use crate::search::observer::Visit;

/// An order of states for the search to take. It stops at the first that the rules do not allow.
#[derive(Clone)]
pub(crate) struct Script<State> {
    pub states: Vec<State>,
    /// Ties and siblings may fall any way.
    pub is_free: bool,
    /// The goal may be left off the end.
    pub implies_goal: bool,
    /// Which copy to take, each time that the wanted state is tied with itself.
    pub forks: Vec<usize>,
}

impl<State> Script<State> {
    pub fn new(states: Vec<State>, is_free: bool) -> Self {
        Self {
            states,
            is_free,
            implies_goal: false,
            forks: Vec::new(),
        }
    }
}

/// How far a search kept to a script.
#[derive(Clone)]
pub(crate) struct Followed<State> {
    /// How many of the script's states were taken.
    pub matched: usize,
    /// The states that could have come next. Empty if the search ended.
    pub allowed: Vec<State>,
    /// How many copies there were at each fork.
    pub forks: Vec<usize>,
}

pub(super) struct Follower<'a, D: Domain, P: Searchable<D>> {
    problem: &'a P,
    script: &'a Script<D::State>,
    packed_states: Vec<P::State>,
    is_backward: bool,
    pub followed: Followed<D::State>,
}

impl<'a, D: Domain, P: Searchable<D>> Follower<'a, D, P> {
    pub fn new(problem: &'a P, script: &'a Script<D::State>, is_backward: bool) -> Result<Self> {
        let packed_states = script.states.iter().map(|state| problem.pack(state));
        Ok(Self {
            problem,
            script,
            packed_states: packed_states.collect::<Result<_>>()?,
            is_backward,
            followed: Followed {
                matched: 0,
                allowed: Vec::new(),
                forks: Vec::new(),
            },
        })
    }

    pub fn is_free(&self) -> bool {
        self.script.is_free
    }

    pub fn wanted(&self) -> Option<&P::State> {
        self.packed_states.get(self.followed.matched)
    }

    /// Moves on in the script if `state` is next in it, and says whether it is.
    pub fn take(&mut self, state: &P::State) -> bool {
        if self.is_next(state) {
            self.followed.matched = self.packed_states.len().min(self.followed.matched + 1);
            return true;
        }
        if self.followed.allowed.is_empty() {
            self.followed.allowed.push(self.problem.unpack(state));
        }
        false
    }

    /// The index of the tied node that the script wants, or else 0.
    pub fn choose(&mut self, tied: &[Visit<P::State>]) -> usize {
        let is_wanted = |index: &usize| self.is_next(tied[*index].state);
        let copies: Vec<usize> = (0..tied.len()).filter(is_wanted).collect();
        match copies[..] {
            [] => {
                let states = tied.iter().map(|node| self.problem.unpack(node.state));
                self.followed.allowed = states.collect();
                0
            }
            [only] => only,
            _ => {
                let fork = self.followed.forks.len();
                let copy = self.script.forks.get(fork).copied().unwrap_or(0);
                self.followed.forks.push(copies.len());
                copies[copy % copies.len()]
            }
        }
    }

    fn is_next(&self, state: &P::State) -> bool {
        match self.wanted() {
            Some(wanted) => wanted == state,
            None => self.script.implies_goal && self.ends_search(state),
        }
    }

    fn ends_search(&self, state: &P::State) -> bool {
        if self.is_backward {
            *state == self.problem.start()
        } else {
            self.problem.is_goal(state)
        }
    }
}
