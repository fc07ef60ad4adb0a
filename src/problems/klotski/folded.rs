//! The puzzle with each layout and its mirror image as one state, which halves a search.

use super::layout::Offset;
use super::problem::Klotski;
use super::state::{NO_PIECES, State, of_shape, toggled};
use crate::search::{Cost, Guarantees, Problem};

pub(crate) struct Folded<'a> {
    klotski: &'a Klotski,
    /// By shape number: how far its last column is from its first.
    spans: Vec<usize>,
    /// The cells of the board's first column.
    first_column: u64,
}

/// How far a shape's last column is from its first, if it is a rectangle.
fn rectangle_span(shape: &[Offset]) -> Option<usize> {
    let Some(corner) = shape.last() else {
        return Some(0);
    };
    let mut rectangle = Vec::new();
    for down in 0..=corner.down {
        for right in 0..=corner.right {
            rectangle.push(Offset { down, right });
        }
    }
    (rectangle == shape).then_some(corner.right as usize)
}

impl<'a> Folded<'a> {
    /// `None` unless every piece is a rectangle, and so its own mirror image.
    pub fn new(klotski: &'a Klotski) -> Option<Self> {
        let grid = klotski.layout.grid;
        let spans = klotski.shapes.iter().map(|shape| rectangle_span(shape));
        Some(Self {
            klotski,
            spans: spans.collect::<Option<_>>()?,
            first_column: (0..grid.rows).map(|row| 1 << grid.cell(row, 0)).sum(),
        })
    }

    /// The lesser of a state and its mirror image.
    fn fold(&self, state: State) -> State {
        // In the mirror, a piece's top right cell becomes its first.
        let mut top_right = NO_PIECES;
        for shape in 1..self.spans.len() {
            let cells = of_shape(&state, shape) << self.spans[shape];
            top_right = toggled(top_right, shape, cells);
        }
        state.min(top_right.map(|cells| self.mirrored(cells)))
    }

    fn mirrored(&self, cells: u64) -> u64 {
        let mut mirrored = 0;
        for column in 0..self.klotski.layout.grid.columns {
            mirrored = (mirrored << 1) | ((cells >> column) & self.first_column);
        }
        mirrored
    }

    /// The real states that a path of folded ones stands for.
    pub fn unfold(&self, path: &[State]) -> Vec<State> {
        let mut real = vec![self.klotski.start()];
        for (step, &wanted) in path[1..].iter().enumerate() {
            let mut next = None;
            self.klotski.successors(&real[step], |child, _| {
                if next.is_none() && self.fold(child) == wanted {
                    next = Some(child);
                }
            });
            real.push(next.expect("a folded step is a real step or its mirror image"));
        }
        real
    }
}

impl Problem for Folded<'_> {
    type State = State;

    fn start(&self) -> State {
        self.fold(self.klotski.start())
    }

    fn is_goal(&self, state: &State) -> bool {
        self.klotski.is_goal(state)
    }

    fn successors(&self, state: &State, mut visit: impl FnMut(State, Cost)) {
        let visit_folded = |child, cost| visit(self.fold(child), cost);
        self.klotski.successors(state, visit_folded);
    }

    /// With no heuristic vouched for, `auto` is a plain queue. That beats A*, since h prunes
    /// almost nothing.
    fn guarantees(&self) -> Guarantees {
        Guarantees {
            equal_costs: true,
            ..Guarantees::default()
        }
    }
}
