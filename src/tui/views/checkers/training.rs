//! The training view: the learner's score and its weights, stage by stage.

use crate::games::checkers::{Feature, unsigned_if_zero};
use crate::notation::Named;
use crate::present::domains::checkers::learning::feature_name;
use crate::present::draw::{Hue, Ink};
use crate::session::domains::checkers::{Lessons, STAGES, Stage};
use crate::text::padded;
use crate::tui::widgets::{Chart, Sample, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

const WEIGHTS_WIDTH: u16 = 42;
/// For a feature's name and its weight.
const LABEL_WIDTH: u16 = 20;
const NAME_WIDTH: usize = 14;

/// `shown` is the stage in view, and `feature` the one whose weight is charted.
pub(crate) fn draw(
    lessons: &Lessons,
    shown: usize,
    feature: Feature,
    area: Rect,
    frame: &mut Buffer,
) {
    let [charts, weights] = paint::beside(area, WEIGHTS_WIDTH.min(area.width));
    let [upper, lower] = paint::above(charts, charts.height / 2);
    let score = paint::panel(frame, upper, phrase!("% against material, by stage"));
    let games = counted!(STAGES[shown], "{n} game" | "{n} games");
    let title = tr!("Weights after {games} · seed {}", lessons.seed, games);
    let bars = paint::indented(paint::panel(frame, weights, &title));
    let history = paint::panel(
        frame,
        lower,
        &tr!(
            "Size of {feature}, by stage",
            feature = feature_name(feature)
        ),
    );
    if lessons.stages.is_empty() {
        return;
    }
    let chart = |value: &dyn Fn(&Stage) -> f64| {
        let sample = |stage| Sample {
            value: value(stage),
            mean: None,
        };
        Chart {
            samples: lessons.stages.iter().map(sample).collect(),
            last_shown: shown,
        }
    };
    chart(&|stage| 100.0 * stage.standing.score()).draw(frame, score);
    chart(&|stage| stage.weights.of(feature).abs().into()).draw(frame, history);
    draw_weights(lessons, shown, feature, bars, frame);
}

/// Every stage has the same scale, so that the bars are seen to grow.
fn draw_weights(lessons: &Lessons, shown: usize, chosen: Feature, area: Rect, frame: &mut Buffer) {
    let mut largest: f32 = 1.0;
    for stage in &lessons.stages {
        for &feature in Feature::ALL {
            largest = largest.max(stage.weights.of(feature).abs());
        }
    }
    let bars = paint::from_column(area, LABEL_WIDTH);
    let first = paint::first_shown(chosen as usize, Feature::ALL.len(), area.height.into());
    for (row, &feature) in Feature::ALL.iter().skip(first).enumerate() {
        let weight = unsigned_if_zero(lessons.stages[shown].weights.of(feature), 0);
        let ink = if feature == chosen {
            paint::FOCUSED
        } else {
            Ink::Plain
        };
        let name = padded(feature_name(feature), NAME_WIDTH);
        let whole = weight.round() as i32;
        paint::line(frame, area, row, ink, &format!("{name}{whole:>5}"));
        let length = (weight.abs() / largest * f32::from(bars.width)).round() as usize;
        let hue = if weight < 0.0 { Hue::Red } else { Hue::Green };
        let block = if weight < 0.0 { "░" } else { "█" };
        paint::line(frame, bars, row, Ink::Colour(hue), &block.repeat(length));
    }
}
