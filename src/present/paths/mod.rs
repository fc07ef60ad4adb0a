//! Path searches in words, tables, figures and JSON, written once for every problem.

pub(crate) mod algorithms;
pub(crate) mod answer;
pub(crate) mod by_hand;
pub(crate) mod commentary;
pub(crate) mod comparison;
pub(crate) mod directions;
pub(crate) mod distances;
pub(crate) mod explanation;
pub(crate) mod figures;
pub(crate) mod json;
pub(crate) mod pseudocode;
pub(crate) mod quiz;
pub(crate) mod report;
pub(crate) mod steps;
pub(crate) mod summary;
#[cfg(test)]
mod tests;
mod wording;

pub(crate) use wording::{NamedStage, Wording};
