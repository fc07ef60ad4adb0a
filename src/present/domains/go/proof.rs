//! A Go proof as an AND-OR tree.

use super::words::{self, player, settled};
use crate::games::go::{Ending, Evident, Leaf, Proof, Settled, sgf};
use crate::language::Language;
use crate::present::draw::{Edge, Figure, Ink, Node};
use crate::session::domains::go::{Scene, Study};
use rustc_hash::FxHashMap;
use serde_json::{Value, json};

pub(crate) fn summary(proof: &Proof) -> String {
    let winner = player(proof.winner);
    let loser = player(proof.winner.other());
    let nodes = counted!(proof.nodes.len(), "{n} node" | "{n} nodes");
    let reading = tr!(
        "At an OR node one move of {winner}'s is enough. At an AND node every move of {loser}'s must be answered.",
        winner,
        loser
    );
    if proof.is_whole() {
        tr!("The proof has {nodes}. {reading}", nodes, reading)
    } else {
        tr!(
            "These are the first {nodes} of the proof. {reading}",
            nodes,
            reading
        )
    }
}

/// A node's kind, in a word.
fn kind(proof: &Proof, node: usize) -> &'static str {
    match proof.nodes[node].leaf {
        Some(Leaf::Settled(Settled::Ended(Ending::Captured))) => {
            phrase!("a proof's node" => "captured")
        }
        Some(Leaf::Settled(Settled::Ended(Ending::Escaped))) => {
            phrase!("a proof's node" => "escaped")
        }
        Some(Leaf::Settled(Settled::Evident(Evident::TwoEyes))) => {
            phrase!("a proof's node" => "two-eyes")
        }
        Some(Leaf::Settled(Settled::Evident(Evident::NoRoomForEyes))) => {
            phrase!("a proof's node" => "no-room")
        }
        Some(Leaf::Repeated) => phrase!("a proof's node" => "repeat"),
        Some(Leaf::Unexplored) => phrase!("a proof's node" => "more"),
        None if proof.is_or_node(node) => phrase!("a proof's node" => "OR"),
        None => phrase!("a proof's node" => "AND"),
    }
}

fn move_name(proof: &Proof, node: usize) -> Option<String> {
    let node = &proof.nodes[node];
    node.reached_by
        .map(|chosen| words::move_name(node.position.board.grid, chosen))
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
            None => phrase!("a proof's node" => "start").into(),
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
        Some(Leaf::Repeated) => phrase!("This position stands elsewhere in the tree.").into(),
        Some(Leaf::Unexplored) => phrase!("The proof goes on below this node.").into(),
        None if proof.is_or_node(index) => {
            tr!("OR node: {mover} needs only one move that works.", mover)
        }
        None if node.hopeless_moves == 0 => {
            tr!(
                "AND node: {mover} has {answered}, and each fails.",
                mover,
                answered
            )
        }
        None if node.children.is_empty() => {
            tr!("AND node: {mover} cannot get out of atari.", mover)
        }
        None => tr!(
            "AND node: {mover} has {answered} against the atari, and each fails.",
            mover,
            answered
        ),
    }
}

/// The problem, with the proof as its variations. A record is the same in every language.
pub(crate) fn sgf(scene: &Scene, name: Option<String>, study: &Study, proof: &Proof) -> String {
    let mut problem = scene.fight.problem(&scene.position);
    problem.name = name;
    let comment = |node| match node {
        0 => format!(
            "{} {}",
            words::answer(scene, study),
            explanation(proof, node)
        ),
        _ => explanation(proof, node),
    };
    Language::ENGLISH.during(|| sgf::proof_text(&problem, proof, &comment))
}

/// A list, since a ladder would nest deeper than readers of JSON allow.
pub(super) fn json(proof: &Proof) -> Value {
    let node = |index| json!({"move": move_name(proof, index), "parent": proof.nodes[index].parent, "kind": Language::ENGLISH.during(|| kind(proof, index)).to_lowercase()});
    (0..proof.nodes.len()).map(node).collect()
}
