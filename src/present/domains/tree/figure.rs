//! A game tree as a figure.

use super::wording::{player_name, score, window_text};
use crate::adversarial::Score;
use crate::games::tree::{Analysis, Known, Moment, NodeState, Player, Tree};
use crate::present::draw::{Edge, Figure, Ink, Node, Shape};
use std::ops::Range;

const PRUNED: &str = "×";

/// The tree after `done` steps of its search. Its nodes have the tree's own indexes.
pub(crate) fn figure(analysis: &Analysis, done: usize) -> Figure {
    figure_of_part(analysis, done, 0..analysis.tree.nodes.len())
}

/// The same for some nodes that are a tree themselves. Its indexes count from the first of them.
pub(crate) fn figure_of_part(analysis: &Analysis, done: usize, part: Range<usize>) -> Figure {
    let tree = &analysis.tree;
    let moment = Moment::new(analysis, done);
    let room = room_for_inner_node(analysis);
    let mut figure = Figure {
        is_tree: true,
        levels: levels(tree).split_off(tree.nodes[part.start].depth),
        ..Figure::default()
    };
    for index in part.clone() {
        let node = &tree.nodes[index];
        let state = &moment.nodes[index];
        let mut drawn = match node.value {
            Some(value) => leaf(value, state),
            None => Node {
                room,
                ..inner_node(analysis, index, state)
            },
        };
        drawn.ink = ink(&moment, index);
        figure.nodes.push(drawn);
        if let Some(parent) = node.parent.filter(|parent| part.contains(parent)) {
            figure
                .edges
                .push(edge(parent - part.start, index - part.start, state));
        }
    }
    figure
}

fn levels(tree: &Tree) -> Vec<&'static str> {
    let depths = 0..tree.height();
    depths
        .map(|depth| player_name(tree.player_at_depth(depth)))
        .collect()
}

/// The columns of the longest text that any step can put on an inner node.
fn room_for_inner_node(analysis: &Analysis) -> usize {
    let columns = |text: &str| text.chars().count();
    let values = analysis.tree.nodes.iter().filter_map(|node| node.value);
    let digits = values
        .map(|value| score(value).len())
        .fold(columns("-∞"), usize::max);
    if analysis.prunes() {
        (2 * digits + columns("α= β=")).max(digits + columns("▲ A ≥ β-cut"))
    } else {
        digits + columns("▲ A ≥")
    }
}

fn ink(moment: &Moment, node: usize) -> Ink {
    let state = &moment.nodes[node];
    if state.is_pruned {
        Ink::Struck
    } else if moment.current == Some(node) {
        Ink::Current
    } else if state.is_done {
        Ink::Done
    } else if state.window.is_some() {
        Ink::Waiting
    } else {
        Ink::Plain
    }
}

fn leaf(value: Score, state: &NodeState) -> Node {
    let value = score(value);
    let mark = if state.is_pruned { PRUNED } else { "" };
    Node {
        lines: vec![format!("{mark}{value}")],
        room: value.len() + 1,
        ..Node::default()
    }
}

fn inner_node(analysis: &Analysis, node: usize, state: &NodeState) -> Node {
    let player = analysis.tree.player(node);
    let label = format!("{} {}", analysis.letters(node), label(player, state));
    let mut lines = vec![label.trim_end().to_owned()];
    if analysis.prunes() {
        lines.push(state.window.map(window_text).unwrap_or_default());
    }
    Node {
        lines,
        shape: match player {
            Player::Max => Shape::Max,
            Player::Min => Shape::Min,
        },
        ..Node::default()
    }
}

fn label(player: Player, state: &NodeState) -> String {
    if state.is_pruned {
        return PRUNED.into();
    }
    let value = match state.known() {
        Some(Known::Exactly(value)) => score(value),
        Some(Known::AtLeast(value)) => format!("≥{}", score(value)),
        Some(Known::AtMost(value)) => format!("≤{}", score(value)),
        Some(Known::Unproved(value)) => format!("({})", score(value)),
        None => String::new(),
    };
    match player {
        _ if !state.has_cut => value,
        Player::Max => format!("{value} β-cut"),
        Player::Min => format!("{value} α-cut"),
    }
}

fn edge(parent: usize, child: usize, state: &NodeState) -> Edge {
    Edge {
        from: parent,
        to: child,
        ink: if state.is_pruned {
            Ink::Struck
        } else {
            Ink::Plain
        },
        ..Edge::default()
    }
}
