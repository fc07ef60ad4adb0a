//! The nodes of a game tree.

use crate::adversarial::Score;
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

impl Player {
    fn opponent(self) -> Self {
        match self {
            Self::Max => Self::Min,
            Self::Min => Self::Max,
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Node {
    pub parent: Option<usize>,
    pub children: Vec<usize>,
    pub depth: usize,
    /// A leaf's value.
    pub value: Option<Score>,
}

/// The nodes in the order written, the root first.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Tree {
    pub nodes: Vec<Node>,
    pub root: Player,
}

impl Tree {
    pub const CLASSIC: &str = "[[[10,6],[100,8]],[[1,2],[20,4]]]";

    /// Adds a last child to `parent`, and gives its index.
    pub(super) fn add(&mut self, parent: Option<usize>, value: Option<Score>) -> Result<usize> {
        let node = self.nodes.len();
        let depth = parent.map_or(0, |parent| self.nodes[parent].depth + 1);
        if depth > MAX_DEPTH || node >= MAX_NODES {
            bail!("the tree is too large: the limits are {MAX_DEPTH} levels and {MAX_NODES} nodes");
        }
        if let Some(parent) = parent {
            self.nodes[parent].children.push(node);
        }
        self.nodes.push(Node {
            parent,
            children: Vec::new(),
            depth,
            value,
        });
        Ok(node)
    }

    /// A tree in which every inner node has `branching` children.
    pub(super) fn uniform(
        depth: usize,
        branching: usize,
        next_leaf: &mut dyn FnMut() -> Score,
    ) -> Result<Self> {
        let mut tree = Self {
            nodes: Vec::new(),
            root: Player::Max,
        };
        // The parent of each node that is still to be added.
        let mut pending = vec![None];
        while let Some(parent) = pending.pop() {
            let node = tree.add(parent, None)?;
            if tree.nodes[node].depth == depth {
                tree.nodes[node].value = Some(next_leaf());
            } else if pending.len().saturating_add(branching) > MAX_NODES {
                bail!("the tree is too large: the limit is {MAX_NODES} nodes");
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

    /// Who moves at the nodes of this depth.
    pub fn player_at_depth(&self, depth: usize) -> Player {
        if depth.is_multiple_of(2) {
            self.root
        } else {
            self.root.opponent()
        }
    }

    pub fn player(&self, node: usize) -> Player {
        self.player_at_depth(self.nodes[node].depth)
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

    /// Each inner node's place when they are counted level by level, as a book letters them.
    pub(super) fn level_order(&self) -> Vec<usize> {
        let mut inner: Vec<usize> = (0..self.nodes.len()).collect();
        inner.retain(|node| self.nodes[*node].value.is_none());
        inner.sort_by_key(|node| self.nodes[*node].depth);
        let mut places = vec![0; self.nodes.len()];
        for (place, node) in inner.into_iter().enumerate() {
            places[node] = place;
        }
        places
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
        if let Some(value) = self.nodes[node].value {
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
        self.write_node(ROOT, f)
    }
}
