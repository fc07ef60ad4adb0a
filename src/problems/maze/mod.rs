//! Mazes and grid maps.

mod distance;
mod generate;
mod map;
mod problem;
mod read;
pub(crate) mod scenario;
mod write;

pub(crate) use distance::{Cell, Distance};
pub use map::Maze;
pub(crate) use map::{Diagonal, WALL};
pub(crate) use read::Note;
