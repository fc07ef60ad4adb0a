//! Solving as a person does: one row or column at a time, never touching it again.
//!
//! This file plans which tile goes where, and `mover` finds the moves.

mod mover;
mod stage;

pub(crate) use stage::{Aim, Area, Line, Stage};

use crate::grid::{Direction, Grid};
use crate::problems::puzzle::board::Board;
use mover::Mover;
use std::ops::Range;

pub(crate) struct Method {
    pub moves: Vec<Direction>,
    pub stages: Vec<Stage>,
}

/// Solves a board that can reach `goal`.
pub(crate) fn solve(start: &Board, goal: &Board) -> Method {
    let grid = start.grid;
    let mut planner = Planner {
        goal,
        mover: Mover::new(start, goal),
        unsolved: Area {
            rows: 0..grid.rows,
            columns: 0..grid.columns,
        },
        stages: Vec::new(),
    };
    if grid.rows.min(grid.columns) == 1 {
        planner.begin(Aim::BlankHome);
        planner.mover.fetch_blank(&[goal.blank()]);
    } else {
        while planner.unsolved.rows.len() > 2 || planner.unsolved.columns.len() > 2 {
            planner.solve_edge();
        }
        planner.solve_last_square();
    }
    Method {
        moves: planner.mover.moves,
        stages: planner.stages,
    }
}

/// An outer line of the unsolved area.
struct Edge {
    line: Line,
    /// The area that is left without it.
    rest: Area,
    /// Its number and those of the two lines behind it.
    lines: [usize; 3],
    /// Its extent, across the lines.
    places: Range<usize>,
}

impl Edge {
    /// The edge that shortens the longer side of an area, and is not the blank's home.
    fn next(area: &Area, goal: &Board) -> Self {
        let (blank_row, blank_column) = goal.grid.place(goal.blank());
        let mut rest = area.clone();
        if area.rows.len() >= area.columns.len() {
            let lines = remove_outer(&mut rest.rows, blank_row);
            Self {
                line: Line::Row(lines[0]),
                rest,
                lines,
                places: area.columns.clone(),
            }
        } else {
            let lines = remove_outer(&mut rest.columns, blank_column);
            Self {
                line: Line::Column(lines[0]),
                rest,
                lines,
                places: area.rows.clone(),
            }
        }
    }

    /// The cell at a place along the edge, `depth` lines behind it.
    fn cell(&self, grid: Grid, depth: usize, place: usize) -> usize {
        match self.line {
            Line::Row(_) => grid.cell(self.lines[depth], place),
            Line::Column(_) => grid.cell(place, self.lines[depth]),
        }
    }
}

/// Removes the first line, or the last if the first is `spared`. Gives it and the next two.
fn remove_outer(lines: &mut Range<usize>, spared: usize) -> [usize; 3] {
    if lines.start == spared {
        lines.end -= 1;
        [lines.end, lines.end - 1, lines.end - 2]
    } else {
        lines.start += 1;
        [lines.start - 1, lines.start, lines.start + 1]
    }
}

struct Planner<'a> {
    goal: &'a Board,
    mover: Mover,
    unsolved: Area,
    stages: Vec<Stage>,
}

impl Planner<'_> {
    /// Begins a stage, in place of the last one if that needed no moves.
    fn begin(&mut self, aim: Aim) {
        let start = self.mover.moves.len();
        self.stages.pop_if(|stage| stage.start == start);
        self.stages.push(Stage {
            start,
            aim,
            unsolved: self.unsolved.clone(),
        });
    }

    fn solve_edge(&mut self) {
        let edge = Edge::next(&self.unsolved, self.goal);
        for place in edge.places.start..edge.places.end - 2 {
            let home = edge.cell(self.goal.grid, 0, place);
            let tile = self.goal.tiles[home];
            self.begin(Aim::TileHome {
                line: edge.line,
                tile,
            });
            self.mover.carry(tile, home, &[home]);
            self.mover.lock(home);
        }
        self.solve_last_pair(&edge);
        self.unsolved = edge.rest;
    }

    /// The last tile of a line cannot get in once its neighbour is home, so the two go in together.
    fn solve_last_pair(&mut self, edge: &Edge) {
        let line = edge.line;
        let cell = |depth, place| edge.cell(self.goal.grid, depth, edge.places.end - 2 + place);
        let beside_corner = cell(0, 0);
        let corner = cell(0, 1);
        let behind_corner = cell(1, 1);
        // Two cells by three are room enough to turn any two tiles in.
        let room = [
            beside_corner,
            corner,
            cell(1, 0),
            behind_corner,
            cell(2, 0),
            cell(2, 1),
        ];
        let first = self.goal.tiles[beside_corner];
        let second = self.goal.tiles[corner];
        if !self.mover.is_home(first) || !self.mover.is_home(second) {
            self.begin(Aim::Park { line, tile: first });
            self.mover.carry(first, corner, &[corner]);
            self.mover.lock(corner);
            self.begin(Aim::BringClose { line, tile: second });
            self.mover.carry(second, behind_corner, &room);
            self.begin(Aim::TurnIn {
                line,
                first,
                second,
            });
            self.mover.fetch_blank_round(second, &room);
            self.mover.turn_home(&[first, second], &room);
        }
        self.mover.lock(beside_corner);
        self.mover.lock(corner);
    }

    fn solve_last_square(&mut self) {
        let square: Vec<usize> = self.unsolved.cells(self.goal.grid).collect();
        let mut tiles: Vec<u16> = square.iter().map(|cell| self.goal.tiles[*cell]).collect();
        tiles.retain(|tile| *tile != 0);
        self.begin(Aim::LastSquare);
        self.mover.turn_home(&tiles, &square);
    }
}
