//! A maze's sheet.

use crate::notation::Named;
use crate::present::course::path_exercise::Instructions;
use crate::present::{Block, Document};
use crate::problems::maze::Diagonal;
use crate::session::domains::maze::MazeDomain;
use crate::session::paths::Rule;

impl Instructions for MazeDomain {
    fn instructions(&self) -> Document {
        let text = "Go from S to G. # is a wall, and a digit is the cost of entering its cell; any \
            other step costs 1. Write an answer as cells (row,column): (0,0) (0,1) (1,1).";
        vec![Block::Text(text.into())]
    }

    fn own_rule(rule: &Rule) -> Option<&'static str> {
        let never_diagonal = Rule::Own {
            key: "diagonal",
            value: Diagonal::Never.name(),
        };
        (*rule == never_diagonal).then_some("no step is diagonal")
    }
}
