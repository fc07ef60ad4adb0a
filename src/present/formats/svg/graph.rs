//! Graphs and trees in SVG.

use super::drawing::{Drawing, FONT_SIZE, GREY, LINE_HEIGHT, MARK, Point, SHADE};
use super::layout::{self, Frame, SLANT};
use crate::present::draw::{Edge, Figure, Ink, Node, Shape, TreePlan};
use crate::present::formats::figures::Stroke;
use crate::text::joined;

pub(in crate::present::formats) const MAX_NODES: usize = 2000;
pub(super) const MAX_GRAPH_EDGES: usize = 400;

const ARROW_LENGTH: f64 = 9.0;
const LABEL_SIZE: f64 = 13.0;
/// A white outline keeps a label readable where it lies on a line.
const HALO: &str =
    " stroke=\"white\" stroke-width=\"5\" paint-order=\"stroke\" stroke-linejoin=\"round\"";
/// How far an edge's control point may stand aside, tried in this order.
const BENDS: [f64; 9] = [0.0, 44.0, -44.0, 90.0, -90.0, 150.0, -150.0, 220.0, -220.0];
/// Where along an edge its label may stand, tried in this order.
const LABEL_PLACES: [f64; 5] = [0.5, 0.35, 0.65, 0.25, 0.75];
/// A tree's branches fan out, so they are furthest apart near the children.
const BRANCH_LABEL_PLACE: f64 = 0.62;
const LOOP_HEIGHT: f64 = 44.0;

/// Whether the figure is small enough to draw.
pub(in crate::present::formats) fn fits(figure: &Figure) -> bool {
    figure.nodes.len() <= MAX_NODES && (figure.is_tree || figure.edges.len() <= MAX_GRAPH_EDGES)
}

/// An edge as a quadratic Bézier curve.
#[derive(Clone, Copy)]
struct Curve {
    from: Point,
    control: Point,
    to: Point,
}

fn between(from: Point, to: Point, share: f64) -> Point {
    Point {
        x: from.x + (to.x - from.x) * share,
        y: from.y + (to.y - from.y) * share,
    }
}

fn distance(from: Point, to: Point) -> f64 {
    (to.x - from.x).hypot(to.y - from.y)
}

/// The point `length` to one side of `origin`, square to the line from there to `target`.
fn aside(origin: Point, target: Point, length: f64) -> Point {
    let scale = length / distance(origin, target).max(f64::EPSILON);
    Point {
        x: origin.x + (target.y - origin.y) * scale,
        y: origin.y - (target.x - origin.x) * scale,
    }
}

impl Curve {
    fn branch(parent: Frame, child: Frame) -> Self {
        let from = parent.at(0.0, 1.0);
        let to = child.at(0.0, -1.0);
        Self {
            from,
            control: between(from, to, 0.5),
            to,
        }
    }

    fn bent(from: Frame, to: Frame, bend: f64) -> Self {
        let control = aside(between(from.centre, to.centre, 0.5), to.centre, bend);
        Self {
            from: from.border_toward(control),
            control,
            to: to.border_toward(control),
        }
    }

    fn self_loop(frame: Frame) -> Self {
        let top = frame.at(0.0, -1.0);
        Self {
            from: frame.at(-0.6, -1.0),
            control: Point {
                y: top.y - LOOP_HEIGHT,
                ..top
            },
            to: frame.at(0.6, -1.0),
        }
    }

    fn at(self, share: f64) -> Point {
        let first = between(self.from, self.control, share);
        let second = between(self.control, self.to, share);
        between(first, second, share)
    }

    /// Points along it, close enough together that no node fits between two.
    fn samples(self) -> impl Iterator<Item = Point> {
        const SAMPLES: u8 = 40;
        (0..=SAMPLES).map(move |step| self.at(f64::from(step) / f64::from(SAMPLES)))
    }
}

