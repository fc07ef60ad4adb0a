//! What the algorithms need to know about a problem.

use super::Cost;
use std::hash::Hash;

/// A start, a goal test and the steps between states.
///
/// ```
/// use searchlab::search::{Algorithm, Budget, Cost, Options, Problem, solve};
///
/// /// From 1 to 10, by adding one or doubling.
/// struct ReachTen;
///
/// impl Problem for ReachTen {
///     type State = u32;
///
///     fn start(&self) -> u32 {
///         1
///     }
///     fn is_goal(&self, number: &u32) -> bool {
///         *number == 10
///     }
///     fn successors(&self, number: &u32, mut visit: impl FnMut(u32, Cost)) {
///         visit(number + 1, Cost::ONE);
///         visit(number * 2, Cost::ONE);
///     }
/// }
///
/// let outcome = solve(&ReachTen, Algorithm::Bfs, &Options::default(), &Budget::default())?;
/// assert_eq!(outcome.solution.map(|solution| solution.path), Some(vec![1, 2, 4, 5, 10]));
/// # Ok::<(), searchlab::Error>(())
/// ```
pub trait Problem {
    /// A state. Its order breaks ties under [`Ties::Name`](super::Ties::Name).
    type State: Clone + Eq + Hash + Ord;

    /// Where the search begins.
    fn start(&self) -> Self::State;

    /// Whether the search may end here.
    fn is_goal(&self, state: &Self::State) -> bool;

    /// Calls `visit` with each child of `state` and the cost of the step, in the order to try them.
    fn successors(&self, state: &Self::State, visit: impl FnMut(Self::State, Cost));

    /// h: an estimate of the cost from `state` to a goal.
    fn heuristic(&self, _state: &Self::State) -> Cost {
        Cost::ZERO
    }

    /// What is known about the costs and the heuristic, which decides whether a result is optimal.
    fn guarantees(&self) -> Guarantees {
        Guarantees::default()
    }

    /// How many values [`Self::slot`] has, if states can be numbered. An array then takes the
    /// place of hashing.
    fn slots(&self) -> Option<usize> {
        None
    }

    /// A number below [`Self::slots`] that no other reachable state has.
    fn slot(&self, _state: &Self::State) -> usize {
        0
    }

    /// The heap memory that one state owns, counted toward the memory limit.
    fn heap_bytes(&self) -> usize {
        0
    }
}

/// A problem that can also be searched from its goals.
pub trait Reversible: Problem {
    /// Every goal state. If there are none, searches from the goal are refused.
    fn goals(&self) -> Vec<Self::State>;

    /// Calls `visit` with each state that has `state` as a child, and the cost of that step.
    fn predecessors(&self, state: &Self::State, visit: impl FnMut(Self::State, Cost));

    /// An estimate of the cost from the start to `state`, with the same guarantees as h.
    fn heuristic_from_start(&self, _state: &Self::State) -> Option<Cost> {
        None
    }
}

/// Facts that a problem vouches for. The default vouches for nothing.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Guarantees {
    /// Every step costs the same.
    pub equal_costs: bool,
    /// h never exceeds the true cost to a goal.
    pub admissible: bool,
    /// h is 0 at goals and never falls by more than a step costs.
    pub consistent: bool,
}
