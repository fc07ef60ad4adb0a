//! The farmer, the wolf, the goat and the cabbage. A state has 1 for each that is on the far bank.

use super::{Attempt, State, Story, river};

const NAMES: [&str; 4] = ["farmer", "wolf", "goat", "cabbage"];

pub(super) struct Farmer;

impl Story for Farmer {
    fn tell(&self) -> String {
        "Take all four across. The boat holds the farmer and one more. Left alone, the wolf eats the goat and the goat eats the cabbage: 10 of the 16 states are legal.".into()
    }

    fn start(&self) -> State {
        [0; 4]
    }

    fn is_goal(&self, state: State) -> bool {
        state == [1; 4]
    }

    fn attempts(&self, state: State) -> Vec<Attempt> {
        let cross = |cargo: usize| {
            let mut next = state;
            (next[0], next[cargo]) = (1 - state[0], 1 - state[0]);
            match (1..3).find(|eater| next[*eater] == state[0] && next[eater + 1] == state[0]) {
                _ if state[cargo] != state[0] => {
                    Err(format!("the {} is on the other bank", NAMES[cargo]))
                }
                Some(eater) => Err(format!(
                    "the {} would eat the {}",
                    NAMES[eater],
                    NAMES[eater + 1]
                )),
                None => Ok(next),
            }
        };
        (0..4)
            .map(|cargo| {
                (
                    if cargo == 0 {
                        "cross alone".into()
                    } else {
                        format!("take {}", NAMES[cargo])
                    },
                    cross(cargo),
                )
            })
            .collect()
    }

    fn estimate(&self, state: State) -> u32 {
        state[1..].iter().map(|far| u32::from(1 - far)).sum()
    }

    fn name(&self, state: State) -> String {
        let bank = |side: u8| -> String {
            "FWGC"
                .chars()
                .zip(state)
                .filter(|(_, at)| *at == side)
                .map(|(letter, _)| letter)
                .collect()
        };
        format!("{}|{}", bank(0), bank(1))
    }

    fn picture(&self, state: State) -> Vec<String> {
        let bank = |side: u8| {
            std::array::from_fn(|who| {
                if state[who] == side {
                    NAMES[who].into()
                } else {
                    String::new()
                }
            })
        };
        river(bank(0), bank(1), state[0] == 1)
    }
}