pub(in crate::present::formats) fn draw(figure: &Figure) -> Drawing {
    let frames = layout::frames(figure);
    let curves = curves(figure, &frames);
    let mut drawing = Drawing::default();
    for (edge, curve) in figure.edges.iter().zip(&curves) {
        draw_edge(edge, *curve, &mut drawing);
    }
    for (edge, label) in figure.edges.iter().zip(label_frames(figure, &curves)) {
        drawing.text(label.centre, &edge.label, LABEL_SIZE, HALO);
    }
    for (node, frame) in figure.nodes.iter().zip(&frames) {
        draw_node(node, *frame, &mut drawing);
    }
    draw_level_captions(figure, &frames, &mut drawing);
    drawing
}

fn curves(figure: &Figure, frames: &[Frame]) -> Vec<Curve> {
    let mut curves = Vec::new();
    for edge in &figure.edges {
        let curve = if figure.is_tree {
            Curve::branch(frames[edge.from], frames[edge.to])
        } else if edge.from == edge.to {
            Curve::self_loop(frames[edge.from])
        } else {
            clearest_curve(edge, frames, &curves)
        };
        curves.push(curve);
    }
    curves
}

/// The straightest curve that runs through no other node, and along no earlier edge.
fn clearest_curve(edge: &Edge, frames: &[Frame], earlier: &[Curve]) -> Curve {
    let obstacles = |curve: &Curve| {
        let others = (0..frames.len()).filter(|node| *node != edge.from && *node != edge.to);
        let is_hit = |node: &usize| curve.samples().any(|point| frames[*node].is_near(point));
        let is_twin = |other: &&Curve| {
            let ends = [
                distance(other.from, curve.from),
                distance(other.to, curve.from),
            ];
            distance(other.at(0.5), curve.at(0.5)) < LINE_HEIGHT
                && ends.iter().any(|gap| *gap < LINE_HEIGHT)
        };
        others.filter(is_hit).count() + earlier.iter().filter(is_twin).count()
    };
    let candidates = BENDS.map(|bend| Curve::bent(frames[edge.from], frames[edge.to], bend));
    let clear = candidates.iter().find(|curve| obstacles(curve) == 0);
    *clear
        .or_else(|| candidates.iter().min_by_key(|curve| obstacles(curve)))
        .unwrap_or(&candidates[0])
}

/// Puts each label where it covers no other label and the fewest other edges.
fn label_frames(figure: &Figure, curves: &[Curve]) -> Vec<Frame> {
    let mut labels: Vec<Frame> = Vec::new();
    for (index, edge) in figure.edges.iter().enumerate() {
        let label_at = |share: f64| Frame::of_label(&edge.label, curves[index].at(share));
        let clashes = |label: &Frame| {
            let covered = labels.iter().filter(|other| other.overlaps(*label)).count();
            let crosses = |curve: &&Curve| curve.samples().any(|point| label.contains(point));
            (covered, curves.iter().filter(crosses).count())
        };
        let label = if figure.is_tree || edge.label.is_empty() {
            label_at(BRANCH_LABEL_PLACE)
        } else {
            LABEL_PLACES
                .map(label_at)
                .into_iter()
                .min_by_key(clashes)
                .expect("there are places")
        };
        labels.push(label);
    }
    labels
}

fn stroke(ink: Ink) -> String {
    match Stroke::of(ink) {
        Stroke::Plain => "stroke=\"black\"".into(),
        Stroke::Thick => "stroke=\"black\" stroke-width=\"2.5\"".into(),
        Stroke::Dashed => format!("stroke=\"{GREY}\" stroke-dasharray=\"4 3\""),
    }
}

