//! Klotski as a search problem, with its moves found by bit operations.

use super::layout::{EMPTY, Layout, Offset, SQUARE};
use super::state::{MAX_SHAPES, NO_PIECES, State, first_cells, of_shape, shape_at, toggled};
use crate::cpu::ones;
use crate::grid::Grid;
use crate::notation::{Result, bail, named_enum};
use crate::search::{Cost, Guarantees, Problem, Reversible};

/// The 2×2 piece is always the first shape.
const SQUARE_SHAPE: usize = 1;

named_enum! {
    /// What costs 1: a piece's whole move, or each step of it.
    pub(crate) enum Metric { Move = "move", Step = "step" }
}

/// A shape with its first cell at some place.
#[derive(Clone, Default)]
struct Placement {
    /// The cells that it covers; none if it would stick out of the board.
    covers: u64,
    /// The cells that it could enter in one step.
    beside: u64,
    /// The places one step away.
    steps: Vec<u8>,
}

impl Placement {
    fn new(grid: Grid, shape: &[Offset], first: usize) -> Self {
        let Some(covers) = covered(grid, shape, first) else {
            return Self::default();
        };
        let mut placement = Self {
            covers,
            ..Self::default()
        };
        for next in grid.neighbours(first) {
            if let Some(cells) = covered(grid, shape, next) {
                placement.beside |= cells;
                placement.steps.push(next as u8);
            }
        }
        placement
    }
}

/// The cells under a shape whose first cell is `first`, if it stays on the board.
fn covered(grid: Grid, shape: &[Offset], first: usize) -> Option<u64> {
    let mut cells = 0;
    for offset in shape {
        cells |= 1 << grid.shifted(first, (offset.down, offset.right))?;
    }
    Some(cells)
}

/// The cells of a shape, as bits counted from its first.
fn mask(grid: Grid, shape: &[Offset]) -> u64 {
    let bit = |offset: &Offset| 1 << (offset.down * grid.columns as isize + offset.right);
    shape.iter().map(bit).sum()
}

pub(crate) struct Klotski {
    pub layout: Layout,
    pub metric: Metric,
    /// By shape number: its cells.
    pub(super) shapes: Vec<Vec<Offset>>,
    /// By shape number, then first cell.
    placements: Vec<Vec<Placement>>,
    /// By shape number: its [`mask`].
    masks: Vec<u64>,
    /// By cell, then shape number: the first cells from which that shape could step into the cell.
    entering: Vec<[u64; MAX_SHAPES + 1]>,
    start: State,
}

impl Klotski {
    pub fn new(layout: Layout, metric: Metric) -> Result<Self> {
        let grid = layout.grid;
        let mut shapes = vec![Vec::new(), SQUARE.to_vec()];
        for piece in layout.pieces() {
            if !shapes.contains(&piece.shape) {
                shapes.push(piece.shape);
            }
        }
        if shapes.len() > MAX_SHAPES + 1 {
            bail!(
                "the layout has more than the limit of {MAX_SHAPES} different shapes",
                MAX_SHAPES
            );
        }
        let mut placements = vec![Vec::new(); shapes.len()];
        let mut entering = vec![[0; MAX_SHAPES + 1]; grid.cells()];
        for (number, shape) in shapes.iter().enumerate() {
            for first in 0..grid.cells() {
                let placement = Placement::new(grid, shape, first);
                for cell in ones(placement.beside) {
                    entering[cell][number] |= 1 << first;
                }
                placements[number].push(placement);
            }
        }
        let mut klotski = Self {
            layout,
            metric,
            masks: shapes.iter().map(|shape| mask(grid, shape)).collect(),
            shapes,
            placements,
            entering,
            start: NO_PIECES,
        };
        klotski.start = klotski.state(&klotski.layout)?;
        Ok(klotski)
    }

