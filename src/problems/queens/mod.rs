//! N queens, one in each column.

mod board;
mod count;
mod plan;
mod solve;
#[cfg(test)]
mod tests;

pub(crate) use count::count;
pub(crate) use plan::{Method, Plan};
pub(crate) use solve::{Event, Placed, Trials};
