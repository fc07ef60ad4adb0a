//! A graph or a tree as nodes and edges, for every format to draw in its own way.

use super::canvas::Ink;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) enum Shape {
    #[default]
    Box,
    Goal,
    Max,
    Min,
    Chance,
}

#[derive(Clone, Default)]
pub(crate) struct Node {
    /// Its label, and notes below that.
    pub lines: Vec<String>,
    /// What to call it in a table of edges, where that is less than its label.
    pub short_name: Option<String>,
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

    pub(super) fn name(&self) -> &str {
        self.short_name.as_deref().unwrap_or(self.label())
    }

    /// Brackets show a node's state where there is no colour.
    pub fn bracketed(&self) -> String {
        let label = self.label();
        if self.shape == Shape::Goal {
            return format!("«{label}»");
        }
        match self.ink {
            Ink::Waiting | Ink::Cursor => format!("({label})"),
            Ink::Done | Ink::Current => format!("{{{label}}}"),
            Ink::Good => format!("*{label}*"),
            _ => format!("[{label}]"),
        }
    }

    /// Its lines as a terminal shows them, where a sign stands for the shape.
    pub(super) fn signed_lines(&self) -> Vec<String> {
        let mut lines = self.lines.clone();
        if let Some(label) = lines.first_mut() {
            label.insert_str(0, self.shape.sign());
        }
        for line in &mut lines {
            line.truncate(line.trim_end().len());
        }
        lines
    }
}

impl Shape {
    fn sign(self) -> &'static str {
        match self {
            Self::Max => "▲ ",
            Self::Min => "▼ ",
            Self::Chance => "● ",
            Self::Box | Self::Goal => "",
        }
    }
}
