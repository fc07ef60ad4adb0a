//! Graphs, with each edge routed round the nodes and the other edges.

use super::{Canvas, Figure, Ink, Shape};
use crate::grid::{Direction, Grid};
use crate::notation::Named;
use crate::text::width;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

#[derive(Clone, Copy, PartialEq)]
enum Use {
    Free,
    /// A straight line, which another may cross. True if it is level.
    Straight(bool),
    Taken,
}

struct Router {
    grid: Grid,
    cells: Vec<Use>,
}

/// A cell, and the direction in which the line leaves it.
type Bend = (usize, Direction);

/// Draws a figure that has places. It grows beyond `height` if its rows need that.
pub(crate) fn network(figure: &Figure, columns: usize, height: usize) -> Canvas {
    let mut levels: Vec<u64> = figure
        .places
        .iter()
        .map(|place| place.1.to_bits())
        .collect();
    levels.sort_unstable();
    levels.dedup();
    let gaps = levels.len().max(2) - 1;
    let inner = height
        .saturating_sub(3)
        .clamp(if height == 0 { 4 } else { 3 } * gaps, 6 * gaps)
        / gaps
        * gaps;
    let margin = usize::from(height == 0 || inner + 3 <= height);
    let grid = Grid::new(inner + 1 + 2 * margin, columns);
    let (mut router, mut canvas) = (
        Router {
            grid,
            cells: vec![Use::Free; grid.cells()],
        },
        Canvas::new(columns, grid.rows + figure.edges.len()),
    );
    let mut boxes = Vec::new();
    for (node, place) in figure.nodes.iter().zip(&figure.places) {
        let (open, close) = match node.ink {
            _ if node.shape == Shape::Goal => ('«', '»'),
            Ink::Waiting | Ink::Cursor => ('(', ')'),
            Ink::Done | Ink::Current => ('{', '}'),
            Ink::Good => ('*', '*'),
            _ => ('[', ']'),
        };
        let label = format!("{open}{}{close}", node.label());
        let length = width(&label).min(columns);
        let (x, y) = (
            (place.0 * (columns - length) as f64).round() as usize,
            margin + (place.1 * inner as f64).round() as usize,
        );
        canvas.put(x, y, &label, node.ink);
        boxes.push(grid.cell(y, x)..grid.cell(y, x) + length);
        router.cells[grid.cell(y, x)..][..length].fill(Use::Taken);
    }
    let mut edges: Vec<_> = figure.edges.iter().collect();
    edges.sort_by_key(|edge| grid.distance(boxes[edge.from].start, boxes[edge.to].start));
    let mut next_line = grid.rows;
    for edge in edges {
        let ink = if edge.ink == Ink::Plain {
            Ink::Faint
        } else {
            edge.ink
        };
        let route = if edge.from == edge.to {
            None
        } else {
            router.route(&boxes[edge.from], &boxes[edge.to])
        };
        let is_labelled = route.is_some_and(|route| {
            router.lay(&route, edge.is_arrow, ink, &mut canvas);
            edge.label.is_empty() || router.label(&route[1..], &edge.label, edge.ink, &mut canvas)
        });
        if !is_labelled {
            let [from, to] = [edge.from, edge.to].map(|node| figure.nodes[node].label());
            canvas.put(
                0,
                next_line,
                &format!(
                    "{from} {} {to}  {}",
                    if edge.is_arrow { '→' } else { '─' },
                    edge.label
                ),
                edge.ink,
            );
            next_line += 1;
        }
    }
    canvas.cropped(next_line)
}

fn is_level(direction: Direction) -> bool {
    direction.offset().0 == 0
}

