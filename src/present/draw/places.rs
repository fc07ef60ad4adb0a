//! Where to put a small graph's nodes: on a grid of slots, with short edges that seldom cross.

use super::figure::{Edge, Figure};
use super::geometry::GRAPH_WIDTH;
use crate::random::Random;
use crate::text::width;

// A larger graph is listed instead of drawn.
const MAX_NODES: usize = 36;
const MAX_EDGES: usize = 70;
const MAX_LABEL_WIDTH: usize = 30;

const BRACKETS_WIDTH: usize = 2;
/// The least that an edge takes beside its label.
const EDGE_WIDTH: usize = 3;

const ROUNDS_PER_NODE: usize = 600;
const MAX_ROUNDS: usize = 12 * ROUNDS_PER_NODE;

// What makes an arrangement untidy.
const COST_PER_COLUMN_OF_FIRST: i64 = 3;
const COST_PER_SQUARED_LENGTH: i64 = 2;
const COST_OF_BACKWARD_ARROW: i64 = 1;
const COST_OF_NODE_IN_THE_WAY: i64 = 12;
const COST_OF_CROSSING: i64 = 14;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Slot {
    column: i64,
    row: i64,
}

/// Each node's place from 0 to 1, with `first` toward the left. Empty if the graph is too large.
pub(crate) fn arrange(figure: &Figure, first: usize) -> Vec<(f64, f64)> {
    let Some(mut slots) = slots_for(figure) else {
        return Vec::new();
    };
    anneal(figure, first, &mut slots);
    let used = &slots[..figure.nodes.len()];
    let across = spread(used.iter().map(|slot| slot.column).collect());
    let down = spread(used.iter().map(|slot| slot.row).collect());
    across.into_iter().zip(down).collect()
}

/// A third more slots than there are nodes, in as many columns as the labels leave room for.
fn slots_for(figure: &Figure) -> Option<Vec<Slot>> {
    let count = figure.nodes.len();
    let node_widths = figure
        .nodes
        .iter()
        .map(|node| width(node.label()) + BRACKETS_WIDTH);
    let edge_widths = figure.edges.iter().map(|edge| width(&edge.label));
    let widest_edge = edge_widths.max().unwrap_or(0);
    let widest = node_widths.fold(widest_edge, usize::max);
    if count > MAX_NODES || figure.edges.len() > MAX_EDGES || widest > MAX_LABEL_WIDTH {
        return None;
    }
    let fitting = GRAPH_WIDTH / (widest + widest_edge + EDGE_WIDTH);
    let twice_as_wide_as_high = (2 * count).isqrt() + 1;
    let columns = fitting.min(twice_as_wide_as_high).max(2);
    let rows = (count * 4 / 3).div_ceil(columns).max(1);
    let slot = |number: usize| Slot {
        column: (number / rows) as i64,
        row: (number % rows) as i64,
    };
    Some((0..columns * rows).map(slot).collect())
}

/// Reorders `slots` so that the first ones suit the nodes. This is simulated annealing with a
/// falling threshold in place of a chance, which needs no floats.
fn anneal(figure: &Figure, first: usize, slots: &mut [Slot]) {
    let count = figure.nodes.len();
    let rounds = (ROUNDS_PER_NODE * count).min(MAX_ROUNDS) as i64;
    let mut random = Random::new(0);
    let mut current = untidiness(figure, &slots[..count], first, i64::MAX);
    for round in 0..rounds {
        let node = random.below(count);
        let other = random.below(slots.len());
        slots.swap(node, other);
        let threshold = COST_OF_CROSSING * (rounds - round) / rounds;
        let changed = untidiness(figure, &slots[..count], first, current + threshold);
        if changed <= current + threshold {
            current = changed;
        } else {
            slots.swap(node, other);
        }
    }
}

/// The values stretched to reach from 0 to 1.
fn spread(values: Vec<i64>) -> Vec<f64> {
    let low = values.iter().copied().min().unwrap_or(0);
    let high = values.iter().copied().max().unwrap_or(0);
    let range = (high - low).max(1) as f64;
    values
        .iter()
        .map(|value| (value - low) as f64 / range)
        .collect()
}

/// The count stops once it is above `most`, and the costs that are quick to count come first.
fn untidiness(figure: &Figure, slots: &[Slot], first: usize, most: i64) -> i64 {
    let segment = |edge: &Edge| Segment {
        from: slots[edge.from],
        to: slots[edge.to],
    };
    let mut cost = COST_PER_COLUMN_OF_FIRST * slots.get(first).map_or(0, |slot| slot.column);
    for edge in &figure.edges {
        let line = segment(edge);
        cost += COST_PER_SQUARED_LENGTH * line.squared_length();
        if edge.is_arrow && line.to.column < line.from.column {
            cost += COST_OF_BACKWARD_ARROW;
        }
    }
    for (index, edge) in figure.edges.iter().enumerate() {
        if cost > most {
            break;
        }
        let line = segment(edge);
        let in_the_way = slots.iter().filter(|slot| line.passes_through(**slot));
        cost += COST_OF_NODE_IN_THE_WAY * in_the_way.count() as i64;
        let earlier = figure.edges[..index].iter().map(segment);
        let crossings = earlier.filter(|other| line.crosses(*other));
        cost += COST_OF_CROSSING * crossings.count() as i64;
    }
    cost
}

#[derive(Clone, Copy)]
struct Segment {
    from: Slot,
    to: Slot,
}

impl Segment {
    fn across(self) -> i64 {
        self.to.column - self.from.column
    }

    fn down(self) -> i64 {
        self.to.row - self.from.row
    }

    fn squared_length(self) -> i64 {
        self.across().pow(2) + self.down().pow(2)
    }

    /// 1 or -1 for the two sides of its line, and 0 on it.
    fn side_of(self, slot: Slot) -> i64 {
        let to_slot = Self { to: slot, ..self };
        (self.across() * to_slot.down() - self.down() * to_slot.across()).signum()
    }

    fn passes_through(self, slot: Slot) -> bool {
        let is_between = self.from.min(self.to) < slot && slot < self.from.max(self.to);
        is_between && self.side_of(slot) == 0
    }

    fn separates_ends_of(self, other: Self) -> bool {
        self.side_of(other.from) * self.side_of(other.to) < 0
    }

    fn crosses(self, other: Self) -> bool {
        self.separates_ends_of(other) && other.separates_ends_of(self)
    }
}
