//! Where to put a small graph's nodes: on a grid of slots, with short edges that seldom cross.

use super::{Figure, MAX_DRAWN};
use crate::random::Random;
use crate::text::width;

type Point = (i64, i64);

/// Each node's place from 0 to 1, with `first` toward the left. Empty if the graph is too large.
pub(crate) fn arrange(figure: &Figure, first: usize) -> Vec<(f64, f64)> {
    let count = figure.nodes.len();
    let widest = figure
        .nodes
        .iter()
        .map(|node| width(node.label()) + 2)
        .chain(figure.edges.iter().map(|edge| width(&edge.label)))
        .max()
        .unwrap_or(0);
    if count > MAX_DRAWN.0 || figure.edges.len() > MAX_DRAWN.1 || widest > 30 {
        return Vec::new();
    }
    let longest_edge = figure
        .edges
        .iter()
        .map(|edge| width(&edge.label))
        .max()
        .unwrap_or(0);
    let columns = (78 / (widest + longest_edge + 3))
        .min((2 * count).isqrt() + 1)
        .max(2);
    let rows = (count * 4 / 3).div_ceil(columns).max(1);
    let (mut slots, mut random): (Vec<usize>, _) = ((0..columns * rows).collect(), Random::new(0));
    let points = |slots: &[usize]| -> Vec<Point> {
        slots[..count]
            .iter()
            .map(|slot| ((slot / rows) as i64, (slot % rows) as i64))
            .collect()
    };
    let mut current = untidiness(figure, &points(&slots), first);
    let rounds = 600 * count.min(12) as i64;
    // Annealing with a falling threshold in place of a chance, which needs no floats.
    for round in 0..rounds {
        let (a, b) = (random.below(count), random.below(slots.len()));
        slots.swap(a, b);
        let changed = untidiness(figure, &points(&slots), first);
        if changed <= current + 14 * (rounds - round) / rounds {
            current = changed;
        } else {
            slots.swap(a, b);
        }
    }
    let points = points(&slots);
    let spread = |axis: fn(&Point) -> i64| {
        let (low, high) = (
            points.iter().map(axis).min().unwrap_or(0),
            points.iter().map(axis).max().unwrap_or(0),
        );
        move |point: &Point| (axis(point) - low) as f64 / (high - low).max(1) as f64
    };
    let (across, down) = (spread(|point| point.0), spread(|point| point.1));
    points
        .iter()
        .map(|point| (across(point), down(point)))
        .collect()
}

fn untidiness(figure: &Figure, points: &[Point], first: usize) -> i64 {
    let side = |a: Point, b: Point, c: Point| {
        ((b.0 - a.0) * (c.1 - a.1) - (b.1 - a.1) * (c.0 - a.0)).signum()
    };
    let mut sum = 3 * points.get(first).map_or(0, |point| point.0);
    for (index, edge) in figure.edges.iter().enumerate() {
        let (a, b) = (points[edge.from], points[edge.to]);
        sum +=
            2 * ((a.0 - b.0).pow(2) + (a.1 - b.1).pow(2)) + i64::from(edge.is_arrow && b.0 < a.0);
        sum += 12
            * points
                .iter()
                .filter(|c| (a.min(b) < **c && **c < a.max(b)) && side(a, b, **c) == 0)
                .count() as i64;
        for (c, d) in figure.edges[..index]
            .iter()
            .map(|other| (points[other.from], points[other.to]))
        {
            sum += 14
                * i64::from(side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0);
        }
    }
    sum
}
