//! AND-OR search: whether MAX can force a win. AIMA's AND-OR-SEARCH, with MIN's moves as the
//! outcomes of an action.
//!
//! MAX needs one move that works, so its positions are OR nodes. It must work against every reply,
//! so MIN's positions are AND nodes. A game in which play can go round in a circle must end there.

use super::game::{Game, Outcome, Side};
use crate::budget::{Activity, Limit, Meter};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Solved<Move> {
    /// A draw is not a win.
    pub max_wins: bool,
    /// The move that settles it, if the side to move has one.
    pub deciding_move: Option<Move>,
}

pub(super) fn is_won_by_max(outcome: Outcome) -> bool {
    outcome.score(0) > 0.0
}

/// Adds the positions that it expands to `nodes`.
pub(crate) fn and_or_search<G: Game>(
    game: &mut G,
    nodes: &mut u64,
    meter: &mut Meter,
) -> Result<Solved<G::Move>, Limit> {
    Search { game, nodes, meter }.solve()
}

struct Search<'a, G> {
    game: &'a mut G,
    nodes: &'a mut u64,
    meter: &'a mut Meter,
}

impl<G: Game> Search<'_, G> {
    fn solve(&mut self) -> Result<Solved<G::Move>, Limit> {
        if let Some(outcome) = self.game.outcome() {
            return Ok(Solved {
                max_wins: is_won_by_max(outcome),
                deciding_move: None,
            });
        }
        self.meter.tick(*self.nodes, || Activity::Proving)?;
        *self.nodes += 1;
        match self.game.turn().side() {
            Side::Max => self.or_search(),
            Side::Min => self.and_search(),
        }
    }

    /// One move that wins is enough.
    fn or_search(&mut self) -> Result<Solved<G::Move>, Limit> {
        for action in self.game.legal_moves() {
            if self.max_wins_after(action)? {
                return Ok(Solved {
                    max_wins: true,
                    deciding_move: Some(action),
                });
            }
        }
        Ok(Solved {
            max_wins: false,
            deciding_move: None,
        })
    }

    /// Every reply must lose.
    fn and_search(&mut self) -> Result<Solved<G::Move>, Limit> {
        for reply in self.game.legal_moves() {
            if !self.max_wins_after(reply)? {
                return Ok(Solved {
                    max_wins: false,
                    deciding_move: Some(reply),
                });
            }
        }
        Ok(Solved {
            max_wins: true,
            deciding_move: None,
        })
    }

    fn max_wins_after(&mut self, chosen: G::Move) -> Result<bool, Limit> {
        self.game.play(chosen);
        let solved = self.solve();
        self.game.undo();
        Ok(solved?.max_wins)
    }
}
