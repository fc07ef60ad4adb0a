use crate::games::mnk::*;
pub(crate) enum Opening { Path(Box<crate::lab::Lesson>, crate::lab::Method), Tree(crate::games::tree::Analysis), Game(Board, Player, Humans), Sudoku(crate::problems::sudoku::Sudoku, crate::problems::sudoku::Method), Queens(crate::problems::queens::Plan) }
pub(crate) struct Look { pub ascii: bool, pub mouse: bool }
pub(crate) fn run(_: Option<Opening>, _: Look, _: crate::budget::Budget, _: Option<u64>) -> std::io::Result<bool> { Ok(true) }
