//! Walking every game to its end, depth first.

use super::Game;
use crate::budget::{Activity, Limit, Meter};

/// How the games from a position end.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub max_wins: u64,
    pub draws: u64,
    pub min_wins: u64,
}

/// Calls `visit` at every node, and adds each finished game to `tally`.
pub(crate) fn walk<G: Game>(
    game: &mut G,
    tally: &mut Tally,
    nodes: &mut u64,
    meter: &mut Meter,
    visit: &mut impl FnMut(&G) -> Result<(), Limit>,
) -> Result<(), Limit> {
    meter.tick(*nodes, || Activity::Counting)?;
    *nodes += 1;
    visit(game)?;
    match game.outcome(0) {
        Some(0.0) => tally.draws += 1,
        Some(0.0..) => tally.max_wins += 1,
        Some(_) => tally.min_wins += 1,
        None => {
            for choice in game.moves() {
                game.play(choice);
                let walked = walk(game, tally, nodes, meter, visit);
                game.undo();
                walked?;
            }
        }
    }
    Ok(())
}
