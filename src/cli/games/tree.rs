//! `best --tree`: the game tree under a position.

use super::command::GameCommand;
use super::position::{Asked, unanswered};
use crate::adversarial::Settings;
use crate::cli::console::{Console, Exit, Outcome};
use crate::games::position_tree::{PositionTree, USUAL_DEPTH};
use crate::games::tree::Analysis;
use crate::games::{Level, Player};
use crate::notation::bail;
use crate::present::games::position_tree;

/// About what a node takes while the answer is laid out, with its board.
const WRITTEN_NODE_BYTES: usize = 1500;

pub(super) fn answer_with_tree<G: GameCommand>(
    asked: &Asked<G>,
    player: Player<G::EngineKind>,
    console: &Console,
) -> Outcome {
    let strategy = player.textbook_strategy();
    let is_usual = player.engine == G::EngineKind::default() && player.level == Level::Full;
    if strategy.is_none() && !is_usual {
        bail!("--tree draws the search of alphabeta or minimax; choose one of those engines");
    }
    let settings = Settings {
        strategy: strategy.unwrap_or_default(),
        ..Settings::default()
    };
    let depth = player.depth_limit.unwrap_or(USUAL_DEPTH);
    let built = PositionTree::new(&asked.position, depth, G::miniature)?;
    console.require_room_to_write(built.tree.nodes.len() * WRITTEN_NODE_BYTES)?;
    let analysis = Analysis::within(built.tree.clone(), settings, &console.budget());
    let analysis = analysis.map_err(unanswered)?;
    let object = position_tree::json(&built, &analysis);
    asked.answer(console, object, || {
        position_tree::document(&built, &analysis)
    })?;
    Ok(Exit::Answered)
}
