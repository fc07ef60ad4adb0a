//! Game trees written out in full.

mod analysis;
mod parse;
#[cfg(test)]
mod tests;

pub(crate) use analysis::{Analysis, NodeState, score};
pub(crate) use parse::leaf;

use crate::adversarial::Score;
use crate::notation::{Result, bail, named_enum};
use crate::random::Random;
use crate::text::joined;

const MAX_NODES: usize = 200_000;
const MAX_DEPTH: usize = 100;

named_enum! {
    pub(crate) enum Player { Max = "max", Min = "min" }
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

    fn add(&mut self, parent: Option<usize>, value: Option<Score>) -> Result<usize> {
        let (node, depth) = (
            self.nodes.len(),
            parent.map_or(0, |parent| self.nodes[parent].depth + 1),
        );
        if depth > MAX_DEPTH || node >= MAX_NODES {
            bail!("the tree is too large: the limits are {MAX_DEPTH} levels and {MAX_NODES} nodes");
        }
        parent.inspect(|parent| self.nodes[*parent].children.push(node));
        self.nodes.push(Node {
            parent,
            children: Vec::new(),
            depth,
            value,
        });
        Ok(node)
    }

    /// A tree in which every inner node has `branching` children.
    fn uniform(depth: usize, branching: usize, leaf: &mut dyn FnMut() -> Score) -> Result<Self> {
        let (mut tree, mut pending) = (
            Self {
                nodes: Vec::new(),
                root: Player::Max,
            },
            vec![(None, 0)],
        );
        while let Some((parent, level)) = pending.pop() {
            let node = tree.add(parent, (level == depth).then(&mut *leaf))?;
            if level < depth {
                pending.extend(std::iter::repeat_n(
                    (Some(node), level + 1),
                    branching.min(MAX_NODES),
                ));
            }
            if pending.len() > MAX_NODES {
                bail!("the tree is too large: the limit is {MAX_NODES} nodes");
            }
        }
        Ok(tree)
    }

    /// Up to 99 leaves all differ, so that no cut hangs on an equality.
    pub fn random(depth: usize, branching: usize, random: &mut Random) -> Result<Self> {
        let leaves = branching.saturating_pow(depth.min(64) as u32);
        let mut pool: Vec<u8> = (1..=if leaves <= 16 { 20 } else { 99 }).collect();
        random.shuffle(&mut pool);
        Self::uniform(depth, branching, &mut || {
            pool.pop()
                .map_or_else(|| random.between(1, 99) as Score, Score::from)
        })
    }

    pub fn is_max(&self, node: usize) -> bool {
        self.nodes[node].depth.is_multiple_of(2) == (self.root == Player::Max)
    }

    pub fn leaves(&self) -> impl Iterator<Item = usize> {
        (0..self.nodes.len()).filter(|node| self.nodes[*node].value.is_some())
    }

    /// The child indexes that lead from the root to `node`.
    pub fn address(&self, node: usize) -> Vec<usize> {
        let step = |node: usize| {
            self.nodes[node].parent.map(|parent| {
                self.nodes[parent]
                    .children
                    .partition_point(|child| *child < node)
            })
        };
        let mut address: Vec<usize> =
            std::iter::successors(Some(node), |node| self.nodes[*node].parent)
                .filter_map(step)
                .collect();
        address.reverse();
        address
    }

    fn written(&self, node: usize) -> String {
        match self.nodes[node].value {
            Some(value) => value.to_string(),
            None => format!(
                "[{}]",
                joined(
                    self.nodes[node]
                        .children
                        .iter()
                        .map(|child| self.written(*child)),
                    ","
                )
            ),
        }
    }
}

impl std::fmt::Display for Tree {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.written(0))
    }
}
