//! The answer to a tree, of whichever kind it is.

use super::analysis::Analysis;
use super::backups::{Backups, check_tuples};
use super::cases::Cases;
use super::nodes::Tree;
use crate::adversarial::{Settings, Strategy};
use crate::budget::{Budget, Limit};
use crate::notation::{self, bail};
use std::sync::Arc;

/// A tree with x is searched twice for each of its leaves.
const MOST_NODES_WITH_UNKNOWN: usize = 500;

#[derive(Clone)]
pub(crate) enum Solution {
    /// MAX, MIN and chance.
    Search(Arc<Analysis>),
    Utilities(Arc<Backups>),
    Unknown(Arc<Cases>),
}

impl Solution {
    /// Refuses a tree and rules that make no sense together.
    pub fn check(tree: &Tree, settings: Settings) -> notation::Result<()> {
        let averages = tree.has_chance() || settings.strategy == Strategy::Expectimax;
        if let Some(players) = tree.players {
            if averages || !tree.levels.is_empty() || tree.has_unknown() {
                bail!("with --players they move in turn; leave out chance, --levels and x");
            }
            return check_tuples(tree, players);
        }
        let mut values = tree.nodes.iter().filter_map(|node| node.value);
        if averages && values.any(f64::is_infinite) {
            bail!("chance cannot average an infinite leaf; put a large number in its place");
        }
        if tree.has_unknown() && averages {
            bail!("x is solved for only where there is no chance; put a number in its place");
        }
        if tree.has_unknown() && tree.nodes.len() > MOST_NODES_WITH_UNKNOWN {
            bail!(
                "a tree with x is too large: the limit is {MOST_NODES_WITH_UNKNOWN} nodes",
                MOST_NODES_WITH_UNKNOWN
            );
        }
        Ok(())
    }

    /// For what [`Self::check`] has accepted.
    pub fn within(tree: Tree, settings: Settings, budget: &Budget) -> Result<Self, Limit> {
        Ok(if tree.players.is_some() {
            Self::Utilities(Backups::of_utilities(&tree).into())
        } else if tree.has_unknown() {
            Self::Unknown(Cases::within(tree, settings, budget)?.into())
        } else {
            Self::Search(Analysis::within(tree, settings, budget)?.into())
        })
    }

    pub fn new(tree: Tree, settings: Settings) -> Self {
        let unlimited = Budget {
            memory: u64::MAX,
            ..Budget::default()
        };
        Self::within(tree, settings, &unlimited).expect("a search with no limits is never stopped")
    }

    pub fn tree(&self) -> &Tree {
        match self {
            Self::Search(analysis) => &analysis.tree,
            Self::Utilities(backups) => &backups.tree,
            Self::Unknown(cases) => &cases.tree,
        }
    }

    /// How many steps it is shown in: of the search, a node each, or a range of x each.
    pub fn steps(&self) -> usize {
        match self {
            Self::Search(analysis) => analysis.steps.len(),
            Self::Utilities(backups) => backups.order.len(),
            Self::Unknown(cases) => cases.all.len(),
        }
    }

    /// Its nodes' values, where those are the answer and not the leaves read.
    pub fn backups(&self) -> Option<Arc<Backups>> {
        match self {
            Self::Search(analysis) if analysis.settings.strategy == Strategy::Expectimax => {
                Some(Backups::of_search(analysis).into())
            }
            Self::Utilities(backups) => Some(backups.clone()),
            Self::Search(_) | Self::Unknown(_) => None,
        }
    }
}
