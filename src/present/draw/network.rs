//! Graphs, with each edge routed round the nodes and the other edges.

use super::canvas::Canvas;
use super::figure::{Edge, Figure, Node};
use super::router::Router;
use crate::grid::Grid;
use crate::text::width;
use std::ops::Range;

// Rows from one level of nodes to the next.
const MIN_PITCH: usize = 3;
const USUAL_PITCH: usize = 4;
const MAX_PITCH: usize = 8;
/// Above and below: a row for a line that goes round, and one for its arrowhead.
const MARGIN: usize = 2;

/// With more crossings than this, the eye loses the lines.
const MAX_CROSSINGS: usize = 1;

/// Draws a figure if every edge and its label can be followed. It grows beyond `height` if its
/// rows need that, and a `height` of 0 leaves it free.
pub(crate) fn network(figure: &Figure, columns: usize, height: usize) -> Option<Canvas> {
    let is_too_wide = |node: &Node| width(&node.bracketed()) > columns;
    if figure.places.is_empty() || figure.nodes.iter().any(is_too_wide) {
        return None;
    }
    // Short edges go first, so that they are not sent on detours. But they may block a long one.
    let first = draw(figure, columns, height, Order::ShortFirst);
    if first.as_ref().is_some_and(|it| it.crossings == 0) {
        return first.map(|it| it.canvas);
    }
    let second = draw(figure, columns, height, Order::LongFirst);
    let tidier = first
        .into_iter()
        .chain(second)
        .min_by_key(|it| it.crossings);
    tidier.map(|it| it.canvas)
}

#[derive(PartialEq)]
enum Order {
    ShortFirst,
    LongFirst,
}

struct Drawing {
    canvas: Canvas,
    crossings: usize,
}

fn draw(figure: &Figure, columns: usize, height: usize, order: Order) -> Option<Drawing> {
    let rows = Rows::new(figure, height);
    let grid = Grid::new(rows.total(), columns);
    let mut router = Router::new(grid);
    let mut canvas = Canvas::new(columns, grid.rows);
    let mut boxes = Vec::new();
    for (node, &(across, down)) in figure.nodes.iter().zip(&figure.places) {
        let label = node.bracketed();
        let length = width(&label);
        let x = (across * (columns - length) as f64).round() as usize;
        let y = rows.margin + (down * rows.span as f64).round() as usize;
        canvas.put(x, y, &label, node.ink);
        let cells = grid.cell(y, x)..grid.cell(y, x) + length;
        if !router.add_node(cells.clone()) {
            return None;
        }
        boxes.push(cells);
    }
    let mut edges: Vec<&Edge> = figure.edges.iter().collect();
    edges.sort_by_key(|edge| grid.distance(boxes[edge.from].start, boxes[edge.to].start));
    if order == Order::LongFirst {
        edges.reverse();
    }
    for edge in edges {
        let is_drawn = draw_edge(edge, &boxes, &mut router, &mut canvas);
        if !is_drawn || router.crossings() > MAX_CROSSINGS {
            return None;
        }
    }
    let crossings = router.crossings();
    Some(Drawing { canvas, crossings })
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
                margin: MARGIN,
            };
        }
        let pitch = (height.saturating_sub(2 * MARGIN + 1) / gaps).clamp(MIN_PITCH, MAX_PITCH);
        let span = pitch * gaps;
        Self {
            span,
            margin: (height.saturating_sub(span + 1) / 2).min(MARGIN),
        }
    }

    fn total(&self) -> usize {
        self.span + 1 + 2 * self.margin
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
