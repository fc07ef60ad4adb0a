//! What a kind of path problem must provide.

use super::{Method, Rule};
use crate::budget::Budget;
use crate::notation::{Error, Result};
use crate::search::{Algorithm, Cost, Counts, Course, Options, Outcome, Reversible, Status};
use crate::session::Configurable;
use std::fmt::Display;
use std::hash::Hash;

/// A problem as the user stated it, with the settings that only its kind has.
///
/// States and moves display as they are written in answers and JSON.
pub(crate) trait Domain: Configurable + Clone + Send + Sync {
    /// The name of its command.
    const NAME: &'static str;

    /// Whether a state is a whole board. Those are too many to list, and too large to write in a row.
    const HAS_BOARDS: bool = false;

    /// Whether its states have names that the user chose, which may hold any character.
    const HAS_NAMED_STATES: bool = false;

    const HAS_HUMAN_METHOD: bool = false;

    type State: Clone + Eq + Hash + Display + Send + Sync;
    type Move: Clone + Display + Send + Sync;

    /// What a shortcut finds out besides a path; `()` if nothing.
    type Finding: Send + Sync;

    /// Reads a problem as its command does when it is given nothing else.
    fn read(text: &str, course: Option<Course>) -> Result<Self>;

    /// What [`Self::read`] reads back. The settings are saved beside it.
    fn write(&self) -> String;

    /// The problem as a file of its own, with any setting that its text can hold.
    fn plain_form(&self) -> String {
        self.write()
    }

    /// Every state, where they have names.
    fn named_states(&self) -> Vec<Self::State> {
        Vec::new()
    }

    /// Whether the user chose the order of children, so that it may not fall any way.
    fn fixes_child_order(&self) -> bool {
        false
    }
}

/// The form of a problem that the algorithms run on, whose states may be packed for speed.
pub(crate) trait Searchable<D: Domain>: Reversible + Send + Sync {
    fn unpack(&self, state: &Self::State) -> D::State;

    /// It fails for a state of some other problem.
    fn pack(&self, state: &D::State) -> Result<Self::State>;

    /// A state as a student writes it.
    fn read_state(&self, text: &str) -> Result<Self::State>;

    /// The moves that lead along a path.
    fn moves(&self, path: &[Self::State]) -> Vec<D::Move>;

    /// The move from one state to its child, wherever in the space they are.
    fn move_from(&self, parent: &D::State, child: &D::State) -> Option<D::Move> {
        self.moves(&[self.pack(parent).ok()?, self.pack(child).ok()?])
            .pop()
    }

    fn route(&self, path: &[Self::State]) -> Route<D> {
        Route {
            states: path.iter().map(|state| self.unpack(state)).collect(),
            moves: self.moves(path),
        }
    }

    /// The problem's own settings that shape this algorithm's trace.
    fn own_rules(&self, _algorithm: Algorithm) -> Vec<Rule> {
        Vec::new()
    }

    /// False if the task is to visit everything.
    fn has_goal(&self) -> bool {
        true
    }

    /// Whether a step's move says something that its two states do not show.
    fn labels_steps(&self) -> bool {
        false
    }

    /// Fills in options that the user left open.
    fn complete_options(&self, _algorithm: Algorithm, _options: &mut Options) {}

    /// An answer without the generic search, from a proof or a tuned solver.
    fn shortcut(&self, _method: Method, _budget: &Budget) -> Option<Found<D>> {
        None
    }
}

/// A way from the start to a goal.
pub(crate) struct Route<D: Domain> {
    /// Both ends included. A tuned solver, whose moves may be millions, leaves it empty.
    pub states: Vec<D::State>,
    pub moves: Vec<D::Move>,
}

pub(crate) struct Answer<D: Domain> {
    pub route: Route<D>,
    pub cost: Cost,
    pub is_optimal: bool,
}

/// What a search ends with, whether it is the generic one or a domain's own.
pub(crate) struct Found<D: Domain> {
    pub status: Status,
    pub answer: Option<Answer<D>>,
    pub counts: Counts,
    /// No solution has fewer moves.
    pub lower_bound: Option<usize>,
    pub finding: Option<D::Finding>,
    /// Something went wrong that cost only time, such as a damaged table.
    pub warning: Option<Error>,
}

impl<D: Domain> Found<D> {
    pub fn new(status: Status) -> Self {
        Self {
            status,
            answer: None,
            counts: Counts::default(),
            lower_bound: None,
            finding: None,
            warning: None,
        }
    }

    /// The outcome of a search of `problem`, in the domain's own states and moves.
    pub fn of_search<P: Searchable<D>>(problem: &P, outcome: Outcome<P::State>) -> Self {
        let answer = outcome.solution.map(|solution| Answer {
            route: problem.route(&solution.path),
            cost: solution.cost,
            is_optimal: solution.optimal,
        });
        Self {
            answer,
            counts: outcome.counts,
            ..Self::new(outcome.status)
        }
    }
}
