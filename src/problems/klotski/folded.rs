//! The puzzle with each layout and its mirror image as one state, which halves a search.

use super::{Klotski, State, of_shape, toggled};
use crate::search::{Cost, Guarantees, Problem};

pub(crate) struct Folded<'a> {
    klotski: &'a Klotski,
    /// By shape number: how far its last column is from its first.
    spans: Vec<usize>,
    first_column: u64,
}

impl<'a> Folded<'a> {
    /// `None` unless every piece is a rectangle, and so its own mirror image.
    pub fn new(klotski: &'a Klotski) -> Option<Self> {
        let span = |shape: &Vec<(isize, isize)>| {
            let (down, right) = shape.last().copied().unwrap_or((-1, 0));
            let rectangle = (0..=down).flat_map(|row| (0..=right).map(move |column| (row, column)));
            rectangle
                .eq(shape.iter().copied())
                .then_some(right as usize)
        };
        let grid = klotski.layout.grid;
        let first_column = (0..grid.rows).map(|row| 1 << grid.cell(row, 0)).sum();
        Some(Self {
            klotski,
            spans: klotski.shapes.iter().map(span).collect::<Option<_>>()?,
            first_column,
        })
    }

    fn fold(&self, state: State) -> State {
        let columns = self.klotski.layout.grid.columns;
        let last_cells = (1..self.spans.len()).fold([0; 3], |all, shape| {
            toggled(all, shape, of_shape(&state, shape) << self.spans[shape])
        });
        let flip = |cells: u64| {
            (0..columns).fold(0, |flipped, column| {
                flipped << 1 | cells >> column & self.first_column
            })
        };
        state.min(last_cells.map(flip))
    }

    /// The real states that a path of folded ones stands for.
    pub fn unfold(&self, path: &[State]) -> Vec<State> {
        let mut real = vec![self.klotski.start];
        for (step, wanted) in path[1..].iter().enumerate() {
            let mut next = None;
            self.klotski.successors(&real[step], |child, _| {
                next = next.or((self.fold(child) == *wanted).then_some(child))
            });
            real.extend(next);
        }
        real
    }
}

impl Problem for Folded<'_> {
    type State = State;

    fn start(&self) -> State {
        self.fold(self.klotski.start)
    }
    fn is_goal(&self, state: &State) -> bool {
        self.klotski.is_goal(state)
    }
    fn successors(&self, state: &State, mut visit: impl FnMut(State, Cost)) {
        self.klotski
            .successors(state, |child, cost| visit(self.fold(child), cost));
    }
    /// With no heuristic vouched for, `auto` is a plain queue. That beats A*, since h prunes almost nothing.
    fn guarantees(&self) -> Guarantees {
        Guarantees {
            equal_costs: true,
            ..Guarantees::default()
        }
    }
}
