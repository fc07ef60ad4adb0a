//! A game tree as a figure.

use super::drawing::{PRUNED, drawn, leaf, shape};
use super::wording::{score, window_text};
use crate::adversarial::Event;
use crate::games::tree::{Analysis, Known, Moment, NodeState, Player};
use crate::present::draw::{Figure, Ink, Node};
use crate::text::width;
use std::ops::Range;

/// The tree after `done` steps of its search. Its nodes have the tree's own indexes.
pub(crate) fn figure(analysis: &Analysis, done: usize) -> Figure {
    figure_of_part(analysis, done, 0..analysis.tree.nodes.len())
}

/// The same for some nodes that are a tree themselves. Its indexes count from the first of them.
pub(crate) fn figure_of_part(analysis: &Analysis, done: usize, part: Range<usize>) -> Figure {
    let tree = &analysis.tree;
    let moment = Moment::new(analysis, done);
    let room = room_for_inner_node(analysis);
    drawn(tree, part, |index| {
        let state = &moment.nodes[index];
        let mut node = if tree.is_leaf(index) {
            leaf(tree, index, state.is_pruned)
        } else {
            let name = tree.label(index).name.as_deref();
            let room = room + name.map_or(0, |name| width(name).saturating_sub(1));
            Node {
                room,
                ..inner_node(analysis, index, state)
            }
        };
        node.ink = ink(&moment, index);
        node
    })
}

/// The columns of the longest text that any step can put on an inner node.
fn room_for_inner_node(analysis: &Analysis) -> usize {
    let values = analysis.tree.nodes.iter().filter_map(|node| node.value);
    // An average can be longer than any leaf.
    let sums = analysis.steps.iter().filter_map(|step| match step.event {
        Event::Update { value, .. } if value.fract() != 0.0 => Some(value),
        _ => None,
    });
    let digits = values
        .chain(sums)
        .map(|value| width(&score(value)))
        .fold(width("-∞"), usize::max);
    if analysis.prunes() {
        (2 * digits + width("α= β="))
            .max(width("▲ A ≥") + digits + width(&with_cut(Player::Max, "")))
    } else {
        digits + width("▲ A ≥")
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

fn inner_node(analysis: &Analysis, node: usize, state: &NodeState) -> Node {
    let player = analysis.tree.player(node);
    let label = format!("{} {}", analysis.name(node), label(player, state));
    let mut lines = vec![label.trim_end().to_owned()];
    if analysis.prunes() {
        lines.push(state.window.map(window_text).unwrap_or_default());
    }
    Node {
        lines,
        shape: shape(&analysis.tree, node),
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
    if state.has_cut {
        with_cut(player, &value)
    } else {
        value
    }
}

fn with_cut(player: Player, value: &str) -> String {
    match player {
        Player::Max => tr!("{value} β-cut", value),
        Player::Min => tr!("{value} α-cut", value),
    }
}
