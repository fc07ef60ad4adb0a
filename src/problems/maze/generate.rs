//! Mazes from a seed. Rooms lie at even rows and columns, with a wall or a door between two.

use super::map::{Maze, OPEN, WALL};
use crate::grid::{Direction, Grid};
use crate::notation::{Named, Result, bail};
use crate::random::Random;

/// The share of walls knocked out afterwards. Without loops every algorithm finds the same path.
const SHORTCUTS: f64 = 0.08;

struct Passage {
    door: usize,
    room: usize,
}

impl Maze {
    /// A maze from the top left to the bottom right.
    pub(crate) fn generate(grid: Grid, random: &mut Random) -> Result<Self> {
        if grid.cells() < 2 {
            bail!("a maze needs at least two cells");
        }
        let mut ground = carve_corridors(grid, random);
        for (cell, ground) in ground.iter_mut().enumerate() {
            let (row, column) = grid.place(cell);
            let is_between_rooms = (row + column) % 2 == 1;
            if is_between_rooms && random.chance(SHORTCUTS) {
                *ground = OPEN;
            }
        }
        let corner = grid.cells() - 1;
        ground[corner] = OPEN;
        // With an even side the corner is not a room, so it is joined to the nearest one.
        if grid.columns.is_multiple_of(2) {
            ground[corner - 1] = OPEN;
        }
        let mut maze = Self::open_ground(grid);
        maze.ground = ground.into();
        maze.start = Some((0, 0));
        maze.goals = vec![maze.cell(corner)];
        Ok(maze)
    }
}

/// Joins all the rooms by a random depth-first walk.
fn carve_corridors(grid: Grid, random: &mut Random) -> Vec<u8> {
    let mut ground = vec![WALL; grid.cells()];
    ground[0] = OPEN;
    let mut trail = vec![0];
    while let Some(&here) = trail.last() {
        let mut passages = Vec::new();
        for &direction in Direction::ALL {
            if let Some(door) = grid.step(here, direction)
                && let Some(room) = grid.step(door, direction)
                && ground[room] == WALL
            {
                passages.push(Passage { door, room });
            }
        }
        if let Some(passage) = random.pick(&passages) {
            ground[passage.door] = OPEN;
            ground[passage.room] = OPEN;
            trail.push(passage.room);
        } else {
            trail.pop();
        }
    }
    ground
}
