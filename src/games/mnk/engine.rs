//! Choosing a move: the engines and their levels.

use super::board::{Board, Mark, OpenLines};
use super::exact::{self, Proof, Solver};
use super::{Choice, gomoku, greedy};
use crate::adversarial::{
    Deepening, Depth, Engine, Refinable, Refinement, Strategy, Textbook, Value, census,
    refined_search,
};
use crate::budget::{Budget, Limit, Meter};
use crate::games::{Level, Player};
use crate::notation::named_enum;
use crate::random::Random;
use std::time::Duration;

/// With this few empty cells a textbook engine reads to the end in one go.
const MAX_EMPTY_TO_READ_OUT: usize = 9;
/// With this few, `solve` also works out how many plies a win or a loss takes.
const MAX_EMPTY_FOR_DISTANCE: usize = 16;
/// With this few, a proof is likely enough to get most of the thinking time.
const MAX_EMPTY_FOR_LIKELY_PROOF: usize = 36;
const LIKELY_PROOF_SHARE: f64 = 0.85;
const UNLIKELY_PROOF_SHARE: f64 = 0.3;
const CLUB_DEPTH: u32 = 3;
/// The gomoku engine's evaluation and threat search see several plies by themselves.
const CLUB_DEPTH_IN_GOMOKU: u32 = 1;
/// A careless player's move lies this near to some mark.
const CARELESS_REACH: usize = 2;

named_enum! {
    pub(crate) enum EngineKind {
        Auto = "auto",
        Dfs = "dfs",
        Minimax = "minimax",
        AlphaBeta = "alphabeta",
        Negamax = "negamax",
        Greedy = "greedy",
        Mcts = "mcts",
    }
}

/// A player's move in a game that is not over.
pub(super) fn choose(
    board: &Board,
    player: &Player<EngineKind>,
    budget: &Budget,
) -> Result<Choice, Limit> {
    let choice = match player.level {
        Level::Child | Level::Beginner => Choice::unsearched(careless_move(board, player)),
        Level::Casual => Choice::unsearched(greedy::best(board)),
        Level::Club => estimate(board, Some(club_depth(board)), &mut Meter::thinking(budget))?,
        Level::Full => at_full_strength(board, player, budget)?,
    };
    Ok(blocking_if_lost(board, choice))
}

fn club_depth(board: &Board) -> u32 {
    if gomoku::plays(board.variant) {
        CLUB_DEPTH_IN_GOMOKU
    } else {
        CLUB_DEPTH
    }
}

fn at_full_strength(
    board: &Board,
    player: &Player<EngineKind>,
    budget: &Budget,
) -> Result<Choice, Limit> {
    let depth_limit = player.depth_limit;
    match player.engine {
        EngineKind::Auto => strongest(board, depth_limit, budget),
        EngineKind::Dfs => count_games(board, budget),
        EngineKind::Minimax => textbook(board, Strategy::Minimax, depth_limit, budget),
        EngineKind::AlphaBeta => textbook(board, Strategy::AlphaBeta, depth_limit, budget),
        EngineKind::Negamax => textbook(board, Strategy::Negamax, depth_limit, budget),
        EngineKind::Mcts => player.monte_carlo(board, budget),
        EngineKind::Greedy => Ok(Choice::unsearched(greedy::best(board))),
    }
}

/// Takes a win, and a beginner blocks one too. Otherwise it plays anywhere near the marks.
fn careless_move(board: &Board, player: &Player<EngineKind>) -> Option<usize> {
    if let Some(win) = winning_cell(board, board.turn) {
        return Some(win);
    }
    if player.level == Level::Beginner
        && let Some(block) = winning_cell(board, board.turn.other())
    {
        return Some(block);
    }
    let grid = board.variant.grid;
    let is_near = |cell: &usize| {
        let mut marked = (0..grid.cells()).filter(|other| board.cells[*other].is_some());
        marked.any(|other| grid.distance(*cell, other) <= CARELESS_REACH)
    };
    let near: Vec<usize> = board.empty_cells().filter(is_near).collect();
    let mut random = Random::new(player.seed ^ board.key());
    random.pick(&near).copied().or_else(|| greedy::best(board))
}

fn winning_cell(board: &Board, mark: Mark) -> Option<usize> {
    let mut cells = board.empty_cells();
    cells.find(|cell| board.would_win(*cell, mark))
}

