//! The classic riddles. Each is small enough to list whole.

mod farmer;
mod jugs;
mod missionaries;
mod monkey;

use crate::notation::{Result, error, excerpt, named_enum};
use crate::search::{Cost, Guarantees, Problem, Reversible};
use crate::text::joined;
use std::collections::HashMap;

named_enum! {
    pub(crate) enum RiddleName { Farmer = "farmer", Monkey = "monkey", Missionaries = "missionaries", Jugs = "jugs" }
}

impl RiddleName {
    /// Which of [`Numbers::NAMES`] it has.
    pub fn numbers(self) -> &'static [&'static str] {
        &Numbers::NAMES[[0..0, 5..6, 0..3, 3..5][self as usize].clone()]
    }
}

/// Up to four small numbers, whose meaning is the riddle's.
pub(crate) type State = [u8; 4];

/// A move that a player might try, and where it leads or why it is illegal.
pub(crate) type Attempt = (String, std::result::Result<State, String>);

pub(crate) trait Story: Send + Sync {
    fn tell(&self) -> String;
    fn start(&self) -> State;
    fn is_goal(&self, state: State) -> bool;
    fn attempts(&self, state: State) -> Vec<Attempt>;
    /// A consistent estimate of the moves left.
    fn estimate(&self, state: State) -> u32;
    fn name(&self, state: State) -> String;
    fn picture(&self, state: State) -> Vec<String>;
}

/// The numbers that the riddles can vary.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Numbers {
    pub missionaries: u8,
    pub cannibals: u8,
    pub boat: u8,
    pub jugs: Vec<u8>,
    pub target: u8,
    /// Where the monkey, the box and the banana are, as three of the letters a, b and c.
    pub places: String,
}

impl Default for Numbers {
    fn default() -> Self {
        Self {
            missionaries: 3,
            cannibals: 3,
            boat: 2,
            jugs: vec![3, 5],
            target: 4,
            places: "abc".into(),
        }
    }
}

impl Numbers {
    pub const NAMES: [&str; 6] = [
        "missionaries",
        "cannibals",
        "boat",
        "jugs",
        "target",
        "places",
    ];

    pub fn values(&self) -> [String; 6] {
        let [missionaries, cannibals, boat, target] =
            [self.missionaries, self.cannibals, self.boat, self.target]
                .map(|count| count.to_string());
        [
            missionaries,
            cannibals,
            boat,
            joined(&self.jugs, ","),
            target,
            self.places.clone(),
        ]
    }

    pub fn set(&mut self, name: &str, text: &str) -> Result<()> {
        let count = |text: &str| {
            text.parse().map_err(|_| {
                error!(
                    "{name} '{}' must be a whole number up to 100",
                    excerpt(text)
                )
            })
        };
        match name {
            "missionaries" => self.missionaries = count(text)?,
            "cannibals" => self.cannibals = count(text)?,
            "boat" => self.boat = count(text)?,
            "target" => self.target = count(text)?,
            "jugs" => {
                self.jugs = text
                    .split([',', ';', ' '])
                    .filter(|size| !size.is_empty())
                    .map(count)
                    .collect::<Result<_>>()?
            }
            _ => self.places = text.to_owned(),
        }
        Ok(())
    }
}

pub(crate) struct Riddle {
    pub story: Box<dyn Story>,
    /// Every reachable state, in breadth-first order.
    pub states: Vec<State>,
    children: HashMap<State, Vec<State>>,
    parents: HashMap<State, Vec<State>>,
}

impl Riddle {
    pub fn new(name: RiddleName, numbers: &Numbers) -> Result<Self> {
        let story: Box<dyn Story> = match name {
            RiddleName::Farmer => Box::new(farmer::Farmer),
            RiddleName::Monkey => Box::new(monkey::Monkey::new(&numbers.places)?),
            RiddleName::Missionaries => Box::new(missionaries::Missionaries::new(numbers)?),
            RiddleName::Jugs => Box::new(jugs::Jugs::new(numbers)?),
        };
        let (mut states, mut children) = (vec![story.start()], HashMap::new());
        let mut parents = HashMap::from([(story.start(), Vec::new())]);
        while let Some(&state) = states.get(children.len()) {
            let next: Vec<State> = story
                .attempts(state)
                .into_iter()
                .filter_map(|(_, outcome)| outcome.ok())
                .collect();
            for &child in &next {
                states.extend((!parents.contains_key(&child)).then_some(child));
                parents.entry(child).or_default().push(state);
            }
            children.insert(state, next);
        }
        Ok(Self {
            story,
            states,
            children,
            parents,
        })
    }
}

impl Problem for Riddle {
    type State = State;

    fn start(&self) -> State {
        self.story.start()
    }
    fn is_goal(&self, state: &State) -> bool {
        self.story.is_goal(*state)
    }
    fn successors(&self, state: &State, mut visit: impl FnMut(State, Cost)) {
        self.children
            .get(state)
            .into_iter()
            .flatten()
            .for_each(|child| visit(*child, Cost::ONE));
    }
    fn heuristic(&self, state: &State) -> Cost {
        self.story.estimate(*state).into()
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
        self.states
            .iter()
            .copied()
            .filter(|state| self.is_goal(state))
            .collect()
    }
    fn predecessors(&self, state: &State, mut visit: impl FnMut(State, Cost)) {
        self.parents
            .get(state)
            .into_iter()
            .flatten()
            .for_each(|parent| visit(*parent, Cost::ONE));
    }
}

/// Two banks and a river, a row at a time, with the boat at one side.
fn river(near: [String; 4], far: [String; 4], boat_is_far: bool) -> Vec<String> {
    let boat = if boat_is_far {
        "~~~~~~\\__/"
    } else {
        "\\__/~~~~~~"
    };
    let water = |row| if row == 1 { boat } else { "~~~~~~~~~~" };
    (0..4)
        .map(|row| format!("{:>10} │{}│ {:<10}", near[row], water(row), far[row]))
        .collect()
}
