//! Drawing the queens screen.

use super::super::paint;
use super::super::screen::Screen;
use super::{Frame, QueensScreen};
use crate::grid::Grid;
use crate::notation::Named;
use crate::present::draw::{BoardLayout, Canvas, Ink};
use crate::present::words::counted;
use crate::problems::queens::Method;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};

fn attacks(a: (usize, u32), b: (usize, u32)) -> bool {
    a.0 != b.0 && [0, a.0.abs_diff(b.0)].contains(&(a.1.abs_diff(b.1) as usize))
}

impl QueensScreen {
    pub(super) fn draw(&self, area: Rect, frame: &mut Buffer) {
        let [left, right] = paint::beside(area, area.width / 2);
        let inner = paint::panel(
            frame,
            left,
            &format!("{} · Q safe, X attacked", counted(self.plan.size, "queen")),
        );
        paint::picture(frame, inner, &self.board(paint::room(inner)));
        let [upper, lower] = paint::above(right, 6);
        let (title, unit) = match self.plan.method {
            Method::Backtrack => ("Queens placed by step", "Step"),
            Method::Genetic => ("Fitness by generation: • best o mean", "Generation"),
            _ => ("Conflicts by step", "Step"),
        };
        let inner = paint::panel(frame, upper, title).inner(Margin::new(1, 0));
        paint::picture(frame, inner, &self.chart(paint::room(inner)));
        let parameters = self
            .settings()
            .into_iter()
            .skip(2)
            .filter(|setting| setting.name != "max-steps")
            .map(|setting| format!("{} {}", setting.name, setting.value));
        let mut lines = vec![(Ink::Faint, crate::text::joined(parameters, ", "))];
        lines.extend(
            self.frames
                .get(self.playback.at)
                .into_iter()
                .flat_map(|now| {
                    [
                        (Ink::Plain, self.playback.title(unit)),
                        (Ink::Strong, counted(now.conflicts, "attacking pair")),
                    ]
                }),
        );
        paint::notes(frame, lower, self.plan.method.name(), &lines);
    }

    fn board(&self, room: (usize, usize)) -> Canvas {
        let (grid, rows) = (
            Grid::new(self.plan.size, self.plan.size),
            self.frames
                .get(self.playback.at)
                .map_or(&[][..], |frame| &frame.rows),
        );
        let queens = || rows.iter().copied().enumerate();
        let chosen = queens().find(|queen| Some(queen.0) == self.column);
        let layout = BoardLayout::fitting(grid, room, 2);
        let mut canvas = layout.canvas(
            chosen
                .or(queens().next_back())
                .map_or(0, |queen| grid.cell(queen.1 as usize, queen.0)),
            room,
        );
        for cell in 0..grid.cells() {
            let here = (grid.place(cell).1, grid.place(cell).0 as u32);
            let is_between = |a: (usize, u32), b: (usize, u32)| {
                a.0 < here.0
                    && here.0 < b.0
                    && attacks(a, b)
                    && (i64::from(b.1) - i64::from(a.1)).signum() * (here.0 - a.0) as i64
                        + i64::from(a.1)
                        == i64::from(here.1)
            };
            let (text, ink) = match () {
                () if chosen == Some(here) => ("[Q]", Ink::Cursor),
                () if rows.get(here.0) == Some(&here.1) => {
                    if queens().any(|other| attacks(here, other)) {
                        ("X", Ink::Bad)
                    } else {
                        ("Q", Ink::Good)
                    }
                }
                () if chosen.is_some_and(|queen| attacks(queen, here)) => ("+", Ink::Waiting),
                () if chosen.is_none()
                    && grid.rows <= 20
                    && queens().any(|a| queens().any(|b| is_between(a, b))) =>
                {
                    ("•", Ink::Done)
                }
                () => (if layout.has_lines { "" } else { "·" }, Ink::Faint),
            };
            layout.write(&mut canvas, cell, text, ink);
        }
        canvas
    }

    /// The line to plot at a frame, and a population's mean.
    fn measures(&self, frame: &Frame) -> (f64, Option<f64>) {
        let pairs = (self.plan.size * (self.plan.size - 1) / 2) as f64;
        match self.plan.method {
            Method::Backtrack => (frame.rows.len() as f64, None),
            Method::Genetic => (
                pairs - frame.conflicts as f64,
                frame.mean.map(|mean| pairs - mean),
            ),
            _ => (frame.conflicts as f64, None),
        }
    }

    fn chart(&self, (width, height): (usize, usize)) -> Canvas {
        let mut canvas = Canvas::new(width, height);
        let values = || {
            self.frames
                .iter()
                .map(|frame| self.measures(frame))
                .flat_map(|(best, mean)| mean.into_iter().chain([best]))
        };
        let (Some(low), Some(high)) = (values().reduce(f64::min), values().reduce(f64::max)) else {
            return canvas;
        };
        let (low, high) = if self.plan.method == Method::Genetic {
            (low.floor(), high.ceil())
        } else {
            (0.0, high)
        };
        let (columns, bottom) = (width.saturating_sub(6).max(1), height.max(3) - 2);
        let row =
            |value: f64| ((high - value) / (high - low).max(1.0) * bottom as f64).round() as usize;
        (0..=bottom).for_each(|y| canvas.put(5, y, "│", Ink::Faint));
        [high, low]
            .into_iter()
            .for_each(|value| canvas.put(0, row(value), &format!("{value:4} ┤"), Ink::Faint));
        canvas.put(
            5,
            bottom + 1,
            &format!("0{:>1$}", self.playback.end, columns),
            Ink::Faint,
        );
        for x in 0..columns {
            let index = (x * self.frames.len() / columns).max(if x + 1 == columns {
                self.playback.end
            } else {
                0
            });
            if index <= self.playback.at {
                let (best, mean) = self.measures(&self.frames[index]);
                mean.into_iter()
                    .for_each(|mean| canvas.put(6 + x, row(mean), "o", Ink::Waiting));
                canvas.put(6 + x, row(best), "•", Ink::Good);
            }
        }
        canvas
    }
}
