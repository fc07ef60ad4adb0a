//! An engine chooses a move, and says what it knows of the position.

use super::game::{Best, Game, Outcome, Side, plies_to_end};
use crate::budget::{Budget, Limit};
use crate::notation::named_enum;

pub(crate) trait Engine<G: Game> {
    /// Chooses a move in a game that is not over.
    fn choose(&mut self, game: &G, budget: &Budget) -> Result<Choice<G::Move>, Limit>;
}

named_enum! {
    /// What is proved, for the player to move.
    pub(crate) enum Value { Unknown = "unknown", Win = "win", Draw = "draw", Loss = "loss" }
}

impl Value {
    pub fn for_opponent(self) -> Self {
        match self {
            Self::Win => Self::Loss,
            Self::Loss => Self::Win,
            Self::Unknown | Self::Draw => self,
        }
    }

    /// What a finished game is for `side`.
    pub fn of(outcome: Outcome, side: Side) -> Self {
        let score = side.sign() * outcome.score(0);
        if score > 0.0 {
            Self::Win
        } else if score < 0.0 {
            Self::Loss
        } else {
            Self::Draw
        }
    }
}

/// How the games that begin with a move end, for the player who makes it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct MoveTally<M> {
    pub first: M,
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
}

/// What Monte Carlo search has counted for a move, for the player who makes it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct MoveVisits<M> {
    pub chosen: M,
    pub visits: u32,
    pub wins: f64,
    /// `None` if it is unvisited.
    pub ucb: Option<f64>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Choice<M> {
    /// `None` when the game is over.
    pub chosen: Option<M>,
    pub value: Value,
    /// Plies to a proved win or loss.
    pub plies: Option<u32>,
    pub nodes: u64,
    pub depth: Option<u32>,
    /// The estimate for the player to move, where nothing is proved.
    pub score: Option<i64>,
    /// The moves that the engine expects, its own first.
    pub line: Vec<M>,
    /// Filled by an engine that counts games.
    pub tally: Vec<MoveTally<M>>,
    /// Filled by Monte Carlo search, for every legal move.
    pub visits: Vec<MoveVisits<M>>,
}

impl<M> Default for Choice<M> {
    fn default() -> Self {
        Self {
            chosen: None,
            value: Value::Unknown,
            plies: None,
            nodes: 0,
            depth: None,
            score: None,
            line: Vec::new(),
            tally: Vec::new(),
            visits: Vec::new(),
        }
    }
}

impl<M> Choice<M> {
    /// A move that was picked by looking at the position alone.
    pub fn unsearched(chosen: Option<M>) -> Self {
        Self {
            chosen,
            nodes: 1,
            ..Self::default()
        }
    }

    /// The answer for a game that is over; `None` while it goes on.
    pub fn if_over(game: &impl Game<Move = M>) -> Option<Self> {
        let value = Value::of(game.outcome()?, game.turn().side());
        Some(Self {
            value,
            plies: (value != Value::Draw).then_some(0),
            ..Self::unsearched(None)
        })
    }

    /// What a search's value, for the player to move, proves.
    pub(super) fn searched(best: Best<M>, hit_horizon: bool) -> Self {
        let plies = plies_to_end(best.value);
        let value = match plies {
            Some(_) if best.value > 0.0 => Value::Win,
            Some(_) => Value::Loss,
            None if hit_horizon => Value::Unknown,
            None => Value::Draw,
        };
        Self {
            chosen: best.chosen,
            value,
            plies,
            score: (value == Value::Unknown).then_some(best.value as i64),
            ..Self::default()
        }
    }
}

/// Iterative deepening: searches one ply deeper each time, and keeps the last search that ended.
pub(super) fn deepen<G: Game>(
    game: &G,
    depth_limit: Option<u32>,
    mut search_to: impl FnMut(u32) -> Result<Choice<G::Move>, Limit>,
) -> Result<Choice<G::Move>, Limit> {
    let mut choice = Choice {
        chosen: game.legal_moves().first().copied(),
        ..Choice::default()
    };
    for depth in 1..=depth_limit.unwrap_or(u32::MAX) {
        let deeper = match search_to(depth) {
            Ok(deeper) => deeper,
            Err(Limit::Cancelled) => return Err(Limit::Cancelled),
            Err(_) => break,
        };
        choice = Choice {
            nodes: choice.nodes + deeper.nodes,
            ..deeper
        };
        // A win seen beyond the depth may not be the quickest.
        let is_within_depth = choice.plies.is_none_or(|plies| plies <= depth);
        if choice.value != Value::Unknown && is_within_depth {
            break;
        }
    }
    Ok(choice)
}
