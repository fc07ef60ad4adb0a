//! Facts about a position of any board game: its game tree's size, and each move's value.

use super::board_game::BoardGame;
use super::player::Player;
use crate::adversarial::census::{Tally, Walk};
use crate::adversarial::{Engine, Value};
use crate::budget::{Budget, Limit, Meter};
use rustc_hash::FxHashSet;

/// What a key takes in a hash set, with the room that the set needs to grow.
const BYTES_PER_KEY: u64 = 32;

#[derive(Debug, PartialEq)]
pub(crate) enum Census {
    Whole {
        nodes: u64,
        games: u64,
        positions: u64,
        /// Positions that differ by more than a turn or a mirror image.
        distinct: u64,
    },
    ToDepth {
        nodes: u64,
        /// The move sequences of that length.
        leaves: u64,
    },
}

/// A census that a limit cut short.
pub(crate) struct Unfinished {
    pub limit: Limit,
    pub nodes: u64,
}

pub(crate) fn census<G: BoardGame>(
    game: &G,
    depth_limit: Option<u32>,
    budget: &Budget,
) -> Result<Census, Unfinished> {
    if let Some(depth) = depth_limit {
        let Tally { nodes, leaves, .. } = walk(game, budget, |walk| walk.count(depth, &mut 0))?;
        return Ok(Census::ToDepth { nodes, leaves });
    }
    let mut positions = FxHashSet::default();
    let mut distinct = FxHashSet::default();
    let mut visit = |game: &G| {
        if positions.insert(game.key()) {
            distinct.insert(game.symmetric_key());
            let keys = (positions.len() + distinct.len()) as u64;
            if keys * BYTES_PER_KEY > budget.memory {
                return Err(Limit::Memory);
            }
        }
        Ok(())
    };
    let tally = walk(game, budget, |walk| walk.run(&mut visit))?;
    Ok(Census::Whole {
        nodes: tally.nodes,
        games: tally.games(),
        positions: positions.len() as u64,
        distinct: distinct.len() as u64,
    })
}

fn walk<G: BoardGame>(
    game: &G,
    budget: &Budget,
    go: impl FnOnce(&mut Walk<G>) -> Result<(), Limit>,
) -> Result<Tally, Unfinished> {
    let mut meter = Meter::start(budget);
    let mut walk = Walk::new(game.clone(), &mut meter);
    match go(&mut walk) {
        Ok(()) => Ok(walk.tally),
        Err(limit) => Err(Unfinished {
            limit,
            nodes: walk.tally.nodes,
        }),
    }
}

/// What a move leads to, for the player who makes it.
pub(crate) struct MoveValue<M> {
    pub chosen: M,
    pub value: Value,
    /// To a proved win or loss, this move included.
    pub plies: Option<u32>,
}

/// What the strongest engine makes of each move, in a game that is not over.
pub(crate) fn move_values<G: BoardGame>(
    game: &G,
    budget: &Budget,
) -> Result<Vec<MoveValue<G::Move>>, Limit> {
    let mut strongest = Player::<G::EngineKind>::default();
    let mut game = game.clone();
    let mut values = Vec::new();
    for chosen in game.legal_moves() {
        game.play(chosen);
        let reply = strongest.choose(&game, budget)?;
        game.undo();
        values.push(MoveValue {
            chosen,
            value: reply.value.for_opponent(),
            plies: reply.plies.map(|plies| plies + 1),
        });
    }
    Ok(values)
}
