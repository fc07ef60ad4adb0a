//! Diagnoses, audits, sheets and marks in words and JSON.

pub(crate) mod audit;
mod diagnosis;
mod domains;
pub(crate) mod exercise;
pub(crate) mod folder;
mod leaves;
pub(crate) mod marks;
mod path_exercise;
mod rules;
mod trace;

pub(crate) use diagnosis::Feedback;
pub(crate) use exercise::Printable;
