//! The real game tree under a position, with its boards, values and cuts.

use super::wording::GameWording;
use crate::adversarial::Side;
use crate::games::position_tree::PositionTree;
use crate::games::tree::{Analysis, Moment, NodeState, ROOT};
use crate::present::domains::tree::{self, score};
use crate::present::json::number;
use crate::present::{Block, Document};
use serde_json::{Value, json};

/// What the numbers mean.
pub(crate) fn legend<G: GameWording>(built: &PositionTree<G>) -> String {
    let max = G::side_name(Side::Max);
    let win = score(built.win);
    tr!(
        "{max} is MAX. A win is ±{win}, less 1 a ply; a draw is 0; the rest are estimates.",
        max,
        win
    )
}

/// Boards that are too large for the figure follow it, for the moves that the search expects.
pub(crate) fn document<G: GameWording>(built: &PositionTree<G>, analysis: &Analysis) -> Document {
    let mut document = tree::document(analysis);
    document.push(Block::Text(legend(built)));
    if built.tree.label(ROOT).picture.is_empty() {
        for node in analysis.best_line() {
            let name = analysis.names.of_move(&analysis.tree, node);
            document.push(Block::Text(tr!("On the best line, after {name}:", name)));
            document.push(built.position(node).figure());
        }
    }
    document
}

/// The search's result, and every node in the order of the search.
pub(crate) fn json<G: GameWording>(built: &PositionTree<G>, analysis: &Analysis) -> Value {
    let moment = Moment::new(analysis, analysis.steps.len());
    let tree = &analysis.tree;
    let node = |(index, state): (usize, &NodeState)| {
        json!({
            "parent": tree.nodes[index].parent,
            "move": tree.label(index).action,
            "position": built.position(index).to_string(),
            "value": state.value.map(number),
            "pruned": state.is_pruned,
        })
    };
    let mut searched = tree::json::result(analysis);
    searched["nodes"] = moment.nodes.iter().enumerate().map(node).collect();
    let root = built.position(ROOT);
    let chosen = analysis.best.map(|child| root.legal_moves()[child]);
    json!({
        "move": chosen.map(|chosen| root.move_json(chosen)),
        "turn": G::side_name(root.side_to_move()),
        "depth": tree.height(),
        "tree": searched,
    })
}
