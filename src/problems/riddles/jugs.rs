//! Water jugs. A state is the litres in each.

use super::{Attempt, Numbers, State, Story};
use crate::notation::{Result, bail};
use crate::text::joined;

const PICTURE_ROWS: u8 = 5;

pub(super) struct Jugs {
    sizes: Vec<u8>,
    target: u8,
}

fn letter(jug: usize) -> char {
    char::from(b'A' + jug as u8)
}

impl Jugs {
    pub fn new(numbers: &Numbers) -> Result<Self> {
        if !(2..=3).contains(&numbers.jugs.len())
            || numbers.jugs.iter().any(|size| !(1..=100).contains(size))
        {
            bail!("the riddle takes two or three jugs of 1 to 100 litres, such as 3,5");
        }
        Ok(Self {
            sizes: numbers.jugs.clone(),
            target: numbers.target,
        })
    }
}

impl Story for Jugs {
    fn tell(&self) -> String {
        let (target, sizes) = (self.target, joined(&self.sizes, " and "));
        format!(
            "Measure exactly {target} litres in one jug, with a tap, a drain and unmarked jugs of {sizes} litres. A state is the litres in each."
        )
    }

    fn start(&self) -> State {
        [0; 4]
    }

    fn is_goal(&self, state: State) -> bool {
        state[..self.sizes.len()].contains(&self.target)
    }

    fn attempts(&self, state: State) -> Vec<Attempt> {
        let jugs = || 0..self.sizes.len();
        let transfer = |from: Option<usize>, to: Option<usize>| {
            let available = from.map_or(u8::MAX, |jug| state[jug]);
            let litres = available.min(to.map_or(u8::MAX, |jug| self.sizes[jug] - state[jug]));
            let mut next = state;
            from.inspect(|jug| next[*jug] -= litres);
            to.inspect(|jug| next[*jug] += litres);
            match (from, to) {
                (Some(jug), _) if available == 0 => Err(format!("jug {} is empty", letter(jug))),
                (_, Some(jug)) if litres == 0 => Err(format!("jug {} is full", letter(jug))),
                _ => Ok(next),
            }
        };
        let fill = jugs().map(|jug| (format!("fill({})", letter(jug)), transfer(None, Some(jug))));
        let empty =
            jugs().map(|jug| (format!("empty({})", letter(jug)), transfer(Some(jug), None)));
        let pairs = jugs().flat_map(|from| {
            jugs()
                .filter(move |to| *to != from)
                .map(move |to| (from, to))
        });
        let pour = pairs.map(|(from, to)| {
            (
                format!("pour({},{})", letter(from), letter(to)),
                transfer(Some(from), Some(to)),
            )
        });
        fill.chain(empty).chain(pour).collect()
    }

    fn estimate(&self, state: State) -> u32 {
        u32::from(!self.is_goal(state))
    }

    fn name(&self, state: State) -> String {
        format!("({})", joined(&state[..self.sizes.len()], ","))
    }

    fn picture(&self, state: State) -> Vec<String> {
        let largest = self
            .sizes
            .iter()
            .copied()
            .max()
            .unwrap_or(1)
            .max(PICTURE_ROWS);
        let height =
            |litres: u8| (usize::from(litres) * usize::from(PICTURE_ROWS)).div_ceil(largest.into());
        let slice = |jug: usize, level: usize| match level {
            0 => format!(
                "└{:─^8}┘",
                format!("{} {}/{}", letter(jug), state[jug], self.sizes[jug])
            ),
            _ if level <= height(state[jug]) => "│~~~~~~~~│".into(),
            _ if level <= height(self.sizes[jug]) => "│        │".into(),
            _ => " ".repeat(10),
        };
        (0..=PICTURE_ROWS.into())
            .rev()
            .map(|level| joined((0..self.sizes.len()).map(|jug| slice(jug, level)), " "))
            .collect()
    }
}
