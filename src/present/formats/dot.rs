//! Graphviz DOT.

use super::{Block, figures_in};
use crate::notation::{Result, bail};
use crate::present::draw::{Figure, Ink, Shape};
use crate::text::joined;

pub(super) fn write(document: &[Block]) -> Result<String> {
    let graphs: String = figures_in(document).map(graph).collect();
    if graphs.is_empty() {
        bail!("this result has no graph or tree to write as DOT; choose markdown, csv or latex");
    }
    Ok(graphs)
}

/// Graphviz reads backslashes and HTML entities inside a quoted label.
fn escaped(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('\\', "\\\\")
        .replace('"', "\\\"")
}

fn style(ink: Ink) -> &'static str {
    match ink {
        Ink::Good | Ink::Current => ", penwidth=2.5",
        Ink::Struck | Ink::Faint => ", style=dashed, color=gray50, fontcolor=gray50",
        _ => "",
    }
}

fn graph(figure: &Figure) -> String {
    let mut text = format!(
        "digraph {{\n  {}\n",
        if figure.is_tree {
            "ordering=out"
        } else {
            "rankdir=LR"
        }
    );
    for (id, node) in figure.nodes.iter().enumerate() {
        let shape = match node.shape {
            Shape::Box => "box",
            Shape::Goal => "box, peripheries=2",
            Shape::Max => "trapezium",
            Shape::Min => "invtrapezium",
        };
        let label = joined(
            node.lines
                .iter()
                .filter(|line| !line.is_empty())
                .map(|line| escaped(line)),
            "\\n",
        );
        text += &format!(
            "  n{id} [label=\"{label}\", shape={shape}{}]\n",
            style(node.ink)
        );
    }
    for edge in &figure.edges {
        let head = if edge.is_arrow { "" } else { ", dir=none" };
        text += &format!(
            "  n{} -> n{} [label=\"{}\"{head}{}]\n",
            edge.from,
            edge.to,
            escaped(&edge.label),
            style(edge.ink)
        );
    }
    text + "}\n"
}
