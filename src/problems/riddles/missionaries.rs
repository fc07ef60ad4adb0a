//! Missionaries and cannibals. A state counts the missionaries, cannibals and boats on the near bank.

use super::{Attempt, Numbers, State, Story, river};
use crate::notation::{Result, bail};

pub(super) struct Missionaries {
    everyone: [u8; 2],
    boat: u8,
}

fn outnumbered([missionaries, cannibals]: [u8; 2]) -> bool {
    (1..cannibals).contains(&missionaries)
}

impl Missionaries {
    pub fn new(numbers: &Numbers) -> Result<Self> {
        let everyone = [numbers.missionaries, numbers.cannibals];
        if everyone.iter().any(|count| *count > 50)
            || everyone == [0, 0]
            || !(1..=8).contains(&numbers.boat)
        {
            bail!(
                "the riddle takes up to 50 missionaries and 50 cannibals, at least one person, and a boat for 1 to 8"
            );
        }
        if outnumbered(everyone) {
            bail!(
                "the missionaries are outnumbered from the start; give at least as many as there are cannibals"
            );
        }
        Ok(Self {
            everyone,
            boat: numbers.boat,
        })
    }

    fn banks(&self, state: State) -> [[u8; 2]; 2] {
        [
            [state[0], state[1]],
            [self.everyone[0] - state[0], self.everyone[1] - state[1]],
        ]
    }

    fn cross(&self, state: State, crew: [u8; 2]) -> std::result::Result<State, String> {
        let (mut banks, here) = (self.banks(state), usize::from(state[2] == 0));
        for (kind, who) in ["missionaries", "cannibals"].into_iter().enumerate() {
            banks[here][kind] = banks[here][kind]
                .checked_sub(crew[kind])
                .ok_or(format!("there are not that many {who} on this bank"))?;
            banks[1 - here][kind] += crew[kind];
        }
        let places = [
            (crew, "in the boat"),
            (banks[0], "on the left bank"),
            (banks[1], "on the right bank"),
        ];
        match places.into_iter().find(|place| outnumbered(place.0)) {
            Some(([few, many], place)) => Err(format!(
                "the missionaries would be outnumbered {many} to {few} {place}"
            )),
            None => Ok([banks[0][0], banks[0][1], 1 - state[2], 0]),
        }
    }
}

impl Story for Missionaries {
    fn tell(&self) -> String {
        let ([missionaries, cannibals], boat) = (self.everyone, self.boat);
        format!(
            "Take {missionaries} missionaries (M) and {cannibals} cannibals (C) across in a boat for {boat}. Cannibals may never outnumber missionaries. A state counts M, C and boats on the left."
        )
    }

    fn start(&self) -> State {
        [self.everyone[0], self.everyone[1], 1, 0]
    }

    fn is_goal(&self, state: State) -> bool {
        state == [0; 4]
    }

    fn attempts(&self, state: State) -> Vec<Attempt> {
        let crews = (1..=self.boat)
            .flat_map(|size| (0..=size).map(move |cannibals| [size - cannibals, cannibals]));
        let name = |crew: [u8; 2]| {
            format!(
                "take {}{}",
                "M".repeat(crew[0].into()),
                "C".repeat(crew[1].into())
            )
        };
        crews
            .map(|crew| (name(crew), self.cross(state, crew)))
            .collect()
    }

    fn estimate(&self, state: State) -> u32 {
        (state[0] + state[1]).div_ceil(self.boat).into()
    }

    fn name(&self, state: State) -> String {
        format!("({},{},{})", state[0], state[1], state[2])
    }

    fn picture(&self, state: State) -> Vec<String> {
        let crowd = |letter: &str, count: u8| {
            if count > 5 {
                format!("{count} × {letter}")
            } else {
                vec![letter; count.into()].join(" ")
            }
        };
        let [near, far] = self.banks(state).map(|bank| {
            [
                String::new(),
                crowd("M", bank[0]),
                crowd("C", bank[1]),
                String::new(),
            ]
        });
        river(near, far, state[2] == 0)
    }
}
