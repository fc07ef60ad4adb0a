//! Mazes and grid maps.

mod distance;
mod generate;
mod map;
mod parse;
mod problem;
pub(crate) mod scenario;

pub(crate) use distance::{Cell, Distance};
pub use map::Maze;
pub(crate) use map::{Diagonal, WALL};
