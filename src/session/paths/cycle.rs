//! Proving that a depth-first tree search never ends.
//!
//! It does the same below a state each time. So once it takes a state that is on its own path, it
//! will come to that state again and again.

use crate::budget::Budget;
use crate::search::observer::{Observer, Visit};
use crate::search::{self, Algorithm, Duplicates, Reversible, Rules};
use rustc_hash::FxHashMap;
use std::hash::Hash;

/// A loop that begins later than this is not looked for.
const MAX_EXPANSIONS: u64 = 20_000;

/// Whether nothing keeps the search from going round a cycle.
pub(crate) fn may_loop(rules: &Rules) -> bool {
    rules.algorithm == Algorithm::Dfs
        && rules.duplicates == Duplicates::None
        && rules.depth_limit.is_none()
}

/// The states that the search goes round for ever, with the first one again at the end.
pub(super) fn find<P: Reversible>(
    problem: &P,
    rules: &Rules,
    memory: u64,
) -> Option<Vec<P::State>> {
    if !may_loop(rules) {
        return None;
    }
    let budget = Budget {
        nodes: Some(MAX_EXPANSIONS),
        memory,
        ..Budget::default()
    };
    let mut finder = CycleFinder {
        path: Vec::new(),
        depth_of: FxHashMap::default(),
        cycle: None,
    };
    search::observed(problem, rules, &budget, &mut finder).ok()?;
    finder.cycle
}

struct PathNode<S> {
    id: usize,
    state: S,
}

struct CycleFinder<S> {
    /// From the start to the node taken last.
    path: Vec<PathNode<S>>,
    depth_of: FxHashMap<S, usize>,
    cycle: Option<Vec<S>>,
}

impl<S: Clone + Eq + Hash> Observer<S> for CycleFinder<S> {
    fn taken(&mut self, node: Visit<S>) -> bool {
        while let Some(left) = self.path.pop_if(|last| Some(last.id) != node.parent) {
            self.depth_of.remove(&left.state);
        }
        let earlier = self.depth_of.insert(node.state.clone(), self.path.len());
        self.path.push(PathNode {
            id: node.id,
            state: node.state.clone(),
        });
        if let Some(depth) = earlier {
            self.cycle = Some(self.path.drain(depth..).map(|node| node.state).collect());
        }
        self.cycle.is_none()
    }
}
