//! The computer's moves: from the tables where they reach, and else by α-β.

use super::evaluation;
use super::game::{MAX_QUIET_PLIES, Xiangqi};
use super::position::Move;
use super::tables::{self, Material, RatedMove, Tablebase};
use crate::adversarial::{
    Choice, Deepening, Depth, Engine, Evaluator, Game, Outcome, Score, Strategy, Textbook, Value,
};
use crate::budget::{Budget, Limit, Meter};
use crate::games::{BoardGame, Level, Player};
use crate::notation::named_enum;
use crate::random::Random;

/// A cautious guess at how much of a table is built in a second.
const TABLE_BYTES_A_SECOND: f64 = 5e6;
/// How often a child who can capture does so.
const CHILD_GREED: f64 = 0.6;
/// How deep each move is read, where no table gives its value.
const ANALYSIS_DEPTH: u32 = 3;

named_enum! {
    pub(crate) enum EngineKind { Auto = "auto", Minimax = "minimax", AlphaBeta = "alphabeta", Mcts = "mcts" }
}

/// The estimate, misjudged by up to `error` either way. The error is fixed for each position.
struct Judgement {
    error: u64,
    seed: u64,
}

const SOUND: Judgement = Judgement { error: 0, seed: 0 };

impl Evaluator<Xiangqi> for Judgement {
    fn evaluate(&self, game: &Xiangqi) -> Score {
        let noise = (game.position().key() ^ self.seed) % (2 * self.error + 1);
        Score::from(evaluation::estimate(game.position())) + noise as Score - self.error as Score
    }
}

pub(super) fn choose(
    game: &Xiangqi,
    player: &Player<EngineKind>,
    budget: &Budget,
) -> Result<Choice<Move>, Limit> {
    let seed = player.seed;
    let amateur = |depth, error| {
        let mut engine = Deepening {
            evaluator: Judgement { error, seed },
            depth_limit: Some(depth),
        };
        let choice = engine.choose(game, budget)?;
        Ok(Choice {
            score: None,
            ..choice
        })
    };
    let textbook = |strategy| {
        let mut engine = Textbook {
            strategy,
            evaluator: SOUND,
            depth: player.depth_limit.map_or(Depth::ByTime, Depth::Plies),
        };
        engine.choose(game, budget)
    };
    match (player.level, player.engine) {
        (Level::Child, _) => Ok(childs_move(game, seed)),
        (Level::Beginner, _) => amateur(1, 250),
        (Level::Casual, _) => amateur(2, 80),
        (Level::Club, _) => amateur(4, 20),
        (Level::Full, EngineKind::Auto) => strongest(game, player.depth_limit, budget),
        (Level::Full, EngineKind::Mcts) => player.monte_carlo(game, budget),
        (Level::Full, EngineKind::Minimax) => textbook(Strategy::Minimax),
        (Level::Full, EngineKind::AlphaBeta) => textbook(Strategy::AlphaBeta),
    }
}

fn childs_move(game: &Xiangqi, seed: u64) -> Choice<Move> {
    let mut random = Random::new(seed ^ game.position().key() ^ game.played().len() as u64);
    let mut moves = Vec::new();
    if random.chance(CHILD_GREED) {
        game.position().add_captures(&mut moves);
    }
    if moves.is_empty() {
        game.moves(&mut moves);
    }
    Choice::unsearched(random.pick(&moves).copied())
}

/// A depth limit asks for a search, so it leaves the tables out.
fn strongest(
    game: &Xiangqi,
    depth_limit: Option<u32>,
    budget: &Budget,
) -> Result<Choice<Move>, Limit> {
    let meter = Meter::thinking(budget);
    if depth_limit.is_none() {
        let affordable = (meter.seconds_left() * TABLE_BYTES_A_SECOND) as usize;
        let material = Material::of(game.position());
        if let Ok(tablebase) = tables::find(material, affordable.min(tables::SMALL), &meter.budget)
        {
            return Ok(by_table(game, &tablebase));
        }
    }
    let mut engine = Deepening {
        evaluator: SOUND,
        depth_limit,
    };
    let budget = Budget {
        time: Some(std::time::Duration::from_secs_f64(
            meter.seconds_left().max(0.0),
        )),
        ..budget.clone()
    };
    engine.choose(game, &budget)
}

/// The tables know nothing of repetition or of the sixty moves, and a game does.
fn by_table(game: &Xiangqi, tablebase: &Tablebase) -> Choice<Move> {
    let side = game.side_to_move();
    let by_rule = |rated: &RatedMove| {
        let mut after = game.clone();
        after.play(rated.chosen);
        after.outcome()
    };
    let moves = tablebase.rated_moves(game.position());
    let is_spoilt = |rated: &&RatedMove| match by_rule(rated) {
        Some(Outcome::Win(winner)) => winner != side,
        Some(_) => rated.verdict.value() == Value::Win,
        None => false,
    };
    let best = moves
        .iter()
        .find(|rated| !is_spoilt(rated))
        .unwrap_or(&moves[0]);
    let mut choice = Choice {
        nodes: 1 + moves.len() as u64,
        ..Choice::unsearched(Some(best.chosen))
    };
    let plies = best.verdict.plies();
    let is_in_time = game.quiet_plies() + plies.unwrap_or(0) <= MAX_QUIET_PLIES;
    let is_proved = match by_rule(best) {
        Some(outcome) => Value::of(outcome, side) == best.verdict.value(),
        None => is_in_time && !Material::of(game.position()).both_sides_attack(),
    };
    if is_proved && best.verdict == moves[0].verdict {
        choice.value = best.verdict.value();
        choice.plies = plies;
        choice.line = vec![best.chosen];
        if plies.is_some() {
            choice
                .line
                .extend(tablebase.best_line(&game.position().after(best.chosen)));
        }
    }
    choice
}

/// What each move is worth, the best first.
pub(crate) enum Appraisal {
    Exact(Vec<RatedMove>),
    /// Each choice is that move's, for the player who makes it.
    Searched(Vec<Choice<Move>>),
}

pub(crate) fn appraise(game: &Xiangqi, budget: &Budget) -> Result<Appraisal, Limit> {
    if let Ok(tablebase) = tables::find(Material::of(game.position()), tables::SMALL, budget) {
        return Ok(Appraisal::Exact(tablebase.rated_moves(game.position())));
    }
    let mut replier = Player::<EngineKind> {
        depth_limit: Some(ANALYSIS_DEPTH),
        ..Player::default()
    };
    let mut choices = Vec::new();
    for chosen in game.legal_moves() {
        let mut after = game.clone();
        after.play(chosen);
        let reply = replier.choose(&after, budget)?;
        choices.push(Choice {
            value: reply.value.for_opponent(),
            plies: reply.plies.map(|plies| plies + 1),
            score: reply.score.map(|score| -score),
            ..Choice::unsearched(Some(chosen))
        });
    }
    choices.sort_by_key(|choice| {
        let plies = i64::from(choice.plies.unwrap_or(0));
        match choice.value {
            Value::Win => i64::MIN + plies,
            Value::Loss => i64::MAX - plies,
            Value::Draw | Value::Unknown => -choice.score.unwrap_or(0),
        }
    });
    Ok(Appraisal::Searched(choices))
}
