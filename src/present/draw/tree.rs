//! Trees, drawn top down.

use super::canvas::{Canvas, Ink};
use super::figure::{Figure, Node};
use crate::text::width;
use std::ops::Range;

/// Columns between neighbours.
const GAP: usize = 2;
/// How far a small tree is spread: times its width, and rows between levels.
const MOST_WIDENING: usize = 3;
const MOST_STRETCH: usize = 7;
const CAPTION_WIDTH: usize = 4;
/// A node that is centred further than this outside the window is not drawn.
const LABEL_REACH: usize = 120;

pub(super) struct Families<'a> {
    /// The label of the edge that leads to each node.
    pub labels: Vec<&'a str>,
    /// By node.
    pub children: Vec<Vec<usize>>,
    pub roots: Vec<usize>,
}

impl<'a> Families<'a> {
    pub fn of(figure: &'a Figure) -> Self {
        let count = figure.nodes.len();
        let mut children = vec![Vec::new(); count];
        let mut has_parent = vec![false; count];
        let mut labels = vec![""; count];
        for edge in &figure.edges {
            labels[edge.to] = edge.label.as_str();
            children[edge.from].push(edge.to);
            has_parent[edge.to] = true;
        }
        let roots = (0..count).filter(|node| !has_parent[*node]).collect();
        Self {
            labels,
            children,
            roots,
        }
    }
}

/// Where one node and its subtree go.
#[derive(Clone, Copy, Default)]
struct Spot {
    level: usize,
    /// The columns that the node itself needs.
    width: usize,
    /// The first of its subtree's columns, and how many they are.
    left: usize,
    span: usize,
    centre: usize,
}

pub(crate) struct TreePlan<'a> {
    figure: &'a Figure,
    labels: Vec<&'a str>,
    children: Vec<Vec<usize>>,
    has_labels: bool,
    spots: Vec<Spot>,
    /// Each level's first row.
    tops: Vec<usize>,
    /// Rows added between levels, to fill a window.
    stretch: usize,
    /// Whether a line runs through the blank rows between a node and its branches.
    has_stems: bool,
    pub width: usize,
    pub height: usize,
}

impl<'a> TreePlan<'a> {
    /// Every subtree gets a span of columns to itself, and a parent stands over its children.
    /// Parents come before their children, so each step is one pass, forward or backward.
    pub fn new(figure: &'a Figure) -> Self {
        let Families {
            labels,
            children,
            roots,
        } = Families::of(figure);
        let mut plan = Self {
            figure,
            has_labels: labels.iter().any(|label| !label.is_empty()),
            labels,
            children,
            spots: vec![Spot::default(); figure.nodes.len()],
            tops: Vec::new(),
            stretch: 0,
            has_stems: false,
            width: if figure.levels.is_empty() {
                0
            } else {
                CAPTION_WIDTH
            },
            height: 0,
        };
        plan.measure_spans();
        plan.place_spans(&roots);
        plan.centre_nodes();
        plan.stack_levels();
        plan
    }

    /// Spread out to fill a window, if that is larger than the tree needs.
    pub fn filling(figure: &'a Figure, columns: usize, rows: usize) -> Self {
        let mut plan = Self::new(figure);
        let wider = columns.min(plan.width * MOST_WIDENING).max(plan.width);
        for spot in &mut plan.spots {
            spot.centre = spot.centre * wider / plan.width;
        }
        plan.width = wider;
        let gaps = plan.tops.len().saturating_sub(1).max(1);
        plan.stretch = (rows.saturating_sub(plan.height) / gaps).min(MOST_STRETCH);
        plan.has_stems = true;
        plan.tops.clear();
        plan.stack_levels();
        plan
    }

    fn span_of_children(&self, node: usize) -> usize {
        let children = self.children[node].iter();
        children.map(|child| self.spots[*child].span).sum()
    }

    fn measure_spans(&mut self) {
        for (id, node) in self.figure.nodes.iter().enumerate().rev() {
            let own = text_width(node).max(width(self.labels[id])) + GAP;
            self.spots[id].width = own;
            self.spots[id].span = own.max(self.span_of_children(id));
        }
    }

    fn place_spans(&mut self, roots: &[usize]) {
        for &root in roots {
            self.spots[root].left = self.width;
            self.width += self.spots[root].span;
        }
        for node in 0..self.spots.len() {
            let parent = self.spots[node];
            let spare = parent.span - self.span_of_children(node);
            let mut left = parent.left + spare / 2;
            for &child in &self.children[node] {
                let spot = &mut self.spots[child];
                spot.left = left;
                spot.level = parent.level + 1;
                left += spot.span;
            }
        }
    }

