//! Klotski (Huarong Dao): sliding blocks of several shapes.

mod folded;
mod layout;

pub(crate) use folded::Folded;
pub(crate) use layout::{EMPTY, Layout, TRADITIONAL};

use crate::cpu::ones;
use crate::grid::{Direction, Grid};
use crate::notation::{Named, Result, bail, named_enum};
use crate::search::{Cost, Guarantees, Problem, Reversible};

const MAX_SHAPES: usize = 7;
/// The 2×2 piece is always the first shape.
const SQUARE: usize = 1;

named_enum! {
    pub(crate) enum Metric { Move = "move", Step = "step" }
}

/// At each piece's first cell, the three words spell its shape's number. Pieces of one shape are
/// thus interchangeable.
pub(crate) type State = [u64; 3];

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

pub(crate) struct Klotski {
    pub layout: Layout,
    pub metric: Metric,
    /// Each shape's cells as (down, right) from its first.
    shapes: Vec<Vec<(isize, isize)>>,
    /// By shape number, then first cell.
    placements: Vec<Vec<Placement>>,
    /// By shape number: the cells that it covers, as bits counted from its first.
    stamps: Vec<u64>,
    /// By cell, then shape number: the first cells from which that shape could step into the cell.
    entering: Vec<[u64; MAX_SHAPES + 1]>,
    start: State,
}

fn shape_at(state: &State, cell: usize) -> usize {
    (0..3)
        .map(|bit| ((state[bit] >> cell & 1) as usize) << bit)
        .sum()
}

/// The first cells of the pieces of one shape.
fn of_shape(state: &State, shape: usize) -> u64 {
    (0..3).fold(u64::MAX, |cells, bit| {
        cells
            & if shape >> bit & 1 == 1 {
                state[bit]
            } else {
                !state[bit]
            }
    })
}

fn first_cells(state: &State) -> u64 {
    state[0] | state[1] | state[2]
}

fn toggled(state: State, shape: usize, cells: u64) -> State {
    std::array::from_fn(|bit| state[bit] ^ (cells * (shape >> bit & 1) as u64))
}

fn placements(grid: Grid, shape: &[(isize, isize)]) -> Vec<Placement> {
    let covers = |first| {
        shape
            .iter()
            .map(|offset| grid.shifted(first, *offset).map(|cell| 1u64 << cell))
            .sum::<Option<u64>>()
    };
    let place = |first| {
        let steps: Vec<usize> = grid
            .neighbours(first)
            .filter(|next| covers(*next).is_some())
            .collect();
        let beside = steps
            .iter()
            .filter_map(|next| covers(*next))
            .fold(0, |all, cells| all | cells);
        Some(Placement {
            covers: covers(first)?,
            beside,
            steps: steps.into_iter().map(|next| next as u8).collect(),
        })
    };
    (0..grid.cells())
        .map(|first| place(first).unwrap_or_default())
        .collect()
}

impl Klotski {
    pub fn new(layout: Layout, metric: Metric) -> Result<Self> {
        let mut shapes = vec![Vec::new(), layout::SQUARE.to_vec()];
        for (_, shape) in layout.pieces() {
            if !shapes.contains(&shape) {
                shapes.push(shape);
            }
        }
        if shapes.len() > MAX_SHAPES + 1 {
            bail!("the layout has more than the limit of {MAX_SHAPES} different shapes");
        }
        let placements: Vec<_> = shapes
            .iter()
            .map(|shape| placements(layout.grid, shape))
            .collect();
        let stamps = shapes
            .iter()
            .map(|shape| {
                shape
                    .iter()
                    .map(|(down, right)| 1 << (down * layout.grid.columns as isize + right))
                    .sum()
            })
            .collect();
        let entering_from = |cell: usize, places: &Vec<Placement>| {
            (0..)
                .zip(places)
                .map(|(first, place)| (place.beside >> cell & 1) << first)
                .sum()
        };
        let entering = (0..layout.grid.cells())
            .map(|cell| {
                std::array::from_fn(|shape| {
                    placements
                        .get(shape)
                        .map_or(0, |places| entering_from(cell, places))
                })
            })
            .collect();
        let mut klotski = Self {
            layout,
            metric,
            shapes,
            placements,
            stamps,
            entering,
            start: [0; 3],
        };
        klotski.start = klotski.state(&klotski.layout)?;
        Ok(klotski)
    }

