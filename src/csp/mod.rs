//! Constraint satisfaction: variables, their domains, and constraints on them.
//!
//! `backtracking` is the textbook's search, for anything that can be assigned a variable at a time.
//! `textbook` runs it on a [`Csp`] under each kind of propagation and ordering, and `consistency`
//! holds forward checking and AC-3. `fast` is the tuned solver.
//!
//! `model` is the problem itself. The language that states one is in `problems/csp/`.

mod backtracking;
mod consistency;
mod domains;
mod effort;
mod expression;
pub(crate) mod fast;
mod interval;
mod model;
mod rules;
mod state;
mod support;
mod textbook;

pub(crate) use backtracking::{Attempt, PartialAssignment, backtrack};
pub(crate) use consistency::Narrowing;
pub(crate) use domains::Domains;
pub(crate) use effort::Effort;
pub(crate) use expression::{Comparison, Expression, Operator};
pub(crate) use model::{Choice, Constraint, Csp, Relation, Value, Variable};
pub(crate) use rules::{ArcBack, Propagation, Rules, ValueOrder, VariableOrder};
pub(crate) use state::{Event, Failure, Moment, Observer, State};
pub(crate) use textbook::{Solutions, Wanted, backtracking_search};
