//! Choosing a move: the engines and their levels.

use super::board::OpenLines;
use super::exact::{self, Solver};
use super::{Board, Choice, Mark, Value, greedy};
use crate::adversarial::{
    Deepening, Depth, Engine as _, Game, Refinement, Strategy, Textbook, census, refined_search,
};
use crate::budget::{Budget, Limit, Meter};
use crate::games::gomoku;
use crate::notation::named_enum;
use crate::random::Random;

/// With this few empty cells a textbook engine reads to the end in one go.
const SMALL: usize = 9;

named_enum! {
    pub(crate) enum Engine { Auto = "auto", Dfs = "dfs", Minimax = "minimax", AlphaBeta = "alphabeta", Negamax = "negamax", Greedy = "greedy" }
}

named_enum! {
    pub(crate) enum Level { Full = "full", Child = "child", Beginner = "beginner", Casual = "casual", Club = "club" }
}

named_enum! {
    /// The sides that people play.
    pub(crate) enum Humans { X = "x", O = "o", Both = "both", None = "none" }
}

impl Humans {
    pub fn play(self, mark: Mark) -> bool {
        self == Self::Both || self as usize == mark as usize
    }

    /// Undoes a move, and the engine's reply to it.
    pub fn take_back(self, board: &mut Board) {
        board.undo();
        if self != Self::None && !self.play(board.turn) {
            board.undo();
        }
    }
}

impl Engine {
    pub fn summary(self) -> &'static str {
        match self {
            Self::Auto => "the strongest: exact on small boards, threat search on large",
            Self::Dfs => "walks every game and counts wins less losses; can be beaten",
            Self::Minimax => "reads every move and every reply",
            Self::AlphaBeta => "minimax that skips what cannot matter",
            Self::Negamax => "α-β in its one-sided form",
            Self::Greedy => "one ply: scores the rows that a cell makes or blocks",
        }
    }
}

