//! Graphs, with each edge routed round the nodes and the other edges.

use super::canvas::{Canvas, Ink};
use super::figure::{Edge, Figure, Node, Shape};
use super::router::Router;
use crate::grid::Grid;
use crate::text::width;
use std::ops::Range;

// Rows from one level of nodes to the next.
const MIN_PITCH: usize = 3;
const USUAL_PITCH: usize = 4;
const MAX_PITCH: usize = 6;
/// The last level's own row, and a margin above and below.
const EXTRA_ROWS: usize = 3;

/// Draws a figure that has places. It grows beyond `height` if its rows need that, and a `height`
/// of 0 leaves it free. An edge for which there is no room is listed below the picture.
pub(crate) fn network(figure: &Figure, columns: usize, height: usize) -> Canvas {
    let rows = Rows::new(figure, height);
    let grid = Grid::new(rows.total(), columns);
    let mut router = Router::new(grid);
    let mut canvas = Canvas::new(columns, grid.rows + figure.edges.len());
    let mut boxes = Vec::new();
    for (node, &(across, down)) in figure.nodes.iter().zip(&figure.places) {
        let label = bracketed(node);
        let length = width(&label).min(columns);
        let x = (across * (columns - length) as f64).round() as usize;
        let y = rows.margin + (down * rows.span as f64).round() as usize;
        canvas.put(x, y, &label, node.ink);
        let cells = grid.cell(y, x)..grid.cell(y, x) + length;
        router.take(cells.clone());
        boxes.push(cells);
    }
    // Short edges go first, so that they are not sent on detours.
    let mut edges: Vec<&Edge> = figure.edges.iter().collect();
    edges.sort_by_key(|edge| grid.distance(boxes[edge.from].start, boxes[edge.to].start));
    let mut next_row = grid.rows;
    for edge in edges {
        let is_drawn = draw_edge(edge, &boxes, &mut router, &mut canvas);
        if !is_drawn {
            canvas.put(0, next_row, &listed(edge, figure), edge.ink);
            next_row += 1;
        }
    }
    canvas.cropped(next_row)
}

struct Rows {
    /// From the first level of nodes to the last.
    span: usize,
    /// Free rows above, and as many below.
    margin: usize,
}

impl Rows {
    fn new(figure: &Figure, height: usize) -> Self {
        let mut levels: Vec<f64> = figure.places.iter().map(|&(_, down)| down).collect();
        levels.sort_by(f64::total_cmp);
        levels.dedup();
        let gaps = levels.len().max(2) - 1;
        if height == 0 {
            return Self {
                span: USUAL_PITCH * gaps,
                margin: 1,
            };
        }
        let pitch = (height.saturating_sub(EXTRA_ROWS) / gaps).clamp(MIN_PITCH, MAX_PITCH);
        let span = pitch * gaps;
        Self {
            span,
            margin: usize::from(span + EXTRA_ROWS <= height),
        }
    }

    fn total(&self) -> usize {
        self.span + 1 + 2 * self.margin
    }
}

/// Brackets show a node's state where there is no colour.
fn bracketed(node: &Node) -> String {
    let label = node.label();
    if node.shape == Shape::Goal {
        return format!("«{label}»");
    }
    match node.ink {
        Ink::Waiting | Ink::Cursor => format!("({label})"),
        Ink::Done | Ink::Current => format!("{{{label}}}"),
        Ink::Good => format!("*{label}*"),
        _ => format!("[{label}]"),
    }
}

/// Says whether there was room for both the line and its label.
fn draw_edge(
    edge: &Edge,
    boxes: &[Range<usize>],
    router: &mut Router,
    canvas: &mut Canvas,
) -> bool {
    if edge.from == edge.to {
        return false;
    }
    let Some(route) = router.route(&boxes[edge.from], &boxes[edge.to]) else {
        return false;
    };
    router.lay(&route, edge, canvas);
    edge.label.is_empty() || router.label(&route[1..], edge, canvas)
}

fn listed(edge: &Edge, figure: &Figure) -> String {
    let from = figure.nodes[edge.from].label();
    let to = figure.nodes[edge.to].label();
    format!("{from} {} {to}  {}", edge.sign(), edge.label)
}
