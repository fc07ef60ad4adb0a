//! Where a figure's nodes go, and how large they are.

use super::drawing::{COLUMN_WIDTH, LINE_HEIGHT, Point};
use crate::present::draw::{Figure, Node, Shape, TreePlan};
use crate::text::width;
use std::f64::consts::TAU;

const PADDING: f64 = 6.0;
/// How much wider a trapezium's long side is, at each end.
pub(super) const SLANT: f64 = 7.0;
/// Wider than a column of text, which leaves room for the nodes' borders.
const TREE_COLUMN: f64 = 10.5;
const BETWEEN_LEVELS: f64 = 46.0;
/// The least room for an edge between two nodes of a graph, besides its label.
const EDGE_ROOM: f64 = 56.0;
const MAX_GRAPH_SIDE: f64 = 1500.0;

/// The box of a node or a label.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub centre: Point,
    pub half_width: f64,
    pub half_height: f64,
}

impl Frame {
    fn around(node: &Node) -> Self {
        let columns = shown_lines(node).map(width).max().unwrap_or(0).max(2);
        let rows = shown_lines(node).count().max(1);
        let slant = if matches!(node.shape, Shape::Max | Shape::Min | Shape::Chance) {
            SLANT
        } else {
            0.0
        };
        Self {
            centre: Point::default(),
            half_width: columns as f64 * COLUMN_WIDTH / 2.0 + PADDING + slant,
            half_height: rows as f64 * LINE_HEIGHT / 2.0 + PADDING,
        }
    }

    pub fn of_label(text: &str, centre: Point) -> Self {
        Self {
            centre,
            half_width: width(text) as f64 * COLUMN_WIDTH / 2.0,
            half_height: LINE_HEIGHT / 2.0,
        }
    }

    /// A point given in half widths and half heights from the centre.
    pub fn at(self, across: f64, down: f64) -> Point {
        Point {
            x: self.centre.x + across * self.half_width,
            y: self.centre.y + down * self.half_height,
        }
    }

    /// Where a line from the centre toward `target` leaves the box.
    pub fn border_toward(self, target: Point) -> Point {
        let across = (target.x - self.centre.x) / self.half_width;
        let down = (target.y - self.centre.y) / self.half_height;
        let boxes_away = across.abs().max(down.abs()).max(1.0);
        self.at(across / boxes_away, down / boxes_away)
    }

    pub fn overlaps(self, other: Self) -> bool {
        (other.centre.x - self.centre.x).abs() < self.half_width + other.half_width
            && (other.centre.y - self.centre.y).abs() < self.half_height + other.half_height
    }

    pub fn contains(self, point: Point) -> bool {
        self.is_within(0.0, point)
    }

    pub fn is_near(self, point: Point) -> bool {
        self.is_within(2.0 * PADDING, point)
    }

    fn is_within(self, reach: f64, centre: Point) -> bool {
        self.overlaps(Self {
            centre,
            half_width: reach,
            half_height: reach,
        })
    }
}

pub(super) fn shown_lines(node: &Node) -> impl Iterator<Item = &str> {
    node.lines
        .iter()
        .map(String::as_str)
        .filter(|line| !line.trim().is_empty())
}

pub(super) fn frames(figure: &Figure) -> Vec<Frame> {
    let mut frames: Vec<Frame> = figure.nodes.iter().map(Frame::around).collect();
    if figure.is_tree {
        place_in_levels(figure, &mut frames);
    } else if figure.places.is_empty() {
        place_on_circle(&mut frames);
    } else {
        place_as_arranged(figure, &mut frames);
    }
    frames
}

fn place_in_levels(figure: &Figure, frames: &mut [Frame]) {
    let plan = TreePlan::new(figure);
    let tallest = frames
        .iter()
        .map(|frame| 2.0 * frame.half_height)
        .fold(0.0, f64::max);
    for (node, frame) in frames.iter_mut().enumerate() {
        let (column, _) = plan.place(node);
        frame.centre = Point {
            x: column as f64 * TREE_COLUMN,
            y: plan.level(node) as f64 * (tallest + BETWEEN_LEVELS) + frame.half_height,
        };
    }
}

fn place_on_circle(frames: &mut [Frame]) {
    let count = frames.len() as f64;
    let widest = frames
        .iter()
        .map(|frame| 2.0 * frame.half_width)
        .fold(0.0, f64::max);
    let radius = (count * (widest + EDGE_ROOM) / TAU).max(widest);
    for (node, frame) in frames.iter_mut().enumerate() {
        let angle = TAU * node as f64 / count;
        frame.centre = Point {
            x: radius * (1.0 - angle.cos()),
            y: radius * (1.0 - angle.sin()),
        };
    }
}

/// Stretches the places until every two nodes have room for an edge between them.
fn place_as_arranged(figure: &Figure, frames: &mut [Frame]) {
    /// A picture's height as a share of its width.
    const ASPECT: f64 = 0.62;

    let longest_label = figure
        .edges
        .iter()
        .map(|edge| width(&edge.label))
        .max()
        .unwrap_or(0);
    let label_width = longest_label as f64 * COLUMN_WIDTH;
    let mut side: f64 = 0.0;
    for (node, &(x, y)) in figure.places.iter().enumerate() {
        for (other, &(other_x, other_y)) in figure.places[..node].iter().enumerate() {
            let beside =
                frames[node].half_width + frames[other].half_width + label_width + EDGE_ROOM;
            let above = frames[node].half_height
                + frames[other].half_height
                + label_width / 2.0
                + EDGE_ROOM;
            let to_stand_beside = beside / (x - other_x).abs();
            let to_stand_above = above / ((y - other_y).abs() * ASPECT);
            side = side.max(to_stand_beside.min(to_stand_above));
        }
    }
    let side = side.min(MAX_GRAPH_SIDE);
    for (frame, (x, y)) in frames.iter_mut().zip(&figure.places) {
        frame.centre = Point {
            x: x * side,
            y: y * side * ASPECT,
        };
    }
}
