//! The order of the four directions, which puzzles and mazes share.

use crate::grid::ChildOrder;
use crate::grid::Direction::{Down, Left, Right, Up};
use crate::notation::Result;
use crate::search::Course;
use crate::session::Setting;
use crate::session::setting::Value;

impl Value for ChildOrder {
    fn read(_key: &str, text: &str) -> Result<Self> {
        Self::parse(text)
    }

    fn write(&self) -> String {
        self.to_string()
    }
}

pub(super) fn setting<T: 'static>(
    get: fn(&T) -> Option<ChildOrder>,
    set: fn(&mut T, Option<ChildOrder>),
) -> Setting<T> {
    let help = phrase!(
        "The order in which moves are tried, as four letters; LURD unless a course has its own."
    );
    Setting::new("child-order", help, get, set)
        .placeholder("ORDER")
        .suggesting(&["LURD", "UDLR", "UDRL", "URDL", "LRUD", "RDLU"])
}

pub(crate) fn in_force(chosen: Option<ChildOrder>, course: Option<Course>) -> ChildOrder {
    chosen.unwrap_or(match course {
        Some(Course::Cs188) => ChildOrder([Up, Down, Right, Left]),
        Some(Course::Columbia | Course::Cs50) => ChildOrder([Up, Down, Left, Right]),
        _ => ChildOrder::default(),
    })
}
