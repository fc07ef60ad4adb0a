//! A maze's sheet.

use crate::notation::Named;
use crate::present::course::path_exercise::Instructions;
use crate::present::{Block, Document};
use crate::problems::maze::Diagonal;
use crate::session::domains::maze::MazeDomain;
use crate::session::paths::Rule;

impl Instructions for MazeDomain {
    const ANSWER_LINES: usize = 2;

    fn instructions(&self) -> Document {
        let text = phrase!(
            "Go from S to G, round the walls. A step left (L), up (U), right (R) or \
            down (D) costs 1, or the digit in the cell that it enters. Write an answer as cells, \
            each as (row,column)."
        );
        vec![Block::Text(text.into())]
    }

    fn own_rule(rule: &Rule) -> Option<&'static str> {
        let never_diagonal = Rule::Own {
            key: "diagonal",
            value: Diagonal::Never.name(),
        };
        (*rule == never_diagonal).then_some(phrase!("no step is diagonal"))
    }
}
