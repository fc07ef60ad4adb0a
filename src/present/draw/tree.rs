//! Trees, top down or as an outline.

use super::{Canvas, Figure, Ink};
use crate::text::width;

const GAP: usize = 2;

pub(crate) struct TreePlan<'a> {
    figure: &'a Figure,
    children: Vec<Vec<usize>>,
    /// Each node's centre column and level.
    pub spots: Vec<(usize, usize)>,
    /// Each level's first row.
    pub tops: Vec<usize>,
    pub width: usize,
    pub height: usize,
}

/// Each node's children, and the roots.
fn families(figure: &Figure) -> (Vec<Vec<usize>>, Vec<usize>) {
    let (mut children, mut is_root) = (
        vec![Vec::new(); figure.nodes.len()],
        vec![true; figure.nodes.len()],
    );
    for edge in &figure.edges {
        children[edge.from].push(edge.to);
        is_root[edge.to] = false;
    }
    (
        children,
        (0..is_root.len()).filter(|node| is_root[*node]).collect(),
    )
}

impl<'a> TreePlan<'a> {
    /// Every subtree gets a span of columns to itself, and a parent stands over its children.
    pub fn new(figure: &'a Figure) -> Self {
        let ((children, roots), count) = (families(figure), figure.nodes.len());
        let own: Vec<usize> = figure
            .nodes
            .iter()
            .map(|node| {
                node.signed()
                    .iter()
                    .map(|line| width(line))
                    .fold(node.room, usize::max)
                    + GAP
            })
            .collect();
        let mut spans = own.clone();
        for node in (0..count).rev() {
            spans[node] = spans[node].max(children[node].iter().map(|child| spans[*child]).sum());
        }
        let (mut lefts, mut spots) = (vec![0; count], vec![(0, 0); count]);
        let mut width = if figure.levels.is_empty() { 0 } else { 4 };
        for root in roots {
            lefts[root] = width;
            width += spans[root];
        }
        let mut heights = Vec::new();
        for node in 0..count {
            let level = spots[node].1;
            heights.resize(heights.len().max(level + 1), 0);
            heights[level] = figure.nodes[node].lines.len().max(heights[level]);
            let mut left = lefts[node]
                + (spans[node]
                    - children[node]
                        .iter()
                        .map(|child| spans[*child])
                        .sum::<usize>())
                    / 2;
            for &child in &children[node] {
                (lefts[child], spots[child].1) = (left, level + 1);
                left += spans[child];
            }
        }
        for node in (0..count).rev() {
            let over_children = children[node]
                .first()
                .zip(children[node].last())
                .map(|(first, last)| (spots[*first].0 + spots[*last].0) / 2);
            let (least, slack) = (lefts[node] + own[node] / 2, spans[node] - own[node]);
            spots[node].0 = over_children.unwrap_or(0).clamp(least, least + slack);
        }
        let tops = heights
            .iter()
            .scan(0, |top, height| {
                Some(std::mem::replace(top, *top + height + 1))
            })
            .collect();
        Self {
            figure,
            children,
            spots,
            tops,
            width,
            height: (heights.iter().sum::<usize>() + heights.len()).saturating_sub(1),
        }
    }

    pub fn place(&self, node: usize) -> (usize, usize) {
        (self.spots[node].0, self.tops[self.spots[node].1])
    }

    pub fn draw(&self, mut canvas: Canvas) -> Canvas {
        let visible = canvas.origin.0..canvas.origin.0 + canvas.size().0;
        for (id, node) in self.figure.nodes.iter().enumerate() {
            let (x, top) = self.place(id);
            if (visible.start.saturating_sub(120)..visible.end + 120).contains(&x) {
                let ink = |line| {
                    if line == 0 || node.ink == Ink::Struck {
                        node.ink
                    } else {
                        Ink::Plain
                    }
                };
                node.signed()
                    .iter()
                    .enumerate()
                    .for_each(|(line, text)| canvas.centre(x, top + line, text, ink(line)));
            }
            let columns: Vec<usize> = self.children[id]
                .iter()
                .map(|child| self.spots[*child].0)
                .collect();
            let (Some(first), Some(last)) = (
                columns.first().map(|first| x.min(*first)),
                columns.last().map(|last| x.max(*last)),
            ) else {
                continue;
            };
            let y = self.tops[self.spots[id].1 + 1] - 1;
            for column in first.max(visible.start)..(last + 1).min(visible.end) {
                let child = columns
                    .binary_search(&column)
                    .ok()
                    .map(|index| &self.figure.nodes[self.children[id][index]]);
                let ways = [column > first, column == x, column < last, child.is_some()];
                match child {
                    Some(child) if child.ink == Ink::Struck && node.ink != Ink::Struck => {
                        canvas.put(column, y, "╳", Ink::Bad)
                    }
                    _ => canvas.join(column, y, ways, Ink::Faint),
                }
            }
        }
        for (level, top) in self.figure.levels.iter().zip(&self.tops) {
            canvas.put(visible.start, *top, &format!("{level:4}"), Ink::Faint);
        }
        canvas
    }
}

/// One node a line, indented under its parent.
pub(crate) fn outline(figure: &Figure) -> String {
    const DEEPEST_INDENT: usize = 300;
    let (children, roots) = families(figure);
    let mut pending: Vec<(usize, String, &str)> = roots
        .into_iter()
        .rev()
        .map(|root| (root, String::new(), ""))
        .collect();
    let mut lines = Vec::new();
    while let Some((node, indent, branch)) = pending.pop() {
        lines.push(
            format!("{indent}{branch}{}", figure.nodes[node].signed().join("  "))
                .trim_end()
                .to_owned(),
        );
        let more = match branch {
            _ if indent.len() > DEEPEST_INDENT => "",
            "├ " => "│ ",
            "└ " => "  ",
            _ => "",
        };
        pending.extend(
            children[node]
                .iter()
                .rev()
                .enumerate()
                .map(|(from_end, child)| {
                    (
                        *child,
                        format!("{indent}{more}"),
                        if from_end == 0 { "└ " } else { "├ " },
                    )
                }),
        );
    }
    lines.join("\n")
}
