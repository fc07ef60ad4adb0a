//! Walking every game depth first, and counting.

use super::engine::{Choice, MoveTally, Value};
use super::game::{Game, Side};
use crate::budget::{Activity, Limit, Meter};

/// What a walk has met so far. The results are MAX's.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub nodes: u64,
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
    /// Move sequences that are as long as the depth limit.
    pub leaves: u64,
}

impl Tally {
    pub fn games(&self) -> u64 {
        self.wins + self.draws + self.losses
    }
}

pub(crate) struct Walk<'a, G: Game> {
    game: G,
    meter: &'a mut Meter,
    /// Move lists that are free to be used again.
    spare_lists: Vec<Vec<G::Move>>,
    pub tally: Tally,
}

impl<'a, G: Game> Walk<'a, G> {
    pub fn new(game: G, meter: &'a mut Meter) -> Self {
        Self {
            game,
            meter,
            spare_lists: Vec::new(),
            tally: Tally::default(),
        }
    }

    /// Calls `visit` at every node, down to the end of each game.
    pub fn run(&mut self, visit: &mut impl FnMut(&G) -> Result<(), Limit>) -> Result<(), Limit> {
        self.meter.tick(self.tally.nodes, || Activity::Counting)?;
        self.tally.nodes += 1;
        visit(&self.game)?;
        if let Some(outcome) = self.game.outcome() {
            match Value::of(outcome, Side::Max) {
                Value::Win => self.tally.wins += 1,
                Value::Loss => self.tally.losses += 1,
                Value::Draw | Value::Unknown => self.tally.draws += 1,
            }
            return Ok(());
        }
        let mut moves = self.spare_lists.pop().unwrap_or_default();
        self.game.moves(&mut moves);
        for chosen in moves.drain(..) {
            self.game.play(chosen);
            let walked = self.run(visit);
            self.game.undo();
            walked?;
        }
        self.spare_lists.push(moves);
        Ok(())
    }

    /// Counts the nodes and leaves down to `depth` plies. The last ply's moves, which are most of
    /// them, are counted and not played. Only the nodes that it expands count toward a limit.
    pub fn count(&mut self, depth: u32, expanded: &mut u64) -> Result<(), Limit> {
        self.tally.nodes += 1;
        if depth == 0 {
            self.tally.leaves += 1;
            return Ok(());
        }
        self.meter.tick(*expanded, || Activity::Counting)?;
        *expanded += 1;
        if self.game.outcome().is_some() {
            return Ok(());
        }
        let mut moves = self.spare_lists.pop().unwrap_or_default();
        if depth == 1 {
            let leaves = self.game.move_count(&mut moves) as u64;
            self.tally.nodes += leaves;
            self.tally.leaves += leaves;
        } else {
            self.game.moves(&mut moves);
        }
        for chosen in moves.drain(..) {
            self.game.play(chosen);
            let counted = self.count(depth - 1, expanded);
            self.game.undo();
            counted?;
        }
        self.spare_lists.push(moves);
        Ok(())
    }
}

/// Walks every game, and picks the first move with the most wins less losses.
pub(crate) fn most_wins<G: Game + Clone>(
    game: &G,
    meter: &mut Meter,
) -> Result<Choice<G::Move>, Limit> {
    let mut walk = Walk::new(game.clone(), meter);
    let mut choice = Choice::unsearched(None);
    for first in game.legal_moves() {
        walk.tally = Tally {
            nodes: choice.nodes,
            ..Tally::default()
        };
        walk.game.play(first);
        walk.run(&mut |_| Ok(()))?;
        walk.game.undo();
        let mut tally = walk.tally;
        if game.turn().side() == Side::Min {
            std::mem::swap(&mut tally.wins, &mut tally.losses);
        }
        choice.nodes = tally.nodes;
        choice.tally.push(MoveTally {
            first,
            wins: tally.wins,
            draws: tally.draws,
            losses: tally.losses,
        });
    }
    let net_losses = |tally: &&MoveTally<_>| tally.losses as i64 - tally.wins as i64;
    let best = choice.tally.iter().min_by_key(net_losses);
    choice.chosen = best.map(|tally| tally.first);
    Ok(choice)
}
