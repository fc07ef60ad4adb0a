//! Mazes from a seed.

use super::{Maze, WALL};
use crate::grid::{Direction, Grid};
use crate::notation::{Named, Result, bail};
use crate::random::Random;

/// The share of walls knocked out afterwards. Without loops every algorithm finds the same path.
const SHORTCUTS: f64 = 0.08;

impl Maze {
    /// Carves corridors by a random depth-first walk, from the top left to the bottom right.
    pub(crate) fn generate(grid: Grid, random: &mut Random) -> Result<Self> {
        if grid.cells() < 2 {
            bail!("a maze needs at least two cells");
        }
        let mut ground = vec![WALL; grid.cells()];
        ground[0] = 1;
        let mut trail = vec![0];
        while let Some(&room) = trail.last() {
            let through = |direction: &Direction| {
                grid.step(room, *direction)
                    .and_then(|door| Some((door, grid.step(door, *direction)?)))
            };
            let ways: Vec<_> = Direction::ALL
                .iter()
                .filter_map(through)
                .filter(|(_, next)| ground[*next] == WALL)
                .collect();
            match random.pick(&ways) {
                Some(&(door, next)) => {
                    (ground[door], ground[next]) = (1, 1);
                    trail.push(next);
                }
                None => drop(trail.pop()),
            }
        }
        for (cell, ground) in ground.iter_mut().enumerate() {
            let (row, column) = grid.place(cell);
            if (row + column) % 2 == 1 && random.chance(SHORTCUTS) {
                *ground = 1;
            }
        }
        // With an even side the corner is not a room, so it is joined to the nearest one.
        let last = grid.cells() - 1;
        (ground[last], ground[last - (grid.columns + 1) % 2]) = (1, 1);
        let maze = Self::open_ground(grid);
        Ok(Self {
            ground: ground.into(),
            start: Some((0, 0)),
            goals: vec![maze.cell(last)],
            ..maze
        })
    }
}
