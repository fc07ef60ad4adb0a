//! A search of a tree, recorded so that it can be replayed to any step.

use super::Tree;
use crate::adversarial::{
    CutRule, Event, Game, Neutral, Outcome, Score, Search, Settings, Strategy, Turn, Window,
};
use crate::budget::{Budget, Meter};
use crate::text::joined;

struct Cursor<'a> {
    tree: &'a Tree,
    node: usize,
}

impl Game for Cursor<'_> {
    type Move = usize;

    fn turn(&self) -> Turn {
        if self.tree.is_max(self.node) {
            Turn::Max
        } else {
            Turn::Min
        }
    }
    fn outcome(&self) -> Option<Outcome> {
        self.tree.nodes[self.node].value.map(Outcome::Utility)
    }
    fn moves(&self, list: &mut Vec<usize>) {
        list.extend(0..self.tree.nodes[self.node].children.len());
    }
    fn play(&mut self, choice: usize) {
        self.node = self.tree.nodes[self.node].children[choice];
    }
    fn undo(&mut self) {
        self.node = self.tree.nodes[self.node].parent.unwrap_or(0);
    }
}

pub(crate) fn score(value: Score) -> String {
    match value {
        Score::INFINITY => "∞".into(),
        Score::NEG_INFINITY => "-∞".into(),
        _ => (value + 0.0).to_string(),
    }
}

#[derive(Clone)]
pub(crate) struct Analysis {
    pub tree: Tree,
    pub settings: Settings,
    pub value: Score,
    /// The first child of the root that has the root's value.
    pub best: Option<usize>,
    /// Each step, with the node where it happened.
    pub events: Vec<(usize, Event)>,
}

#[derive(Clone, Default)]
pub(crate) struct NodeState {
    pub value: Option<Score>,
    pub window: Option<Window>,
    pub is_done: bool,
    pub is_pruned: bool,
    pub has_cut: bool,
    /// What the leaves read so far prove about its true value.
    proved: Option<Window>,
}

impl NodeState {
    /// The value, marked ≥ or ≤ if it is only a bound, and in brackets if it is not even that yet.
    pub fn shown(&self) -> String {
        let (Some(value), Some(proved)) = (self.value, self.proved) else {
            return String::new();
        };
        match (proved.alpha >= value, proved.beta <= value) {
            (true, true) => score(value),
            (true, false) => format!("≥{}", score(value)),
            (false, true) => format!("≤{}", score(value)),
            (false, false) => format!("({})", score(value)),
        }
    }
}

/// The tree after some steps.
pub(crate) struct Moment {
    pub nodes: Vec<NodeState>,
    pub current: Option<usize>,
}

impl Analysis {
    pub fn new(tree: Tree, settings: Settings) -> Self {
        let (mut events, mut meter) = (Vec::new(), Meter::start(&Budget::default()));
        let record = |cursor: &Cursor, event| events.push((cursor.node, event));
        let verdict = Search::new(
            &mut Cursor {
                tree: &tree,
                node: 0,
            },
            &Neutral,
            settings,
            &mut meter,
            record,
        )
        .run();
        let best = verdict.expect("a search with no limits is never stopped");
        Self {
            tree,
            settings,
            value: best.value + 0.0,
            best: best.chosen,
            events,
        }
    }

    pub fn prunes(&self) -> bool {
        self.settings.strategy != Strategy::Minimax
    }

    /// The leaves read, in order, each with its step.
    pub fn reads(&self) -> impl Iterator<Item = (usize, Score)> {
        self.events.iter().enumerate().filter_map(|(step, event)| {
            if let Event::Read(value) = event.1 {
                Some((step, value))
            } else {
                None
            }
        })
    }

    /// Each cut's node and window, and the children that it skips.
    pub fn cuts(&self) -> impl Iterator<Item = (usize, Window, &[usize])> {
        self.events.iter().filter_map(|(node, event)| match event {
            Event::Cut { skipped, window } => {
                Some((*node, *window, self.last_children(*node, *skipped)))
            }
            _ => None,
        })
    }

