//! The Gomocup protocol for five in a row, from both ends.

mod brain;
mod info;
mod manager;
mod point;

pub(crate) use brain::Brain;
pub(super) use manager::Manager;

/// The protocol has no way to ask for another k.
const K: usize = 5;
