//! A graph whose nodes are states, drawn if it is small and listed if not.

use super::{Room, Scene};
use crate::present::draw::{Canvas, Figure, Ink, network};
use crate::present::paths::figures;
use crate::session::paths::Domain;
use crate::text::clipped;
use crate::tui::widgets::paint;
use rustc_hash::FxHashMap;

const NARROWEST: usize = 40;
const WIDEST: usize = 130;

#[derive(Default)]
pub(crate) struct Map {
    pub figure: Figure,
    listing: Vec<String>,
}

impl Map {
    pub fn new(figure: Figure) -> Self {
        let mut listing = Vec::new();
        if figure.places.is_empty() {
            listing = figure.listing();
        }
        Self { figure, listing }
    }

    /// `node_of` finds a state in the figure. `scroll` is the first row to show when the scene has
    /// no state in hand.
    pub fn draw<D: Domain>(
        &self,
        scene: &Scene<D>,
        node_of: impl Fn(&D::State) -> Option<usize>,
        scroll: usize,
        room: Room,
    ) -> Canvas {
        let (columns, rows) = room;
        let mut inks = FxHashMap::default();
        for (state, ink) in scene.inks() {
            if let Some(node) = node_of(state) {
                inks.insert(node, ink);
            }
        }
        let focus = scene.focus().and_then(&node_of);
        if self.figure.places.is_empty() {
            return self.list(&inks, focus.unwrap_or(scroll + rows / 2), room);
        }
        let mut figure = self.figure.clone();
        let path: Vec<usize> = scene.path().into_iter().filter_map(node_of).collect();
        figures::highlight(&mut figure, &path);
        for (node, ink) in inks {
            figure.nodes[node].ink = ink;
        }
        let whole = network(&figure, columns.clamp(NARROWEST, WIDEST), rows);
        let (_, height) = whole.size();
        let row_of = |node: usize| {
            let (_, down) = figure.places[node];
            (down * height as f64) as usize
        };
        whole.window((0, focus.map_or(scroll + rows / 2, row_of)), room)
    }

    fn list(&self, inks: &FxHashMap<usize, Ink>, focus: usize, (columns, rows): Room) -> Canvas {
        let first = paint::first_shown(focus, self.listing.len(), rows);
        let mut canvas = Canvas::new(columns, rows);
        for (node, line) in self.listing.iter().enumerate().skip(first).take(rows) {
            let ink = inks.get(&node).copied().unwrap_or_default();
            let line = clipped(line, columns.saturating_sub(2));
            canvas.put(1, node - first, &line, ink);
        }
        canvas
    }
}
