//! A tree's search as JSON.

use super::wording::explain;
use crate::games::tree::{Analysis, Cut, Player, Tree};
use crate::notation::Named;
use crate::present::json::number;
use serde_json::{Value, json};

pub(crate) fn result(analysis: &Analysis) -> Value {
    let tree = &analysis.tree;
    let leaves: Value = analysis.reads().map(|read| number(read.value)).collect();
    let skipped = analysis.cuts().flat_map(|cut| cut.skipped);
    let pruned: Value = skipped.map(|node| tree.address(*node)).collect();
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
    })
}

pub(crate) fn rules(analysis: &Analysis) -> Value {
    json!({
        "root": analysis.tree.root.name(),
        "cut": analysis.settings.cut.name(),
        "fail": analysis.settings.fail.name(),
    })
}

pub(crate) fn steps(analysis: &Analysis) -> Value {
    let steps = 0..analysis.steps.len();
    steps.map(|step| explain(analysis, step)).collect()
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
