//! The ways that a tile, a piece or a walker goes.

use crate::grid::Direction;

pub(crate) fn name(direction: Direction) -> &'static str {
    match direction {
        Direction::Left => phrase!("a move" => "Left"),
        Direction::Up => phrase!("a move" => "Up"),
        Direction::Right => phrase!("a move" => "Right"),
        Direction::Down => phrase!("a move" => "Down"),
    }
}
