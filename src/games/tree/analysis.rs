//! A search of a tree, recorded so that it can be replayed to any step.

use super::nodes::{Player, ROOT, Tree};
use crate::adversarial::{
    Event, Game, Neutral, Outcome, Score, Search, Settings, Strategy, Turn, Window,
};
use crate::budget::{Budget, Limit, Meter};

/// A node is entered, gives its value, and updates its parent.
const STEPS_PER_NODE: usize = 3;

/// A tree as a game, whose position is a node and whose moves are child indexes.
struct Cursor<'a> {
    tree: &'a Tree,
    node: usize,
}

impl Game for Cursor<'_> {
    type Move = usize;

    fn turn(&self) -> Turn {
        match self.tree.player(self.node) {
            Player::Max => Turn::Max,
            Player::Min => Turn::Min,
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
        self.node = self.tree.nodes[self.node].parent.unwrap_or(ROOT);
    }
}

/// One thing that the search did, and where.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Step {
    pub node: usize,
    pub event: Event,
}

/// A leaf that the search read.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Read {
    pub step: usize,
    pub leaf: usize,
    pub value: Score,
}

/// A cut that skipped some children of `node`.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Cut<'a> {
    pub step: usize,
    pub node: usize,
    pub window: Window,
    pub skipped: &'a [usize],
}

/// What a node holds between two of its steps.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Held {
    /// The best of its children so far.
    pub value: Option<Score>,
    pub window: Window,
}

#[derive(Clone)]
pub(crate) struct Analysis {
    pub tree: Tree,
    pub settings: Settings,
    pub value: Score,
    /// The first child of the root that has the root's value.
    pub best: Option<usize>,
    pub steps: Vec<Step>,
    level_order: Vec<usize>,
}

impl Analysis {
    pub fn new(tree: Tree, settings: Settings) -> Self {
        let unlimited = Budget {
            memory: u64::MAX,
            ..Budget::default()
        };
        Self::within(tree, settings, &unlimited).expect("a search with no limits is never stopped")
    }

    pub fn within(tree: Tree, settings: Settings, budget: &Budget) -> Result<Self, Limit> {
        budget.require(tree.nodes.len() * STEPS_PER_NODE * size_of::<Step>())?;
        let mut steps = Vec::new();
        let record = |cursor: &Cursor, event| {
            steps.push(Step {
                node: cursor.node,
                event,
            });
        };
        let mut cursor = Cursor {
            tree: &tree,
            node: ROOT,
        };
        let mut meter = Meter::start(budget);
        let best = Search::new(&mut cursor, &Neutral, settings, &mut meter, record).run()?;
        Ok(Self {
            level_order: tree.level_order(),
            tree,
            settings,
            // Adding zero turns negamax's -0 into 0.
            value: best.value + 0.0,
            best: best.chosen,
            steps,
        })
    }

    pub fn prunes(&self) -> bool {
        self.settings.strategy != Strategy::Minimax
    }

    /// An inner node's name: A to Z, then AA, AB and so on.
    pub fn letters(&self, node: usize) -> String {
        const LETTERS: usize = 26;
        let mut name = String::new();
        let mut number = self.level_order[node] + 1;
        while number > 0 {
            name.insert(0, char::from(b'A' + ((number - 1) % LETTERS) as u8));
            number = (number - 1) / LETTERS;
        }
        name
    }

    /// What the node of a step held just before it.
    pub fn before(&self, step: usize) -> Held {
        let node = self.steps[step].node;
        let mut held = Held {
            value: None,
            window: Window::OPEN,
        };
        let earlier = self.steps[..step].iter().rev();
        for earlier in earlier.filter(|earlier| earlier.node == node) {
            match earlier.event {
                Event::Enter(window) => held.window = window,
                Event::Update { value, window } => {
                    held.value = Some(value);
                    held.window = window;
                }
                Event::Read(_) | Event::Cut { .. } | Event::Return(_) => continue,
            }
            break;
        }
        held
    }

    /// The child's value that an update takes in.
    pub fn returned_to(&self, update: usize) -> Score {
        match self.steps[update - 1].event {
            Event::Read(value) | Event::Return(value) => value,
            _ => unreachable!("an update follows its child's last step"),
        }
    }

    /// The leaves read, in order.
    pub fn reads(&self) -> impl Iterator<Item = Read> {
        let steps = self.steps.iter().enumerate();
        steps.filter_map(|(step, &Step { node, event })| match event {
            Event::Read(value) => Some(Read {
                step,
                leaf: node,
                value,
            }),
            _ => None,
        })
    }

    pub fn cuts(&self) -> impl Iterator<Item = Cut<'_>> {
        let steps = self.steps.iter().enumerate();
        steps.filter_map(|(step, &Step { node, event })| match event {
            Event::Cut { skipped, window } => {
                let children = &self.tree.nodes[node].children;
                Some(Cut {
                    step,
                    node,
                    window,
                    skipped: &children[children.len() - skipped..],
                })
            }
            _ => None,
        })
    }
}
