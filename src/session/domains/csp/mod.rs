//! What can be asked of a constraint problem, and what comes back.

pub(crate) mod quiz;
mod report;
mod task;

pub(crate) use report::{Detail, Ending, Item, Report, Step};
pub(crate) use task::{CspTask, Method, arc_back_of};