    fn last_children(&self, node: usize, count: usize) -> &[usize] {
        let children = &self.tree.nodes[node].children;
        &children[children.len() - count..]
    }

    /// β at a MAX node, α at a MIN node.
    pub fn cut_letter(&self, node: usize) -> &'static str {
        if self.tree.is_max(node) { "β" } else { "α" }
    }

    pub fn after(&self, steps: usize) -> Moment {
        let tree = &self.tree;
        let mut nodes = vec![NodeState::default(); tree.nodes.len()];
        for &(node, event) in &self.events[..steps] {
            let state = &mut nodes[node];
            match event {
                Event::Enter(window) => state.window = Some(window),
                Event::Read(value) | Event::Return(value) => {
                    (state.value, state.is_done) = (Some(value), true)
                }
                Event::Update { value, window } => {
                    (state.value, state.window) = (Some(value), Some(window))
                }
                Event::Cut { skipped, .. } => {
                    state.has_cut = true;
                    self.last_children(node, skipped)
                        .iter()
                        .for_each(|child| nodes[*child].is_pruned = true);
                }
            }
        }
        for node in 1..nodes.len() {
            nodes[node].is_pruned |= tree.nodes[node]
                .parent
                .is_some_and(|parent| nodes[parent].is_pruned);
        }
        for node in (0..nodes.len()).rev() {
            let pick = if tree.is_max(node) {
                Score::max
            } else {
                Score::min
            };
            let known = |child: &usize| {
                nodes[*child]
                    .proved
                    .filter(|_| nodes[*child].is_done)
                    .unwrap_or(Window::OPEN)
            };
            let from_children = tree.nodes[node]
                .children
                .iter()
                .map(known)
                .reduce(|a, b| Window {
                    alpha: pick(a.alpha, b.alpha),
                    beta: pick(a.beta, b.beta),
                });
            nodes[node].proved = from_children.or(nodes[node].value.map(|value| Window {
                alpha: value,
                beta: value,
            }));
        }
        Moment {
            nodes,
            current: steps.checked_sub(1).map(|step| self.events[step].0),
        }
    }

    pub fn node_name(&self, node: usize) -> String {
        let player = if self.tree.is_max(node) { "MAX" } else { "MIN" };
        if node == 0 {
            format!("the root ({player})")
        } else {
            format!("{player} node [{}]", joined(self.tree.address(node), ","))
        }
    }

    pub fn window_text(window: Window) -> String {
        format!("α={} β={}", score(window.alpha), score(window.beta))
    }

    /// One step in words.
    pub fn explain(&self, step: usize) -> String {
        let (node, event) = self.events[step];
        let (name, is_max) = (self.node_name(node), self.tree.is_max(node));
        let with = |window| {
            if self.prunes() {
                format!(", with {}", Self::window_text(window))
            } else {
                String::new()
            }
        };
        match event {
            Event::Enter(window) => format!("Go down to {name}{}.", with(window)),
            Event::Read(value) => format!("Read the leaf {}.", score(value)),
            Event::Update { value, window } => {
                format!(
                    "The {} so far at {name} is {}{}.",
                    if is_max { "highest" } else { "lowest" },
                    score(value),
                    with(window)
                )
            }
            Event::Cut { window, .. } => {
                let sign = if self.settings.cut == CutRule::Equal {
                    "≥"
                } else {
                    ">"
                };
                let (other, held) = if is_max {
                    ("MIN", window.beta)
                } else {
                    ("MAX", window.alpha)
                };
                let (letter, alpha, beta) = (
                    self.cut_letter(node),
                    score(window.alpha),
                    score(window.beta),
                );
                format!(
                    "{letter}-cut at {name}: α={alpha} {sign} β={beta}. {other} can get {} elsewhere, so the rest is skipped.",
                    score(held)
                )
            }
            Event::Return(value) if node == 0 => {
                format!(
                    "The root is worth {}, through child {}.",
                    score(value),
                    self.best.unwrap_or(0)
                )
            }
            Event::Return(value) => format!("Leave {name}, passing {} up.", score(value)),
        }
    }
}
