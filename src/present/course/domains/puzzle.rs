//! A puzzle's sheet.

use crate::present::course::path_exercise::Instructions;
use crate::present::{Block, Document};
use crate::session::domains::puzzle::PuzzleDomain;

impl Instructions for PuzzleDomain {
    fn instructions(&self) -> Document {
        let text = "Each move of the blank costs 1. Write an answer as boards with 0 for the \
            blank: 283104765 203184765.";
        vec![Block::Text(text.into())]
    }
}
