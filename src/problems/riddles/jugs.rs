//! Water jugs. A state is the litres in each.

use super::moves::{Attempt, Jug, Move, Obstacle, Rules, State};
use super::numbers::Numbers;
use crate::notation::{self, bail};
use crate::text::joined;

const MAX_LITRES: u8 = 100;

#[derive(Debug, Clone)]
pub(crate) struct Jugs {
    pub sizes: Vec<u8>,
    pub target: u8,
}

impl Jugs {
    pub(super) fn new(numbers: &Numbers) -> notation::Result<Self> {
        let sizes = numbers.jugs.clone();
        let sizes_fit = sizes.iter().all(|size| (1..=MAX_LITRES).contains(size));
        if !(2..=3).contains(&sizes.len()) || !sizes_fit {
            bail!("the riddle takes two or three jugs of 1 to {MAX_LITRES} litres, such as 3,5");
        }
        Ok(Self {
            sizes,
            target: numbers.target,
        })
    }

    fn jugs(&self) -> impl Iterator<Item = Jug> {
        (0..self.sizes.len()).map(Jug)
    }

    fn fill(&self, mut state: State, Jug(jug): Jug) -> Result<State, Obstacle> {
        if state[jug] == self.sizes[jug] {
            return Err(Obstacle::JugIsFull(Jug(jug)));
        }
        state[jug] = self.sizes[jug];
        Ok(state)
    }

    fn empty(&self, mut state: State, Jug(jug): Jug) -> Result<State, Obstacle> {
        if state[jug] == 0 {
            return Err(Obstacle::JugIsEmpty(Jug(jug)));
        }
        state[jug] = 0;
        Ok(state)
    }

    fn pour(&self, mut state: State, Jug(from): Jug, Jug(to): Jug) -> Result<State, Obstacle> {
        if state[from] == 0 {
            return Err(Obstacle::JugIsEmpty(Jug(from)));
        }
        let room = self.sizes[to] - state[to];
        if room == 0 {
            return Err(Obstacle::JugIsFull(Jug(to)));
        }
        let litres = state[from].min(room);
        state[from] -= litres;
        state[to] += litres;
        Ok(state)
    }
}

impl Rules for Jugs {
    fn start(&self) -> State {
        [0; 4]
    }

    fn is_goal(&self, state: State) -> bool {
        state[..self.sizes.len()].contains(&self.target)
    }

    fn attempts(&self, state: State) -> Vec<Attempt> {
        let mut attempts = Vec::new();
        for jug in self.jugs() {
            attempts.push(Attempt {
                action: Move::Fill(jug),
                outcome: self.fill(state, jug),
            });
        }
        for jug in self.jugs() {
            attempts.push(Attempt {
                action: Move::Empty(jug),
                outcome: self.empty(state, jug),
            });
        }
        for from in self.jugs() {
            for to in self.jugs().filter(|to| *to != from) {
                attempts.push(Attempt {
                    action: Move::Pour { from, to },
                    outcome: self.pour(state, from, to),
                });
            }
        }
        attempts
    }

    fn estimate(&self, state: State) -> u32 {
        u32::from(!self.is_goal(state))
    }

    fn state_name(&self, state: State) -> String {
        format!("({})", joined(&state[..self.sizes.len()], ","))
    }
}
