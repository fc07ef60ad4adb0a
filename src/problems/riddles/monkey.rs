//! The monkey and the banana. A state is (W, x, Y, z): the monkey's place, whether it is on the
//! box, the box's place, and whether it has the banana.

use super::moves::{Attempt, Move, Obstacle, Place, Rules, State};
use crate::notation::{self, error, excerpt};

#[derive(Debug, Clone, Copy)]
pub(crate) struct Monkey {
    start: Room,
    pub banana: Place,
}

/// A state with its parts named.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Room {
    pub monkey: Place,
    pub is_on_box: bool,
    pub the_box: Place,
    pub has_banana: bool,
}

impl Room {
    pub const PLACES: [Place; 3] = [Place(0), Place(1), Place(2)];

    pub fn of([monkey, is_on_box, the_box, has_banana]: State) -> Self {
        Self {
            monkey: Place(monkey),
            is_on_box: is_on_box == 1,
            the_box: Place(the_box),
            has_banana: has_banana == 1,
        }
    }

    fn state(self) -> State {
        let Place(monkey) = self.monkey;
        let Place(the_box) = self.the_box;
        [
            monkey,
            self.is_on_box.into(),
            the_box,
            self.has_banana.into(),
        ]
    }

    fn goto(mut self, place: Place) -> Result<State, Obstacle> {
        if self.is_on_box {
            return Err(Obstacle::MonkeyOnBox);
        }
        self.monkey = place;
        Ok(self.state())
    }

    fn require_beside_box(self) -> Result<(), Obstacle> {
        if self.is_on_box {
            return Err(Obstacle::MonkeyOnBox);
        }
        if self.monkey != self.the_box {
            return Err(Obstacle::MonkeyNotAtBox);
        }
        Ok(())
    }

    fn push_box(mut self, place: Place) -> Result<State, Obstacle> {
        self.require_beside_box()?;
        self.monkey = place;
        self.the_box = place;
        Ok(self.state())
    }

    fn climb_box(mut self) -> Result<State, Obstacle> {
        self.require_beside_box()?;
        self.is_on_box = true;
        Ok(self.state())
    }

    fn grasp(mut self, banana: Place) -> Result<State, Obstacle> {
        if self.has_banana {
            return Err(Obstacle::HasBanana);
        }
        if !self.is_on_box {
            return Err(Obstacle::BananaTooHigh);
        }
        if self.monkey != banana {
            return Err(Obstacle::BananaNotAboveBox);
        }
        self.has_banana = true;
        Ok(self.state())
    }
}

impl Monkey {
    /// `places` has a letter each for the monkey, the box and the banana.
    pub(super) fn new(places: &str) -> notation::Result<Self> {
        let letters = places.to_lowercase();
        let letters = letters.bytes().filter(u8::is_ascii_alphanumeric);
        let numbers: Vec<u16> = letters
            .map(|letter| letter.wrapping_sub(b'a').into())
            .collect();
        let [monkey @ ..3, the_box @ ..3, banana @ ..3] = numbers[..] else {
            return Err(error!(
                "'{}' must place the monkey, the box and the banana at a, b or c, such as abc",
                excerpt(places)
            ));
        };
        Ok(Self {
            start: Room {
                monkey: Place(monkey),
                is_on_box: false,
                the_box: Place(the_box),
                has_banana: false,
            },
            banana: Place(banana),
        })
    }
}

impl Rules for Monkey {
    fn start(&self) -> State {
        self.start.state()
    }

    fn is_goal(&self, state: State) -> bool {
        Room::of(state).has_banana
    }

    fn attempts(&self, state: State) -> Vec<Attempt> {
        let room = Room::of(state);
        let mut elsewhere = Room::PLACES.to_vec();
        elsewhere.retain(|place| *place != room.monkey);

        let mut attempts = Vec::new();
        for &place in &elsewhere {
            attempts.push(Attempt {
                action: Move::Goto(place),
                outcome: room.goto(place),
            });
        }
        for &place in &elsewhere {
            attempts.push(Attempt {
                action: Move::PushBox(place),
                outcome: room.push_box(place),
            });
        }
        attempts.push(Attempt {
            action: Move::ClimbBox,
            outcome: room.climb_box(),
        });
        attempts.push(Attempt {
            action: Move::Grasp,
            outcome: room.grasp(self.banana),
        });
        attempts
    }

    /// One move to climb and one to grasp, where they are still to do.
    fn estimate(&self, state: State) -> u32 {
        let room = Room::of(state);
        u32::from(!room.is_on_box) + u32::from(!room.has_banana)
    }

    fn state_name(&self, [monkey, is_on_box, the_box, has_banana]: State) -> String {
        let monkey = Place(monkey);
        let the_box = Place(the_box);
        format!("({monkey},{is_on_box},{the_box},{has_banana})")
    }
}
