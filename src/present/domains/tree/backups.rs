//! Values backed up a node at a time, in words, as a figure and as JSON.

use super::drawing::{drawn, shape};
use super::wording::{move_name, score};
use crate::adversarial::{Score, Turn};
use crate::games::tree::{Backups, ROOT, Slip, chance_word};
use crate::present::draw::{Figure, Ink, Node};
use crate::present::json::number;
use crate::text::{joined, width};
use serde_json::{Value, json};
use std::ops::Range;

pub(crate) const RULES_WITH_TUPLES: &str = "the players move in turn, and each takes the most of their own utility, the first among equals";

/// `3.25`, or `(5,3,6)`.
pub(crate) fn worth_text(worth: &[Score]) -> String {
    match worth {
        [value] => score(*value),
        _ => format!("({})", joined(worth.iter().map(|value| score(*value)), ",")),
    }
}

pub(super) fn headline(backups: &Backups) -> String {
    let worth = worth_text(&backups.worths[ROOT]);
    match best(backups) {
        Some(child) => format!("Utilities {worth} by {}", move_name(&backups.tree, child)),
        None => format!("Utilities {worth}"),
    }
}

fn best(backups: &Backups) -> Option<usize> {
    let child = backups.best_child(ROOT)?;
    backups.tree.address(child).pop()
}

/// How an inner node gets its value.
pub(crate) fn explain(backups: &Backups, node: usize) -> String {
    let name = backups.name(node);
    let worth = worth_text(&backups.worths[node]);
    if let Some(owner) = backups.owner(node) {
        let player = owner + 1;
        let own = score(backups.worths[node][owner]);
        return format!(
            "Player {player} moves at {name}, and takes {worth}: no child gives them more than {own}."
        );
    }
    let tree = &backups.tree;
    match tree.turn(node) {
        Turn::Max => format!("MAX moves at {name}, and takes its highest child, {worth}."),
        Turn::Min => format!("MIN moves at {name}, and takes its lowest child, {worth}."),
        Turn::Chance => {
            let term = |child: &usize| {
                let chance = chance_word(tree.probability(*child));
                format!("{chance} × {}", worth_text(&backups.worths[*child]))
            };
            let sum = joined(tree.nodes[node].children.iter().map(term), " + ");
            format!("Chance moves at {name}, so it is worth {sum} = {worth}.")
        }
    }
}

pub(crate) fn slip_sentence(backups: &Backups, slip: Slip) -> String {
    match slip {
        Slip::Highest => "That is its highest child.".into(),
        Slip::Lowest if backups.tree.players.is_some() => {
            "That gives the mover the least, but every player wants the most.".into()
        }
        Slip::Lowest => "That is its lowest child.".into(),
        Slip::PlainAverage => "That is the plain average of its children.".into(),
        Slip::Sum => "That is the sum of its children.".into(),
        Slip::OtherPlayer(player) => format!("That is what player {} would take.", player + 1),
        Slip::LastOfEquals => {
            "That is as good for the mover, but the first of equals is taken.".into()
        }
        Slip::Mixed => "That mixes several children, but a tuple is passed up whole.".into(),
    }
}

/// The tree once the first `done` inner nodes have their values.
pub(crate) fn figure(backups: &Backups, done: usize, part: Range<usize>) -> Figure {
    let tree = &backups.tree;
    let mut is_done = vec![false; tree.nodes.len()];
    for node in &backups.order[..done] {
        is_done[*node] = true;
    }
    drawn(tree, part, |node| {
        let worth = worth_text(&backups.worths[node]);
        if tree.is_leaf(node) {
            let name = tree.label(node).name.clone();
            return Node::new([worth].into_iter().chain(name), Ink::Plain);
        }
        let room = width(&worth);
        let mut lines = vec![backups.name(node), String::new()];
        let mut ink = Ink::Plain;
        if is_done[node] {
            lines[1] = worth;
            ink = Ink::Done;
        }
        Node {
            lines,
            shape: shape(tree, node),
            ink,
            room,
            ..Node::default()
        }
    })
}

pub(super) fn json(backups: &Backups) -> Value {
    let utilities: Value = backups.worths[ROOT].iter().copied().map(number).collect();
    let child = backups.best_child(ROOT);
    json!({
        "status": "solved",
        "algorithm": "minimax",
        "utilities": utilities,
        "best": best(backups),
        "move": child.map(|child| backups.names.of_move(&backups.tree, child)),
        "rules": {"players": backups.tree.players},
    })
}
