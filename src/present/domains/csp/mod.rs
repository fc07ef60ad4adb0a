//! Constraint problems in words, figures and JSON.

mod document;
mod figures;
pub(crate) mod json;
pub(crate) mod wording;

pub(crate) use document::{document, steps_table};
pub(crate) use figures::{SearchTree, constraint_graph};
