//! The computer's moves, at each level and by each engine.

use super::endings::{Endings, MOST_PIECES};
use super::game::{Checkers, MAX_QUIET_PLIES};
use super::position::{Move, Position};
use super::search::{Memory, best_move, deepen};
use super::weights::{Evaluation, Weights};
use crate::adversarial::{
    Choice, Depth, Engine, Evaluator, Game, Score, Strategy, Textbook, Value,
};
use crate::budget::{Budget, Limit, Meter};
use crate::games::{Level, Player};
use crate::notation::named_enum;
use crate::random::Random;
use std::sync::{LazyLock, Mutex};

/// With less time than this for a move, no table is built.
const SECONDS_FOR_TABLES: f64 = 0.9;

named_enum! {
    pub(crate) enum EngineKind {
        Auto = "auto",
        Material = "material",
        Minimax = "minimax",
        AlphaBeta = "alphabeta",
        Mcts = "mcts",
    }
}

/// The game's own weights, for the textbook's engines.
pub(super) struct Estimate;

impl Evaluator<Checkers> for Estimate {
    fn evaluate(&self, game: &Checkers) -> Score {
        let points = game.evaluation.weights().value(game.position());
        game.position().mover.sign() * Score::from(points.round())
    }
}

pub(super) fn choose(
    game: &Checkers,
    player: &Player<EngineKind>,
    budget: &Budget,
) -> Result<Choice<Move>, Limit> {
    let own = &game.evaluation;
    let textbook = |strategy| Textbook {
        strategy,
        evaluator: Estimate,
        depth: player.depth_limit.map_or(Depth::ByTime, Depth::Plies),
    };
    match (player.level, player.engine) {
        (Level::Child, _) => {
            let mut random = Random::new(player.seed ^ game.position().key());
            let chosen = random.pick(&game.legal_moves()).copied();
            Ok(Choice::unsearched(chosen))
        }
        (Level::Beginner, _) => search(game, &Evaluation::Material, Some(1), budget),
        (Level::Casual, _) => search(game, own, Some(2), budget),
        (Level::Club, _) => search(game, own, Some(4), budget),
        (_, EngineKind::Auto) if player.depth_limit.is_none() => strongest(game, budget),
        (_, EngineKind::Auto) => search(game, own, player.depth_limit, budget),
        (_, EngineKind::Material) => {
            search(game, &Evaluation::Material, player.depth_limit, budget)
        }
        (_, EngineKind::Minimax) => textbook(Strategy::Minimax).choose(game, budget),
        (_, EngineKind::AlphaBeta) => textbook(Strategy::AlphaBeta).choose(game, budget),
        (_, EngineKind::Mcts) => player.monte_carlo(game, budget),
    }
}

pub(super) fn search(
    game: &Checkers,
    evaluation: &Evaluation,
    depth_limit: Option<u32>,
    budget: &Budget,
) -> Result<Choice<Move>, Limit> {
    let mut meter = match depth_limit {
        Some(_) => Meter::start(budget),
        None => Meter::thinking(budget),
    };
    let Weights(weights) = evaluation.weights();
    best_move(game, weights, depth_limit, &mut meter)
}

fn strongest(game: &Checkers, budget: &Budget) -> Result<Choice<Move>, Limit> {
    let mut meter = Meter::thinking(budget);
    if let Some(exact) = look_up(game, &meter) {
        return Ok(exact);
    }
    let Weights(weights) = game.evaluation.weights();
    // A search that is limited by its nodes must give the same answer every time.
    if budget.nodes.is_some() {
        return best_move(game, weights, None, &mut meter);
    }
    let mut memory = recall(game, &meter).unwrap_or_else(|| Memory::new(None, &meter));
    let choice = deepen(game, weights, None, &mut memory, &mut meter);
    if let Ok(mut last) = LAST_SEARCH.lock() {
        *last = Some(LastSearch {
            position: *game.position(),
            evaluation: game.evaluation.clone(),
            memory,
        });
    }
    choice
}

/// Much of a search's tree is in the next move's too, so its memory is kept.
struct LastSearch {
    position: Position,
    evaluation: Evaluation,
    memory: Memory,
}

static LAST_SEARCH: Mutex<Option<LastSearch>> = Mutex::new(None);

impl LastSearch {
    fn leads_to(&self, game: &Checkers) -> bool {
        let is_same_game = game.has_passed(&self.position) && self.evaluation == game.evaluation;
        // A win that is remembered may lead through a position that would now draw.
        is_same_game && !game.has_repeated()
    }
}

fn recall(game: &Checkers, meter: &Meter) -> Option<Memory> {
    let last = LAST_SEARCH.lock().ok()?.take()?;
    (last.leads_to(game) && last.memory.suits(meter)).then_some(last.memory)
}

/// The tables' move, if half of the time is enough to finish them. They are kept between moves.
fn look_up(game: &Checkers, meter: &Meter) -> Option<Choice<Move>> {
    static ENDINGS: LazyLock<Mutex<Endings>> = LazyLock::new(Mutex::default);

    if game.position().piece_count() > MOST_PIECES || meter.seconds_left() < SECONDS_FOR_TABLES {
        return None;
    }
    let mut half = Meter::start(&meter.budget.starting_now().next_of(2));
    let mut endings = ENDINGS.try_lock().ok()?;
    let mut choice = endings.solve(game.position(), &mut half).ok()?;
    if is_cut_short(game, &choice.line) {
        choice.value = Value::Unknown;
        choice.plies = None;
    }
    Some(choice)
}

/// The tables know neither the rule of forty moves nor the positions that have come already.
fn is_cut_short(game: &Checkers, line: &[Move]) -> bool {
    let mut game = game.clone();
    for &chosen in line {
        game.play(chosen);
        let mut earlier = game.repeatable();
        let is_late = earlier.len() >= MAX_QUIET_PLIES;
        if is_late || earlier.any(|old| old == game.position()) {
            return true;
        }
    }
    false
}
