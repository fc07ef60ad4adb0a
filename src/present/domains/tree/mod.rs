//! The search of a game tree as sentences, a figure, a document and JSON.

pub(crate) mod backups;
pub(crate) mod cases;
mod comparison;
mod document;
mod drawing;
mod figure;
pub(crate) mod json;
pub(crate) mod pseudocode;
pub(crate) mod solution;
mod wording;

pub(crate) use comparison::{comparison, comparison_table};
pub(crate) use document::document;
pub(crate) use figure::{figure, figure_of_part};
pub(crate) use wording::{
    EXPECTIMAX_RULES, explain, headline, node_name, player_name, rules, score, strategy_name,
    window_text,
};
