//! What an empty cell is worth, by what a stone there would make.

use super::shape::{Shape, Threat};

#[derive(Clone, Copy)]
pub(super) struct Weight {
    /// In the evaluation, for the player to move.
    pub to_move: i16,
    /// In the evaluation, for the player who waits.
    pub waiting: i16,
    /// In move ordering.
    pub appeal: i16,
}

impl Weight {
    const fn new(to_move: i16, waiting: i16, appeal: i16) -> Self {
        Self {
            to_move,
            waiting,
            appeal,
        }
    }

    /// For each of a cell's four lines.
    pub fn of_shape(shape: Shape) -> Self {
        match shape {
            Shape::Dead => Self::new(0, 0, 0),
            Shape::One => Self::new(0, 0, 1),
            Shape::OpenOne => Self::new(0, 0, 2),
            Shape::Two => Self::new(1, 1, 4),
            Shape::OpenTwo => Self::new(4, 3, 10),
            Shape::WideTwo => Self::new(5, 4, 13),
            Shape::WidestTwo => Self::new(6, 5, 15),
            Shape::Three => Self::new(6, 5, 14),
            Shape::OpenThree => Self::new(24, 14, 30),
            Shape::WideThree => Self::new(30, 18, 40),
            Shape::Four => Self::new(24, 18, 22),
            Shape::OpenFour => Self::new(60, 40, 150),
            Shape::Five => Self::new(0, 0, 500),
        }
    }

    /// For the four together.
    pub fn of_threat(threat: Threat) -> Self {
        match threat {
            Threat::None | Threat::Three | Threat::Four => Self::new(0, 0, 0),
            Threat::Fork => Self::new(8, 4, 10),
            Threat::ThreeAndMore => Self::new(20, 8, 20),
            Threat::DoubleThree => Self::new(150, 30, 120),
            Threat::FourAndMore => Self::new(25, 10, 20),
            Threat::FourThree => Self::new(200, 50, 200),
            Threat::Unstoppable => Self::new(0, 0, 300),
            Threat::Five => Self::new(0, 0, 500),
        }
    }
}

impl std::ops::AddAssign for Weight {
    fn add_assign(&mut self, other: Self) {
        self.to_move += other.to_move;
        self.waiting += other.waiting;
        self.appeal += other.appeal;
    }
}
