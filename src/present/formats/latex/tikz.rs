//! Figures in TikZ. Lengths are in centimetres.

use super::escape::escaped;
use crate::notation::{Result, bail};
use crate::present::draw::{Edge, Figure, Ink, Node, Shape, TreePlan};
use crate::present::formats::figures::{Stroke, node_label};

const MAX_NODES: usize = 400;
const MAX_EDGES: usize = 4 * MAX_NODES;
/// A picture is scaled down to this, well within TeX's largest length.
const MAX_EXTENT: f64 = 100.0;

// What a column and a row of a tree's plan become.
const COLUMN_WIDTH: f64 = 0.24;
const ROW_HEIGHT: f64 = 0.6;

const GRAPH_WIDTH: f64 = 14.0;
/// A graph of n nodes has about √n levels.
const LEVEL_HEIGHT: f64 = 1.7;
const NODES_PER_RADIUS: f64 = 3.0;

/// How far from its centre a node reaches along an edge, and how far an edge keeps from a centre.
const NODE_REACH: f64 = 0.5;
const CLEARANCE: f64 = 0.6;

/// Unlike a screen's, its y grows upward.
#[derive(Clone, Copy)]
struct Point {
    x: f64,
    y: f64,
}

impl Point {
    fn seen_from(self, origin: Self) -> Self {
        Self {
            x: self.x - origin.x,
            y: self.y - origin.y,
        }
    }

    /// Whether a straight edge would run through a node here.
    fn is_in_the_way(self, from: Self, to: Self) -> bool {
        let edge = to.seen_from(from);
        let node = self.seen_from(from);
        let length = edge.x.hypot(edge.y);
        let along = (edge.x * node.x + edge.y * node.y) / length;
        let aside = (edge.x * node.y - edge.y * node.x) / length;
        (NODE_REACH..length - NODE_REACH).contains(&along) && aside.abs() < CLEARANCE
    }
}

pub(super) fn write(figure: &Figure) -> Result<String> {
    let nodes = figure.nodes.len();
    if nodes > MAX_NODES || figure.edges.len() > MAX_EDGES {
        bail!(
            "the figure has {nodes} nodes, over LaTeX's limit of {MAX_NODES}; use --format dot",
            nodes,
            MAX_NODES
        );
    }
    let places = places(figure);
    let scale = scale(&places);
    let options = format!("scale={scale:.3},transform shape,>=stealth,font=\\small");
    let mut text = format!("\\sbox{{\\picbox}}{{\\begin{{tikzpicture}}[{options}]\n");
    for (id, (node, place)) in figure.nodes.iter().zip(&places).enumerate() {
        text += &node_line(id, node, *place);
    }
    for edge in &figure.edges {
        text += &edge_line(edge, figure, &places);
    }
    Ok(text + "\\end{tikzpicture}}\n\\begin{center}\\fitted\\end{center}\n")
}

fn places(figure: &Figure) -> Vec<Point> {
    let nodes = 0..figure.nodes.len();
    let count = nodes.len() as f64;
    if figure.is_tree {
        let plan = TreePlan::new(figure);
        let in_tree = |node| {
            let (column, row) = plan.place(node);
            Point {
                x: column as f64 * COLUMN_WIDTH,
                y: row as f64 * -ROW_HEIGHT,
            }
        };
        nodes.map(in_tree).collect()
    } else if figure.places.is_empty() {
        let on_circle = |node| {
            let angle = std::f64::consts::TAU * node as f64 / count;
            Point {
                x: angle.sin() * count / NODES_PER_RADIUS,
                y: angle.cos() * count / NODES_PER_RADIUS,
            }
        };
        nodes.map(on_circle).collect()
    } else {
        let as_arranged = |&(across, down): &(f64, f64)| Point {
            x: across * GRAPH_WIDTH,
            y: down * -LEVEL_HEIGHT * count.sqrt(),
        };
        figure.places.iter().map(as_arranged).collect()
    }
}

fn scale(places: &[Point]) -> f64 {
    let extents = places.iter().map(|place| place.x.abs().max(place.y.abs()));
    MAX_EXTENT / extents.fold(MAX_EXTENT, f64::max)
}

fn node_line(id: usize, node: &Node, Point { x, y }: Point) -> String {
    let shape = match node.shape {
        Shape::Box => "rounded corners",
        Shape::Goal => "rounded corners,double",
        Shape::Chance => "circle,inner sep=1pt",
        Shape::Max => "trapezium,trapezium angle=75",
        Shape::Min => "trapezium,trapezium angle=105",
    };
    let style = style(node.ink);
    let options = format!("draw,align=center,minimum size=6mm,{shape}{style}");
    let label = node_label(node, escaped, "\\\\");
    format!("\\node[{options}] (n{id}) at ({x:.2},{y:.2}) {{{label}}};\n")
}

/// An edge bends to keep clear of a node in its way, or of the edge that comes back.
fn bend(edge: &Edge, figure: &Figure, places: &[Point]) -> &'static str {
    let is_in_the_way = |place: &Point| place.is_in_the_way(places[edge.from], places[edge.to]);
    let comes_back = |other: &Edge| other.from == edge.to && other.to == edge.from;
    if edge.from == edge.to {
        "[loop above]"
    } else if figure.is_tree {
        ""
    } else if places.iter().any(is_in_the_way) {
        "[bend right=22]"
    } else if figure.edges.iter().any(comes_back) {
        "[bend left=12]"
    } else {
        ""
    }
}

fn edge_line(edge: &Edge, figure: &Figure, places: &[Point]) -> String {
    let bend = bend(edge, figure, places);
    // A tree's branches fan out, so they are furthest apart near the children.
    let place = if figure.is_tree { ".62" } else { ".42" };
    // Branches that met a board at its corner would leave no room for their labels.
    let [from, to] = if figure.is_tree {
        [
            format!("n{}.south", edge.from),
            format!("n{}.north", edge.to),
        ]
    } else {
        [format!("n{}", edge.from), format!("n{}", edge.to)]
    };
    let head = if edge.is_arrow { "->" } else { "-" };
    let style = style(edge.ink);
    let label = match escaped(&edge.label).as_str() {
        "" => String::new(),
        text => format!("node[fill=white,inner sep=1pt,pos={place}] {{{text}}} "),
    };
    format!("\\draw[{head}{style}] ({from}) to{bend} {label}({to});\n")
}

fn style(ink: Ink) -> &'static str {
    match Stroke::of(ink) {
        Stroke::Plain => "",
        Stroke::Thick => ",very thick",
        Stroke::Dashed => ",dashed,gray",
    }
}