impl Router {
    /// The cheapest line between two labels. Its first cell is in `from`, and its last points into `to`.
    fn route(&self, from: &Range<usize>, to: &Range<usize>) -> Option<Vec<Bend>> {
        let off_centre = |cell: usize, label: &Range<usize>, way| {
            if is_level(way) {
                0
            } else {
                (2 * cell).abs_diff(label.start + label.end - 1) / 4 + 2
            }
        };
        let key = |(cell, way): Bend| cell * 4 + way as usize;
        let mut came_from: Vec<Option<usize>> = vec![None; self.cells.len() * 4];
        let starts = from
            .clone()
            .flat_map(|cell| Direction::ALL.iter().map(move |way| (cell, *way)));
        let mut heap: BinaryHeap<_> = starts
            .map(|bend| Reverse((off_centre(bend.0, from, bend.1), key(bend), key(bend))))
            .collect();
        while let Some(Reverse((cost, here, before))) = heap.pop() {
            if came_from[here].is_some() {
                continue;
            }
            came_from[here] = Some(before);
            let way = Direction::ALL[here % 4];
            let Some(next) = self.grid.step(here / 4, way) else {
                continue;
            };
            if to.contains(&next) && !from.contains(&(here / 4)) {
                let keys = std::iter::successors(Some(here), |key| {
                    came_from[*key].filter(|before| before != key)
                });
                let mut route: Vec<Bend> =
                    keys.map(|key| (key / 4, Direction::ALL[key % 4])).collect();
                route.reverse();
                return Some(route);
            }
            for onward in [way, way.cycled(1), way.cycled(-1)] {
                let arrives = self
                    .grid
                    .step(next, onward)
                    .filter(|after| to.contains(after));
                let toll = match self.cells[next] {
                    Use::Free if onward == way => 0,
                    Use::Free if arrives.is_none() && !from.contains(&(here / 4)) => 6,
                    Use::Free if arrives.is_some() => 40,
                    Use::Free => 14,
                    Use::Straight(level)
                        if onward == way && level != is_level(way) && arrives.is_none() =>
                    {
                        25
                    }
                    _ => continue,
                };
                let beside = [1, -1]
                    .iter()
                    .filter(|turn| {
                        self.grid
                            .step(next, onward.cycled(**turn))
                            .is_some_and(|cell| self.cells[cell] != Use::Free)
                    })
                    .count();
                let step = if is_level(way) {
                    1 + beside
                } else {
                    2 + 4 * beside
                };
                heap.push(Reverse((
                    cost + step + toll + arrives.map_or(0, |cell| off_centre(cell, to, onward)),
                    key((next, onward)),
                    here,
                )));
            }
        }
        None
    }

    fn lay(&mut self, route: &[Bend], is_arrow: bool, ink: Ink, canvas: &mut Canvas) {
        for (index, pair) in route.windows(2).enumerate() {
            let (way_in, (cell, way_out)) = (pair[0].1, pair[1]);
            let ((y, x), is_head) = (self.grid.place(cell), is_arrow && index + 2 == route.len());
            match self.cells[cell] {
                _ if is_head => canvas.put(
                    x,
                    y,
                    ["◄", "▲", "►", "▼"][way_out as usize],
                    if ink == Ink::Faint { Ink::Plain } else { ink },
                ),
                Use::Free => canvas.join(
                    x,
                    y,
                    std::array::from_fn(|way| {
                        [way_in.opposite(), way_out].contains(&Direction::ALL[way])
                    }),
                    ink,
                ),
                _ => canvas.join(x, y, [true; 4], ink),
            }
            let is_plain = self.cells[cell] == Use::Free && way_in == way_out && !is_head;
            self.cells[cell] = if is_plain {
                Use::Straight(is_level(way_in))
            } else {
                Use::Taken
            };
        }
    }

    /// Writes the label over the line, as near its middle as there is room. Says if there was.
    fn label(&mut self, route: &[Bend], text: &str, ink: Ink, canvas: &mut Canvas) -> bool {
        let length = width(text);
        let mut spots: Vec<(usize, usize)> = (0..route.len())
            .flat_map(|index| (0..length).map(move |shift| (index, shift)))
            .collect();
        spots.sort_by_key(|(index, shift)| {
            (2 * index + 1).abs_diff(route.len()) + shift.abs_diff(length / 2)
        });
        let is_ours = |cell: usize| {
            matches!(self.cells[cell], Use::Straight(_)) && route.iter().any(|bend| bend.0 == cell)
        };
        let fits = |&(index, shift): &(usize, usize)| {
            let (y, x) = self.grid.place(route[index].0);
            let x = x
                .checked_sub(shift)
                .filter(|x| x + length <= self.grid.columns && is_ours(route[index].0))?;
            let cells = self.grid.cell(y, x)..self.grid.cell(y, x) + length;
            cells
                .clone()
                .all(|cell| self.cells[cell] == Use::Free || is_ours(cell))
                .then_some((x, y, cells))
        };
        let Some((x, y, cells)) = spots.iter().find_map(fits) else {
            return false;
        };
        self.cells[cells].fill(Use::Taken);
        canvas.put(x, y, text, ink);
        true
    }
}
