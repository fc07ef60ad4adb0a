//! Drawing with half blocks, which makes each character two square pixels.

use crate::present::draw::{Canvas, Hue, Ink};
use std::collections::BTreeMap;

/// A place measured in pixels.
#[derive(Clone, Copy)]
pub(super) struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub fn shifted(self, right: f64, down: f64) -> Self {
        Self {
            x: self.x + right,
            y: self.y + down,
        }
    }

    fn distance_to(self, other: Self) -> f64 {
        (self.x - other.x).hypot(self.y - other.y)
    }

    fn distance_to_segment(self, from: Self, to: Self) -> f64 {
        let right = to.x - from.x;
        let down = to.y - from.y;
        let projection = (self.x - from.x) * right + (self.y - from.y) * down;
        let share = (projection / (right * right + down * down)).clamp(0.0, 1.0);
        self.distance_to(from.shifted(share * right, share * down))
    }
}

#[derive(Default)]
struct Halves {
    upper: Option<Hue>,
    lower: Option<Hue>,
}

#[derive(Default)]
pub(super) struct Pixels {
    /// By column and row.
    characters: BTreeMap<(usize, usize), Halves>,
}

impl Pixels {
    pub fn line(&mut self, from: Point, to: Point, thickness: f64, hue: Hue) {
        let middle = from.shifted((to.x - from.x) / 2.0, (to.y - from.y) / 2.0);
        let reach = from.distance_to(middle) + thickness;
        let is_on_line = |point: Point| point.distance_to_segment(from, to) <= thickness / 2.0;
        self.fill(middle, reach, hue, is_on_line);
    }

    pub fn ring(&mut self, centre: Point, radius: f64, thickness: f64, hue: Hue) {
        let band = radius - thickness..radius;
        let is_on_ring = |point: Point| band.contains(&point.distance_to(centre));
        self.fill(centre, radius, hue, is_on_ring);
    }

    /// Colours the pixels, within `reach` of `centre`, whose middle is inside a shape.
    fn fill(&mut self, centre: Point, reach: f64, hue: Hue, is_inside: impl Fn(Point) -> bool) {
        let around = |middle: f64| (middle - reach) as usize..=(middle + reach) as usize;
        for y in around(centre.y) {
            for x in around(centre.x) {
                let middle = Point {
                    x: x as f64 + 0.5,
                    y: y as f64 + 0.5,
                };
                if is_inside(middle) {
                    self.set(x, y, hue);
                }
            }
        }
    }

    fn set(&mut self, x: usize, y: usize, hue: Hue) {
        let halves = self.characters.entry((x, y / 2)).or_default();
        if y.is_multiple_of(2) {
            halves.upper = Some(hue);
        } else {
            halves.lower = Some(hue);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for (&(x, y), halves) in &self.characters {
            match (halves.upper, halves.lower) {
                (Some(front), Some(back)) if front != back => {
                    canvas.put(x, y, "▀", Ink::Over { front, back });
                }
                (Some(hue), Some(_)) => canvas.put(x, y, "█", Ink::Colour(hue)),
                (Some(hue), None) => canvas.put(x, y, "▀", Ink::Colour(hue)),
                (None, Some(hue)) => canvas.put(x, y, "▄", Ink::Colour(hue)),
                (None, None) => {}
            }
        }
    }
}
