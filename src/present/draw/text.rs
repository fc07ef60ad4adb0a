//! A figure as plain text: drawn if it fits, or else listed.

use super::canvas::Canvas;
use super::edge_table::edge_table;
use super::figure::Figure;
use super::geometry::GRAPH_WIDTH;
use super::network::network;
use super::tree::{Families, TreePlan};

/// In bytes. An indent that kept growing would make a deep tree's outline quadratic in size.
const DEEPEST_INDENT: usize = 300;

impl Figure {
    /// The figure in at most `width` columns.
    pub fn text(&self, width: usize) -> String {
        if self.is_tree {
            let plan = TreePlan::new(self);
            if plan.width > width {
                return outline(self);
            }
            plan.draw(Canvas::new(plan.width, plan.height)).to_string()
        } else if let Some(picture) = network(self, width.min(GRAPH_WIDTH), 0) {
            picture.to_string()
        } else {
            edge_table(&self.edge_rows(), width).concat().join("\n")
        }
    }
}

/// How a line of an outline hangs from its parent.
#[derive(Clone, Copy)]
enum Branch {
    Root,
    Middle,
    Last,
}

impl Branch {
    fn sign(self) -> &'static str {
        match self {
            Self::Root => "",
            Self::Middle => "├ ",
            Self::Last => "└ ",
        }
    }

    /// What stands under the sign, beside the node's descendants.
    fn continuation(self) -> &'static str {
        match self {
            Self::Root => "",
            Self::Middle => "│ ",
            Self::Last => "  ",
        }
    }
}

struct Pending {
    node: usize,
    indent: String,
    branch: Branch,
}

/// One node a line, indented under its parent.
fn outline(figure: &Figure) -> String {
    let Families {
        labels,
        children,
        roots,
    } = Families::of(figure);
    let mut stack = Vec::new();
    for &node in roots.iter().rev() {
        stack.push(Pending {
            node,
            indent: String::new(),
            branch: Branch::Root,
        });
    }
    let mut lines = Vec::new();
    while let Some(Pending {
        node,
        mut indent,
        branch,
    }) = stack.pop()
    {
        let mut text = figure.nodes[node].signed_lines().join("  ");
        if !labels[node].is_empty() {
            text = format!("{}: {text}", labels[node]);
        }
        let line = format!("{indent}{sign}{text}", sign = branch.sign());
        lines.push(line.trim_end().to_owned());
        if indent.len() <= DEEPEST_INDENT {
            indent += branch.continuation();
        }
        let mut branch = Branch::Last;
        for &node in children[node].iter().rev() {
            stack.push(Pending {
                node,
                indent: indent.clone(),
                branch,
            });
            branch = Branch::Middle;
        }
    }
    lines.join("\n")
}
