//! A maze's cells, its ends and its rules of movement.

use super::distance::{Cell, Distance};
use crate::grid::{ChildOrder, Grid};
use crate::notation::{Result, bail, excerpt, named_enum, normalize};
use crate::problems::expression::Expression;
use std::sync::Arc;

pub(super) const MAX_SIDE: usize = 4096;
const MAX_GOALS: usize = 1000;
pub(crate) const WALL: u8 = 0;
/// The cost of entering ordinary ground.
pub(super) const OPEN: u8 = 1;

named_enum! {
    pub(crate) enum Diagonal { Never = "never", NoCorners = "no-corners", Always = "always" }
}

/// A grid of walls and open cells with a cost of entering each.
///
/// A state is a cell as (row, column).
#[derive(Clone)]
pub struct Maze {
    pub(crate) grid: Grid,
    /// The cost of entering each cell, or [`WALL`]. Scenarios on one map share it.
    pub(crate) ground: Arc<Vec<u8>>,
    /// On a Moving AI map, water and land do not meet. This is the one that the start is not on.
    pub(crate) other_terrain: Option<Arc<Vec<u8>>>,
    pub(crate) start: Option<Cell>,
    pub(crate) goals: Vec<Cell>,
    pub(crate) diagonal: Diagonal,
    pub(crate) order: ChildOrder,
    /// Unless set: Manhattan distance, or octile with diagonals.
    pub(crate) estimate: Option<Expression<Distance>>,
}

impl Maze {
    pub(crate) fn open_ground(grid: Grid) -> Self {
        Self {
            grid,
            ground: Arc::new(vec![OPEN; grid.cells()]),
            other_terrain: None,
            start: None,
            goals: Vec::new(),
            diagonal: Diagonal::Never,
            order: ChildOrder::default(),
            estimate: None,
        }
    }

    pub(crate) fn grid(size: (usize, usize)) -> Result<Grid> {
        Grid::limited(size, MAX_SIDE, phrase!("maze"))
    }

    /// The maze, if it can be searched.
    pub(crate) fn ready(self) -> Result<Self> {
        if self.start.is_none() {
            bail!("the maze has no start; mark a cell S or give --from ROW,COLUMN");
        }
        if self.goals.len() > MAX_GOALS {
            bail!(
                "the maze has more than the limit of {MAX_GOALS} goals",
                MAX_GOALS
            );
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
        let (row, column) = Self::read_place(text)?;
        self.open_cell(row, column)
    }

    pub(crate) fn set_start(&mut self, text: &str) -> Result<()> {
        let (row, column) = Self::read_place(text)?;
        self.start_at(row, column)
    }

    pub(super) fn start_at(&mut self, row: usize, column: usize) -> Result<()> {
        if row < self.grid.rows
            && column < self.grid.columns
            && let Some(other) = &mut self.other_terrain
            && other[self.grid.cell(row, column)] != WALL
        {
            std::mem::swap(other, &mut self.ground);
            self.goals.clear();
        }
        self.start = Some(self.open_cell(row, column)?);
        Ok(())
    }

    fn read_place(text: &str) -> Result<(usize, usize)> {
        let text = normalize(text);
        let parts = text.split([',', ' ', '(', ')', '[', ']', ';']);
        let parts = parts.filter(|part| !part.is_empty());
        let numbers: Vec<Option<usize>> = parts.map(|part| part.parse().ok()).collect();
        let [Some(row), Some(column)] = numbers[..] else {
            let text = excerpt(&text);
            bail!(
                "'{text}' is not a cell; write ROW,COLUMN, counting from 0",
                text
            );
        };
        Ok((row, column))
    }

    pub(super) fn open_cell(&self, row: usize, column: usize) -> Result<Cell> {
        let grid = self.grid;
        if row >= grid.rows || column >= grid.columns {
            bail!(
                "({row},{column}) is outside the {grid} maze; rows and columns count from 0",
                row,
                column,
                grid
            );
        }
        let index = grid.cell(row, column);
        if self
            .other_terrain
            .as_ref()
            .is_some_and(|other| other[index] != WALL)
        {
            bail!(
                "({row},{column}) cannot be reached, since no step leads between water and land",
                row,
                column
            );
        }
        if self.ground[index] == WALL {
            bail!(
                "({row},{column}) is a wall; choose an open cell",
                row,
                column
            );
        }
        Ok((row as u16, column as u16))
    }

    /// The heuristic in force.
    pub(crate) fn estimate(&self) -> Expression<Distance> {
        match &self.estimate {
            Some(chosen) => chosen.clone(),
            None => self.usual_distance().into(),
        }
    }

    pub(super) fn usual_distance(&self) -> Distance {
        if self.diagonal == Diagonal::Never {
            Distance::Manhattan
        } else {
            Distance::Octile
        }
    }
}
