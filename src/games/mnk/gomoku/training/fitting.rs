//! Fitting the weights to examples, by gradient descent on the cross-entropy of their predictions.

use super::adam::Adam;
use super::examples::{Example, logistic};
use crate::budget::Limit;
use crate::games::mnk::gomoku::features::{Feature, ROWS, Role};
use crate::games::mnk::gomoku::network::HIDDEN;
use crate::games::mnk::gomoku::policy::Sight;
use crate::games::mnk::gomoku::prospect::Prospects;
use crate::games::mnk::gomoku::weights::{COLUMNS, Weights};
use crate::random::Random;
use std::collections::VecDeque;

/// The examples behind each step.
const BATCH: usize = 128;
/// Each fit begins at these paces and slows to nothing.
const NETWORK_PACE: f32 = 0.006;
const POLICY_PACE: f32 = 0.006;
/// The policy has far fewer weights, so it learns from only the first part of each batch.
const POLICY_BATCH: usize = BATCH / 4;
/// Hidden units must start unlike each other, and above zero, or they would never learn.
const FIRST_WEIGHT: f32 = 0.01;
const FIRST_BIAS: f32 = 0.5;
const FIRST_OUTPUT: f32 = 0.3;
/// The usual count of each feature is taken from this many of the newest examples.
const EXAMPLES_FOR_USUAL_COUNTS: usize = 2000;

pub(super) struct Fitter {
    pub weights: Weights,
    gradient: Weights,
    optimisers: Vec<Adam>,
    /// By role and prospect, the rows of its features.
    rows_of_shapes: [Vec<[u16; 11]>; 2],
}

impl Fitter {
    pub fn new(random: &mut Random) -> Self {
        let mut weights = Weights::zero();
        for feature in Feature::all() {
            for (unit, weight) in weights.rows[feature.row()][..HIDDEN].iter_mut().enumerate() {
                let signed = |is_positive, size: f32| if is_positive { size } else { -size };
                *weight = match feature {
                    Feature::Bias => FIRST_BIAS,
                    Feature::Output => signed(unit % 2 == 0, FIRST_OUTPUT),
                    Feature::Line(..) | Feature::Whole(..) if feature.is_evaluated() => {
                        signed(random.chance(0.5), FIRST_WEIGHT)
                    }
                    _ => 0.0,
                };
            }
        }
        let rows_of_shapes = Role::BOTH.map(|role| {
            let rows = |&shapes| Feature::of_shapes(role, shapes).map(|it| it.row() as u16);
            Prospects::get().shapes.iter().map(rows).collect()
        });
        Self {
            weights,
            gradient: Weights::zero(),
            optimisers: vec![Adam::AT_REST; ROWS],
            rows_of_shapes,
        }
    }

    /// Learns from `draws` random examples, unless `check` stops it.
    pub fn fit(
        &mut self,
        examples: &VecDeque<Example>,
        draws: usize,
        random: &mut Random,
        mut check: impl FnMut() -> Result<(), Limit>,
    ) -> Result<(), Limit> {
        let usual_counts = usual_counts(examples);
        let steps = draws / BATCH;
        for step in 0..steps {
            check()?;
            for drawn in 0..BATCH {
                let example = &examples[random.below(examples.len())];
                self.add_network_gradient(example);
                if drawn < POLICY_BATCH {
                    self.add_policy_gradient(example);
                }
            }
            let slowing = 1.0 - step as f32 / steps as f32;
            for (row, optimiser) in self.optimisers.iter_mut().enumerate() {
                let mut pace = [slowing * POLICY_PACE; COLUMNS];
                // A feature that occurs ten times over moves the sums ten times as far.
                pace[..HIDDEN].fill(slowing * NETWORK_PACE / usual_counts[row]);
                let gradient = std::mem::replace(&mut self.gradient.rows[row], [0.0; COLUMNS]);
                optimiser.step(&mut self.weights.rows[row], &gradient, &pace);
            }
        }
        Ok(())
    }

    /// Back-propagation.
    fn add_network_gradient(&mut self, example: &Example) {
        let mut units = [0.0; HIDDEN];
        for term in &example.terms {
            let row = &self.weights.rows[usize::from(term.row)];
            for (unit, weight) in units.iter_mut().zip(row) {
                *unit += f32::from(term.count) * weight;
            }
        }
        let active = units.map(|unit| unit.max(0.0));
        let output = self.weights.of(Feature::Output);
        let logit = active.iter().zip(output).map(|(a, b)| a * b).sum();
        let error = logistic(logit) - example.chance;
        let mut blames = [0.0; HIDDEN];
        for unit in (0..HIDDEN).filter(|unit| active[*unit] > 0.0) {
            self.gradient.rows[Feature::Output.row()][unit] += error * active[unit];
            blames[unit] = error * output[unit];
        }
        for term in &example.terms {
            let row = &mut self.gradient.rows[usize::from(term.row)];
            for (slope, blame) in row.iter_mut().zip(blames) {
                *slope += f32::from(term.count) * blame;
            }
        }
    }

    /// Softmax regression: the search's move gains, and every move loses by its predicted chance.
    fn add_policy_gradient(&mut self, example: &Example) {
        let column = HIDDEN + example.danger as usize;
        let rows = |sight: &Sight| {
            let of_role = |role: usize| self.rows_of_shapes[role][sight.prospects[role].number()];
            let context = sight.context().map(|feature| feature.row() as u16);
            let all = of_role(0).into_iter().chain(of_role(1)).chain(context);
            all.map(usize::from)
        };
        let logit = |sight| rows(sight).map(|row| self.weights.rows[row][column]).sum();
        let logits: Vec<f32> = example.moves.iter().map(logit).collect();
        let highest = logits.iter().copied().fold(f32::MIN, f32::max);
        let odds: Vec<f32> = logits.iter().map(|it| libm::expf(it - highest)).collect();
        let total: f32 = odds.iter().sum();
        for (place, sight) in example.moves.iter().enumerate() {
            let error = odds[place] / total - f32::from(place == 0);
            rows(sight).for_each(|row| self.gradient.rows[row][column] += error);
        }
    }
}

/// How many times each feature occurs, where it occurs at all.
fn usual_counts(examples: &VecDeque<Example>) -> Vec<f32> {
    let mut totals = vec![(1.0, 1.0); ROWS];
    let newest = examples.iter().rev().take(EXAMPLES_FOR_USUAL_COUNTS);
    for term in newest.flat_map(|example| &example.terms) {
        let (occurrences, positions) = &mut totals[usize::from(term.row)];
        *occurrences += f32::from(term.count);
        *positions += 1.0;
    }
    totals.iter().map(|(all, among)| all / among).collect()
}
