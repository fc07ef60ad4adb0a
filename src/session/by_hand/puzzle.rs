//! Sliding tiles by hand. A step is the blank's direction, whatever the notation.

use super::Playable;
use crate::grid::Direction;
use crate::notation::{Named, Result, error};
use crate::problems::puzzle::{Board, Setup};
use crate::search::Course;
use crate::session::domains::directions;
use crate::session::domains::puzzle::PuzzleDomain;
use crate::session::paths::{ChildOrder, Method, Opened, Rule, SearchTask};

/// Without one, depth-first search wanders for thousands of moves on the usual board.
const USUAL_DEPTH_LIMIT: u32 = 5;

impl Playable for PuzzleDomain {
    type Position = Board;
    type Step = Direction;

    fn usual() -> Opened<Self> {
        let mut task = SearchTask::new(Self::new(Setup::classic()));
        task.options.depth_limit = Some(USUAL_DEPTH_LIMIT);
        Opened {
            task,
            method: Method::AUTO,
        }
    }

    fn start(&self) -> Result<Board> {
        Ok(self.setup.start.clone())
    }

    fn after(&self, board: &Board, direction: &Direction) -> Result<Board> {
        let next = board.after([*direction]);
        next.ok_or_else(|| error!("a move leaves the board"))
    }

    fn is_solved_at(&self, board: &Board) -> bool {
        *board == self.setup.goal
    }

    fn starting_at(&self, board: &Board) -> Self {
        let mut problem = self.clone();
        problem.setup.start = board.clone();
        problem
    }

    fn rules_in_force(&self, course: Option<Course>) -> Vec<Rule> {
        let order = directions::in_force(self.child_order, course);
        vec![Rule::ChildOrder(ChildOrder::ByDirection(order))]
    }

    fn write_step(direction: &Direction) -> String {
        direction.to_string()
    }

    fn read_step(&self, _board: &Board, text: &str) -> Result<Direction> {
        Direction::from_name(phrase!("a way to go" => "move"), text)
    }

    fn hurry(&mut self) {
        self.setup.prove = false;
    }
}
