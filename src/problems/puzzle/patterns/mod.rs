//! Additive pattern databases at one bit an entry.
//!
//! The tiles are split into groups. A group's table gives the fewest moves of its own tiles that
//! bring them home, knowing which free region the blank is in. No move counts twice, so the groups'
//! values add up to a lower bound. A move changes one group's value by exactly one, so a table
//! stores only bit 1 of each value: that tells "one more" from "one less".
//!
//! `frame` turns any goal into a standard one, `partition` splits its tiles into groups, `layout`
//! numbers a group's placements, `build` fills a `table` with their values, `views` adds those up,
//! and `store` keeps the largest tables on disk.

mod build;
mod frame;
mod layout;
mod partition;
mod ranks;
pub(crate) mod store;
mod table;
mod views;

pub(crate) use frame::Frame;
pub(super) use frame::cell_of;
pub(super) use layout::Slide;
pub(crate) use partition::Tier;
pub(super) use table::{Group, Table};
pub(crate) use views::Patterns;
pub(super) use views::VIEWS;
