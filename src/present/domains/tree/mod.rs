//! The search of a game tree as sentences, a figure, a document and JSON.

mod comparison;
mod document;
mod figure;
pub(crate) mod json;
pub(crate) mod pseudocode;
mod wording;

pub(crate) use comparison::{comparison, comparison_table};
pub(crate) use document::{document, steps_table};
pub(crate) use figure::{figure, figure_of_part};
pub(crate) use wording::{
    explain, headline, node_name, player_name, rules, score, strategy_name, window_text,
};
