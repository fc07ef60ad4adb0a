//! What the learned parts of the engine know of an empty cell. Each feature has a row of weights.

use super::shape::{AXES, Shape, Threat};
use super::spots::{Spot, WIDTH};

const SHAPES: usize = Shape::ALL.len();

/// Whose stone it would be.
#[derive(Debug, Clone, Copy)]
pub(super) enum Role {
    Mover,
    Waiter,
}

impl Role {
    pub const BOTH: [Self; 2] = [Self::Mover, Self::Waiter];
}

/// Where a cell lies from a player's last stone.
#[derive(Debug, Clone, Copy)]
pub(super) enum Distance {
    Line1,
    Line2,
    Line3,
    Line4,
    Knight,
    Near,
    Far,
}

impl Distance {
    pub const ALL: [Self; 7] = {
        use Distance::*;
        [Line1, Line2, Line3, Line4, Knight, Near, Far]
    };
    /// The difference of spots at the middle of [`Self::BY_DIFFERENCE`].
    const MIDDLE: usize = WIDTH * WIDTH + WIDTH / 2;
    const BY_DIFFERENCE: &[Self; 2 * Self::MIDDLE] = &{
        let mut table = [Self::Far; 2 * Self::MIDDLE];
        let mut index = 0;
        while index < table.len() {
            let rows = (index / WIDTH).abs_diff(WIDTH);
            let columns = (index % WIDTH).abs_diff(WIDTH / 2);
            table[index] = Self::of(rows, columns);
            index += 1;
        }
        table
    };

    const fn of(rows: usize, columns: usize) -> Self {
        match (rows, columns) {
            (0, steps @ 1..=4) | (steps @ 1..=4, 0) => Self::ALL[steps - 1],
            (1..=4, _) if rows == columns => Self::ALL[rows - 1],
            (1, 2) | (2, 1) => Self::Knight,
            (..=3, ..=3) => Self::Near,
            _ => Self::Far,
        }
    }

    #[inline(always)]
    pub fn between(spot: Spot, stone: Option<Spot>) -> Self {
        stone.map_or(Self::Far, |stone| {
            Self::BY_DIFFERENCE[Self::MIDDLE + usize::from(spot) - usize::from(stone)]
        })
    }
}

#[derive(Clone, Copy)]
pub(super) enum Feature {
    /// What a stone makes along one line.
    Line(Role, Shape),
    /// What it makes along two, the weaker first.
    Pair(Role, Shape, Shape),
    /// What it makes along all four.
    Whole(Role, Threat),
    /// What the mover and the waiter would each make on the same cell.
    Contest(Threat, Threat),
    /// What a player would make there, so far from that player's last stone.
    Sequel(Role, Distance, Threat),
    /// Not of a cell: what the hidden units start from.
    Bias,
    /// Nor this: what each hidden unit adds to the value.
    Output,
}

const PAIRS: usize = 2 * SHAPES;
const WHOLES: usize = PAIRS + 2 * SHAPES * SHAPES;
const CONTESTS: usize = WHOLES + 2 * Threat::COUNT;
const SEQUELS: usize = CONTESTS + Threat::COUNT * Threat::COUNT;
const BIAS: usize = SEQUELS + 2 * Distance::ALL.len() * Threat::COUNT;
pub(super) const ROWS: usize = BIAS + 2;

impl Feature {
    #[inline(always)]
    pub fn row(self) -> usize {
        match self {
            Self::Line(role, shape) => role as usize * SHAPES + shape as usize,
            Self::Pair(role, weak, strong) => {
                PAIRS + (role as usize * SHAPES + weak as usize) * SHAPES + strong as usize
            }
            Self::Whole(role, threat) => WHOLES + role as usize * Threat::COUNT + threat as usize,
            Self::Contest(mover, waiter) => {
                CONTESTS + mover as usize * Threat::COUNT + waiter as usize
            }
            Self::Sequel(role, distance, threat) => {
                let place = role as usize * Distance::ALL.len() + distance as usize;
                SEQUELS + place * Threat::COUNT + threat as usize
            }
            Self::Bias => BIAS,
            Self::Output => BIAS + 1,
        }
    }

    pub fn all() -> Vec<Self> {
        let mut all = vec![Self::Bias, Self::Output];
        for role in Role::BOTH {
            all.extend(Shape::ALL.map(|shape| Self::Line(role, shape)));
            for (place, &strong) in Shape::ALL.iter().enumerate() {
                let weaker = Shape::ALL[..=place].iter();
                all.extend(weaker.map(|&weak| Self::Pair(role, weak, strong)));
            }
            all.extend(Threat::ALL.map(|threat| Self::Whole(role, threat)));
            for distance in Distance::ALL {
                all.extend(Threat::ALL.map(|threat| Self::Sequel(role, distance, threat)));
            }
        }
        for mover in Threat::ALL {
            all.extend(Threat::ALL.map(|waiter| Self::Contest(mover, waiter)));
        }
        all
    }

    /// The features of one player's shapes at a cell, which come weakest first.
    pub fn of_shapes(role: Role, shapes: [Shape; AXES]) -> [Self; 11] {
        let line = |axis: usize| Self::Line(role, shapes[axis]);
        let pair = |weak: usize, strong: usize| Self::Pair(role, shapes[weak], shapes[strong]);
        [
            line(0),
            line(1),
            line(2),
            line(3),
            pair(0, 1),
            pair(0, 2),
            pair(0, 3),
            pair(1, 2),
            pair(1, 3),
            pair(2, 3),
            Self::Whole(role, Threat::of(shapes)),
        ]
    }

    /// Whether the evaluation counts it. Bare cells do not count, so the board's size does not.
    pub fn is_evaluated(self) -> bool {
        match self {
            Self::Line(_, shape) | Self::Pair(_, _, shape) => shape >= Shape::Two,
            Self::Whole(_, threat) => threat > Threat::None,
            Self::Contest(mover, waiter) => mover.min(waiter) > Threat::None,
            Self::Sequel(..) | Self::Bias | Self::Output => false,
        }
    }

    pub fn name(self) -> String {
        match self {
            Self::Line(role, shape) => format!("{role:?}.line.{shape:?}"),
            Self::Pair(role, weak, strong) => format!("{role:?}.pair.{strong:?}.{weak:?}"),
            Self::Whole(role, threat) => format!("{role:?}.whole.{threat:?}"),
            Self::Contest(mover, waiter) => format!("Contest.{mover:?}.{waiter:?}"),
            Self::Sequel(role, distance, threat) => format!("{role:?}.at.{distance:?}.{threat:?}"),
            Self::Bias => "Bias".to_owned(),
            Self::Output => "Output".to_owned(),
        }
    }
}