fn draw_edge(edge: &Edge, curve: Curve, drawing: &mut Drawing) {
    let Curve { from, control, to } = curve;
    let stroke = stroke(edge.ink);
    drawing.add(&format!(
        "<path d=\"M{from} Q{control} {to}\" fill=\"none\" {stroke}/>"
    ));
    for point in curve.samples() {
        drawing.include(point);
    }
    if edge.is_arrow {
        let base = between(to, control, ARROW_LENGTH / distance(to, control).max(1.0));
        let left = aside(base, to, ARROW_LENGTH / 2.4);
        let right = aside(base, to, -ARROW_LENGTH / 2.4);
        drawing.add(&format!("<polygon points=\"{to} {left} {right}\"/>"));
    }
}

fn draw_node(node: &Node, frame: Frame, drawing: &mut Drawing) {
    let fill = match node.ink {
        Ink::Good => MARK,
        Ink::Done | Ink::Current => SHADE,
        _ => "white",
    };
    let paint = format!("fill=\"{fill}\" {}", stroke(node.ink));
    let short = 1.0 - SLANT / frame.half_width;
    match node.shape {
        Shape::Box => drawing.add(&rectangle(frame, 0.0, &paint)),
        Shape::Goal => {
            drawing.add(&rectangle(frame, 0.0, &paint));
            drawing.add(&rectangle(frame, 3.0, "fill=\"none\" stroke=\"black\""));
        }
        Shape::Chance => {
            let Frame {
                centre,
                half_width,
                half_height,
            } = frame;
            drawing.add(&format!(
                "<ellipse cx=\"{:.1}\" cy=\"{:.1}\" rx=\"{half_width:.1}\" \
                 ry=\"{half_height:.1}\" {paint}/>",
                centre.x, centre.y
            ));
        }
        Shape::Max => drawing.add(&trapezium(frame, short, 1.0, &paint)),
        Shape::Min => drawing.add(&trapezium(frame, 1.0, short, &paint)),
    }
    drawing.include(frame.at(-1.0, -1.0));
    drawing.include(frame.at(1.0, 1.0));

    let colour = match Stroke::of(node.ink) {
        Stroke::Dashed => format!(" fill=\"{GREY}\""),
        _ => String::new(),
    };
    let count = layout::shown_lines(node).count() as f64;
    for (row, line) in layout::shown_lines(node).enumerate() {
        let y = frame.centre.y + (row as f64 - (count - 1.0) / 2.0) * LINE_HEIGHT;
        drawing.text(Point { y, ..frame.centre }, line, FONT_SIZE, &colour);
    }
}

fn rectangle(frame: Frame, inset: f64, paint: &str) -> String {
    let corner = frame.at(-1.0, -1.0);
    let x = corner.x + inset;
    let y = corner.y + inset;
    let width = 2.0 * (frame.half_width - inset);
    let height = 2.0 * (frame.half_height - inset);
    let place = format!("x=\"{x:.1}\" y=\"{y:.1}\" width=\"{width:.1}\" height=\"{height:.1}\"");
    format!("<rect {place} rx=\"{}\" {paint}/>", 7.0 - inset)
}

/// `top` and `bottom` are the two sides' shares of the frame's width.
fn trapezium(frame: Frame, top: f64, bottom: f64, paint: &str) -> String {
    let corners = [
        frame.at(-top, -1.0),
        frame.at(top, -1.0),
        frame.at(bottom, 1.0),
        frame.at(-bottom, 1.0),
    ];
    format!("<polygon points=\"{}\" {paint}/>", joined(corners, " "))
}

fn draw_level_captions(figure: &Figure, frames: &[Frame], drawing: &mut Drawing) {
    if figure.levels.is_empty() {
        return;
    }
    let plan = TreePlan::new(figure);
    let colour = format!(" fill=\"{GREY}\"");
    for (level, caption) in figure.levels.iter().enumerate() {
        if let Some(first) = (0..frames.len()).find(|node| plan.level(*node) == level) {
            let place = Point {
                x: 0.0,
                y: frames[first].centre.y,
            };
            drawing.text(place, caption, LABEL_SIZE, &colour);
        }
    }
}
