//! What a path problem must provide to be played by hand.

use crate::budget::Budget;
use crate::notation::Result;
use crate::search::{Cost, Course};
use crate::session::paths::{Answer, Method, Opened, Report, Request, Rule, SearchTask, Solvable};

pub(crate) trait Playable: Solvable {
    /// Where a player stands.
    type Position: Clone + Send;
    /// The least that a player can do, which may be a part of a move.
    type Step: Clone;

    /// What stands between two steps in a saved file.
    const STEP_SEPARATOR: &'static str = " ";

    /// The problem, rules and method that its screen opens with.
    fn usual() -> Opened<Self>;

    /// It fails if the problem's settings do not fit together.
    fn start(&self) -> Result<Self::Position>;

    /// It fails if the step is illegal.
    fn after(&self, position: &Self::Position, step: &Self::Step) -> Result<Self::Position>;

    fn is_solved_at(&self, position: &Self::Position) -> bool;

    /// The problem that is left to solve.
    fn starting_at(&self, position: &Self::Position) -> Self;

    /// Whether `step` belongs to the same move as the one before it.
    fn continues_move(&self, _before: &Self::Step, _step: &Self::Step) -> bool {
        false
    }

    /// What a move that ends at `position` costs.
    fn cost_of_reaching(&self, _position: &Self::Position) -> Cost {
        Cost::ONE
    }

    /// The values in force for those of its own settings that may be left open.
    fn rules_in_force(&self, _course: Option<Course>) -> Vec<Rule> {
        Vec::new()
    }

    fn write_step(step: &Self::Step) -> String;

    fn read_step(&self, position: &Self::Position, text: &str) -> Result<Self::Step>;

    /// Reads a saved problem, which may have been left unfinished.
    fn read_saved(text: &str) -> Result<Self> {
        Self::read(text, None)
    }

    /// Drops any setting that makes `auto` take long, for an answer that is wanted soon.
    fn hurry(&mut self) {}

    /// A good next move, or why there is none.
    fn hint(
        task: &SearchTask<Self>,
        position: &Self::Position,
        budget: &Budget,
    ) -> Result<Hint<Self>> {
        solve_soon(task, task.problem.starting_at(position), budget).map(Hint::of)
    }
}

/// The best solution that is known.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Best {
    pub moves: usize,
    pub cost: Cost,
    pub is_proved: bool,
}

pub(crate) enum Hint<D: Playable> {
    Move {
        next: D::Move,
        /// From where the player stands.
        best: Best,
    },
    /// The search that found no move.
    None(Box<Report<D>>),
}

impl<D: Playable> Hint<D> {
    pub(super) fn of(report: Report<D>) -> Self {
        let moves = report.answer().map(|answer| &answer.route.moves);
        match (
            moves.and_then(|moves| moves.first()),
            report.answer().map(Best::of),
        ) {
            (Some(next), Some(best)) => Self::Move {
                next: next.clone(),
                best,
            },
            _ => Self::None(Box::new(report)),
        }
    }
}

impl Best {
    pub fn of<D: Playable>(answer: &Answer<D>) -> Self {
        Self {
            moves: answer.route.moves.len(),
            cost: answer.cost,
            is_proved: answer.is_optimal,
        }
    }
}

/// The solution for a player to match.
pub(crate) fn best_answer<D: Playable>(
    task: &SearchTask<D>,
    budget: &Budget,
) -> Result<Option<Answer<D>>> {
    Ok(solve_soon(task, task.problem.clone(), budget)?.found.answer)
}

fn solve_soon<D: Playable>(
    task: &SearchTask<D>,
    mut problem: D,
    budget: &Budget,
) -> Result<Report<D>> {
    problem.hurry();
    let solver = problem.solver(task.options.course)?;
    solver.run(&Request::new(Method::AUTO, &task.options), budget)
}
