//! A graph whose nodes are states: drawn if its edges can be followed, and a table if not.

use super::{Room, Scene};
use crate::present::draw::{Canvas, EdgeRow, Figure, Ink, edge_table, network};
use crate::present::paths::figures;
use crate::session::paths::Domain;
use crate::text::{clipped, width};
use crate::tui::widgets::paint;

/// A map that needs more than this many times its room's rows is a table instead.
const MOST_SCREENS: usize = 2;
const WIDEST: usize = 150;

/// A node of a figure to show in an ink of its own, and to keep in view.
#[derive(Clone, Copy)]
pub(crate) struct Marked {
    pub node: usize,
    pub ink: Ink,
}

/// `node_of` finds a state in the figure.
pub(crate) fn draw_map<D: Domain>(
    figure: &Figure,
    scene: &Scene<D>,
    node_of: impl Fn(&D::State) -> Option<usize>,
    marked: Option<Marked>,
    room: Room,
) -> Canvas {
    let mut figure = figure.clone();
    let path: Vec<usize> = scene.path().into_iter().filter_map(&node_of).collect();
    figures::highlight(&mut figure, &path);
    for (state, ink) in scene.inks() {
        if let Some(node) = node_of(state) {
            figure.nodes[node].ink = ink;
        }
    }
    if let Some(Marked { node, ink }) = marked {
        figure.nodes[node].ink = ink;
    }
    let focus = marked.map(|marked| marked.node);
    let focus = focus.or(scene.focus().and_then(node_of)).unwrap_or(0);

    let (columns, rows) = room;
    if let Some(whole) = network(&figure, columns.min(WIDEST), rows)
        && let (_, height) = whole.size()
        && height <= MOST_SCREENS * rows
    {
        let (_, down) = figure.places[focus];
        return whole.window((0, (down * height as f64) as usize), room);
    }
    let inks: Vec<Ink> = figure.nodes.iter().map(|node| node.ink).collect();
    draw_table(&figure.edge_rows(), &inks, focus, room)
}

/// The rows round `focus`, each in its ink.
pub(crate) fn draw_table(rows: &[EdgeRow], inks: &[Ink], focus: usize, room: Room) -> Canvas {
    let (columns, height) = room;
    let columns = columns.saturating_sub(2);
    let mut lines = Vec::new();
    let mut focus_line = 0;
    for (index, row) in edge_table(rows, columns).into_iter().enumerate() {
        if index == focus {
            focus_line = lines.len();
        }
        lines.extend(row.into_iter().map(|text| (index, text)));
    }
    let widest = lines.iter().map(|(_, text)| width(text)).max().unwrap_or(0);
    let mut canvas = Canvas::new(widest.min(columns), lines.len().min(height));
    let first = paint::first_shown(focus_line, lines.len(), height);
    for (y, (index, text)) in lines.iter().skip(first).take(height).enumerate() {
        canvas.put(0, y, &clipped(text, columns), Ink::Plain);
        let node = &rows[*index].node;
        if text.starts_with(node) {
            let ink = Some(inks[*index]).filter(|ink| *ink != Ink::Plain);
            canvas.put(0, y, node, ink.unwrap_or(Ink::Strong));
        }
    }
    canvas
}

/// What the brackets round a node say during a search.
pub(crate) fn search_legend() -> String {
    let [frontier, closed, goal] = [phrase!("frontier"), phrase!("closed"), phrase!("goal")];
    format!("({frontier}) {{{closed}}} «{goal}»")
}
