//! How a maze, a board or a tree was read.

use crate::games::mnk;
use crate::games::tree;
use crate::present::reading::NoteWording;
use crate::present::reading::Remark::{self, Fact, Warning};
use crate::present::words::{grouped, one_of};
use crate::problems::puzzle::{self, Boards};
use crate::problems::{klotski, maze, sudoku};

/// A board with more cells is too long to repeat in a sentence.
const MOST_REPEATED: usize = 25;

impl NoteWording for maze::Note {
    fn names_option(&self) -> bool {
        matches!(
            self,
            Self::OnesAreWalls
                | Self::OnesCouldBeWalls
                | Self::ZerosCouldBeWalls
                | Self::DigitsAreEnds
                | Self::IgnoredLine { .. }
        )
    }

    fn remark(&self) -> Remark {
        match self {
            Self::Read { grid, walls } if walls.is_empty() => {
                Fact(format!("Read a {grid} maze with no walls."))
            }
            Self::Read { grid, walls } => {
                let walls = one_of(&walls.chars().collect::<Vec<_>>());
                Fact(format!("Read a {grid} maze with {walls} for a wall."))
            }
            Self::Pacman { grid } => Fact(format!(
                "Read a {grid} Pacman layout, from P to the nearest dot."
            )),
            Self::MovingAi { grid } => Fact(format!(
                "Read a {grid} Moving AI map, on which steps may be diagonal."
            )),
            Self::SpacedCells => Fact("The spaces between its cells are no cells.".into()),
            Self::Start { symbol } => Fact(format!("The start is {symbol}.")),
            Self::Goal { symbol } => Fact(format!("The goal is {symbol}.")),
            Self::OnesAreWalls => Fact("If the walls are the zeros, give --walls 0.".into()),
            Self::OnesCouldBeWalls => Warning(
                "Each 1 was read as open ground that costs 1. If it is a wall, give --walls 1."
                    .into(),
            ),
            Self::ZerosCouldBeWalls => Warning(
                "Each 0 was read as open ground. If the walls are the zeros, give --walls 0."
                    .into(),
            ),
            Self::DigitsAreEnds => Warning(
                "A digit that stands once was read as the start or the goal. If that is wrong, \
                 give --from and --to."
                    .into(),
            ),
            Self::EmptyRowIsCorridor { line } => Warning(format!(
                "Line {line} is empty, and was read as a corridor whose spaces were trimmed. If \
                 it is no row, remove it."
            )),
            Self::EmptyRowDropped { line } => Warning(format!(
                "Line {line} is empty, and was left out. If it is a corridor whose spaces were \
                 trimmed, fill it with dots."
            )),
            Self::IgnoredLine { line } => Warning(format!(
                "The numbers on line {line} were not read. If they are the start or the goal, \
                 give --from and --to, counting from 0."
            )),
        }
    }
}

impl NoteWording for puzzle::Note {
    fn remark(&self) -> Remark {
        match self {
            Self::Read(Boards { start, goal }) => {
                let grid = start.grid;
                Fact(match goal {
                    None if grid.cells() > MOST_REPEATED => format!("Read a {grid} board."),
                    None => format!("Read the {grid} board {start}."),
                    Some(_) if grid.cells() > MOST_REPEATED => {
                        format!("Read a {grid} board and its goal.")
                    }
                    Some(goal) => format!("Read the {grid} board {start} and its goal {goal}."),
                })
            }
            Self::HighestIsBlank { tile } => {
                Fact(format!("There is no 0, so {tile} is the blank."))
            }
            Self::BlankAtRowEnd { row } => Warning(format!(
                "Row {row} is short, so the blank was put at its end. If the blank is elsewhere, \
                 write 0 for it."
            )),
        }
    }
}

impl NoteWording for klotski::Note {
    fn remark(&self) -> Remark {
        match self {
            Self::Read(layout) => Fact(format!("Read the layout {layout}.")),
            Self::Relettered => {
                Fact("Pieces that shared a symbol got letters of their own.".into())
            }
        }
    }
}

impl NoteWording for sudoku::Note {
    fn remark(&self) -> Remark {
        match self {
            Self::Read { givens } => Fact(format!(
                "Read a grid with {}.",
                counted!(*givens, "{n} given" | "{n} givens")
            )),
            Self::FirstOfTwo => Fact("Of the two grids, it is the first.".into()),
        }
    }
}

impl NoteWording for tree::Note {
    fn remark(&self) -> Remark {
        let Self::Read { leaves, height } = self else {
            return Warning(
                "The tuples are read as one more level. If they are utilities, set --players."
                    .into(),
            );
        };
        let leaves = grouped(*leaves as u64);
        Fact(format!(
            "Read a tree of depth {height}, whose leaves number {leaves}."
        ))
    }
}

impl NoteWording for mnk::Note {
    fn remark(&self) -> Remark {
        match self {
            Self::Position { grid, x, o, turn } => Fact(format!(
                "Read a {grid} position with {x} X and {o} O, and {turn} to move."
            )),
            Self::Moves { grid, count } => {
                let moves = counted!(*count, "{n} move" | "{n} moves");
                Fact(format!(
                    "Read {moves} on a {grid} board, with rows counted from the top."
                ))
            }
            Self::Record { grid, count } => Fact(format!(
                "Read a record of {} on a {grid} board.",
                counted!(*count, "{n} move" | "{n} moves")
            )),
            Self::ExactFive => Fact("Its rules are Standard, so only exactly five win.".into()),
            Self::NumbersForMarks => Fact("X is 1, and O is -1 or 2.".into()),
            Self::ZeroForO => Warning(
                "Each 0 was read as an O. If it is an empty cell, write a dot for it.".into(),
            ),
        }
    }
}
