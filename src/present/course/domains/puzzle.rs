//! A puzzle's sheet.

use crate::present::course::path_exercise::Instructions;
use crate::present::{Block, Document};
use crate::session::domains::puzzle::PuzzleDomain;

impl Instructions for PuzzleDomain {
    const ANSWER_LINES: usize = 5;

    fn instructions(&self) -> Document {
        let text = phrase!(
            "The blank moves left (L), up (U), right (R) or down (D), and each move \
            costs 1. Write an answer as boards, each as its digits row by row, with 0 for the \
            blank."
        );
        vec![Block::Text(text.into())]
    }
}
