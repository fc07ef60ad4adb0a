//! Graphs on screen.

use super::super::keys::{Binding, Key};
use super::super::paint;
use super::super::screen::{Context, Setting};
use super::world::{Change, Scene, World};
use crate::course::Difficulty;
use crate::export::figures;
use crate::lab::bridge;
use crate::lab::{Kind, Task};
use crate::notation::Result;
use crate::present::draw::{Canvas, Figure, Ink, network};
use crate::present::words::counted;
use crate::problems::graph::GraphDescription;
use crate::text::joined;
use std::collections::HashMap;
use std::sync::Arc;

const EDIT_HELP: &str =
    "A -> B 3, A -- B 3, h: A=2, start: A, goal: G, delete A, delete A B, or clear";

/// A graph whose nodes are states, drawn if it is small and listed if not.
#[derive(Default)]
pub(super) struct Map {
    pub figure: Figure,
    ids: HashMap<String, usize>,
    listing: Vec<String>,
}

impl Map {
    pub fn new(figure: Figure, names: impl IntoIterator<Item = String>) -> Self {
        Self {
            listing: if figure.places.is_empty() {
                figure.listing()
            } else {
                Vec::new()
            },
            ids: names.into_iter().zip(0..).collect(),
            figure,
        }
    }

    /// `scroll` is the row to keep in view when the scene has no state in hand.
    pub fn draw(
        &self,
        scene: Scene,
        marked: Option<&str>,
        scroll: usize,
        room: (usize, usize),
    ) -> Canvas {
        let mut inks = scene.inks();
        inks.extend(marked.map(|name| (name, Ink::Current)));
        let inks: HashMap<usize, Ink> = inks
            .into_iter()
            .filter_map(|(name, ink)| Some((*self.ids.get(name)?, ink)))
            .collect();
        let focus = scene
            .focus()
            .or(marked)
            .and_then(|name| self.ids.get(name).copied());
        if self.figure.places.is_empty() {
            let (first, mut canvas) = (
                paint::first_shown(
                    focus.unwrap_or(scroll + room.1 / 2),
                    self.listing.len(),
                    room.1,
                ),
                Canvas::new(room.0, room.1),
            );
            for (id, line) in self.listing.iter().enumerate().skip(first).take(room.1) {
                canvas.put(
                    1,
                    id - first,
                    &crate::text::clipped(line, room.0.saturating_sub(2)),
                    inks.get(&id).copied().unwrap_or_default(),
                );
            }
            return canvas;
        }
        let mut figure = self.figure.clone();
        figures::highlight(
            &mut figure,
            &scene
                .path()
                .iter()
                .filter_map(|name| self.ids.get(*name).copied())
                .collect::<Vec<_>>(),
        );
        inks.iter()
            .for_each(|(id, ink)| figure.nodes[*id].ink = *ink);
        let whole = network(&figure, room.0.clamp(40, 130), room.1);
        let row = focus.map_or(scroll + room.1 / 2, |id| {
            (figure.places[id].1 * whole.size().1 as f64) as usize
        });
        whole.window((0, row), room)
    }
}

#[derive(Default)]
pub(super) struct GraphWorld {
    graph: Arc<GraphDescription>,
    map: Map,
    scroll: usize,
}

impl GraphWorld {
    fn edited(&self, name: &str, value: &str) -> Result<GraphDescription> {
        let mut graph = GraphDescription::clone(&self.graph);
        match (name, value.trim()) {
            ("problem", text) if text.eq_ignore_ascii_case("romania") => {
                graph = GraphDescription::romania()
            }
            ("problem", "") | ("edit", "clear") => graph = GraphDescription::default(),
            ("problem", text) => graph = GraphDescription::parse(text, false)?,
            ("from", name) => graph.set_start(name)?,
            ("to", names) => graph.retarget(names)?,
            (_, lines) => lines.lines().try_for_each(|line| graph.edit(line))?,
        }
        Ok(graph)
    }
}

impl World for GraphWorld {
    fn reset(&mut self, task: &Task) {
        if let Task::Graph(graph) = task {
            *self = Self {
                map: Map::new(
                    figures::graph(graph),
                    graph.nodes.iter().map(|node| node.name.clone()),
                ),
                graph: graph.clone(),
                scroll: 0,
            };
        }
    }

    fn title(&self, _: &Task, scene: Scene) -> String {
        match scene {
            Scene::Steps(..) => "Graph · (frontier) {closed} «goal»".into(),
            _ => format!(
                "Graph · {}, {} · [name h] →start «goal»",
                counted(self.graph.nodes.len(), "node"),
                counted(self.graph.edges.len(), "edge")
            ),
        }
    }

    fn draw(&self, _: &Task, scene: Scene, room: (usize, usize)) -> Canvas {
        self.map.draw(scene, None, self.scroll, room)
    }

    fn bindings(&self) -> Vec<Binding> {
        vec![
            ("e", "edit"),
            ("n", "random"),
            ("p", "Romania"),
            ("u", "undo"),
            ("↑↓", "scroll"),
        ]
    }

    fn key(&mut self, key: Key, _: &Task, context: &mut Context) -> Change {
        match key {
            Key::Arrow(_) => {
                self.scroll = self
                    .scroll
                    .saturating_add_signed(2 * key.step())
                    .min(self.graph.nodes.len() + self.map.figure.places.len())
            }
            Key::Char('e') => context.ask("edit", EDIT_HELP, ""),
            Key::Char('p') => {
                return Change::Replaced(Task::Graph(GraphDescription::romania().into()));
            }
            _ => {
                return bridge::draw(Kind::Graph, &[], Difficulty::Medium, context.seed())
                    .map_or(Change::Nothing, Change::Replaced);
            }
        }
        Change::Nothing
    }

    fn invitation(&self, _: &Task, _: bool) -> (Ink, String) {
        match self.graph.start {
            None if self.graph.nodes.is_empty() => (
                Ink::Plain,
                "The graph is empty. Press e and type an edge, such as S -> A 2.".into(),
            ),
            None => (
                Ink::Bad,
                "The graph has no start. Press e and type start: NAME.".into(),
            ),
            Some(_) => (
                Ink::Plain,
                "Press Enter to find a path, or v to step through the search.".into(),
            ),
        }
    }

    fn settings(&self, _: &Task) -> Vec<Setting> {
        let names: Vec<&str> = self
            .graph
            .nodes
            .iter()
            .take(100)
            .map(|node| &*node.name)
            .collect();
        let goals = joined(
            self.graph
                .nodes
                .iter()
                .filter(|node| node.is_goal)
                .take(100)
                .map(|node| &node.name),
            ",",
        );
        let start = self
            .graph
            .start
            .map_or("", |start| &self.graph.nodes[start].name);
        vec![
            Setting::new("from", start, &names, "The start."),
            Setting::new(
                "to",
                goals,
                &names,
                "The goal, or several. With none, the search visits all that it can reach.",
            ),
        ]
    }

    fn set(
        &mut self,
        name: &str,
        value: &str,
        _: &Task,
        context: &mut Context,
    ) -> Option<Result<Change>> {
        if name == "edit" && value.trim().is_empty() {
            return Some(Ok(Change::Nothing));
        }
        let edited =
            matches!(name, "problem" | "edit" | "from" | "to").then(|| self.edited(name, value))?;
        if name == "edit" && edited.is_ok() {
            context.ask("edit", EDIT_HELP, "");
            context.say(
                Ink::Good,
                "Done. Type another line, or press Esc to finish.",
            );
        }
        Some(edited.map(|graph| Change::Replaced(Task::Graph(graph.into()))))
    }
}
