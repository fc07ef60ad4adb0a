//! Additive pattern databases at one bit an entry.
//!
//! The tiles are split into groups. A group's table gives the fewest moves of its own tiles that
//! bring them home, knowing which free region the blank is in. No move counts twice, so the groups'
//! values add up to a lower bound. A move changes one group's value by exactly one, so a table
//! stores only bit 1 of each value: that tells "one more" from "one less".
//!
//! `frame` turns any goal into a standard one, `partition` splits its tiles into groups, `layout`
//! numbers a group's placements, and `build` fills a `table` with their values. A `lookup` follows
//! a value through a move, and `views` adds values up. `shelf` keeps tables in memory, and `store`
//! keeps the largest on disk.

mod build;
mod frame;
mod layout;
mod lookup;
mod partition;
mod ranks;
mod shelf;
pub(crate) mod store;
mod table;
mod views;

pub(crate) use frame::Frame;
pub(super) use frame::{TRANSPOSED, cell_of};
pub(super) use layout::{CELL_SLOTS, Slide};
pub(super) use lookup::{Group, Lookup, OpenTable};
pub(crate) use partition::Tier;
pub(crate) use views::Patterns;
pub(super) use views::VIEWS;
