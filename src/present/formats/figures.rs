//! What the formats that write figures out have in common.

use crate::present::Block;
use crate::present::draw::{Figure, Ink, Node};
use crate::text::joined;

pub(super) fn figures_in(document: &[Block]) -> impl Iterator<Item = &Figure> {
    document.iter().filter_map(|block| match block {
        Block::Figure(figure) => Some(figure),
        _ => None,
    })
}

/// How an ink shows on paper.
pub(super) enum Stroke {
    Plain,
    Thick,
    Dashed,
}

impl Stroke {
    pub fn of(ink: Ink) -> Self {
        match ink {
            Ink::Good | Ink::Current => Self::Thick,
            Ink::Struck | Ink::Faint => Self::Dashed,
            _ => Self::Plain,
        }
    }
}

/// A node's lines that are not empty, with a format's own escaping and line break.
pub(super) fn node_label(node: &Node, escaped: fn(&str) -> String, line_break: &str) -> String {
    let lines = node.lines.iter().filter(|line| !line.is_empty());
    joined(lines.map(|line| escaped(line)), line_break)
}
