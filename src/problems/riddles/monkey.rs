//! The monkey and the banana. A state is (W, x, Y, z): the monkey's place, whether it is on the
//! box, the box's place, and whether it has the banana.

use super::{Attempt, State, Story};
use crate::notation::{Result, bail, excerpt};

pub(super) struct Monkey {
    start: State,
    banana: u8,
}

fn letter(place: u8) -> char {
    char::from(b'a' + place)
}

impl Monkey {
    pub fn new(places: &str) -> Result<Self> {
        match places
            .to_lowercase()
            .bytes()
            .filter(u8::is_ascii_alphanumeric)
            .map(|c| c.wrapping_sub(b'a'))
            .collect::<Vec<_>>()[..]
        {
            [monkey @ ..3, the_box @ ..3, banana @ ..3] => Ok(Self {
                start: [monkey, 0, the_box, 0],
                banana,
            }),
            _ => bail!(
                "'{}' must place the monkey, the box and the banana at a, b or c, such as abc",
                excerpt(places)
            ),
        }
    }
}

impl Story for Monkey {
    fn tell(&self) -> String {
        let banana = letter(self.banana);
        format!(
            "The banana hangs over {banana}, in reach only from the box. A state (W,x,Y,z) is the monkey's place, 1 if on the box, the box's place, 1 if it has the banana."
        )
    }

    fn start(&self) -> State {
        self.start
    }

    fn is_goal(&self, state: State) -> bool {
        state[3] == 1
    }

    fn attempts(&self, [at, up, the_box, has]: State) -> Vec<Attempt> {
        let on_box = (up == 1, "the monkey is on the box");
        let apart = (at != the_box, "the monkey is not at the box");
        let unless = |faults: &[(bool, &str)], next| {
            faults
                .iter()
                .find(|fault| fault.0)
                .map_or(Ok(next), |fault| Err(fault.1.to_owned()))
        };
        let elsewhere = || (0..3).filter(move |place| *place != at);
        let goto = elsewhere().map(|to| {
            (
                format!("goto({})", letter(to)),
                unless(&[on_box], [to, 0, the_box, has]),
            )
        });
        let push = elsewhere().map(|to| {
            (
                format!("pushbox({})", letter(to)),
                unless(&[on_box, apart], [to, 0, to, has]),
            )
        });
        let out_of_reach = [
            (has == 1, "it has the banana already"),
            (up == 0, "the banana is too high from the floor"),
            (at != self.banana, "the banana is not above the box"),
        ];
        let last = [
            (
                "climbbox".into(),
                unless(&[on_box, apart], [at, 1, at, has]),
            ),
            ("grasp".into(), unless(&out_of_reach, [at, 1, at, 1])),
        ];
        goto.chain(push).chain(last).collect()
    }

    fn estimate(&self, [_, up, _, has]: State) -> u32 {
        u32::from(2 - up - has)
    }

    fn name(&self, [at, up, the_box, has]: State) -> String {
        format!("({},{up},{},{has})", letter(at), letter(the_box))
    }

    fn picture(&self, [at, up, the_box, has]: State) -> Vec<String> {
        let row = |draw: &dyn Fn(u8) -> String| {
            (0..3).map(|place| format!("{:^12}", draw(place))).collect()
        };
        let word = |shown: bool, word: &str| {
            if shown {
                word.to_owned()
            } else {
                String::new()
            }
        };
        vec![
            row(&|place| word(place == self.banana && has == 0, "banana")),
            row(&|place| word(place == at && has == 1, "banana!")),
            row(&|place| word(place == at && up == 1, "monkey")),
            row(&|place| word(place == at && up == 0, "monkey") + &word(place == the_box, "[box]")),
            row(&|place| format!("─────{}──────", letter(place))),
        ]
    }
}
