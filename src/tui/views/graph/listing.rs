//! A graph too large for a figure, as a table of only the nodes that are in view.

use crate::present::draw::{Canvas, EdgeRow, Ink, edge_entry};
use crate::present::paths::figures::state_node;
use crate::present::words::grouped;
use crate::problems::graph::GraphDescription;
use crate::session::domains::graph::GraphDomain;
use crate::tui::views::path::{Marked, Room, Scene, draw_table};
use crate::tui::widgets::paint;
use std::ops::Range;

/// More edges than this of one node are only counted.
const EDGES_LISTED: usize = 12;

/// The edges that can be taken from each of `nodes`.
pub(super) fn edges_from(graph: &GraphDescription, nodes: Range<usize>) -> Vec<Vec<String>> {
    let mut lists = vec![Vec::new(); nodes.len()];
    let mut counts = vec![0; nodes.len()];
    for edge in &graph.edges {
        let mut add = |from: usize, to: usize| {
            if nodes.contains(&from) {
                let row = from - nodes.start;
                counts[row] += 1;
                if counts[row] <= EDGES_LISTED {
                    lists[row].push(edge_entry(&edge.cost.to_string(), &graph.nodes[to].name));
                }
            }
        };
        add(edge.from, edge.to);
        if edge.both_ways && edge.from != edge.to {
            add(edge.to, edge.from);
        }
    }
    for (list, count) in lists.iter_mut().zip(counts) {
        if count > EDGES_LISTED {
            list.push(tr!("{} more", grouped((count - EDGES_LISTED) as u64)));
        }
    }
    lists
}

pub(super) fn draw(
    graph: &GraphDescription,
    scene: &Scene<GraphDomain>,
    marked: Option<Marked>,
    room: Room,
) -> Canvas {
    let (_, height) = room;
    let in_scene = scene.focus().and_then(|it| graph.find(it.as_str()).ok());
    let focus = marked.map(|marked| marked.node).or(in_scene).unwrap_or(0);
    let first = paint::first_shown(focus, graph.nodes.len(), height);
    let shown = first..(first + height).min(graph.nodes.len());

    let mut inks = vec![Ink::Plain; shown.len()];
    let scene_inks = scene.inks().into_iter();
    let scene_marks = scene_inks.filter_map(|(name, ink)| {
        let node = graph.find(name.as_str()).ok()?;
        Some(Marked { node, ink })
    });
    for Marked { node, ink } in scene_marks.chain(marked) {
        if shown.contains(&node) {
            inks[node - first] = ink;
        }
    }
    let mut rows = Vec::new();
    for (index, edges) in shown.clone().zip(edges_from(graph, shown)) {
        let own = &graph.nodes[index];
        let label = format!("{} h={}", own.name, own.h);
        let mut node = state_node(&own.name, &label, graph.start == Some(index), own.is_goal);
        node.ink = inks[index - first];
        let node = node.bracketed();
        rows.push(EdgeRow { node, edges });
    }
    draw_table(&rows, &inks, focus - first, room)
}
