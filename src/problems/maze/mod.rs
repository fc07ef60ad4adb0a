//! Mazes and grid maps.

mod generate;
mod parse;
pub(crate) mod scenario;

use crate::grid::{ChildOrder, Grid};
use crate::notation::{Error, Result, bail, error, excerpt, named_enum, normalize};
use crate::problems::expression::Expression;
use crate::search::{Cost, Guarantees, Problem, Reversible};
use std::sync::Arc;

const MAX_SIDE: usize = 4096;
const MAX_GOALS: usize = 1000;
pub(crate) const WALL: u8 = 0;

named_enum! {
    pub(crate) enum Diagonal { Never = "never", NoCorners = "no-corners", Always = "always" }
}

named_enum! {
    pub(crate) enum Distance {
        Manhattan = "manhattan",
        Octile = "octile",
        Euclidean = "euclidean",
        Chebyshev = "chebyshev",
        Zero = "zero",
    }
}

/// A cell: (row, column).
pub(crate) type Cell = (u16, u16);

/// A grid of walls and open cells with a cost of entering each.
///
/// A state is a cell as (row, column).
#[derive(Clone)]
pub struct Maze {
    pub(crate) grid: Grid,
    /// The cost of entering each cell, or [`WALL`]. Scenarios on one map share it.
    pub(crate) ground: Arc<Vec<u8>>,
    pub(crate) start: Option<Cell>,
    pub(crate) goals: Vec<Cell>,
    pub(crate) diagonal: Diagonal,
    pub(crate) order: ChildOrder,
    /// Unless set: Manhattan distance, or octile with diagonals.
    pub(crate) estimate: Option<Expression<Distance>>,
}

impl Maze {
    /// Reads a maze in any of the formats that `searchlab maze` reads. It must mark its start.
    ///
    /// # Errors
    /// If the text is malformed; the message names the line.
    pub fn parse(text: &str) -> std::result::Result<Self, Error> {
        Self::read(text)?.ready()
    }

    pub(crate) fn open_ground(grid: Grid) -> Self {
        let (ground, order) = (Arc::new(vec![1; grid.cells()]), ChildOrder::default());
        Self {
            grid,
            ground,
            start: None,
            goals: Vec::new(),
            diagonal: Diagonal::Never,
            order,
            estimate: None,
        }
    }

    pub(crate) fn grid(size: (usize, usize)) -> Result<Grid> {
        Grid::limited(size, MAX_SIDE, "maze")
    }

    /// The maze, if it can be searched.
    pub(crate) fn ready(self) -> Result<Self> {
        if self.start.is_none() {
            bail!("the maze has no start; mark a cell S or give --from ROW,COLUMN");
        }
        if self.goals.len() > MAX_GOALS {
            bail!("the maze has more than the limit of {MAX_GOALS} goals");
        }
        Ok(self)
    }

    pub(crate) fn index(&self, (row, column): Cell) -> usize {
        self.grid.cell(row.into(), column.into())
    }

    pub(crate) fn cell(&self, index: usize) -> Cell {
        let (row, column) = self.grid.place(index);
        (row as u16, column as u16)
    }

    /// An open cell written `ROW,COLUMN`.
    pub(crate) fn read_cell(&self, text: &str) -> Result<Cell> {
        let text = normalize(text);
        let numbers = text
            .split([',', ' ', '(', ')', '[', ']', ';'])
            .filter(|part| !part.is_empty())
            .map(str::parse);
        match numbers
            .collect::<std::result::Result<Vec<usize>, _>>()
            .as_deref()
        {
            Ok(&[row, column]) => self.open_cell(row, column),
            _ => Err(error!(
                "'{}' is not a cell; write ROW,COLUMN, counting from 0",
                excerpt(&text)
            )),
        }
    }

    fn open_cell(&self, row: usize, column: usize) -> Result<Cell> {
        if row >= self.grid.rows || column >= self.grid.columns {
            bail!(
                "({row},{column}) is outside the {} maze; rows and columns count from 0",
                self.grid
            );
        }
        if self.ground[self.grid.cell(row, column)] == WALL {
            bail!("({row},{column}) is a wall; choose an open cell");
        }
        Ok((row as u16, column as u16))
    }

    pub(crate) fn estimate(&self) -> Expression<Distance> {
        self.estimate
            .clone()
            .unwrap_or_else(|| self.usual_distance().into())
    }

