//! A position as the learner sees it, with what a search made of it.

use crate::games::mnk::gomoku::features::{Feature, ROWS, Role};
use crate::games::mnk::gomoku::ordering::worth_trying;
use crate::games::mnk::gomoku::policy::{Danger, Sight};
use crate::games::mnk::gomoku::position::Position;
use crate::games::mnk::gomoku::prospect::Prospects;
use crate::games::mnk::gomoku::score::{self, POINTS_PER_LOGIT};
use crate::games::mnk::gomoku::spots::Spot;

/// How often a feature occurs.
#[derive(Clone, Copy)]
pub(super) struct Term {
    pub row: u16,
    pub count: u16,
}

pub(super) struct Example {
    /// The network's input.
    pub terms: Box<[Term]>,
    /// The mover's chance of winning, by the search's score.
    pub chance: f32,
    pub danger: Danger,
    /// The search's move first, and then the others. Empty where every move loses.
    pub moves: Box<[Sight]>,
}

impl Example {
    pub fn new(position: &Position, points: i32, best: Spot) -> Self {
        let others = worth_trying(position).iter().filter(|spot| *spot != best);
        let spots = std::iter::once(best).chain(others);
        let spots = spots.filter(|_| !score::is_hopeless(points));
        Self {
            terms: terms(position),
            chance: logistic(points as f32 / POINTS_PER_LOGIT),
            danger: Danger::of(position),
            moves: spots.map(Sight::within(position)).collect(),
        }
    }
}

pub(super) fn logistic(logit: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-logit))
}

fn terms(position: &Position) -> Box<[Term]> {
    let mut counts = [0; ROWS];
    let mut count = |feature: Feature| counts[feature.row()] += u16::from(feature.is_evaluated());
    for sight in position.empty.iter().map(Sight::within(position)) {
        let [mover, waiter] = sight.prospects;
        count(Feature::Contest(mover.threat, waiter.threat));
        for (role, prospect) in Role::BOTH.into_iter().zip(sight.prospects) {
            if Feature::Whole(role, prospect.threat).is_evaluated() {
                let shapes = Prospects::get().shapes[prospect.number()];
                Feature::of_shapes(role, shapes)
                    .into_iter()
                    .for_each(&mut count);
            }
        }
    }
    counts[Feature::Bias.row()] = 1;
    let terms = (0..).zip(counts).map(|(row, count)| Term { row, count });
    terms.filter(|term| term.count > 0).collect()
}
