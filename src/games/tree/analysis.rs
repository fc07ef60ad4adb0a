//! A search of a tree, recorded so that it can be replayed to any step.

use super::names::Names;
use super::nodes::{ROOT, Tree};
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
        self.tree.turn(self.node)
    }

    fn probability(&self, choice: usize) -> Option<f64> {
        self.tree
            .label(self.tree.nodes[self.node].children[choice])
            .chance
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
    pub names: Names,
}

impl Analysis {
    pub fn new(tree: Tree, settings: Settings) -> Self {
        let unlimited = Budget {
            memory: u64::MAX,
            ..Budget::default()
        };
        Self::within(tree, settings, &unlimited).expect("a search with no limits is never stopped")
    }

    pub fn within(mut tree: Tree, settings: Settings, budget: &Budget) -> Result<Self, Limit> {
        budget.require(tree.nodes.len() * STEPS_PER_NODE * size_of::<Step>())?;
        tree.opponent_is_random = settings.strategy == Strategy::Expectimax && !tree.has_chance();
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
            names: Names::of(&tree),
            tree,
            settings,
            // Adding zero turns negamax's -0 into 0.
            value: best.value + 0.0,
            best: best.chosen,
            steps,
        })
    }

    pub fn prunes(&self) -> bool {
        self.settings.strategy.prunes()
    }

    pub fn name(&self, node: usize) -> String {
        self.names.get(&self.tree, node)
    }

    /// The top of each subtree that is skipped, from left to right.
    pub fn pruned(&self) -> Vec<usize> {
        self.cuts().flat_map(|cut| cut.skipped).copied().collect()
    }

    /// The nodes below the root that best play goes through, as far as chance lets it be known.
    pub fn best_line(&self) -> Vec<usize> {
        let mut returned = vec![None; self.tree.nodes.len()];
        for step in &self.steps {
            if let Event::Read(value) | Event::Return(value) = step.event {
                returned[step.node] = Some(value);
            }
        }
        let mut line = Vec::new();
        let mut next = self.best.map(|child| self.tree.nodes[ROOT].children[child]);
        while let Some(node) = next {
            line.push(node);
            let mut children = self.tree.nodes[node].children.iter().copied();
            next = children.find(|child| returned[*child] == Some(self.value));
            next = next.filter(|_| self.tree.turn(node) != Turn::Chance);
        }
        line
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
