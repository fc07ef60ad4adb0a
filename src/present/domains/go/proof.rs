//! A Go proof as an AND-OR tree.

use super::words::{player, settled};
use crate::games::go::{Ending, Evident, Leaf, Proof, Settled, points, sgf};
use crate::present::draw::{Edge, Figure, Ink, Node};
use crate::session::domains::go::Scene;
use rustc_hash::FxHashMap;
use serde_json::{Value, json};

pub(crate) fn summary(proof: &Proof) -> String {
    let winner = player(proof.winner);
    let loser = player(proof.winner.other());
    let nodes = counted!(proof.nodes.len(), "{n} node" | "{n} nodes");
    let reading = format!(
        "At an OR node one move of {winner}'s is enough. At an AND node every move of {loser}'s must be answered."
    );
    if proof.is_whole() {
        format!("The proof has {nodes}. {reading}")
    } else {
        format!("These are the first {nodes} of the proof. {reading}")
    }
}

/// A node's kind, in a word.
fn kind(proof: &Proof, node: usize) -> &'static str {
    match proof.nodes[node].leaf {
        Some(Leaf::Settled(Settled::Ended(Ending::Captured))) => "captured",
        Some(Leaf::Settled(Settled::Ended(Ending::Escaped))) => "escaped",
        Some(Leaf::Settled(Settled::Evident(Evident::TwoEyes))) => "two-eyes",
        Some(Leaf::Settled(Settled::Evident(Evident::NoRoomForEyes))) => "no-room",
        Some(Leaf::Repeated) => "repeat",
        Some(Leaf::Unexplored) => "more",
        None if proof.is_or_node(node) => "OR",
        None => "AND",
    }
}

fn move_name(proof: &Proof, node: usize) -> Option<String> {
    let node = &proof.nodes[node];
    node.reached_by
        .map(|chosen| points::move_name(node.position.board.grid, chosen))
}

/// The nodes in `shown`, where parents come before their children.
pub(crate) fn figure(proof: &Proof, shown: &[usize]) -> Figure {
    let mut figure = Figure {
        is_tree: true,
        ..Figure::default()
    };
    let mut places = FxHashMap::default();
    for (place, &index) in shown.iter().enumerate() {
        places.insert(index, place);
        let node = &proof.nodes[index];
        let label = match move_name(proof, index) {
            Some(name) => format!(
                "{}{name}",
                super::diagram::stone(node.position.turn.other())
            ),
            None => "start".into(),
        };
        let ink = if matches!(node.leaf, Some(Leaf::Settled(_))) {
            Ink::Good
        } else {
            Ink::Plain
        };
        figure
            .nodes
            .push(Node::new([label, kind(proof, index).into()], ink));
        if let Some(parent) = node.parent {
            figure.edges.push(Edge {
                from: places[&parent],
                to: place,
                ..Edge::default()
            });
        }
    }
    figure
}

/// What a student should see at a node.
pub(crate) fn explanation(proof: &Proof, index: usize) -> String {
    let node = &proof.nodes[index];
    let mover = player(node.position.turn);
    let answered = counted!(node.children.len(), "{n} move" | "{n} moves");
    match node.leaf {
        Some(Leaf::Settled(how)) => settled(how).into(),
        Some(Leaf::Repeated) => "This position stands elsewhere in the tree.".into(),
        Some(Leaf::Unexplored) => "The proof goes on below this node.".into(),
        None if proof.is_or_node(index) => {
            format!("OR node: {mover} needs only one move that works.")
        }
        None if node.hopeless_moves == 0 => {
            format!("AND node: {mover} has {answered}, and each fails.")
        }
        None if node.children.is_empty() => format!("AND node: {mover} cannot get out of atari."),
        None => format!("AND node: {mover} has {answered} against the atari, and each fails."),
    }
}

/// The problem, with the proof as its variations.
pub(crate) fn sgf(scene: &Scene, name: Option<String>, answer: &str, proof: &Proof) -> String {
    let mut problem = scene.fight.problem(&scene.position);
    problem.name = name;
    let comment = |node| match node {
        0 => format!("{answer} {}", explanation(proof, node)),
        _ => explanation(proof, node),
    };
    sgf::proof_text(&problem, proof, &comment)
}

/// A list, since a ladder would nest deeper than readers of JSON allow.
pub(super) fn json(proof: &Proof) -> Value {
    let node = |index| json!({"move": move_name(proof, index), "parent": proof.nodes[index].parent, "kind": kind(proof, index).to_lowercase()});
    (0..proof.nodes.len()).map(node).collect()
}
