//! The farmer, the wolf, the goat and the cabbage. A state has 1 for each on the far bank.

use super::moves::{Attempt, Move, Obstacle, Rules, State, Traveller};
use crate::notation::Named;

const NEAR: u16 = 0;
const FAR: u16 = 1;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Farmer;

impl Farmer {
    pub fn has_crossed(state: State, traveller: Traveller) -> bool {
        state[traveller as usize] == FAR
    }

    /// The farmer rows over with `cargo`, or alone if that is himself.
    fn cross(state: State, cargo: Traveller) -> Result<State, Obstacle> {
        let here = state[Traveller::Farmer as usize];
        if state[cargo as usize] != here {
            return Err(Obstacle::OnOtherBank(cargo));
        }
        let there = if here == NEAR { FAR } else { NEAR };
        let mut next = state;
        next[Traveller::Farmer as usize] = there;
        next[cargo as usize] = there;

        let stays = |traveller: Traveller| next[traveller as usize] == here;
        if stays(Traveller::Wolf) && stays(Traveller::Goat) {
            return Err(Obstacle::WolfEatsGoat);
        }
        if stays(Traveller::Goat) && stays(Traveller::Cabbage) {
            return Err(Obstacle::GoatEatsCabbage);
        }
        Ok(next)
    }
}

impl Rules for Farmer {
    fn start(&self) -> State {
        [NEAR; 4]
    }

    fn is_goal(&self, state: State) -> bool {
        state == [FAR; 4]
    }

    fn attempts(&self, state: State) -> Vec<Attempt> {
        let attempt = |&cargo| Attempt {
            action: match cargo {
                Traveller::Farmer => Move::CrossAlone,
                _ => Move::Take(cargo),
            },
            outcome: Self::cross(state, cargo),
        };
        Traveller::ALL.iter().map(attempt).collect()
    }

    /// Each piece of cargo on the near bank needs a crossing of its own.
    fn estimate(&self, [_farmer, cargo @ ..]: State) -> u32 {
        cargo.iter().filter(|bank| **bank == NEAR).count() as u32
    }

    fn state_name(&self, state: State) -> String {
        let mut near = String::new();
        let mut far = String::new();
        for (initial, bank) in "FWGC".chars().zip(state) {
            if bank == NEAR {
                near.push(initial);
            } else {
                far.push(initial);
            }
        }
        format!("{near}|{far}")
    }
}