impl Level {
    pub fn summary(self) -> &'static str {
        match self {
            Self::Child => "takes a win, but never blocks",
            Self::Beginner => "takes a win and blocks yours, but plans nothing",
            Self::Casual => "makes and blocks rows, one move ahead",
            Self::Club => "looks a few moves ahead",
            Self::Full => "the engine at full strength",
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Player {
    pub engine: Engine,
    pub level: Level,
    pub depth_limit: Option<u32>,
    pub seed: u64,
}

impl Choice {
    /// `win in 3`, `draw`, `score +40`.
    pub fn outlook(&self) -> String {
        match (self.value, self.plies, self.score) {
            (Value::Unknown, _, Some(score)) => format!("score {score:+}"),
            (Value::Unknown, ..) => "not proved".into(),
            (value, Some(plies), _) => format!("{value} in {plies}"),
            (value, ..) => value.to_string(),
        }
    }
}

impl Player {
    pub fn name(&self) -> String {
        if self.level == Level::Full {
            self.engine.to_string()
        } else {
            self.level.to_string()
        }
    }

    pub fn choose(&self, board: &Board, budget: &Budget) -> Result<Choice, Limit> {
        if let Some(finished) = Choice::if_over(board) {
            return Ok(finished);
        }
        let textbook = |strategy| textbook(board, strategy, self.depth_limit, budget);
        let choice = match (self.level, self.engine) {
            (Level::Child | Level::Beginner, _) => Choice::unsearched(self.careless(board)),
            (Level::Casual, _) | (Level::Full, Engine::Greedy) => {
                Choice::unsearched(greedy::best(board))
            }
            (Level::Club, _) => guess(board, Some(3), &mut Meter::thinking(budget))?,
            (_, Engine::Auto) => strongest(board, self.depth_limit, budget)?,
            (_, Engine::Dfs) => count_outcomes(board, budget)?,
            (_, Engine::Minimax) => textbook(Strategy::Minimax)?,
            (_, Engine::AlphaBeta) => textbook(Strategy::AlphaBeta)?,
            (_, Engine::Negamax) => textbook(Strategy::Negamax)?,
        };
        Ok(blocking(board, choice))
    }

    fn careless(&self, board: &Board) -> Option<usize> {
        let grid = board.variant.grid;
        let is_near = |cell: &usize| {
            (0..grid.cells())
                .any(|other| board.cells[other].is_some() && grid.distance(*cell, other) <= 2)
        };
        let near: Vec<usize> = board.empty_cells().filter(is_near).collect();
        let mut random = Random::new(self.seed ^ crate::adversarial::Refinable::key(board));
        let block = || threat(board, board.turn.other()).filter(|_| self.level == Level::Beginner);
        threat(board, board.turn)
            .or_else(block)
            .or_else(|| random.pick(&near).copied())
            .or_else(|| greedy::best(board))
    }
}

fn threat(board: &Board, mark: Mark) -> Option<usize> {
    board
        .empty_cells()
        .find(|cell| board.would_win(*cell, mark))
}

/// Against two threats every move loses as fast, but the other player may overlook one.
fn blocking(board: &Board, choice: Choice) -> Choice {
    match threat(board, board.turn.other()) {
        Some(block) if choice.value == Value::Loss => Choice {
            chosen: Some(block),
            ..choice
        },
        _ => choice,
    }
}

/// Proves the position's value, however long that takes.
pub(crate) fn solve(board: &Board, budget: &Budget) -> Result<Choice, Limit> {
    if let Some(finished) = Choice::if_over(board) {
        return Ok(finished);
    }
    let mut meter = Meter::start(budget);
    if board.cells.len() <= exact::MAX_CELLS {
        return Ok(blocking(board, prove(board, &mut meter, false)?));
    }
    let mut choice = Choice::default();
    if gomoku::plays(board.variant) {
        choice = gomoku::think(board, None, &mut Meter::thinking(budget))?;
    }
    if choice.value == Value::Unknown {
        choice = refined_search(board, &OpenLines, Refinement::Table, None, &mut meter)?;
    }
    Ok(blocking(board, choice))
}

fn prove(board: &Board, meter: &mut Meter, wants_distance: bool) -> Result<Choice, Limit> {
    let mut solver = Solver::new(board, meter);
    let (value, cell) = solver.value()?;
    let distance = (value != Value::Draw && (wants_distance || board.empty_cells().count() <= 16))
        .then(|| solver.distance(value).ok())
        .flatten();
    let cell = distance
        .and_then(|(_, cell)| cell)
        .or(cell)
        .or_else(|| greedy::best(board));
    Ok(Choice {
        chosen: cell,
        value,
        plies: distance.map(|(plies, _)| plies),
        nodes: solver.nodes + 1,
        ..Choice::default()
    })
}

fn strongest(board: &Board, depth_limit: Option<u32>, budget: &Budget) -> Result<Choice, Limit> {
    let mut meter = Meter::thinking(budget);
    if board.cells.len() <= exact::MAX_CELLS && depth_limit.is_none() {
        let share = if board.empty_cells().count() <= 36 {
            0.85
        } else {
            0.3
        };
        let mut proving = meter.clone();
        proving.budget.time = meter.budget.time.map(|time| time.mul_f64(share));
        if let Ok(choice) = prove(board, &mut proving, true) {
            return Ok(choice);
        }
    }
    guess(board, depth_limit, &mut meter)
}

fn guess(board: &Board, depth_limit: Option<u32>, meter: &mut Meter) -> Result<Choice, Limit> {
    if gomoku::plays(board.variant) {
        gomoku::think(board, depth_limit, meter)
    } else {
        let mut budget = meter.budget.clone();
        budget.time = std::time::Duration::try_from_secs_f64(meter.seconds_left().max(0.0)).ok();
        Deepening {
            evaluator: OpenLines,
            depth_limit,
        }
        .choose(board, &budget)
    }
}

fn textbook(
    board: &Board,
    strategy: Strategy,
    depth_limit: Option<u32>,
    budget: &Budget,
) -> Result<Choice, Limit> {
    let depth = match depth_limit {
        Some(plies) => Depth::Plies(plies),
        None if board.empty_cells().count() <= SMALL => Depth::ToTheEnd,
        None => Depth::ByTime,
    };
    let mut engine = Textbook {
        strategy,
        evaluator: OpenLines,
        depth,
    };
    engine.choose(board, budget)
}

fn count_outcomes(board: &Board, budget: &Budget) -> Result<Choice, Limit> {
    let mut meter = if board.empty_cells().count() <= SMALL {
        Meter::start(budget)
    } else {
        Meter::thinking(budget)
    };
    census::most_wins(board, &mut meter)
}
