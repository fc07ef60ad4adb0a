//! Water jugs. A state is the litres in each.

use super::moves::{Attempt, Jug, Move, Obstacle, Rules, State};
use super::numbers::Numbers;
use crate::notation::{self, bail};
use crate::text::joined;

const MAX_LITRES: u16 = 10_000;
/// A riddle is listed whole, so its states must be few.
const MAX_STATES: u64 = 250_000;

#[derive(Debug, Clone)]
pub(crate) struct Jugs {
    pub sizes: Vec<u16>,
    /// The litres wanted in any one jug, or in each of them.
    pub target: Vec<u16>,
    pub start: State,
    pub has_tap: bool,
}

/// Refuses amounts that the jugs cannot hold. `key` names the option.
fn check_amounts(key: &str, amounts: &[u16], sizes: &[u16]) -> notation::Result<()> {
    if amounts.len() != sizes.len() {
        bail!(
            "--{key} needs one amount for each of the {} jugs",
            sizes.len(),
            key
        );
    }
    for (jug, (litres, size)) in amounts.iter().zip(sizes).enumerate() {
        if litres > size {
            bail!(
                "--{key} puts {litres} litres in jug {}, which holds {size}",
                Jug(jug),
                key,
                litres,
                size
            );
        }
    }
    Ok(())
}

/// After any move, some jug is empty or full.
fn most_states(sizes: &[u16]) -> u64 {
    let all: u64 = sizes.iter().map(|size| u64::from(*size) + 1).product();
    let partly_full: u64 = sizes.iter().map(|size| u64::from(*size) - 1).product();
    all - partly_full
}

impl Jugs {
    pub(super) fn new(numbers: &Numbers) -> notation::Result<Self> {
        let sizes = numbers.jugs.clone();
        let sizes_fit = sizes.iter().all(|size| (1..=MAX_LITRES).contains(size));
        if !(2..=3).contains(&sizes.len()) || !sizes_fit {
            bail!(
                "the riddle takes two or three jugs of 1 to {MAX_LITRES} litres, such as 3,5",
                MAX_LITRES
            );
        }
        if numbers.has_tap && most_states(&sizes) > MAX_STATES {
            bail!(
                "these jugs have more than the limit of {MAX_STATES} states; use a larger unit",
                MAX_STATES
            );
        }
        if numbers.target.len() != 1 {
            check_amounts("target", &numbers.target, &sizes)?;
        }
        let mut start = State::default();
        if !numbers.start.is_empty() {
            check_amounts("start", &numbers.start, &sizes)?;
            start[..sizes.len()].copy_from_slice(&numbers.start);
        } else if !numbers.has_tap {
            bail!("with no tap the jugs need water to begin with; give --start, such as 8,0,0");
        }
        Ok(Self {
            sizes,
            target: numbers.target.clone(),
            start,
            has_tap: numbers.has_tap,
        })
    }

    /// The litres that this jug may end with.
    pub fn wanted_in(&self, Jug(jug): Jug) -> u16 {
        *self.target.get(jug).unwrap_or(&self.target[0])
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
        self.start
    }

    fn is_goal(&self, state: State) -> bool {
        let litres = &state[..self.sizes.len()];
        match &self.target[..] {
            [in_any] => litres.contains(in_any),
            in_each => litres == in_each,
        }
    }

    fn attempts(&self, state: State) -> Vec<Attempt> {
        let mut attempts = Vec::new();
        for jug in self.jugs().filter(|_| self.has_tap) {
            attempts.push(Attempt {
                action: Move::Fill(jug),
                outcome: self.fill(state, jug),
            });
        }
        for jug in self.jugs().filter(|_| self.has_tap) {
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
