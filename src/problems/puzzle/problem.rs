//! The puzzle as a path problem, for the textbook algorithms.

use super::heuristic::Estimator;
use super::rank::{BOARDS, rank};
use super::{Board, Setup, Tiles, can_reach};
use crate::grid::{ChildOrder, Grid};
use crate::notation::Result;
use crate::search::{Cost, Guarantees, Problem, Reversible};
use std::sync::OnceLock;

/// The cells beside one cell, in child order.
#[derive(Default)]
struct Neighbours {
    count: u8,
    cells: [u16; 4],
}

impl Neighbours {
    fn of(cell: usize, grid: Grid, ChildOrder(directions): ChildOrder) -> Self {
        let mut neighbours = Self::default();
        for next in directions
            .iter()
            .filter_map(|direction| grid.step(cell, *direction))
        {
            neighbours.cells[usize::from(neighbours.count)] = next as u16;
            neighbours.count += 1;
        }
        neighbours
    }
}

pub(crate) struct Puzzle<T> {
    pub setup: Setup,
    goal: T,
    neighbours: Vec<Neighbours>,
    to_goal: Estimator,
    to_start: OnceLock<Option<Estimator>>,
}

impl<T: Tiles> Puzzle<T> {
    pub fn new(setup: Setup) -> Result<Self> {
        let grid = setup.start.grid;
        let neighbours = (0..grid.cells())
            .map(|cell| Neighbours::of(cell, grid, setup.order))
            .collect();
        let to_goal = Estimator::new(&setup.heuristic, &setup.goal)?;
        Ok(Self {
            goal: T::pack(&setup.goal.tiles),
            neighbours,
            to_goal,
            to_start: OnceLock::new(),
            setup,
        })
    }

    pub fn board(&self, state: &T) -> Board {
        Board {
            grid: self.setup.start.grid,
            tiles: state.unpacked(self.neighbours.len(), <[u16]>::to_vec),
        }
    }

    #[inline(always)]
    fn estimate(&self, estimator: &Estimator, state: &T) -> Cost {
        let quick = state.word().and_then(|word| estimator.of_packed(word));
        quick.unwrap_or_else(|| self.estimate_unpacked(estimator, state))
    }

    /// Kept out of line, so that the quick way is small enough to go into the search's loop.
    #[inline(never)]
    fn estimate_unpacked(&self, estimator: &Estimator, state: &T) -> Cost {
        state.unpacked(self.neighbours.len(), |tiles| estimator.of(tiles))
    }
}

impl<T: Tiles> Problem for Puzzle<T> {
    type State = T;

    fn start(&self) -> T {
        T::pack(&self.setup.start.tiles)
    }
    fn is_goal(&self, state: &T) -> bool {
        *state == self.goal
    }
    #[inline(always)]
    fn successors(&self, state: &T, mut visit: impl FnMut(T, Cost)) {
        let blank = state.blank();
        let Neighbours { count, cells } = &self.neighbours[blank];
        for &from in &cells[..usize::from(*count)] {
            visit(state.slid(blank, from.into()), Cost::ONE);
        }
    }
    #[inline(always)]
    fn heuristic(&self, state: &T) -> Cost {
        self.estimate(&self.to_goal, state)
    }
    fn guarantees(&self) -> Guarantees {
        let consistent = self.to_goal.is_consistent();
        Guarantees {
            equal_costs: true,
            admissible: consistent,
            consistent,
        }
    }
    fn slots(&self) -> Option<usize> {
        let Setup { start, goal, .. } = &self.setup;
        let is_eight_puzzle = start.grid == Grid::new(3, 3);
        (is_eight_puzzle && can_reach(start, goal)).then_some(BOARDS)
    }
    #[inline(always)]
    fn slot(&self, state: &T) -> usize {
        state.word().map_or(0, rank)
    }
    fn heap_bytes(&self) -> usize {
        if self.goal.word().is_some() {
            0
        } else {
            2 * self.neighbours.len() + 24
        }
    }
}

impl<T: Tiles> Reversible for Puzzle<T> {
    fn goals(&self) -> Vec<T> {
        vec![self.goal.clone()]
    }
    fn predecessors(&self, state: &T, visit: impl FnMut(T, Cost)) {
        self.successors(state, visit);
    }
    fn heuristic_from_start(&self, state: &T) -> Option<Cost> {
        let estimator = self
            .to_start
            .get_or_init(|| Estimator::new(&self.setup.heuristic, &self.setup.start).ok());
        Some(self.estimate(estimator.as_ref()?, state))
    }
}
