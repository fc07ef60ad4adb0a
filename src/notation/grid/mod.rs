//! Boards and other rectangles of cells.
//!
//! ```text
//! text  = { [ TITLE ] block } | a literal's lists and strings
//! block = [ column labels ] { [ row label ] row | rule }
//! row   = cells packed, or split by spaces, commas or bars; ended by a line end or "/"
//! ```
//!
//! Each problem says what its cells mean.

mod batch;
mod block;
mod frame;
mod source;

pub(crate) use batch::{Entry, batch_entries};
pub(crate) use block::{Block, Row, Split, is_bar};
pub(crate) use frame::without_labels;
pub(crate) use source::{Content, Dialect, Source, Written};
