//! The classic riddles. Each is small enough to list whole.

mod farmer;
mod jugs;
mod missionaries;
mod monkey;
mod moves;
mod numbers;

pub(crate) use farmer::Farmer;
pub(crate) use jugs::Jugs;
pub(crate) use missionaries::Missionaries;
pub(crate) use monkey::{Monkey, Room};
pub(crate) use moves::{Attempt, Jug, Move, Obstacle, Party, State, Traveller};
pub(crate) use numbers::Numbers;

use crate::notation::{Result, named_enum};
use crate::search::{Cost, Guarantees, Problem, Reversible};
use moves::Rules;
use std::collections::HashMap;

named_enum! {
    pub(crate) enum RiddleName {
        Farmer = "farmer",
        Monkey = "monkey",
        Missionaries = "missionaries",
        Jugs = "jugs",
    }
}

/// Which riddle it is, with its numbers checked.
#[derive(Debug, Clone)]
pub(crate) enum RiddleKind {
    Farmer,
    Monkey(Monkey),
    Missionaries(Missionaries),
    Jugs(Jugs),
}

impl RiddleKind {
    pub fn new(name: RiddleName, numbers: &Numbers) -> Result<Self> {
        Ok(match name {
            RiddleName::Farmer => Self::Farmer,
            RiddleName::Monkey => Self::Monkey(Monkey::new(&numbers.places)?),
            RiddleName::Missionaries => Self::Missionaries(Missionaries::new(numbers)?),
            RiddleName::Jugs => Self::Jugs(Jugs::new(numbers)?),
        })
    }

    pub fn start(&self) -> State {
        self.rules().start()
    }

    pub fn is_goal(&self, state: State) -> bool {
        self.rules().is_goal(state)
    }

    /// Every move that a player might try, legal or not.
    pub fn attempts(&self, state: State) -> Vec<Attempt> {
        self.rules().attempts(state)
    }

    pub fn state_name(&self, state: State) -> String {
        self.rules().state_name(state)
    }

    fn rules(&self) -> &dyn Rules {
        match self {
            Self::Farmer => &Farmer,
            Self::Monkey(monkey) => monkey,
            Self::Missionaries(missionaries) => missionaries,
            Self::Jugs(jugs) => jugs,
        }
    }
}

pub(crate) struct Riddle {
    pub kind: RiddleKind,
    /// It may be moved to any of the states below.
    pub start: State,
    /// Every reachable state, in breadth-first order.
    pub states: Vec<State>,
    children: HashMap<State, Vec<State>>,
    parents: HashMap<State, Vec<State>>,
}

impl Riddle {
    pub fn new(name: RiddleName, numbers: &Numbers) -> Result<Self> {
        let kind = RiddleKind::new(name, numbers)?;
        let mut riddle = Self {
            start: kind.start(),
            kind,
            states: Vec::new(),
            children: HashMap::new(),
            parents: HashMap::new(),
        };
        riddle.list_states();
        Ok(riddle)
    }

    fn list_states(&mut self) {
        let start = self.start();
        self.states.push(start);
        self.parents.insert(start, Vec::new());
        let mut expanded = 0;
        while let Some(&state) = self.states.get(expanded) {
            let attempts = self.attempts(state).into_iter();
            let children: Vec<State> = attempts.flat_map(|attempt| attempt.outcome).collect();
            for &child in &children {
                if !self.parents.contains_key(&child) {
                    self.states.push(child);
                }
                self.parents.entry(child).or_default().push(state);
            }
            self.children.insert(state, children);
            expanded += 1;
        }
    }

    /// Every move that a player might try, legal or not.
    pub fn attempts(&self, state: State) -> Vec<Attempt> {
        self.kind.rules().attempts(state)
    }

    /// The first move that leads from one state to the other.
    pub fn move_between(&self, from: State, to: State) -> Option<Move> {
        let mut attempts = self.attempts(from).into_iter();
        let attempt = attempts.find(|attempt| attempt.outcome == Ok(to))?;
        Some(attempt.action)
    }

    pub fn state_name(&self, state: State) -> String {
        self.kind.rules().state_name(state)
    }
}

impl Problem for Riddle {
    type State = State;

    fn start(&self) -> State {
        self.start
    }

    fn is_goal(&self, state: &State) -> bool {
        self.kind.rules().is_goal(*state)
    }

    fn successors(&self, state: &State, mut visit: impl FnMut(State, Cost)) {
        for &child in self.children.get(state).into_iter().flatten() {
            visit(child, Cost::ONE);
        }
    }

    fn heuristic(&self, state: &State) -> Cost {
        self.kind.rules().estimate(*state).into()
    }

    fn guarantees(&self) -> Guarantees {
        Guarantees {
            equal_costs: true,
            admissible: true,
            consistent: true,
        }
    }
}

impl Reversible for Riddle {
    fn goals(&self) -> Vec<State> {
        let states = self.states.iter().copied();
        states.filter(|state| self.is_goal(state)).collect()
    }

    fn predecessors(&self, state: &State, mut visit: impl FnMut(State, Cost)) {
        for &parent in self.parents.get(state).into_iter().flatten() {
            visit(parent, Cost::ONE);
        }
    }
}