    pub fn state(&self, layout: &Layout) -> Result<State> {
        let mut state = NO_PIECES;
        for piece in layout.pieces() {
            let shape = self.shapes.iter().position(|known| *known == piece.shape);
            match shape {
                Some(shape) if layout.grid == self.layout.grid => {
                    state = toggled(state, shape, 1 << piece.first_cell);
                }
                _ => bail!("that layout has other pieces than this puzzle"),
            }
        }
        Ok(state)
    }

    /// The state with letters given out afresh: A for the 2×2 piece, the rest in reading order.
    pub fn drawn(&self, state: &State) -> Layout {
        let grid = self.layout.grid;
        let mut letters = vec![EMPTY; grid.cells()];
        let mut unused = ('B'..='Z').chain('0'..='9').chain('α'..='ω');
        for first in ones(first_cells(state)) {
            let shape = shape_at(state, first);
            let letter = match shape {
                SQUARE_SHAPE => 'A',
                _ => unused.next().unwrap_or('?'),
            };
            for cell in ones(self.placements[shape][first].covers) {
                letters[cell] = letter;
            }
        }
        Layout { grid, letters }
    }

    /// The cells that pieces cover.
    #[inline]
    fn filled(&self, state: &State) -> u64 {
        let mut filled = 0;
        for shape in 1..self.masks.len() {
            // Pieces never overlap, so a product lays a shape down at all its first cells at once.
            filled |= of_shape(state, shape).wrapping_mul(self.masks[shape]);
        }
        filled
    }

    /// The first cells of the pieces that are beside an empty cell.
    #[inline]
    fn movable(&self, state: &State, filled: u64) -> u64 {
        let board = u64::MAX >> (64 - self.layout.grid.cells());
        let mut movable = 0;
        for cell in ones(board & !filled) {
            for shape in 1..self.masks.len() {
                movable |= of_shape(state, shape) & self.entering[cell][shape];
            }
        }
        movable
    }
}

impl Problem for Klotski {
    type State = State;

    fn start(&self) -> State {
        self.start
    }

    fn is_goal(&self, state: &State) -> bool {
        shape_at(state, self.layout.exit()) == SQUARE_SHAPE
    }

    fn successors(&self, state: &State, mut visit: impl FnMut(State, Cost)) {
        let filled = self.filled(state);
        let slides_on = self.metric == Metric::Move;
        for first in ones(self.movable(state, filled)) {
            let shape = shape_at(state, first);
            let places = &self.placements[shape];
            let other_pieces = filled ^ places[first].covers;
            // A flood fill over the places that this piece can reach.
            let mut reached = 1u64 << first;
            let mut unexplored = reached;
            while let Some(place) = ones(unexplored).next() {
                unexplored ^= 1 << place;
                for &next in &places[place].steps {
                    let is_free = places[usize::from(next)].covers & other_pieces == 0;
                    if is_free && (reached >> next) & 1 == 0 {
                        reached |= 1 << next;
                        unexplored |= u64::from(slides_on) << next;
                        let child = toggled(*state, shape, (1 << first) | (1 << next));
                        visit(child, Cost::ONE);
                    }
                }
            }
        }
    }

    fn heuristic(&self, state: &State) -> Cost {
        let square = of_shape(state, SQUARE_SHAPE).trailing_zeros() as usize;
        let steps = self.layout.grid.distance(square, self.layout.exit()) as u32;
        match self.metric {
            Metric::Step => Cost::from(steps),
            Metric::Move => Cost::from(steps.min(1)),
        }
    }

    fn guarantees(&self) -> Guarantees {
        Guarantees {
            equal_costs: true,
            admissible: true,
            consistent: true,
        }
    }
}

impl Reversible for Klotski {
    /// Any layout with the 2×2 piece at the exit is a goal, so there is none to start from.
    fn goals(&self) -> Vec<State> {
        Vec::new()
    }

    fn predecessors(&self, state: &State, visit: impl FnMut(State, Cost)) {
        self.successors(state, visit);
    }
}
