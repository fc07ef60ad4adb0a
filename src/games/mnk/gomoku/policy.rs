//! The policy: how likely a move is to be the best, judged without any search.
//!
//! A move's *appeal* is the sum of its features' weights, and its chance grows as e to that power.

use super::features::{Distance, Feature, ROWS, Role};
use super::network::HIDDEN;
use super::position::Position;
use super::prospect::{MAX_PROSPECTS, Prospect, Prospects};
use super::shape::Threat;
use super::spots::Spot;
use super::weights::Weights;

/// So much more appeal makes a move e times as likely.
pub(super) const APPEAL_PER_LOGIT: i32 = 100;

/// What the player to move faces. Each has weights of its own.
#[derive(Clone, Copy)]
pub(super) enum Danger {
    None,
    /// A four-three or a double three is coming.
    DoubleThreat,
    OpenThree,
}

impl Danger {
    pub const COUNT: usize = 3;

    pub fn of(position: &Position) -> Self {
        let faces = |threat| position.can_make(position.opponent(), threat);
        if faces(Threat::Unstoppable) {
            Self::OpenThree
        } else if faces(Threat::FourThree) || faces(Threat::DoubleThree) {
            Self::DoubleThreat
        } else {
            Self::None
        }
    }
}

/// What the policy sees of a move. Both arrays are indexed by [`Role`].
#[derive(Clone, Copy)]
pub(super) struct Sight {
    pub prospects: [Prospect; 2],
    distances: [Distance; 2],
}

impl Sight {
    /// A function that looks at any move of this position.
    #[inline(always)]
    pub fn within(position: &Position) -> impl Fn(Spot) -> Self {
        let sides = [position.turn, position.opponent()];
        let stones = [position.recent_move(1), position.recent_move(0)];
        move |spot| Self {
            prospects: sides.map(|side| position.prospect(spot, side)),
            distances: stones.map(|stone| Distance::between(spot, stone)),
        }
    }

    /// Its features, other than those of each player's shapes.
    #[inline(always)]
    pub fn context(self) -> [Feature; 3] {
        let [mover, waiter] = self.prospects;
        [
            Feature::Contest(mover.threat, waiter.threat),
            Feature::Sequel(Role::Mover, self.distances[0], mover.threat),
            Feature::Sequel(Role::Waiter, self.distances[1], waiter.threat),
        ]
    }
}

/// The policy in one [`Danger`].
pub(super) struct Policy {
    /// By role, the sum over a prospect's features.
    prospects: [[i16; MAX_PROSPECTS]; 2],
    rows: [i16; ROWS],
}

impl Policy {
    pub fn new(weights: &Weights, danger: usize) -> Self {
        let weight = |row: usize| weights.rows[row][HIDDEN + danger];
        let rounded = |logit: f32| (logit * APPEAL_PER_LOGIT as f32).round() as i16;
        let prospects = Role::BOTH.map(|role| {
            let mut appeals = [0; MAX_PROSPECTS];
            for (appeal, &shapes) in appeals.iter_mut().zip(&Prospects::get().shapes) {
                let features = Feature::of_shapes(role, shapes);
                *appeal = rounded(features.iter().map(|it| weight(it.row())).sum());
            }
            appeals
        });
        Self {
            prospects,
            rows: std::array::from_fn(|row| rounded(weight(row))),
        }
    }

    #[inline(always)]
    pub fn appeal(&self, sight: Sight) -> i32 {
        let of_shapes =
            |role: usize| i32::from(self.prospects[role][sight.prospects[role].number()]);
        let of = |feature: Feature| i32::from(self.rows[feature.row()]);
        let [contest, own_sequel, their_sequel] = sight.context();
        of_shapes(0) + of_shapes(1) + of(contest) + of(own_sequel) + of(their_sequel)
    }
}
