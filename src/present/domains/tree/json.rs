//! A tree's search as JSON.

use crate::adversarial::Settings;
use crate::games::tree::{Analysis, Cut, Player, ROOT, Tree};
use crate::notation::Named;
use crate::present::json::number;
use serde_json::{Value, json};

pub(crate) fn result(analysis: &Analysis) -> Value {
    let tree = &analysis.tree;
    let leaves: Value = analysis.reads().map(|read| number(read.value)).collect();
    let skipped = analysis.pruned();
    let pruned: Value = skipped.iter().map(|node| tree.address(*node)).collect();
    let pruned_names: Value = skipped.iter().map(|node| analysis.name(*node)).collect();
    let best = analysis.best.map(|child| tree.nodes[ROOT].children[child]);
    let cuts: Value = analysis.cuts().map(|made| cut(tree, made)).collect();
    json!({
        "status": "solved",
        "algorithm": analysis.settings.strategy.name(),
        "value": number(analysis.value),
        "best": analysis.best,
        "leaves": leaves,
        "pruned": pruned,
        "cuts": cuts,
        "rules": rules(analysis),
        "move": best.map(|child| analysis.names.of_move(tree, child)),
        "pruned_names": pruned_names,
    })
}

pub(crate) fn rules(analysis: &Analysis) -> Value {
    rules_of(&analysis.tree, analysis.settings)
}

pub(crate) fn rules_of(tree: &Tree, settings: Settings) -> Value {
    let mut rules = json!({
        "root": tree.player(ROOT).name(),
        "cut": settings.cut.name(),
        "fail": settings.fail.name(),
    });
    if !tree.levels.is_empty() {
        rules["levels"] = tree.levels.iter().map(|turn| turn.name()).collect();
    }
    rules
}

fn cut(tree: &Tree, cut: Cut) -> Value {
    let kind = match tree.player(cut.node) {
        Player::Max => "beta",
        Player::Min => "alpha",
    };
    json!({
        "node": tree.address(cut.node),
        "alpha": number(cut.window.alpha),
        "beta": number(cut.window.beta),
        "kind": kind,
    })
}
