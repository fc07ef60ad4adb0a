//! A chart of one value over the steps of a search.

use super::paint;
use crate::present::draw::{Hue, Ink};
use crate::present::words::grouped;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::symbols::Marker;
use ratatui::widgets::{self, Axis, Dataset, GraphType, Widget};

/// A smaller area has no room for the axes.
const LEAST_SIDE: u16 = 4;

pub(crate) struct Sample {
    pub value: f64,
    /// Of a population, where `value` is its best.
    pub mean: Option<f64>,
}

pub(crate) struct Chart {
    /// One for each step. The axes fit them all, so that they keep still while the steps play.
    pub samples: Vec<Sample>,
    pub last_shown: usize,
}

impl Chart {
    pub fn draw(&self, frame: &mut Buffer, area: Rect) {
        if self.samples.is_empty() || area.width.min(area.height) < LEAST_SIDE {
            return;
        }
        let mut values = Vec::new();
        let mut means = Vec::new();
        // More points than columns would only blot the line.
        let stride = self.samples.len().div_ceil(area.width.into());
        let shown = (0..self.last_shown).step_by(stride);
        for step in shown.chain([self.last_shown]) {
            let sample = &self.samples[step];
            values.push((step as f64, sample.value));
            if let Some(mean) = sample.mean {
                means.push((step as f64, mean));
            }
        }
        let mut ahead = Vec::new();
        for (step, sample) in self.samples.iter().enumerate().step_by(stride) {
            if step > self.last_shown {
                ahead.push((step as f64, sample.value));
            }
        }
        let latest = &values[values.len() - 1..];
        let datasets = vec![
            line(&ahead, Marker::Custom('·'), Hue::Grey).graph_type(GraphType::Scatter),
            line(&means, Marker::Dot, Hue::Magenta),
            line(&values, Marker::HalfBlock, Hue::Cyan),
            line(latest, Marker::Custom('●'), Hue::Yellow),
        ];
        let samples = self.samples.iter();
        let tops = samples.map(|sample| sample.mean.unwrap_or(sample.value));
        widgets::Chart::new(datasets)
            .x_axis(axis((self.samples.len() - 1) as f64))
            .y_axis(axis(tops.fold(0.0, f64::max).ceil()))
            .render(area, frame);
    }
}

fn line(points: &[(f64, f64)], marker: Marker, hue: Hue) -> Dataset<'_> {
    Dataset::default()
        .data(points)
        .graph_type(GraphType::Line)
        .marker(marker)
        .style(paint::style(Ink::Colour(hue)))
}

fn axis(highest: f64) -> Axis<'static> {
    let highest = highest.max(1.0);
    Axis::default()
        .bounds([0.0, highest])
        .labels(["0".to_owned(), grouped(highest as u64)])
        .style(paint::style(Ink::Faint))
}
