//! Adam: gradient descent in which each weight's step is scaled by its own recent gradients.

use crate::games::mnk::gomoku::weights::{COLUMNS, Row};

const MOMENTUM: f32 = 0.9;
const SQUARE_MOMENTUM: f32 = 0.995;
/// Added to a gradient's usual size, which slows the weights of rare features.
const DAMPING: f32 = 0.05;
/// Anything smaller is taken for zero, since tiny floats are very slow.
const NEGLIGIBLE: f32 = 1e-20;

/// The running averages for one row of weights.
#[derive(Clone)]
pub(super) struct Adam {
    mean: Row,
    square: Row,
}

impl Adam {
    pub const AT_REST: Self = Self {
        mean: [0.0; COLUMNS],
        square: [0.0; COLUMNS],
    };

    /// Moves each weight against its gradient, by about its `pace` at most.
    pub fn step(&mut self, weights: &mut Row, gradient: &Row, pace: &Row) {
        let blend = |old: f32, new: f32, momentum: f32| {
            let blended = momentum * old + (1.0 - momentum) * new;
            if blended.abs() < NEGLIGIBLE {
                0.0
            } else {
                blended
            }
        };
        for (column, weight) in weights.iter_mut().enumerate() {
            let slope = gradient[column];
            self.mean[column] = blend(self.mean[column], slope, MOMENTUM);
            self.square[column] = blend(self.square[column], slope * slope, SQUARE_MOMENTUM);
            *weight -= pace[column] * self.mean[column] / (self.square[column].sqrt() + DAMPING);
        }
    }
}