    fn usual_distance(&self) -> Distance {
        if self.diagonal == Diagonal::Never {
            Distance::Manhattan
        } else {
            Distance::Octile
        }
    }

    #[inline(always)]
    fn distance_to(&self, from: Cell, targets: &[Cell]) -> Cost {
        let nearest = |kind| {
            targets
                .iter()
                .map(|to| distance(kind, from, *to))
                .min()
                .unwrap_or_default()
        };
        match &self.estimate {
            None => nearest(self.usual_distance()),
            Some(expression) => Cost::from_f64(expression.value(&|kind| nearest(kind).to_f64())),
        }
    }

    /// Calls `visit` with each open neighbour, the cost of entering it, and the step's length.
    #[inline(always)]
    fn steps(&self, (row, column): Cell, mut visit: impl FnMut(Cell, u8, Cost)) {
        let shifted = |(down, right): (isize, isize)| {
            (
                row.wrapping_add_signed(down as i16),
                column.wrapping_add_signed(right as i16),
            )
        };
        let ground = |offset| match shifted(offset) {
            cell if usize::from(cell.0) < self.grid.rows
                && usize::from(cell.1) < self.grid.columns =>
            {
                self.ground[self.index(cell)]
            }
            _ => WALL,
        };
        for offset in self.order.0.map(|direction| direction.offset()) {
            if ground(offset) != WALL {
                visit(shifted(offset), ground(offset), Cost::ONE);
            }
        }
        if self.diagonal != Diagonal::Never {
            for offset @ (down, right) in [(-1, -1), (-1, 1), (1, 1), (1, -1)] {
                let is_clear = self.diagonal == Diagonal::Always
                    || ground((down, 0)) != WALL && ground((0, right)) != WALL;
                if is_clear && ground(offset) != WALL {
                    visit(shifted(offset), ground(offset), Cost::SQRT_2);
                }
            }
        }
    }
}

#[inline(always)]
fn distance(kind: Distance, from: Cell, to: Cell) -> Cost {
    let (down, across) = (
        u32::from(from.0.abs_diff(to.0)),
        u32::from(from.1.abs_diff(to.1)),
    );
    let octile = || Cost::from(down.abs_diff(across)) + Cost::SQRT_2.times(down.min(across));
    match kind {
        Distance::Manhattan => (down + across).into(),
        Distance::Octile => octile(),
        // √2 is rounded down, so a straight line could otherwise come out longer than the diagonal.
        Distance::Euclidean => {
            Cost::from_f64(f64::from(down * down + across * across).sqrt()).min(octile())
        }
        Distance::Chebyshev => down.max(across).into(),
        Distance::Zero => Cost::ZERO,
    }
}

impl Problem for Maze {
    type State = (u16, u16);

    fn start(&self) -> Cell {
        self.start.unwrap_or_default()
    }
    fn is_goal(&self, state: &Cell) -> bool {
        self.goals.contains(state)
    }
    #[inline(always)]
    fn successors(&self, state: &Cell, mut visit: impl FnMut(Cell, Cost)) {
        self.steps(
            *state,
            #[inline(always)]
            |cell, ground, length| visit(cell, length.times(ground.into())),
        );
    }
    #[inline(always)]
    fn heuristic(&self, state: &Cell) -> Cost {
        self.distance_to(*state, &self.goals)
    }
    fn guarantees(&self) -> Guarantees {
        let is_straight = self.diagonal == Diagonal::Never;
        let consistent = self
            .estimate()
            .is_consistent(&|kind| kind != Distance::Manhattan || is_straight);
        Guarantees {
            equal_costs: is_straight && self.ground.iter().max() <= Some(&1),
            admissible: consistent,
            consistent,
        }
    }
    fn slots(&self) -> Option<usize> {
        Some(self.grid.cells())
    }
    fn slot(&self, state: &Cell) -> usize {
        self.index(*state)
    }
}

impl Reversible for Maze {
    fn goals(&self) -> Vec<Cell> {
        self.goals.clone()
    }
    fn predecessors(&self, state: &Cell, mut visit: impl FnMut(Cell, Cost)) {
        let entering = self.ground[self.index(*state)];
        self.steps(*state, |cell, _, length| {
            visit(cell, length.times(entering.into()))
        });
    }
    fn heuristic_from_start(&self, state: &Cell) -> Option<Cost> {
        Some(self.distance_to(*state, &[self.start()]))
    }
}
