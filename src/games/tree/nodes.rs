//! The nodes of a game tree.

use crate::adversarial::{Score, Strategy, Turn};
use crate::notation::{Result, bail, named_enum};
use crate::random::Random;
use std::fmt;
use std::ops::Range;

const MAX_NODES: usize = 200_000;
const MAX_DEPTH: usize = 100;

/// The index of the root among the nodes.
pub(crate) const ROOT: usize = 0;

named_enum! {
    pub(crate) enum Player { Max = "max", Min = "min" }
}

/// What a tree's text may say of a node besides its value.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Label {
    pub name: Option<String>,
    pub turn: Option<Turn>,
    /// The move that leads here.
    pub action: Option<String>,
    /// How likely that move is, below a chance node.
    pub chance: Option<f64>,
    /// The leaf is x, and its value only a stand-in.
    pub is_unknown: bool,
    /// The board here, in the tree of a real game.
    pub picture: Vec<String>,
}

static NO_LABEL: Label = Label {
    name: None,
    turn: None,
    action: None,
    chance: None,
    is_unknown: false,
    picture: Vec::new(),
};

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Node {
    pub parent: Option<usize>,
    pub children: Vec<usize>,
    pub depth: usize,
    /// A leaf's value.
    pub value: Option<Score>,
    /// Boxed, since most nodes have none.
    pub(super) label: Option<Box<Label>>,
}

/// The nodes in the order written, the root first.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Tree {
    pub nodes: Vec<Node>,
    pub root: Player,
    /// The kinds of level, repeated downward. If there are none, the players alternate.
    pub levels: Vec<Turn>,
    /// If set, the innermost tuples hold a utility for each of this many players.
    pub players: Option<usize>,
    /// The search that its file names.
    pub asks_for: Option<Strategy>,
    /// Expectimax takes the opponent for chance, in a tree that has none of its own.
    pub(super) opponent_is_random: bool,
}

impl Tree {
    pub const CLASSIC: &str = "[[[10,6],[100,8]],[[1,2],[20,4]]]";

    pub const MOST_PLAYERS: usize = 9;

    /// Adds a last child to `parent`, and gives its index.
    pub fn add(&mut self, parent: Option<usize>, value: Option<Score>) -> Result<usize> {
        let node = self.nodes.len();
        let depth = parent.map_or(0, |parent| self.nodes[parent].depth + 1);
        if depth > MAX_DEPTH || node >= MAX_NODES {
            bail!(
                "the tree is too large: the limits are {MAX_DEPTH} levels and {MAX_NODES} nodes",
                MAX_DEPTH,
                MAX_NODES
            );
        }
        if let Some(parent) = parent {
            self.nodes[parent].children.push(node);
        }
        self.nodes.push(Node {
            parent,
            children: Vec::new(),
            depth,
            value,
            label: None,
        });
        Ok(node)
    }

    /// A tree in which every inner node has `branching` children.
    pub(super) fn uniform(
        depth: usize,
        branching: usize,
        next_leaf: &mut dyn FnMut() -> Score,
    ) -> Result<Self> {
        let mut tree = Self::default();
        // The parent of each node that is still to be added.
        let mut pending = vec![None];
        while let Some(parent) = pending.pop() {
            let node = tree.add(parent, None)?;
            if tree.nodes[node].depth == depth {
                tree.nodes[node].value = Some(next_leaf());
            } else if pending.len().saturating_add(branching) > MAX_NODES {
                bail!(
                    "the tree is too large: the limit is {MAX_NODES} nodes",
                    MAX_NODES
                );
            } else {
                pending.extend(std::iter::repeat_n(Some(node), branching));
            }
        }
        Ok(tree)
    }

    /// Up to 99 leaves all differ, so that no cut hangs on an equality.
    pub fn random(depth: usize, branching: usize, random: &mut Random) -> Result<Self> {
        const FEW_LEAVES: usize = 16;
        const HIGHEST_OF_FEW: u8 = 20;
        const HIGHEST: u8 = 99;

        let leaves = branching.saturating_pow(depth.min(MAX_DEPTH) as u32);
        let highest = if leaves <= FEW_LEAVES {
            HIGHEST_OF_FEW
        } else {
            HIGHEST
        };
        let mut unused: Vec<u8> = (1..=highest).collect();
        random.shuffle(&mut unused);
        Self::uniform(depth, branching, &mut || match unused.pop() {
            Some(value) => Score::from(value),
            None => random.between(1, HIGHEST.into()) as Score,
        })
    }

    pub fn label(&self, node: usize) -> &Label {
        self.nodes[node].label.as_deref().unwrap_or(&NO_LABEL)
    }

    pub fn label_mut(&mut self, node: usize) -> &mut Label {
        self.nodes[node]
            .label
            .get_or_insert_with(|| Box::new(NO_LABEL.clone()))
    }

    pub fn is_leaf(&self, node: usize) -> bool {
        self.nodes[node].value.is_some()
    }

    pub fn inner_nodes(&self) -> impl Iterator<Item = usize> {
        (0..self.nodes.len()).filter(|node| !self.is_leaf(*node))
    }

    /// The depth of the deepest leaf.
    pub fn height(&self) -> usize {
        self.nodes.iter().map(|node| node.depth).max().unwrap_or(0)
    }

    /// From left to right.
    pub fn leaves(&self) -> impl Iterator<Item = usize> {
        (0..self.nodes.len()).filter(|node| self.nodes[*node].value.is_some())
    }

    /// `node`, its parent, and so on up to the root.
    pub fn ancestry(&self, node: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(node), |node| self.nodes[*node].parent)
    }

    /// At most `most` nodes that include `node` and are a tree themselves.
    pub fn part_round(&self, node: usize, most: usize) -> Range<usize> {
        // A subtree's nodes follow its top without a gap.
        let near = self.ancestry(node).take_while(|above| node - above < most);
        let top = near.last().unwrap_or(node);
        let following = self.nodes[top + 1..].iter().take(most - 1);
        let below = following.take_while(|next| next.depth > self.nodes[top].depth);
        top..top + 1 + below.count()
    }

    /// The child indexes that lead from the root to `node`.
    pub fn address(&self, node: usize) -> Vec<usize> {
        let mut address = Vec::new();
        for child in self.ancestry(node) {
            if let Some(parent) = self.nodes[child].parent {
                let siblings = &self.nodes[parent].children;
                address.push(siblings.partition_point(|sibling| *sibling < child));
            }
        }
        address.reverse();
        address
    }

    fn write_node(&self, node: usize, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(value) = self.leaf_word(node) {
            return write!(f, "{value}");
        }
        f.write_str("[")?;
        for (place, child) in self.nodes[node].children.iter().enumerate() {
            if place > 0 {
                f.write_str(",")?;
            }
            self.write_node(*child, f)?;
        }
        f.write_str("]")
    }
}

impl fmt::Display for Tree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let needs_a_line = |node: usize| {
            let label = self.label(node);
            label.name.is_some() || label.turn.is_some()
        };
        if !self.is_leaf(ROOT) && (0..self.nodes.len()).any(needs_a_line) {
            return f.write_str(&super::by_line::write(self));
        }
        self.write_node(ROOT, f)
    }
}
