//! Unfinished work, kept from one run to the next.
//!
//! - `work`: what a screen keeps, as named values.
//! - `store`: the files that hold it.
//! - `saver`: the thread that writes them.

mod saver;
mod store;
#[cfg(test)]
mod tests;
mod work;

pub(crate) use saver::{Resumed, Saver, Slot, Snapshot};
pub(crate) use store::{Listing, Stamp, Store, Summary, Unusable};
pub(crate) use work::{Content, FieldPurpose, OpenField, Work};
