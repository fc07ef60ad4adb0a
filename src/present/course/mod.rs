//! Diagnoses, audits, sheets and marks in words and JSON.

pub(crate) mod audit;
mod csp_trace;
mod diagnosis;
mod domains;
pub(crate) mod exercise;
pub(crate) mod folder;
pub(crate) mod gradebook;
mod leaves;
pub(crate) mod marks;
mod path_exercise;
mod rules;
pub(crate) mod summary;
mod trace;
mod trees;

pub(crate) use diagnosis::Feedback;
pub(crate) use exercise::Printable;
