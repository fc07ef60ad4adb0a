//! What a stone on an empty cell would do for its player: its four shapes, in any order.

use super::shape::{AXES, Shape, Threat};
use std::sync::OnceLock;

/// The ways to choose two shapes, in either order.
const PAIRS: usize = Shape::ALL.len() * (Shape::ALL.len() + 1) / 2;
/// By two shapes packed in a byte, the number of their pair.
const PAIR_NUMBERS: [u8; 256] = {
    let mut numbers = [0; 256];
    let mut byte = 0;
    while byte < numbers.len() {
        let (a, b) = (byte >> Shape::BITS, byte & Shape::MASK as usize);
        let (weak, strong) = if a < b { (a, b) } else { (b, a) };
        numbers[byte] = (strong * (strong + 1) / 2 + weak) as u8;
        byte += 1;
    }
    numbers
};
/// There are 1,820 ways to choose four shapes. A power of two saves bounds checks.
pub(super) const MAX_PROSPECTS: usize = 2048;

#[derive(Clone, Copy)]
#[repr(align(4))]
pub(super) struct Prospect {
    number: u16,
    pub threat: Threat,
    force: u8,
}

impl Default for Prospect {
    /// Four dead lines, as on a cell that is taken.
    fn default() -> Self {
        Self::new(0, [Shape::Dead; AXES])
    }
}

impl Prospect {
    fn new(number: usize, shapes: [Shape; AXES]) -> Self {
        let threat = Threat::of(shapes);
        let of_lines: u8 = shapes.into_iter().map(force_of_shape).sum();
        Self {
            number: number as u16,
            threat,
            force: of_lines + force_of_threat(threat),
        }
    }

    /// Its place in [`Prospects::shapes`].
    #[inline(always)]
    pub fn number(self) -> usize {
        usize::from(self.number) % MAX_PROSPECTS
    }

    /// Roughly how much it adds to an attack, which orders the threat search.
    pub fn force(self) -> i32 {
        self.force.into()
    }
}

fn force_of_shape(shape: Shape) -> u8 {
    match shape {
        Shape::Dead | Shape::One => 0,
        Shape::OpenOne => 1,
        Shape::Two => 2,
        Shape::OpenTwo => 5,
        Shape::WideTwo => 6,
        Shape::WidestTwo | Shape::Three => 7,
        Shape::Four => 11,
        Shape::OpenThree => 15,
        Shape::WideThree => 20,
        Shape::OpenFour | Shape::Five => 30,
    }
}

fn force_of_threat(threat: Threat) -> u8 {
    match threat {
        Threat::None | Threat::Two | Threat::Lead | Threat::Three | Threat::Four => 0,
        Threat::Fork => 5,
        Threat::ThreeAndMore | Threat::FourAndMore => 10,
        Threat::DoubleThree => 60,
        Threat::FourThree => 100,
        Threat::Unstoppable | Threat::Five => 135,
    }
}

pub(super) struct Prospects {
    /// By two pairs of shapes. A table by all four would not fit the fastest cache.
    by_pairs: Vec<Prospect>,
    /// Each prospect's shapes, weakest first.
    pub shapes: Vec<[Shape; AXES]>,
}

impl Prospects {
    pub fn get() -> &'static Self {
        static TABLE: OnceLock<Prospects> = OnceLock::new();
        TABLE.get_or_init(Self::new)
    }

    fn new() -> Self {
        let kinds = Shape::ALL.len();
        let place = |shapes: [Shape; AXES]| place(u32::from_le_bytes(shapes.map(|it| it as u8)));
        let mut by_pairs = vec![Prospect::default(); PAIRS * PAIRS];
        let mut all = Vec::new();
        // In this order, four shapes come sorted before they come in any other way.
        for count in 0..kinds.pow(AXES as u32) {
            let shapes = [3, 2, 1, 0].map(|digit| Shape::ALL[count / kinds.pow(digit) % kinds]);
            let mut sorted = shapes;
            sorted.sort_unstable();
            if shapes == sorted {
                by_pairs[place(shapes)] = Prospect::new(all.len(), shapes);
                all.push(shapes);
            } else {
                by_pairs[place(shapes)] = by_pairs[place(sorted)];
            }
        }
        Self {
            by_pairs,
            shapes: all,
        }
    }

    /// X's and O's, from a byte for each axis with X's shape in its low half.
    #[inline(always)]
    pub fn of(&self, shapes: [u8; AXES]) -> [Prospect; 2] {
        let both = u32::from_le_bytes(shapes);
        [
            self.by_pairs[place(both)],
            self.by_pairs[place(both >> Shape::BITS)],
        ]
    }
}

/// Where to look up the four shapes that are in the low halves of these bytes.
#[inline(always)]
fn place(shapes: u32) -> usize {
    let spread = shapes & 0x0f0f_0f0f;
    let [first, second, ..] = (spread | spread >> 12).to_le_bytes();
    let number = |pair: u8| usize::from(PAIR_NUMBERS[usize::from(pair)]);
    number(first) * PAIRS + number(second)
}
