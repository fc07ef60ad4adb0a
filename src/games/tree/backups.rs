//! Values backed up a tree one node at a time: expectimax's numbers, or tuples of utilities.

use super::analysis::Analysis;
use super::names::Names;
use super::nodes::{ROOT, Tree};
use crate::adversarial::{Event, Score, Turn};
use crate::notation::{Result, bail};

/// One number, or one for each player.
pub(crate) type Worth = Vec<Score>;

/// A wrong way to find a node's value from its children's.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Slip {
    Highest,
    Lowest,
    /// An average that ignores any chances.
    PlainAverage,
    Sum,
    /// The child that this player would take, counting from 0.
    OtherPlayer(usize),
    /// The last among equals.
    LastOfEquals,
    /// Each player's highest utility, from different children.
    Mixed,
}

pub(crate) struct WrongWay {
    pub slip: Slip,
    pub worth: Worth,
}

#[derive(Clone)]
pub(crate) struct Backups {
    /// With tuples, each of those is one leaf.
    pub tree: Tree,
    pub names: Names,
    /// By node.
    pub worths: Vec<Worth>,
    /// The inner nodes in the order that a search from left to right finishes them.
    pub order: Vec<usize>,
}

impl Backups {
    /// The values of a search that prunes nothing.
    pub fn of_search(analysis: &Analysis) -> Self {
        let mut backups = Self::empty(analysis.tree.clone());
        for step in &analysis.steps {
            if let Event::Read(value) | Event::Return(value) = step.event {
                backups.worths[step.node] = vec![value];
            }
            if let Event::Return(_) = step.event {
                backups.order.push(step.node);
            }
        }
        backups
    }

    /// The innermost tuples of `written` are utilities. [`check_tuples`] has accepted it.
    pub(super) fn of_utilities(written: &Tree) -> Self {
        let mut tree = Tree {
            players: written.players,
            ..Tree::default()
        };
        let mut worths = Vec::new();
        let mut new_index = vec![ROOT; written.nodes.len()];
        for old in written.inner_nodes() {
            let node = &written.nodes[old];
            let children = node.children.iter();
            let utilities: Worth = children
                .filter_map(|child| written.nodes[*child].value)
                .collect();
            let parent = node.parent.map(|parent| new_index[parent]);
            let added = tree.add(parent, utilities.first().copied());
            new_index[old] = added.expect("it is smaller than the tree as written");
            tree.nodes[new_index[old]].label = node.label.clone();
            worths.push(utilities);
        }
        let mut backups = Self {
            worths,
            ..Self::empty(tree)
        };
        backups.back_up(ROOT);
        backups
    }

    fn empty(tree: Tree) -> Self {
        Self {
            names: Names::of(&tree),
            worths: vec![Worth::new(); tree.nodes.len()],
            order: Vec::new(),
            tree,
        }
    }

    /// Minimax for many players: each takes the child with the most of their own utility.
    fn back_up(&mut self, node: usize) {
        for child in self.tree.nodes[node].children.clone() {
            self.back_up(child);
        }
        if let Some(best) = self.best_child(node) {
            self.worths[node] = self.worths[best].clone();
            self.order.push(node);
        }
    }

    pub fn name(&self, node: usize) -> String {
        self.names.get(&self.tree, node)
    }

    /// The player who moves at a node of a tree of tuples, counting from 0.
    pub fn owner(&self, node: usize) -> Option<usize> {
        Some(self.tree.nodes[node].depth % self.tree.players?)
    }

    /// The child that the player at `node` takes, which is the first among equals.
    pub fn best_child(&self, node: usize) -> Option<usize> {
        match (self.owner(node), self.tree.turn(node)) {
            (Some(owner), _) => self.first_highest(node, |worth| worth[owner]),
            (None, Turn::Max) => self.first_highest(node, |worth| worth[0]),
            (None, Turn::Min) => self.first_highest(node, |worth| -worth[0]),
            (None, Turn::Chance) => None,
        }
    }

    fn first_highest(&self, node: usize, measure: impl Fn(&Worth) -> Score) -> Option<usize> {
        let children = self.tree.nodes[node].children.iter().copied();
        let of = |child: usize| measure(&self.worths[child]);
        children.reduce(|best, child| if of(child) > of(best) { child } else { best })
    }

    /// What the usual slips make of an inner node, where that is not its value.
    pub fn wrong_ways(&self, node: usize) -> Vec<WrongWay> {
        let mut ways = match self.owner(node) {
            Some(owner) => self.slips_with_tuples(node, owner),
            None => self.slips_with_numbers(node),
        };
        ways.retain(|way| !is_about(&way.worth, &self.worths[node]));
        ways
    }

    fn slips_with_numbers(&self, node: usize) -> Vec<WrongWay> {
        let children = &self.tree.nodes[node].children;
        let values = || children.iter().map(|child| self.worths[*child][0]);
        let way = |slip, value| WrongWay {
            slip,
            worth: vec![value],
        };
        let sum: Score = values().sum();
        vec![
            way(
                Slip::Highest,
                values().fold(Score::NEG_INFINITY, Score::max),
            ),
            way(Slip::Lowest, values().fold(Score::INFINITY, Score::min)),
            way(Slip::PlainAverage, sum / children.len() as f64),
            way(Slip::Sum, sum),
        ]
    }

    fn slips_with_tuples(&self, node: usize, owner: usize) -> Vec<WrongWay> {
        let mut ways = Vec::new();
        let mut add = |slip, child: Option<usize>| {
            if let Some(child) = child {
                let worth = self.worths[child].clone();
                ways.push(WrongWay { slip, worth });
            }
        };
        let own = self.worths[node][owner];
        let mut children = self.tree.nodes[node].children.iter().copied();
        add(
            Slip::LastOfEquals,
            children.rfind(|child| self.worths[*child][owner] == own),
        );
        let mut mixed = Worth::new();
        for player in 0..self.worths[node].len() {
            let taken = self.first_highest(node, |worth| worth[player]);
            add(Slip::OtherPlayer(player), taken);
            mixed.extend(taken.map(|child| self.worths[child][player]));
        }
        add(
            Slip::Lowest,
            self.first_highest(node, |worth| -worth[owner]),
        );
        ways.push(WrongWay {
            slip: Slip::Mixed,
            worth: mixed,
        });
        ways
    }
}

/// Whether an answer is a value, or that value to two decimals or more.
pub(crate) fn is_about(given: &[Score], worth: &[Score]) -> bool {
    const HALF_A_HUNDREDTH: Score = 0.005_000_001;
    let is_near = |(given, exact): (&Score, &Score)| {
        let is_rounded = exact.abs() > HALF_A_HUNDREDTH && (given - exact).abs() < HALF_A_HUNDREDTH;
        given == exact || is_rounded
    };
    given.len() == worth.len() && given.iter().zip(worth).all(is_near)
}

/// Refuses a tree unless each of its leaves is in a tuple with one number for each player.
pub(super) fn check_tuples(tree: &Tree, players: usize) -> Result<()> {
    for leaf in tree.leaves() {
        let tuple = tree.nodes[leaf].parent.unwrap_or(ROOT);
        let items = &tree.nodes[tuple].children;
        if items.len() != players || !items.iter().all(|item| tree.is_leaf(*item)) {
            bail!(
                "with {players} players each leaf is a tuple of {players} numbers, but the one at \
                 {} is not; change it, or --players",
                format!("{:?}", tree.address(tuple)),
                players
            );
        }
    }
    Ok(())
}
