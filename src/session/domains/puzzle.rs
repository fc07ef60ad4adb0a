//! The sliding puzzle as a path problem, with its tuned solvers.

use super::directions;
use crate::budget::Budget;
use crate::grid::{self, Direction};
use crate::notation::{Named, Result};
use crate::problems::puzzle::solver::{self, human};
use crate::problems::puzzle::{
    Board, Boards, Heuristic, Puzzle, Setup, Tiles, Unsolvable, UsualGoal, can_reach,
    why_unsolvable,
};
use crate::search::{Algorithm, Cost, Course, Options, Status};
use crate::session::paths::{
    Answer, ChildOrder, Domain, Found, Method, Route, Rule, Searchable, Solvable, Solver,
};
use crate::session::setting::{Flag, Scope};
use crate::session::{Configurable, Setting};
use std::sync::Arc;

/// Up to this many cells fit one word, and `auto` always proves its answer.
const SMALL_BOARD: usize = 16;

#[derive(Clone)]
pub(crate) struct PuzzleDomain {
    pub setup: Setup,
    /// Unless set, the course's order or the usual one.
    pub child_order: Option<grid::ChildOrder>,
}

pub(crate) enum Finding {
    Unsolvable(Unsolvable),
    /// What the human method does when.
    Stages(Vec<human::Stage>),
}

impl PuzzleDomain {
    pub fn new(setup: Setup) -> Self {
        Self {
            setup,
            child_order: None,
        }
    }

    /// The goal of a board that comes without one.
    pub fn usual_goal(course: Option<Course>) -> UsualGoal {
        match course {
            Some(Course::Columbia) => UsualGoal::First,
            _ => UsualGoal::Last,
        }
    }

    fn goal_text(&self) -> String {
        match self.setup.goal.usual_goal() {
            Some(usual) => usual.to_string(),
            None => self.setup.goal.to_string(),
        }
    }

    fn set_goal(&mut self, text: String) -> Result<()> {
        let text = if text.is_empty() { "last" } else { &text };
        self.setup.goal = Board::parse_goal(text, self.setup.start.grid)?;
        Ok(())
    }
}

impl Configurable for PuzzleDomain {
    fn settings() -> Vec<Setting<Self>> {
        vec![
            Setting::new(
                "heuristic",
                phrase!("manhattan, misplaced, mismatch, linear-conflict, pattern, zero, or an expression \
                 such as max(manhattan, 2*misplaced)."),
                |puzzle: &Self| Some(puzzle.setup.heuristic.clone()),
                |puzzle, h| puzzle.setup.heuristic = h.unwrap_or(Heuristic::default().into()),
            )
            .placeholder("H")
            .flag(Flag::List("heuristic"))
            .suggesting(&Heuristic::names())
            .required(),
            Setting::checked(
                "goal",
                phrase!("Where the blank ends: last, first or spiral. It may be any board too."),
                Self::goal_text,
                Self::set_goal,
            )
            .placeholder("GOAL")
            .suggesting(&UsualGoal::names())
            .required()
            .flag(Flag::ValuedOrFile("goal"))
            .scope(Scope::Problem),
            Setting::new(
                "notation",
                phrase!("Whether the arrows and the names of moves go by the blank or by the tile."),
                |puzzle: &Self| puzzle.setup.notation,
                |puzzle, notation| puzzle.setup.notation = notation,
            )
            .placeholder("WHOSE"),
            Setting::new(
                "optimal",
                phrase!("Above 16 cells, auto goes on until it has a proof, which can take hours."),
                |puzzle: &Self| puzzle.setup.prove,
                |puzzle, prove| puzzle.setup.prove = prove,
            )
            .flag(Flag::Switch {
                name: "optimal",
                value: "yes",
            })
            .only_if(|puzzle| puzzle.setup.start.tiles.len() > SMALL_BOARD),
            directions::setting(
                |puzzle: &Self| puzzle.child_order,
                |puzzle, order| puzzle.child_order = order,
            ),
        ]
    }
}

impl Domain for PuzzleDomain {
    const NAME: &str = "puzzle";
    const HAS_BOARDS: bool = true;
    const HAS_HUMAN_METHOD: bool = true;

    type State = Board;
    /// The blank's direction or the tile's, as the notation has it.
    type Move = Direction;
    type Finding = Finding;

    fn read(text: &str, course: Option<Course>) -> Result<Self> {
        let Boards { start, goal } = Boards::read(text, None)?.problem;
        let goal = goal.unwrap_or_else(|| Board::goal(start.grid, Self::usual_goal(course)));
        Ok(Self::new(Setup::new(start, goal)))
    }

