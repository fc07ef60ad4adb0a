//! A maze as a search problem.

use super::distance::{Cell, Distance};
use super::map::{Diagonal, Maze, OPEN, WALL};
use crate::search::{Cost, Guarantees, Problem, Reversible};

/// The changes in (row, column), clockwise from the top left.
const DIAGONALS: [(isize, isize); 4] = [(-1, -1), (-1, 1), (1, 1), (1, -1)];

/// A step to a neighbouring cell.
struct Step {
    to: Cell,
    /// The cost of entering that cell.
    ground: u8,
    length: Cost,
}

/// A step off the top or the left wraps round to a cell far outside the maze.
#[inline(always)]
fn shifted((row, column): Cell, down: isize, right: isize) -> Cell {
    (
        row.wrapping_add_signed(down as i16),
        column.wrapping_add_signed(right as i16),
    )
}

impl Maze {
    /// All that lies outside the maze is wall.
    #[inline(always)]
    fn ground_at(&self, cell: Cell) -> u8 {
        let (row, column) = cell;
        if usize::from(row) < self.grid.rows && usize::from(column) < self.grid.columns {
            self.ground[self.index(cell)]
        } else {
            WALL
        }
    }

    /// Calls `visit` with the step to each open neighbour.
    #[inline(always)]
    fn steps(&self, from: Cell, mut visit: impl FnMut(Step)) {
        for direction in self.order.0 {
            let (down, right) = direction.offset();
            let to = shifted(from, down, right);
            let ground = self.ground_at(to);
            if ground != WALL {
                let length = Cost::ONE;
                visit(Step { to, ground, length });
            }
        }
        if self.diagonal == Diagonal::Never {
            return;
        }
        for (down, right) in DIAGONALS {
            if self.diagonal == Diagonal::NoCorners && self.cuts_corner(from, down, right) {
                continue;
            }
            let to = shifted(from, down, right);
            let ground = self.ground_at(to);
            if ground != WALL {
                let length = Cost::SQRT_2;
                visit(Step { to, ground, length });
            }
        }
    }

    #[inline(always)]
    fn cuts_corner(&self, from: Cell, down: isize, right: isize) -> bool {
        self.ground_at(shifted(from, down, 0)) == WALL
            || self.ground_at(shifted(from, 0, right)) == WALL
    }

    /// The heuristic's estimate of the cost to the nearest of `targets`.
    #[inline(always)]
    fn estimate_to(&self, from: Cell, targets: &[Cell]) -> Cost {
        let nearest = |distance: Distance| {
            let distances = targets.iter().map(|to| distance.between(from, *to));
            distances.min().unwrap_or_default()
        };
        match &self.estimate {
            None => nearest(self.usual_distance()),
            Some(formula) => Cost::from_f64(formula.value(&|distance| nearest(distance).to_f64())),
        }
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
            |step| visit(step.to, step.length.times(step.ground.into())),
        );
    }

    #[inline(always)]
    fn heuristic(&self, state: &Cell) -> Cost {
        self.estimate_to(*state, &self.goals)
    }

    fn guarantees(&self) -> Guarantees {
        let is_straight = self.diagonal == Diagonal::Never;
        // Manhattan distance counts a diagonal step as two.
        let never_overestimates = |distance| is_straight || distance != Distance::Manhattan;
        let consistent = self.estimate().is_consistent(&never_overestimates);
        Guarantees {
            equal_costs: is_straight && self.ground.iter().max() <= Some(&OPEN),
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
        self.steps(*state, |step| {
            visit(step.to, step.length.times(entering.into()));
        });
    }

    fn heuristic_from_start(&self, state: &Cell) -> Option<Cost> {
        Some(self.estimate_to(*state, &[self.start()]))
    }
}
