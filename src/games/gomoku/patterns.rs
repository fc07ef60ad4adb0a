//! What a stone on an empty cell would make: along one line, and along all four together.
//! The names are gomoku's; with k = 4 a "five" is four in a row, and so on down.

use super::weights;
use std::sync::OnceLock;

/// What a stone makes along one line. Each is defined by what one more stone can turn it into.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Shape {
    Dead,
    One,
    OpenOne,
    Two,
    OpenTwo,
    WideTwo,
    WidestTwo,
    Three,
    OpenThree,
    WideThree,
    Four,
    OpenFour,
    Five,
}

use Shape::*;
const SHAPES: [Shape; 13] = [
    Dead, One, OpenOne, Two, OpenTwo, WideTwo, WidestTwo, Three, OpenThree, WideThree, Four,
    OpenFour, Five,
];

/// What a stone makes along all four lines.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Threat {
    #[default]
    None,
    /// Two lines that are each one stone from forcing.
    Fork,
    Three,
    ThreeAndMore,
    DoubleThree,
    Four,
    FourAndMore,
    FourThree,
    /// An open four or two fours: it cannot be stopped.
    Unstoppable,
    Five,
}

pub(super) const THREATS: usize = 10;

#[derive(Clone, Copy, Default)]
pub(super) struct Prospect {
    pub threat: Threat,
    /// For ordering moves.
    pub appeal: u16,
    /// For the evaluation: its worth to the player to move, and to the one who waits.
    pub worth: [i16; 2],
}

pub(super) struct Patterns {
    /// How far along a line a stone's shape can depend.
    pub reach: usize,
    /// By the cells around, two bits each (1 X, 2 O, 3 wall): X's shape, and O's in the high half.
    pub shapes: Vec<u8>,
    /// By four shapes of four bits each.
    pub prospects: &'static [Prospect; 1 << 16],
}

impl Patterns {
    pub fn get(k: usize, exact: bool) -> &'static Self {
        static KNOWN: [OnceLock<Patterns>; 4] = [const { OnceLock::new() }; 4];
        KNOWN[2 * (k % 2) + usize::from(exact)].get_or_init(|| {
            let reach = k - 1 + usize::from(exact);
            let mut namer = Namer {
                k,
                exact,
                reach,
                known: vec![None; 1 << (4 * reach)],
            };
            let shapes = (0..1 << (4 * reach)).map(|around| {
                namer.shape(around) as u8 | (namer.shape(swapped(around)) as u8) << 4
            });
            Self {
                reach,
                shapes: shapes.collect(),
                prospects: prospects(),
            }
        })
    }
}

/// The same cells with X and O exchanged.
fn swapped(around: usize) -> usize {
    (around & 0x55555) << 1 | around >> 1 & 0x55555
}

struct Namer {
    k: usize,
    exact: bool,
    reach: usize,
    known: Vec<Option<Shape>>,
}

impl Namer {
    /// The shape of an X between the low and the high half of `around`.
    fn shape(&mut self, around: usize) -> Shape {
        if let Some(shape) = self.known[around] {
            return shape;
        }
        let (k, reach, content) = (self.k, self.reach, |cell: usize| around >> (2 * cell) & 3);
        let is_own = |cell: &usize| content(*cell) == 1;
        let length = 1
            + (0..reach).rev().take_while(is_own).count()
            + (reach..2 * reach).take_while(is_own).count();
        let mut next = [0; SHAPES.len()];
        for cell in (0..2 * reach).filter(|cell| content(*cell) == 0 && length < k) {
            next[self.shape(around | 1 << (2 * cell)) as usize] += 1;
        }
        let ways = |from: Shape, to: Shape| next[from as usize..=to as usize].iter().sum::<u8>();
        let shape = match (
            ways(Five, Five),
            ways(OpenFour, OpenFour),
            ways(OpenThree, WideThree),
        ) {
            _ if length == self.k || length > self.k && !self.exact => Five,
            (2.., ..) => OpenFour,
            (1, ..) => Four,
            (_, 2.., _) => WideThree,
            (_, 1, _) => OpenThree,
            _ if ways(Four, Four) > 0 => Three,
            (.., 4..) => WidestTwo,
            (.., 3) => WideTwo,
            (.., 1..) => OpenTwo,
            _ if ways(Three, Three) > 0 => Two,
            _ if ways(OpenTwo, WidestTwo) > 0 => OpenOne,
            _ if ways(Two, Two) > 0 => One,
            _ => Dead,
        };
        *self.known[around].insert(shape)
    }
}

fn threat(shapes: [Shape; 4]) -> Threat {
    let count = |from: Shape, to: Shape| {
        shapes
            .iter()
            .filter(|shape| (from..=to).contains(shape))
            .count()
    };
    match (
        count(Four, Four),
        count(OpenThree, WideThree),
        count(OpenTwo, Three),
    ) {
        _ if shapes.contains(&Five) => Threat::Five,
        _ if shapes.contains(&OpenFour) => Threat::Unstoppable,
        (2.., ..) => Threat::Unstoppable,
        (1, 1.., _) => Threat::FourThree,
        (1, _, 1..) => Threat::FourAndMore,
        (1, ..) => Threat::Four,
        (_, 2.., _) => Threat::DoubleThree,
        (_, 1, 1..) => Threat::ThreeAndMore,
        (_, 1, _) => Threat::Three,
        (.., 2..) => Threat::Fork,
        _ => Threat::None,
    }
}

fn prospects() -> &'static [Prospect; 1 << 16] {
    static TABLE: OnceLock<Vec<Prospect>> = OnceLock::new();
    let prospect = |code: usize| {
        let shapes = [0, 4, 8, 12].map(|shift| SHAPES[(code >> shift & 15).min(Five as usize)]);
        let threat = threat(shapes);
        let sum = |column: usize| {
            shapes
                .iter()
                .map(|shape| weights::SHAPE[*shape as usize][column])
                .sum::<i16>()
                + weights::THREAT[threat as usize][column]
        };
        Prospect {
            threat,
            appeal: sum(2) as u16,
            worth: [sum(0), sum(1)],
        }
    };
    TABLE.get_or_init(|| (0..1 << 16).map(prospect).collect())[..]
        .try_into()
        .expect("one prospect for each code")
}
