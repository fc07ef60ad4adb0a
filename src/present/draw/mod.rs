//! Pictures made of characters, for the screens, the command line and Markdown alike.

mod board_layout;
mod canvas;
mod network;
mod places;
mod tree;

pub(crate) use board_layout::BoardLayout;
pub(crate) use canvas::{Canvas, Ink};
pub(crate) use network::network;
pub(crate) use places::arrange;
pub(crate) use tree::{TreePlan, outline};

/// Larger graphs are listed instead of drawn.
pub(crate) const MAX_DRAWN: (usize, usize) = (36, 70);

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) enum Shape {
    #[default]
    Box,
    Goal,
    Max,
    Min,
}

#[derive(Clone, Default)]
pub(crate) struct Node {
    /// Its label, and notes below that.
    pub lines: Vec<String>,
    pub shape: Shape,
    pub ink: Ink,
    /// Columns to reserve, so that the picture keeps still while the text changes.
    pub room: usize,
}

#[derive(Clone, Default)]
pub(crate) struct Edge {
    pub from: usize,
    pub to: usize,
    pub label: String,
    pub is_arrow: bool,
    pub ink: Ink,
}

/// A graph or a tree, apart from how it is written out.
#[derive(Clone, Default)]
pub(crate) struct Figure {
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
    /// Each edge goes from a parent to a later node, and siblings are in order.
    pub is_tree: bool,
    /// A tree's caption for each level.
    pub levels: Vec<&'static str>,
    /// A graph's places from 0 to 1, across and down. Empty if it is too large to draw.
    pub places: Vec<(f64, f64)>,
}

impl Node {
    pub fn new(lines: impl IntoIterator<Item = String>, ink: Ink) -> Self {
        Self {
            lines: lines.into_iter().collect(),
            ink,
            ..Self::default()
        }
    }

    pub fn label(&self) -> &str {
        self.lines.first().map_or("", String::as_str)
    }

    /// Its lines as a terminal shows them, where a sign stands for the shape.
    fn signed(&self) -> Vec<String> {
        let sign = |line: usize| match (line, self.shape) {
            (0, Shape::Max) => "▲ ",
            (0, Shape::Min) => "▼ ",
            _ => "",
        };
        self.lines
            .iter()
            .enumerate()
            .map(|(line, text)| format!("{}{text}", sign(line)).trim_end().to_owned())
            .collect()
    }
}

impl Figure {
    /// The figure in at most `width` columns: drawn if it fits, or else listed.
    pub fn text(&self, width: usize) -> String {
        if !self.is_tree {
            return if self.places.is_empty() {
                self.listing().join("\n")
            } else {
                network(self, width.min(78), 0).to_string()
            };
        }
        let plan = TreePlan::new(self);
        if plan.width > width {
            outline(self)
        } else {
            plan.draw(Canvas::new(plan.width, plan.height)).to_string()
        }
    }

    /// Each node with the edges that leave it.
    pub fn listing(&self) -> Vec<String> {
        let mut lines: Vec<String> = self
            .nodes
            .iter()
            .map(|node| format!("{}:", node.lines.join(" ")))
            .collect();
        for edge in &self.edges {
            let label = if edge.label.is_empty() {
                String::new()
            } else {
                format!(" {}", edge.label)
            };
            lines[edge.from] += &format!(
                "  {} {}{label}",
                if edge.is_arrow { '→' } else { '─' },
                self.nodes[edge.to].label()
            );
        }
        lines
    }
}