    pub fn state(&self, layout: &Layout) -> Result<State> {
        layout
            .pieces()
            .into_iter()
            .try_fold([0; 3], |state, (first, shape)| {
                match self.shapes.iter().position(|known| *known == shape) {
                    Some(number) if layout.grid == self.layout.grid => {
                        Ok(toggled(state, number, 1 << first))
                    }
                    _ => bail!("that layout has other pieces than this puzzle"),
                }
            })
    }

    /// The state drawn with letters given out afresh: A for the 2×2 piece, the rest in reading order.
    pub fn drawn(&self, state: &State) -> Layout {
        let mut layout = Layout {
            grid: self.layout.grid,
            letters: vec![EMPTY; self.layout.grid.cells()],
        };
        let mut unused = ('B'..='Z').chain('0'..='9').chain('α'..='ω');
        for first in ones(first_cells(state)) {
            let shape = shape_at(state, first);
            let letter = if shape == SQUARE {
                'A'
            } else {
                unused.next().unwrap_or('?')
            };
            ones(self.placements[shape][first].covers)
                .for_each(|cell| layout.letters[cell] = letter);
        }
        layout
    }

    /// Follows a path with the layout's own letters: each move's name, and the layout after it.
    pub fn narrate(&self, path: &[State]) -> Vec<(String, Layout)> {
        let mut layout = self.layout.clone();
        let narrate = |pair: &[State]| {
            let [before, after] = [&pair[0], &pair[1]].map(first_cells);
            let (from, to) = (
                (before & !after).trailing_zeros() as usize,
                (after & !before).trailing_zeros() as usize,
            );
            let letter = layout.letters[from];
            let mut routes = std::collections::VecDeque::from([(layout.clone(), String::new())]);
            let mut seen = vec![layout.clone()];
            while let Some((reached, route)) = routes.pop_front() {
                if reached.first_cell(letter) == Some(to) {
                    layout = reached;
                    return (format!("{letter}{route}"), layout.clone());
                }
                for direction in Direction::ALL {
                    if let Some(next) = reached
                        .slid(letter, *direction)
                        .filter(|next| !seen.contains(next))
                    {
                        seen.push(next.clone());
                        routes.push_back((next, format!("{route} {direction}")));
                    }
                }
            }
            unreachable!("each step of a path is one piece's move")
        };
        path.windows(2).map(narrate).collect()
    }
}

impl Problem for Klotski {
    type State = State;

    fn start(&self) -> State {
        self.start
    }
    fn is_goal(&self, state: &State) -> bool {
        shape_at(state, self.layout.exit()) == SQUARE
    }
    fn successors(&self, state: &State, mut visit: impl FnMut(State, Cost)) {
        // Pieces never overlap, so a product lays a shape down at all of its first cells at once.
        let filled = (1..self.stamps.len()).fold(0, |filled, shape| {
            filled | of_shape(state, shape).wrapping_mul(self.stamps[shape])
        });
        let empty = !filled & u64::MAX >> (64 - self.layout.grid.cells());
        let movable = ones(empty).fold(0, |movable, cell| {
            (1..self.stamps.len()).fold(movable, |movable, shape| {
                movable | of_shape(state, shape) & self.entering[cell][shape]
            })
        });
        for (first, shape) in ones(movable).map(|first| (first, shape_at(state, first))) {
            let places = &self.placements[shape];
            let others = filled ^ places[first].covers;
            let (mut reached, mut unexplored) = (1u64 << first, 1u64 << first);
            while let Some(place) = ones(unexplored).next() {
                unexplored ^= 1 << place;
                for &next in &places[place].steps {
                    if places[usize::from(next)].covers & others == 0 && reached >> next & 1 == 0 {
                        reached |= 1 << next;
                        unexplored |= u64::from(self.metric == Metric::Move) << next;
                        visit(toggled(*state, shape, 1 << first | 1 << next), Cost::ONE);
                    }
                }
            }
        }
    }
    fn heuristic(&self, state: &State) -> Cost {
        let square = of_shape(state, SQUARE).trailing_zeros() as usize;
        let steps = self.layout.grid.distance(square, self.layout.exit()) as u32;
        Cost::from(if self.metric == Metric::Step {
            steps
        } else {
            steps.min(1)
        })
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
