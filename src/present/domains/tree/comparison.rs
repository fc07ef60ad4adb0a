//! Several searches of one tree side by side.

use super::document::steps_table;
use super::figure::figure;
use super::wording::{rules, score};
use crate::games::tree::Analysis;
use crate::present::{Block, Document, Table};
use crate::text::joined;

pub(crate) fn comparison_table(analyses: &[Analysis]) -> Table {
    let row = |analysis: &Analysis| {
        let leaves = joined(analysis.reads().map(|read| score(read.value)), " ");
        vec![
            analysis.settings.strategy.to_string(),
            score(analysis.value),
            analysis.reads().count().to_string(),
            analysis.cuts().count().to_string(),
            leaves,
        ]
    };
    let header = ["algorithm", "value", "leaves read", "cuts", "leaves"];
    Table::new(header, analyses.iter().map(row))
}

/// The table, and then the tree as each search leaves it.
pub(crate) fn comparison(analyses: &[Analysis], with_steps: bool) -> Document {
    let mut document = vec![Block::Table(comparison_table(analyses))];
    for analysis in analyses {
        document.push(Block::Heading(rules(analysis.settings)));
        document.push(Block::Figure(figure(analysis, analysis.steps.len())));
        if with_steps {
            document.push(Block::Table(steps_table(analysis)));
        }
    }
    document
}
