//! What every figure of a game tree has: its edges, its shapes and the captions of its levels.

use super::wording::leaf_text;
use crate::adversarial::Turn;
use crate::games::tree::{Tree, chance_word};
use crate::present::draw::{Edge, Figure, Ink, Node, Shape};
use crate::text::width;
use std::ops::Range;

pub(super) const PRUNED: &str = "×";
const PLAYERS: [&str; 9] = ["P1", "P2", "P3", "P4", "P5", "P6", "P7", "P8", "P9"];

/// Some nodes that are a tree themselves. Its indexes count from the first of them.
pub(super) fn drawn(tree: &Tree, part: Range<usize>, draw: impl Fn(usize) -> Node) -> Figure {
    let mut figure = Figure {
        is_tree: true,
        levels: captions(tree).split_off(tree.nodes[part.start].depth),
        ..Figure::default()
    };
    for index in part.clone() {
        let mut node = draw(index);
        node.lines.extend_from_slice(&tree.label(index).picture);
        if let Some(parent) = tree.nodes[index]
            .parent
            .filter(|parent| part.contains(parent))
        {
            let is_pruned = node.ink == Ink::Struck;
            figure.edges.push(Edge {
                from: parent - part.start,
                to: index - part.start,
                label: edge_label(tree, index),
                ink: if is_pruned { Ink::Struck } else { Ink::Plain },
                ..Edge::default()
            });
        }
        figure.nodes.push(node);
    }
    figure
}

fn edge_label(tree: &Tree, child: usize) -> String {
    let label = tree.label(child);
    let words = label
        .action
        .clone()
        .into_iter()
        .chain(label.chance.map(chance_word));
    words.collect::<Vec<_>>().join(" ")
}

/// A level whose nodes differ has none.
fn captions(tree: &Tree) -> Vec<&'static str> {
    let mut captions = vec![None; tree.height()];
    for node in tree.inner_nodes() {
        let depth = tree.nodes[node].depth;
        let own = match (tree.players, tree.turn(node)) {
            (Some(players), _) => PLAYERS[depth % players],
            (None, Turn::Chance) => "EXP",
            (None, Turn::Max) => "MAX",
            (None, Turn::Min) => "MIN",
        };
        let agrees = captions[depth].is_none_or(|caption| caption == own);
        captions[depth] = Some(if agrees { own } else { "" });
    }
    captions
        .into_iter()
        .map(Option::unwrap_or_default)
        .collect()
}

pub(super) fn shape(tree: &Tree, node: usize) -> Shape {
    match tree.turn(node) {
        _ if tree.players.is_some() => Shape::Box,
        Turn::Max => Shape::Max,
        Turn::Min => Shape::Min,
        Turn::Chance => Shape::Chance,
    }
}

/// Its value, over its name if it was given one.
pub(super) fn leaf(tree: &Tree, node: usize, is_pruned: bool) -> Node {
    let value = leaf_text(tree, node);
    let mark = if is_pruned { PRUNED } else { "" };
    let mut lines = vec![format!("{mark}{value}")];
    lines.extend(tree.label(node).name.clone());
    Node {
        lines,
        room: width(&value) + 1,
        ..Node::default()
    }
}