    fn write(&self) -> String {
        self.setup.start.text()
    }

    fn plain_form(&self) -> String {
        let Setup { start, goal, .. } = &self.setup;
        match goal.usual_goal() {
            Some(UsualGoal::Last) => start.text(),
            _ => format!("start:\n{}\ngoal:\n{}", start.text(), goal.text()),
        }
    }

    fn fixes_child_order(&self) -> bool {
        self.child_order.is_some()
    }
}

impl Solvable for PuzzleDomain {
    fn solver(&self, course: Option<Course>) -> Result<Arc<dyn Solver<Self>>> {
        let setup = Setup {
            order: directions::in_force(self.child_order, course),
            ..self.setup.clone()
        };
        if setup.start.tiles.len() <= SMALL_BOARD {
            Ok(Arc::new(Puzzle::<u64>::new(setup)?))
        } else {
            Ok(Arc::new(Puzzle::<Box<[u16]>>::new(setup)?))
        }
    }
}

impl<T: Tiles> Searchable<PuzzleDomain> for Puzzle<T> {
    fn unpack(&self, state: &T) -> Board {
        self.board(state)
    }

    fn pack(&self, board: &Board) -> Result<T> {
        Ok(T::pack(&board.tiles))
    }

    fn read_state(&self, text: &str) -> Result<T> {
        self.pack(&Board::parse(text, Some(self.setup.start.grid))?)
    }

    fn moves(&self, path: &[T]) -> Vec<Direction> {
        let grid = self.setup.start.grid;
        path.windows(2)
            .map(|step| grid.direction(step[0].blank(), step[1].blank()))
            .map(|blank_move| self.setup.notation.of(blank_move))
            .collect()
    }

    fn own_rules(&self, algorithm: Algorithm) -> Vec<Rule> {
        let mut rules = vec![Rule::ChildOrder(ChildOrder::ByDirection(self.setup.order))];
        if algorithm.is_informed() {
            rules.push(Rule::Heuristic(self.setup.heuristic.to_string()));
        }
        rules
    }

    /// With no bound to start from, branch and bound would follow its first branch almost for ever.
    fn complete_options(&self, algorithm: Algorithm, options: &mut Options) {
        let Setup { start, goal, .. } = &self.setup;
        if algorithm == Algorithm::Bnb && options.bound.is_none() && can_reach(start, goal) {
            let by_hand = human::solve(start, goal).moves.len();
            options.bound = Some(Cost::from(by_hand as u32));
        }
    }

    fn shortcut(&self, method: Method, budget: &Budget) -> Option<Found<PuzzleDomain>> {
        if let Some(proof) = why_unsolvable(&self.setup.start, &self.setup.goal) {
            return Some(Found {
                finding: Some(Finding::Unsolvable(proof)),
                ..Found::new(Status::Exhausted)
            });
        }
        match method {
            Method::Human => Some(solve_by_hand(&self.setup)),
            Method::AUTO => Some(solve_fast(&self.setup, budget)),
            Method::Search(_) => None,
        }
    }
}

fn solve_by_hand(setup: &Setup) -> Found<PuzzleDomain> {
    let human::Method { moves, mut stages } = human::solve(&setup.start, &setup.goal);
    stages.retain(|stage| stage.start < moves.len());
    Found {
        answer: Some(answer(setup, moves, false)),
        finding: Some(Finding::Stages(stages)),
        ..Found::new(Status::Solved)
    }
}

fn solve_fast(setup: &Setup, budget: &Budget) -> Found<PuzzleDomain> {
    let solved = solver::solve(setup, budget);
    let is_optimal = solved.is_optimal();
    Found {
        status: solved.stopped.map_or(Status::Solved, Status::Stopped),
        answer: solved.moves.map(|moves| answer(setup, moves, is_optimal)),
        counts: solved.counts,
        lower_bound: Some(solved.lower_bound),
        finding: None,
        warning: solved.warning,
    }
}

fn answer(setup: &Setup, blank_moves: Vec<Direction>, is_optimal: bool) -> Answer<PuzzleDomain> {
    let cost = Cost::from(blank_moves.len() as u32);
    let moves = blank_moves
        .into_iter()
        .map(|blank_move| setup.notation.of(blank_move));
    Answer {
        route: Route {
            states: Vec::new(),
            moves: moves.collect(),
        },
        cost,
        is_optimal,
    }
}
