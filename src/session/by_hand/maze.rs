//! Walking a maze by hand.

use super::Playable;
use crate::grid::{Direction, Grid};
use crate::notation::{Named, Result, bail};
use crate::problems::Maze;
use crate::problems::maze::WALL;
use crate::random::Random;
use crate::search::{Algorithm, Cost, Course};
use crate::session::domains::directions;
use crate::session::domains::maze::{MazeDomain, Place};
use crate::session::paths::{ChildOrder, Method, Opened, Rule, SearchTask};

const USUAL_GRID: Grid = Grid::new(11, 17);
const USUAL_SEED: u64 = 3;

impl Playable for MazeDomain {
    type Position = Place;
    type Step = Direction;

    fn usual() -> Opened<Self> {
        let maze = Maze::generate(USUAL_GRID, &mut Random::new(USUAL_SEED));
        Opened {
            task: SearchTask::new(Self::new(maze.expect("the usual maze has room"))),
            method: Method::Search(Algorithm::AStar),
        }
    }

    /// A maze that is being drawn may have no start yet.
    fn start(&self) -> Result<Place> {
        Ok(Place::of(self.maze.start.unwrap_or_default()))
    }

    fn after(&self, place: &Place, direction: &Direction) -> Result<Place> {
        let maze = &self.maze;
        if maze.start.is_none() {
            bail!("the maze has no start to walk from");
        }
        match maze.grid.step(maze.index(place.cell()), *direction) {
            Some(next) if maze.ground[next] != WALL => Ok(Place::of(maze.cell(next))),
            _ => bail!("a wall is in the way"),
        }
    }

    fn is_solved_at(&self, place: &Place) -> bool {
        self.maze.start.is_some() && self.maze.goals.contains(&place.cell())
    }

    fn starting_at(&self, place: &Place) -> Self {
        let mut problem = self.clone();
        problem.maze.start = self.maze.start.map(|_| place.cell());
        problem
    }

    fn cost_of_reaching(&self, place: &Place) -> Cost {
        let ground = self.maze.ground[self.maze.index(place.cell())];
        Cost::from(u32::from(ground))
    }

    fn rules_in_force(&self, course: Option<Course>) -> Vec<Rule> {
        let order = directions::in_force(self.child_order, course);
        vec![
            Rule::ChildOrder(ChildOrder::ByDirection(order)),
            Rule::Heuristic(self.maze.estimate().to_string()),
        ]
    }

    fn write_step(direction: &Direction) -> String {
        direction.to_string()
    }

    fn read_step(&self, _place: &Place, text: &str) -> Result<Direction> {
        Direction::from_name(phrase!("a way to go" => "move"), text)
    }
}
