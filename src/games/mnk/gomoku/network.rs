//! The evaluation: a neural network with one small hidden layer.
//!
//! Each hidden unit sums the weights of every empty cell's features. A move changes few cells, so
//! the sums are updated and never worked out afresh. The value is a weighted sum of those units
//! that are above zero, which lets an attack count for more when the defender has no answer.

use super::features::{Feature, Role};
use super::prospect::{MAX_PROSPECTS, Prospect, Prospects};
use super::score::{MAX_ESTIMATE, POINTS_PER_LOGIT};
use super::shape::Threat;
use super::weights::Weights;
use crate::games::mnk::Mark;

pub(super) const HIDDEN: usize = 32;
/// The sums are whole numbers of these parts, which are exact to undo and quick to add.
const PARTS: i32 = 512;

type Units = [i16; HIDDEN];

/// The hidden units if X is to move, and if O is.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Sums([Units; 2]);

pub(super) struct Network {
    /// What a prospect of X's adds. O's adds the same with the halves swapped.
    prospects: Box<[Sums; MAX_PROSPECTS]>,
    /// By X's threat and O's.
    contests: [[Sums; Threat::COUNT]; Threat::COUNT],
    bias: Units,
    /// In points.
    output: Units,
}

impl Network {
    pub fn new(weights: &Weights) -> Self {
        let total = |features: &[Feature]| {
            let mut sums = [0.0; HIDDEN];
            for feature in features.iter().filter(|feature| feature.is_evaluated()) {
                for (sum, weight) in sums.iter_mut().zip(weights.of(*feature)) {
                    *sum += weight;
                }
            }
            rounded(&sums, PARTS as f32)
        };
        let mut prospects = vec![Sums::default(); MAX_PROSPECTS];
        for (sums, &shapes) in prospects.iter_mut().zip(&Prospects::get().shapes) {
            *sums = Sums(Role::BOTH.map(|role| total(&Feature::of_shapes(role, shapes))));
        }
        let contest = |x, o| Sums([(x, o), (o, x)].map(|(a, b)| total(&[Feature::Contest(a, b)])));
        Self {
            prospects: prospects.try_into().ok().expect("one for each prospect"),
            contests: Threat::ALL.map(|x| Threat::ALL.map(|o| contest(x, o))),
            bias: rounded(weights.of(Feature::Bias), PARTS as f32),
            output: rounded(weights.of(Feature::Output), POINTS_PER_LOGIT),
        }
    }

    /// Brings the sums up to date with a change in one cell's prospects, X's and O's.
    #[inline(always)]
    pub fn replace(&self, sums: &mut Sums, before: [Prospect; 2], after: [Prospect; 2]) {
        for turn in 0..2 {
            let gained = self.of_cell(after, turn);
            let lost = self.of_cell(before, turn);
            for (unit, sum) in sums.0[turn].iter_mut().enumerate() {
                *sum = sum.wrapping_add(gained[unit]).wrapping_sub(lost[unit]);
            }
        }
    }

    #[inline(always)]
    fn of_cell(&self, [x, o]: [Prospect; 2], turn: usize) -> Units {
        let mut units = self.contests[x.threat as usize][o.threat as usize].0[turn];
        let of_x = &self.prospects[x.number()].0[turn];
        let of_o = &self.prospects[o.number()].0[1 - turn];
        for (unit, sum) in units.iter_mut().enumerate() {
            *sum = sum.wrapping_add(of_x[unit]).wrapping_add(of_o[unit]);
        }
        units
    }

    /// For the player to move.
    #[inline(always)]
    pub fn value(&self, sums: &Sums, turn: Mark) -> i32 {
        let mut total = 0;
        for (unit, sum) in sums.0[turn as usize].iter().enumerate() {
            let activation = sum.saturating_add(self.bias[unit]).max(0);
            total += i32::from(activation) * i32::from(self.output[unit]);
        }
        (total / PARTS).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }
}

fn rounded(weights: &[f32], scale: f32) -> Units {
    std::array::from_fn(|unit| (weights[unit] * scale).round() as i16)
}
