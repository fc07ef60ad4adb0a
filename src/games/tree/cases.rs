//! A tree with an unknown leaf x: for which x is each move best, and what is pruned?
//!
//! A search only compares leaves. So it runs alike for every x between two neighbouring values,
//! and one search of each such gap, and of each value itself, covers every x.

use super::analysis::Analysis;
use super::interval::Interval;
use super::names::Names;
use super::nodes::Tree;
use crate::adversarial::{Score, Settings};
use crate::budget::{Activity, Budget, Limit, Meter};

/// What the search does for every x of a range.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Case {
    pub range: Interval,
    /// A child of the root, by its place.
    pub best: Option<usize>,
    /// The top of each skipped subtree.
    pub pruned: Vec<usize>,
}

#[derive(Clone)]
pub(crate) struct Cases {
    pub tree: Tree,
    pub names: Names,
    pub settings: Settings,
    /// Rising, and each as wide as can be.
    pub all: Vec<Case>,
}

impl Tree {
    /// The tree with a number in place of x.
    pub fn with_x(&self, x: Score) -> Self {
        let mut tree = self.clone();
        for leaf in self.leaves().filter(|leaf| self.label(*leaf).is_unknown) {
            tree.nodes[leaf].value = Some(x);
        }
        tree
    }
}

impl Cases {
    pub fn within(tree: Tree, settings: Settings, budget: &Budget) -> Result<Self, Limit> {
        let known = tree.leaves().filter(|leaf| !tree.label(*leaf).is_unknown);
        let pieces = Interval::pieces(known.filter_map(|leaf| tree.nodes[leaf].value).collect());
        let mut meter = Meter::start(budget);
        let mut all: Vec<Case> = Vec::new();
        for (done, &range) in pieces.iter().enumerate() {
            meter.advance(done, pieces.len(), Activity::Searching)?;
            let analysis = Analysis::within(tree.with_x(range.sample()), settings, budget)?;
            let best = analysis.best;
            let pruned = analysis.pruned();
            match all.last_mut() {
                Some(last) if last.best == best && last.pruned == pruned => {
                    last.range.high = range.high;
                }
                _ => all.push(Case {
                    range,
                    best,
                    pruned,
                }),
            }
        }
        let names = Names::of(&tree);
        Ok(Self {
            tree,
            names,
            settings,
            all,
        })
    }

    pub fn name(&self, node: usize) -> String {
        self.names.get(&self.tree, node)
    }

    pub fn prunes(&self, case: &Case, node: usize) -> bool {
        let mut above = self.tree.ancestry(node);
        above.any(|above| case.pruned.contains(&above))
    }

    /// The x for which a node is skipped, by itself or with a node above it.
    pub fn ranges_that_prune(&self, node: usize) -> Vec<Interval> {
        let mut ranges: Vec<Interval> = Vec::new();
        let mut follows_one = false;
        for case in &self.all {
            let prunes = self.prunes(case, node);
            match ranges.last_mut() {
                Some(last) if prunes && follows_one => last.high = case.range.high,
                _ if prunes => ranges.push(case.range),
                _ => {}
            }
            follows_one = prunes;
        }
        ranges
    }

    /// The nodes that a cut skips for some x, and that are read for others, from left to right.
    pub fn nodes_in_doubt(&self) -> Vec<usize> {
        let mut nodes: Vec<usize> = self
            .all
            .iter()
            .flat_map(|case| case.pruned.clone())
            .collect();
        nodes.sort_unstable();
        nodes.dedup();
        nodes.retain(|node| !self.all.iter().all(|case| self.prunes(case, *node)));
        nodes
    }
}
