//! What a stone on an empty cell would make: along one line, and along all four together.
//!
//! The names are gomoku's; with k = 4 a "five" is four in a row, and so on down.

use std::ops::RangeInclusive;

/// The lines through a cell: across, down and the two diagonals.
pub(super) const AXES: usize = 4;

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

impl Shape {
    /// The room that a shape takes where several are packed together.
    pub const BITS: usize = 4;
    pub const MASK: u8 = (1 << Self::BITS) - 1;
    pub const ALL: [Self; 13] = {
        use Shape::*;
        [
            Dead, One, OpenOne, Two, OpenTwo, WideTwo, WidestTwo, Three, OpenThree, WideThree,
            Four, OpenFour, Five,
        ]
    };

    /// The shape short of five that one more stone can turn into each shape in `ways[shape]` ways.
    pub fn leading_to(ways: &[u8; Self::ALL.len()]) -> Self {
        use Shape::*;
        let ways_to = |shape: Self| ways[shape as usize];
        let open_threes = ways_to(OpenThree) + ways_to(WideThree);
        let open_twos = ways_to(OpenTwo) + ways_to(WideTwo) + ways_to(WidestTwo);
        if ways_to(Five) >= 2 {
            OpenFour
        } else if ways_to(Five) == 1 {
            Four
        } else if ways_to(OpenFour) >= 2 {
            WideThree
        } else if ways_to(OpenFour) == 1 {
            OpenThree
        } else if ways_to(Four) > 0 {
            Three
        } else if open_threes >= 4 {
            WidestTwo
        } else if open_threes == 3 {
            WideTwo
        } else if open_threes > 0 {
            OpenTwo
        } else if ways_to(Three) > 0 {
            Two
        } else if open_twos > 0 {
            OpenOne
        } else if ways_to(Two) > 0 {
            One
        } else {
            Dead
        }
    }
}

/// What a stone makes along all four lines.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Threat {
    None,
    /// Nothing better than a closed two.
    Two,
    /// One line that is one stone from forcing.
    Lead,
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

impl Threat {
    pub const COUNT: usize = Self::ALL.len();
    pub const ALL: [Self; 12] = {
        use Threat::*;
        [
            None,
            Two,
            Lead,
            Fork,
            Three,
            ThreeAndMore,
            DoubleThree,
            Four,
            FourAndMore,
            FourThree,
            Unstoppable,
            Five,
        ]
    };

    pub fn of(shapes: [Shape; AXES]) -> Self {
        let count = |kinds: RangeInclusive<Shape>| {
            shapes.iter().filter(|shape| kinds.contains(shape)).count()
        };
        let fours = count(Shape::Four..=Shape::Four);
        let threes = count(Shape::OpenThree..=Shape::WideThree);
        let almost_forcing = count(Shape::OpenTwo..=Shape::Three);
        if shapes.contains(&Shape::Five) {
            return Self::Five;
        }
        if shapes.contains(&Shape::OpenFour) {
            return Self::Unstoppable;
        }
        match (fours, threes, almost_forcing) {
            (2.., _, _) => Self::Unstoppable,
            (1, 1.., _) => Self::FourThree,
            (1, 0, 1..) => Self::FourAndMore,
            (1, 0, 0) => Self::Four,
            (0, 2.., _) => Self::DoubleThree,
            (0, 1, 1..) => Self::ThreeAndMore,
            (0, 1, 0) => Self::Three,
            (0, 0, 2..) => Self::Fork,
            (0, 0, 1) => Self::Lead,
            (0, 0, 0) if shapes.contains(&Shape::Two) => Self::Two,
            (0, 0, 0) => Self::None,
        }
    }
}
