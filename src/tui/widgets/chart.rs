//! A chart of one value over the steps of a search.

use super::paint;
use crate::present::draw::{Canvas, Ink};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

/// The upright axis stands here, with its labels to the left.
const AXIS_COLUMN: usize = 5;

pub(crate) struct Sample {
    pub value: f64,
    /// Of a population, where `value` is its best.
    pub mean: Option<f64>,
}

pub(crate) struct Chart {
    /// One for each step. The axes fit them all, so that they keep still while the steps play.
    pub samples: Vec<Sample>,
    pub last_shown: usize,
    pub starts_at_zero: bool,
}

/// The values at the ends of the upright axis.
struct Scale {
    low: f64,
    high: f64,
}

impl Scale {
    fn row(&self, value: f64, bottom_row: usize) -> usize {
        let share = (self.high - value) / (self.high - self.low).max(1.0);
        (share * bottom_row as f64).round() as usize
    }
}

impl Chart {
    pub fn draw(&self, frame: &mut Buffer, area: Rect) {
        let Some(scale) = self.scale() else {
            return;
        };
        let (width, height) = paint::room(area);
        let columns = width.saturating_sub(AXIS_COLUMN + 1).max(1);
        let bottom_row = height.saturating_sub(2).max(1);
        let row = |value| scale.row(value, bottom_row);
        let last_step = self.samples.len() - 1;

        let mut canvas = Canvas::new(width, height);
        for y in 0..=bottom_row {
            canvas.put(AXIS_COLUMN, y, "│", Ink::Faint);
        }
        for value in [scale.high, scale.low] {
            canvas.put(0, row(value), &format!("{value:4} ┤"), Ink::Faint);
        }
        let step_labels = format!("0{last_step:>columns$}");
        canvas.put(AXIS_COLUMN, bottom_row + 1, &step_labels, Ink::Faint);

        for column in 0..columns {
            let step = if column + 1 == columns {
                last_step
            } else {
                column * self.samples.len() / columns
            };
            if step > self.last_shown {
                break;
            }
            let x = AXIS_COLUMN + 1 + column;
            let sample = &self.samples[step];
            if let Some(mean) = sample.mean {
                canvas.put(x, row(mean), "o", Ink::Waiting);
            }
            canvas.put(x, row(sample.value), "•", Ink::Good);
        }
        paint::picture(frame, area, &canvas);
    }

    fn scale(&self) -> Option<Scale> {
        let best = self.samples.iter().map(|sample| sample.value);
        let means = self.samples.iter().filter_map(|sample| sample.mean);
        let values = best.chain(means);
        let least = values.clone().reduce(f64::min)?;
        let most = values.reduce(f64::max)?;
        Some(Scale {
            low: if self.starts_at_zero {
                0.0
            } else {
                least.floor()
            },
            high: most.ceil(),
        })
    }
}
