//! Several searches of one tree side by side.

use super::figure::figure;
use super::solution::steps_table;
use super::wording::{rules, score};
use crate::games::tree::{Analysis, Solution};
use crate::present::{Block, Document, Table};
use crate::text::joined;
use std::sync::Arc;

pub(crate) fn comparison_table(analyses: &[Arc<Analysis>]) -> Table {
    let row = |analysis: &Arc<Analysis>| {
        let leaves = joined(analysis.reads().map(|read| score(read.value)), " ");
        vec![
            analysis.settings.strategy.to_string(),
            score(analysis.value),
            analysis.reads().count().to_string(),
            analysis.cuts().count().to_string(),
            leaves,
        ]
    };
    let header = [
        phrase!("algorithm"),
        phrase!("of a game tree" => "value"),
        phrase!("leaves read"),
        phrase!("cuts"),
        phrase!("leaves"),
    ];
    Table::new(header, analyses.iter().map(row))
}

/// The table, and then the tree as each search leaves it.
pub(crate) fn comparison(analyses: &[Arc<Analysis>], with_steps: bool) -> Document {
    let mut document = vec![Block::Table(comparison_table(analyses))];
    for analysis in analyses {
        document.push(Block::Heading(rules(analysis.settings)));
        document.push(Block::Figure(figure(analysis, analysis.steps.len())));
        if with_steps {
            document.push(Block::Table(steps_table(&Solution::Search(
                analysis.clone(),
            ))));
        }
    }
    document
}
