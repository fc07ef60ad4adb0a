//! What the evaluation looks at. A position's value is the sum of each feature times its weight.

use super::position::Position;
use super::squares::{BLACK, BOARD, Diagonal, Squares, WHITE, numbered, row};
use crate::notation::{Named, named_enum};

named_enum! {
    /// Each is counted for the side to move, less the same count for the other side.
    pub(crate) enum Feature {
        Men = "men",
        Kings = "kings",
        BackRank = "back-rank",
        Centre = "centre",
        Mobility = "mobility",
        Advance = "advance",
        LateAdvance = "late-advance",
        Runaways = "runaways",
        CentreKings = "centre-kings",
        TrappedKings = "trapped-kings",
        FirstKing = "first-king",
        Exchanges = "exchanges",
        Pursuit = "pursuit",
        Refuge = "refuge",
        Threats = "threats",
        Turn = "turn",
    }
}

pub(super) const NAMED: usize = Feature::ALL.len();

const CENTRE: Squares = numbered(&[10, 11, 14, 15, 18, 19, 22, 23]);
const DOUBLE_CORNERS: Squares = numbered(&[1, 5, 28, 32]);
const PIECES_AT_START: f32 = 24.0;
/// Rows and moves are counted in fours, so that every feature is of about the same size.
const QUARTER: f32 = 0.25;
/// The rows whose numbers have a 1, a 2 and a 4 in binary.
const ROW_DIGITS: [Squares; 3] = [
    row(1) | row(3) | row(5) | row(7),
    row(2) | row(3) | row(6) | row(7),
    row(4) | row(5) | row(6) | row(7),
];
const FAR_ROWS: Squares = row(5) | row(6);
const PURSUIT_STEPS: usize = 4;

#[inline(always)]
fn count(squares: Squares) -> f32 {
    squares.count_ones() as f32
}

#[inline(always)]
fn neighbours(squares: Squares) -> Squares {
    let mut reached = 0;
    for diagonal in Diagonal::ALL {
        reached |= diagonal.step(squares);
    }
    reached & BOARD
}

/// The board as one side sees it. Its own men go up the rows, as Black's do.
pub(super) struct View(pub Position);

impl View {
    /// The mover's, and the other side's.
    #[inline(always)]
    pub fn both(position: &Position) -> [Self; 2] {
        let turned = position.turned();
        let views = match position.mover {
            BLACK => [*position, turned.passed()],
            WHITE => [turned, position.passed()],
        };
        // Both are Black's already. Saying so lets the compiler fix the directions.
        views.map(|view| {
            Self(Position {
                mover: BLACK,
                ..view
            })
        })
    }

    /// The empty squares that no piece of the other side could jump over at once.
    #[inline(always)]
    fn safe_squares(&self) -> Squares {
        let Self(position) = self;
        let mut attacked = 0;
        position.passed().for_each_way(|diagonal, pieces| {
            attacked |= diagonal.step(pieces) & diagonal.step_back(position.empty());
        });
        position.empty() & !attacked
    }

    /// The men near the last row that have a way open to it.
    #[inline(always)]
    fn runaways(&self) -> Squares {
        let Self(position) = self;
        let [left, right] = Diagonal::forward(BLACK);
        let behind = |squares| (left.step_back(squares) | right.step_back(squares)) & BOARD;
        let guarded = behind(position.other) | position.other;
        let last_step = behind(position.empty() & const { row(7) });
        let open = last_step | behind(last_step & !guarded);
        position.own & !position.kings & FAR_ROWS & open
    }

    /// Grows as its kings come nearer to the other side's pieces.
    #[inline(always)]
    fn nearness(&self) -> f32 {
        let Self(position) = self;
        let mut near = neighbours(position.other) | position.other;
        let mut nearness = 0.0;
        for _ in 0..PURSUIT_STEPS {
            near |= neighbours(near);
            nearness += count(near & position.own & position.kings);
        }
        nearness
    }

    #[inline(always)]
    fn counts(&self) -> [f32; NAMED] {
        let Self(position) = self;
        let men = position.own & !position.kings;
        let kings = position.own & position.kings;
        let lead = count(position.own) - count(position.other);
        let pieces = count(position.own | position.other);
        let lateness = 1.0 - pieces / PIECES_AT_START;
        let safe = self.safe_squares();
        let mut safe_moves = 0.0;
        position.for_each_way(|diagonal, movers| safe_moves += count(diagonal.step(movers) & safe));
        let [ones, twos, fours] = ROW_DIGITS;
        let rows = count(men & ones) + 2.0 * count(men & twos) + 4.0 * count(men & fours);

        let mut counts = [0.0; NAMED];
        let mut set = |feature: Feature, value: f32| counts[feature as usize] = value;
        set(Feature::Men, count(men));
        set(Feature::BackRank, count(men & const { row(0) }));
        set(Feature::Centre, count(men & CENTRE));
        set(Feature::Mobility, safe_moves * QUARTER);
        set(Feature::Advance, rows * QUARTER * (1.0 - lateness));
        set(Feature::LateAdvance, rows * QUARTER * lateness);
        set(Feature::Runaways, count(self.runaways()));
        set(Feature::Threats, count(position.capturers()));
        if lead > 0.0 {
            set(Feature::Exchanges, 4.0 * lead / pieces);
        }
        if kings != 0 {
            set(Feature::Kings, count(kings));
            set(Feature::CentreKings, count(kings & CENTRE));
            set(Feature::TrappedKings, count(kings & !neighbours(safe)));
            set(Feature::FirstKing, 1.0);
            if lead > 0.0 {
                set(Feature::Pursuit, self.nearness() * QUARTER);
            } else if lead < 0.0 {
                set(Feature::Refuge, count(kings & DOUBLE_CORNERS));
            }
        }
        counts
    }
}

/// The value of each [`Feature`], for the side to move.
#[inline(always)]
pub(super) fn measure([own, other]: &[View; 2]) -> [f32; NAMED] {
    let mut values = own.counts();
    for (value, against) in values.iter_mut().zip(other.counts()) {
        *value -= against;
    }
    values[Feature::Turn as usize] = 1.0;
    values
}
