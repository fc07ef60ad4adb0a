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

pub(crate) const RULES_WITH_TUPLES: &str = deferred!(
    "the players move in turn, and each takes the most of their own utility, the first among equals"
);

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
        Some(child) => tr!(
            "Utilities {worth} by {}",
            move_name(&backups.tree, child),
            worth
        ),
        None => tr!("Utilities {worth}", worth),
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
        return tr!(
            "Player {player} moves at {name}, and takes {worth}: no child gives them more than \
             {own}.",
            player,
            name,
            worth,
            own
        );
    }
    let tree = &backups.tree;
    match tree.turn(node) {
        Turn::Max => tr!(
            "MAX moves at {name}, and takes its highest child, {worth}.",
            name,
            worth
        ),
        Turn::Min => tr!(
            "MIN moves at {name}, and takes its lowest child, {worth}.",
            name,
            worth
        ),
        Turn::Chance => {
            let term = |child: &usize| {
                let chance = chance_word(tree.probability(*child));
                format!("{chance} × {}", worth_text(&backups.worths[*child]))
            };
            let sum = joined(tree.nodes[node].children.iter().map(term), " + ");
            tr!(
                "Chance moves at {name}, so it is worth {sum} = {worth}.",
                name,
                sum,
                worth
            )
        }
    }
}

pub(crate) fn slip_sentence(backups: &Backups, slip: Slip) -> String {
    match slip {
        Slip::Highest => tr!("That is its highest child."),
        Slip::Lowest if backups.tree.players.is_some() => {
            tr!("That gives the mover the least, but every player wants the most.")
        }
        Slip::Lowest => tr!("That is its lowest child."),
        Slip::PlainAverage => tr!("That is the plain average of its children."),
        Slip::Sum => tr!("That is the sum of its children."),
        Slip::OtherPlayer(player) => tr!("That is what player {} would take.", player + 1),
        Slip::LastOfEquals => {
            tr!("That is as good for the mover, but the first of equals is taken.")
        }
        Slip::Mixed => {
            tr!("That mixes several children, but a tuple is passed up whole.")
        }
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