    fn centre_nodes(&mut self) {
        for node in (0..self.spots.len()).rev() {
            let children = &self.children[node];
            let over_children = match (children.first(), children.last()) {
                (Some(&first), Some(&last)) => {
                    (self.spots[first].centre + self.spots[last].centre) / 2
                }
                _ => 0,
            };
            let spot = &mut self.spots[node];
            let leftmost = spot.left + spot.width / 2;
            let rightmost = leftmost + spot.span - spot.width;
            spot.centre = over_children.clamp(leftmost, rightmost);
        }
    }

    /// One for the branches, and one for their labels if they have any.
    fn rows_between_levels(&self) -> usize {
        if self.has_labels { 2 } else { 1 }
    }

    /// Each level is as high as its highest node.
    fn stack_levels(&mut self) {
        let levels = self.spots.iter().map(|spot| spot.level + 1).max();
        let mut heights = vec![0; levels.unwrap_or(0)];
        for (node, spot) in self.figure.nodes.iter().zip(&self.spots) {
            heights[spot.level] = node.lines.len().max(heights[spot.level]);
        }
        let mut top = 0;
        for height in heights {
            self.tops.push(top);
            self.height = top + height;
            top += height + self.rows_between_levels() + self.stretch;
        }
    }

    /// A node's centre column and first row.
    pub fn place(&self, node: usize) -> (usize, usize) {
        let spot = self.spots[node];
        (spot.centre, self.tops[spot.level])
    }

    /// How far a node is below its root.
    pub fn level(&self, node: usize) -> usize {
        self.spots[node].level
    }

    pub fn draw(&self, mut canvas: Canvas) -> Canvas {
        let (left, _) = canvas.origin;
        let (columns, _) = canvas.size();
        let visible = left..left + columns;
        let near = left.saturating_sub(LABEL_REACH)..visible.end + LABEL_REACH;
        for (id, spot) in self.spots.iter().enumerate() {
            if near.contains(&spot.centre) {
                self.draw_node(id, &mut canvas);
            }
            self.draw_branches(id, &visible, &mut canvas);
        }
        for (caption, top) in self.figure.levels.iter().zip(&self.tops) {
            canvas.put(left, *top, &format!("{caption:CAPTION_WIDTH$}"), Ink::Faint);
        }
        canvas
    }

    fn draw_node(&self, id: usize, canvas: &mut Canvas) {
        let node = &self.figure.nodes[id];
        let (x, top) = self.place(id);
        if !self.labels[id].is_empty() {
            canvas.centre(x, top - 1, self.labels[id], Ink::Faint);
        }
        for (line, text) in node.signed_lines().iter().enumerate() {
            let is_inked = line == 0 || node.ink == Ink::Struck;
            let ink = if is_inked { node.ink } else { Ink::Plain };
            canvas.centre(x, top + line, text, ink);
        }
    }

    /// The line that joins a node to its children, with a cross where pruning begins.
    fn draw_branches(&self, parent: usize, visible: &Range<usize>, canvas: &mut Canvas) {
        let children = &self.children[parent];
        let (Some(&first), Some(&last)) = (children.first(), children.last()) else {
            return;
        };
        let centre = |node: usize| self.spots[node].centre;
        let is_struck = |node: usize| self.figure.nodes[node].ink == Ink::Struck;
        let left = centre(first).min(centre(parent));
        let right = centre(last).max(centre(parent));
        let unstretched = self.tops[self.spots[parent].level + 1] - self.rows_between_levels();
        let y = unstretched - self.stretch / 2;
        if self.has_stems {
            let (x, top) = self.place(parent);
            let lines = &self.figure.nodes[parent].lines;
            let last = lines.iter().rposition(|line| !line.is_empty());
            let written = last.map_or(0, |last| last + 1);
            draw_stem(x, top + written..y, canvas);
            for &child in children {
                draw_stem(centre(child), y + 1..unstretched + 1, canvas);
            }
        }
        for x in left.max(visible.start)..(right + 1).min(visible.end) {
            let found = children.binary_search_by_key(&x, |child| centre(*child));
            let child = found.ok().map(|index| children[index]);
            if child.is_some_and(is_struck) && !is_struck(parent) {
                canvas.put(x, y, "╳", Ink::Bad);
            } else {
                let ways = [x > left, x == centre(parent), x < right, child.is_some()];
                canvas.join(x, y, ways, Ink::Faint);
            }
        }
    }
}

fn draw_stem(x: usize, rows: Range<usize>, canvas: &mut Canvas) {
    for y in rows {
        canvas.put(x, y, "│", Ink::Faint);
    }
}

fn text_width(node: &Node) -> usize {
    let lines = node.signed_lines();
    lines
        .iter()
        .map(|line| width(line))
        .fold(node.room, usize::max)
}