/// Against two threats every move loses as fast, but the other player may overlook one.
fn blocking_if_lost(board: &Board, mut choice: Choice) -> Choice {
    if choice.value == Value::Loss
        && let Some(block) = winning_cell(board, board.turn.other())
    {
        choice.chosen = Some(block);
    }
    choice
}

/// Proves the position's value, however long that takes.
pub(crate) fn solve(board: &Board, budget: &Budget) -> Result<Choice, Limit> {
    if let Some(finished) = Choice::if_over(board) {
        return Ok(finished);
    }
    let mut meter = Meter::start(budget);
    if board.cells.len() <= exact::MAX_CELLS {
        let wants_distance = board.empty_count() <= MAX_EMPTY_FOR_DISTANCE;
        let choice = prove(board, &mut meter, wants_distance)?;
        return Ok(blocking_if_lost(board, choice));
    }
    let mut choice = Choice::default();
    if gomoku::plays(board.variant) {
        choice = gomoku::think(board, None, &mut Meter::thinking(budget))?;
    }
    if choice.value == Value::Unknown {
        choice = refined_search(board, &OpenLines, Refinement::Table, None, &mut meter)?;
    }
    Ok(blocking_if_lost(board, choice))
}

/// The exact solver's answer. The distance to a win is left out if the budget does not reach it.
fn prove(board: &Board, meter: &mut Meter, wants_distance: bool) -> Result<Choice, Limit> {
    let mut solver = Solver::new(board, meter);
    let Proof { value, mut chosen } = solver.value()?;
    let mut plies = None;
    if wants_distance
        && value != Value::Draw
        && let Ok(distance) = solver.distance(value)
    {
        plies = Some(distance.plies);
        chosen = distance.chosen.or(chosen);
    }
    Ok(Choice {
        chosen: chosen.or_else(|| greedy::best(board)),
        value,
        plies,
        nodes: solver.nodes + 1,
        ..Choice::default()
    })
}

/// A proof if a share of the time is enough for one, or else the best estimate.
fn strongest(board: &Board, depth_limit: Option<u32>, budget: &Budget) -> Result<Choice, Limit> {
    let mut meter = Meter::thinking(budget);
    if board.cells.len() <= exact::MAX_CELLS && depth_limit.is_none() {
        let share = if board.empty_count() <= MAX_EMPTY_FOR_LIKELY_PROOF {
            LIKELY_PROOF_SHARE
        } else {
            UNLIKELY_PROOF_SHARE
        };
        let mut proving = meter.clone();
        proving.budget.time = meter.budget.time.map(|time| time.mul_f64(share));
        if let Ok(choice) = prove(board, &mut proving, true) {
            return Ok(choice);
        }
    }
    estimate(board, depth_limit, &mut meter)
}

/// The best search that stops at a horizon, in the time that the meter has left.
fn estimate(board: &Board, depth_limit: Option<u32>, meter: &mut Meter) -> Result<Choice, Limit> {
    if gomoku::plays(board.variant) {
        return gomoku::think(board, depth_limit, meter);
    }
    let time_left = Duration::try_from_secs_f64(meter.seconds_left().max(0.0));
    let budget = Budget {
        time: Some(time_left.unwrap_or(Duration::MAX)),
        ..meter.budget.clone()
    };
    let mut engine = Deepening {
        evaluator: OpenLines,
        depth_limit,
    };
    Ok(greedy_if_unsearched(board, engine.choose(board, &budget)?))
}

fn textbook(
    board: &Board,
    strategy: Strategy,
    depth_limit: Option<u32>,
    budget: &Budget,
) -> Result<Choice, Limit> {
    let depth = match depth_limit {
        Some(plies) => Depth::Plies(plies),
        None if board.empty_count() <= MAX_EMPTY_TO_READ_OUT => Depth::ToTheEnd,
        None => Depth::ByTime,
    };
    let mut engine = Textbook {
        strategy,
        evaluator: OpenLines,
        depth,
    };
    Ok(greedy_if_unsearched(board, engine.choose(board, budget)?))
}

/// Where the budget did not last for even one ply, greedy's move beats an arbitrary one.
fn greedy_if_unsearched(board: &Board, mut choice: Choice) -> Choice {
    if choice.nodes == 0 {
        choice.chosen = greedy::best(board);
    }
    choice
}

fn count_games(board: &Board, budget: &Budget) -> Result<Choice, Limit> {
    let mut meter = if board.empty_count() <= MAX_EMPTY_TO_READ_OUT {
        Meter::start(budget)
    } else {
        Meter::thinking(budget)
    };
    census::most_wins(board, &mut meter)
}
