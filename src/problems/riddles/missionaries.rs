//! Missionaries and cannibals. A state counts the missionaries, cannibals and boats on the left
//! bank, where all begin.

use super::moves::{Attempt, Move, Obstacle, Party, Rules, State};
use super::numbers::Numbers;
use crate::notation::{self, bail};

const MAX_OF_A_KIND: u16 = 50;
const MAX_SEATS: u16 = 8;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Missionaries {
    pub everyone: Party,
    /// How many the boat holds.
    pub seats: u16,
}

/// Who is where.
pub(crate) struct Banks {
    pub left: Party,
    pub right: Party,
    pub boat_is_left: bool,
}

impl Party {
    fn is_outnumbered(self) -> bool {
        self.missionaries > 0 && self.missionaries < self.cannibals
    }

    fn with(self, others: Self) -> Self {
        Self {
            missionaries: self.missionaries + others.missionaries,
            cannibals: self.cannibals + others.cannibals,
        }
    }

    fn without(self, others: Self) -> Result<Self, Obstacle> {
        if self.missionaries < others.missionaries {
            return Err(Obstacle::TooFewMissionaries);
        }
        if self.cannibals < others.cannibals {
            return Err(Obstacle::TooFewCannibals);
        }
        Ok(Self {
            missionaries: self.missionaries - others.missionaries,
            cannibals: self.cannibals - others.cannibals,
        })
    }
}

impl Missionaries {
    pub(super) fn new(numbers: &Numbers) -> notation::Result<Self> {
        let larger_group = numbers.missionaries.max(numbers.cannibals);
        if !(1..=MAX_OF_A_KIND).contains(&larger_group) || !(1..=MAX_SEATS).contains(&numbers.boat)
        {
            bail!(
                "the riddle takes up to {MAX_OF_A_KIND} missionaries and {MAX_OF_A_KIND} \
                 cannibals, at least one person, and a boat for 1 to {MAX_SEATS}",
                MAX_OF_A_KIND,
                MAX_SEATS
            );
        }
        let everyone = Party {
            missionaries: numbers.missionaries,
            cannibals: numbers.cannibals,
        };
        if everyone.is_outnumbered() {
            bail!(
                "the missionaries are outnumbered from the start; give at least as many as there \
                 are cannibals"
            );
        }
        Ok(Self {
            everyone,
            seats: numbers.boat,
        })
    }

    pub fn banks(&self, [missionaries, cannibals, boats, _]: State) -> Banks {
        Banks {
            left: Party {
                missionaries,
                cannibals,
            },
            right: Party {
                missionaries: self.everyone.missionaries - missionaries,
                cannibals: self.everyone.cannibals - cannibals,
            },
            boat_is_left: boats == 1,
        }
    }

    fn cross(&self, state: State, crew: Party) -> Result<State, Obstacle> {
        let mut banks = self.banks(state);
        if banks.boat_is_left {
            banks.left = banks.left.without(crew)?;
            banks.right = banks.right.with(crew);
        } else {
            banks.right = banks.right.without(crew)?;
            banks.left = banks.left.with(crew);
        }
        if crew.is_outnumbered() {
            return Err(Obstacle::OutnumberedInBoat(crew));
        }
        if banks.left.is_outnumbered() {
            return Err(Obstacle::OutnumberedOnLeftBank(banks.left));
        }
        if banks.right.is_outnumbered() {
            return Err(Obstacle::OutnumberedOnRightBank(banks.right));
        }
        let boats = u16::from(!banks.boat_is_left);
        Ok([banks.left.missionaries, banks.left.cannibals, boats, 0])
    }
}

impl Rules for Missionaries {
    fn start(&self) -> State {
        [self.everyone.missionaries, self.everyone.cannibals, 1, 0]
    }

    fn is_goal(&self, state: State) -> bool {
        state == [0; 4]
    }

    fn attempts(&self, state: State) -> Vec<Attempt> {
        let mut attempts = Vec::new();
        for people in 1..=self.seats {
            for cannibals in 0..=people {
                let crew = Party {
                    missionaries: people - cannibals,
                    cannibals,
                };
                attempts.push(Attempt {
                    action: Move::Ferry(crew),
                    outcome: self.cross(state, crew),
                });
            }
        }
        attempts
    }

    /// The boatloads still on the left bank.
    fn estimate(&self, [missionaries, cannibals, ..]: State) -> u32 {
        (missionaries + cannibals).div_ceil(self.seats).into()
    }

    fn state_name(&self, [missionaries, cannibals, boats, _]: State) -> String {
        format!("({missionaries},{cannibals},{boats})")
    }
}
