//! Path search as the command line and the screens ask for it, written once for every problem.
//!
//! A [`Domain`] is a problem as the user stated it. With the rules chosen for it, it is a
//! [`SearchTask`]. The task's [`Solver`] takes a [`Request`], runs the algorithm in
//! [`crate::search`], and gives a [`Report`].

mod cycle;
mod domain;
mod method;
mod moments;
mod quiz;
mod recorder;
mod report;
mod rule;
mod script;
mod solver;
mod state_graph;
mod task;
mod trace;

pub(crate) use cycle::may_loop;
pub(crate) use domain::{Answer, Domain, Found, Route, Searchable};
pub(crate) use method::Method;
pub(crate) use moments::{Happening, Moment, moments};
pub(crate) use quiz::{Judged, NextNode};
pub(crate) use recorder::Recording;
pub(crate) use report::{Ending, Report};
pub(crate) use rule::{ChildOrder, Rule};
pub(crate) use script::{Followed, Script};
pub(crate) use solver::{Request, Solver};
pub(crate) use state_graph::{Region, Solutions, StateGraph};
pub(crate) use task::{Opened, SearchTask, Solvable};
pub(crate) use trace::{Dropped, Event, Step, Trace, TraceNode, Waiting};
