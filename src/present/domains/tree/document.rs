//! A tree's search as a document.

use super::figure::figure;
use super::wording::{explain, headline, rules, score};
use crate::games::tree::Analysis;
use crate::present::{Block, Document};
use crate::text::joined;

pub(crate) fn document(analysis: &Analysis) -> Document {
    let leaves = joined(analysis.reads().map(|read| score(read.value)), " ");
    let mut document = vec![
        Block::Heading(headline(analysis)),
        Block::Figure(figure(analysis, analysis.steps.len())),
        Block::Text(tr!("Leaves read: {leaves}", leaves)),
    ];
    for cut in analysis.cuts() {
        document.push(Block::Text(explain(analysis, cut.step)));
    }
    let rules = rules(analysis.settings);
    document.push(Block::Text(tr!("Rules: {rules}.", rules)));
    document
}
