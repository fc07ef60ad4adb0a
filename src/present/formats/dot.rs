//! Graphviz DOT.

use super::chinese;
use super::figures::{Stroke, figures_in, node_label};
use crate::notation::{Result, bail};
use crate::present::Block;
use crate::present::draw::{Edge, Figure, Ink, Node, Shape};

pub(super) fn write(document: &[Block]) -> Result<String> {
    let graphs: String = figures_in(document).map(graph).collect();
    if graphs.is_empty() {
        bail!("this result has no graph or tree to write as DOT; choose markdown, csv or latex");
    }
    Ok(graphs)
}

fn graph(figure: &Figure) -> String {
    let layout = if figure.is_tree {
        "ordering=out"
    } else {
        "rankdir=LR"
    };
    let mut text = format!("digraph {{\n  {layout}\n");
    if chinese::is_in_use() {
        for part in ["node", "edge"] {
            text += &format!("  {part} [fontname=\"{}\"]\n", chinese::FONTS);
        }
    }
    for (id, node) in figure.nodes.iter().enumerate() {
        text += &node_line(id, node);
    }
    for edge in &figure.edges {
        text += &edge_line(edge);
    }
    text + "}\n"
}

fn node_line(id: usize, node: &Node) -> String {
    let label = node_label(node, escaped, "\\n");
    let shape = match node.shape {
        Shape::Box => "box",
        Shape::Goal => "box, peripheries=2",
        Shape::Chance => "ellipse",
        Shape::Max => "trapezium",
        Shape::Min => "invtrapezium",
    };
    let style = style(node.ink);
    format!("  n{id} [label=\"{label}\", shape={shape}{style}]\n")
}

fn edge_line(edge: &Edge) -> String {
    let Edge { from, to, .. } = edge;
    let label = escaped(&edge.label);
    let head = if edge.is_arrow { "" } else { ", dir=none" };
    let style = style(edge.ink);
    format!("  n{from} -> n{to} [label=\"{label}\"{head}{style}]\n")
}

fn style(ink: Ink) -> &'static str {
    match Stroke::of(ink) {
        Stroke::Plain => "",
        Stroke::Thick => ", penwidth=2.5",
        Stroke::Dashed => ", style=dashed, color=gray50, fontcolor=gray50",
    }
}

/// Graphviz reads backslashes and HTML entities inside a quoted label.
fn escaped(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('\\', "\\\\")
        .replace('"', "\\\"")
}
