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
                Fact(tr!("Read a {grid} maze with no walls.", grid))
            }
            Self::Read { grid, walls } => {
                let walls = one_of(&walls.chars().collect::<Vec<_>>());
                Fact(tr!(
                    "Read a {grid} maze with {walls} for a wall.",
                    grid,
                    walls
                ))
            }
            Self::Pacman { grid } => Fact(tr!(
                "Read a {grid} Pacman layout, from P to the nearest dot.",
                grid
            )),
            Self::MovingAi { grid } => Fact(tr!(
                "Read a {grid} Moving AI map, on which steps may be diagonal.",
                grid
            )),
            Self::SpacedCells => Fact(tr!("The spaces between its cells are no cells.")),
            Self::Start { symbol } => Fact(tr!("The start is {symbol}.", symbol)),
            Self::Goal { symbol } => Fact(tr!("The goal is {symbol}.", symbol)),
            Self::OnesAreWalls => Fact(tr!("If the walls are the zeros, give --walls 0.")),
            Self::OnesCouldBeWalls => Warning(tr!(
                "Each 1 was read as open ground that costs 1. If it is a wall, give --walls 1."
            )),
            Self::ZerosCouldBeWalls => Warning(tr!(
                "Each 0 was read as open ground. If the walls are the zeros, give --walls 0."
            )),
            Self::DigitsAreEnds => Warning(tr!(
                "A digit that stands once was read as the start or the goal. If that is wrong, \
                 give --from and --to."
            )),
            Self::EmptyRowIsCorridor { line } => Warning(tr!(
                "Line {line} is empty, and was read as a corridor whose spaces were trimmed. If \
                 it is no row, remove it.",
                line
            )),
            Self::EmptyRowDropped { line } => Warning(tr!(
                "Line {line} is empty, and was left out. If it is a corridor whose spaces were \
                 trimmed, fill it with dots.",
                line
            )),
            Self::IgnoredLine { line } => Warning(tr!(
                "The numbers on line {line} were not read. If they are the start or the goal, \
                 give --from and --to, counting from 0.",
                line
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
                    None if grid.cells() > MOST_REPEATED => tr!("Read a {grid} board.", grid),
                    None => tr!("Read the {grid} board {start}.", grid, start),
                    Some(_) if grid.cells() > MOST_REPEATED => {
                        tr!("Read a {grid} board and its goal.", grid)
                    }
                    Some(goal) => tr!(
                        "Read the {grid} board {start} and its goal {goal}.",
                        grid,
                        start,
                        goal
                    ),
                })
            }
            Self::HighestIsBlank { tile } => {
                Fact(tr!("There is no 0, so {tile} is the blank.", tile))
            }
            Self::BlankAtRowEnd { row } => Warning(tr!(
                "Row {row} is short, so the blank was put at its end. If the blank is elsewhere, \
                 write 0 for it.",
                row
            )),
        }
    }
}

impl NoteWording for klotski::Note {
    fn remark(&self) -> Remark {
        match self {
            Self::Read(layout) => Fact(tr!("Read the layout {layout}.", layout)),
            Self::Relettered => Fact(tr!("Pieces that shared a symbol got letters of their own.")),
        }
    }
}

impl NoteWording for sudoku::Note {
    fn remark(&self) -> Remark {
        match self {
            Self::Read { givens } => Fact(tr!(
                "Read a grid with {}.",
                counted!(*givens, "{n} given" | "{n} givens")
            )),
            Self::FirstOfTwo => Fact(tr!("Of the two grids, it is the first.")),
        }
    }
}

impl NoteWording for tree::Note {
    fn remark(&self) -> Remark {
        let Self::Read { leaves, height } = self else {
            return Warning(tr!(
                "The tuples are read as one more level. If they are utilities, set --players."
            ));
        };
        let leaves = grouped(*leaves as u64);
        Fact(tr!(
            "Read a tree of depth {height}, whose leaves number {leaves}.",
            height,
            leaves
        ))
    }
}

impl NoteWording for mnk::Note {
    fn remark(&self) -> Remark {
        match self {
            Self::Position { grid, x, o, turn } => Fact(tr!(
                "Read a {grid} position with {x} X and {o} O, and {turn} to move.",
                grid,
                x,
                o,
                turn
            )),
            Self::Moves { grid, count } => {
                let moves = counted!(*count, "{n} move" | "{n} moves");
                Fact(tr!(
                    "Read {moves} on a {grid} board, with rows counted from the top.",
                    moves,
                    grid
                ))
            }
            Self::Record { grid, count } => Fact(tr!(
                "Read a record of {} on a {grid} board.",
                counted!(*count, "{n} move" | "{n} moves"),
                grid
            )),
            Self::ExactFive => Fact(tr!("Its rules are Standard, so only exactly five win.")),
            Self::NumbersForMarks => Fact(tr!("X is 1, and O is -1 or 2.")),
            Self::ZeroForO => Warning(tr!(
                "Each 0 was read as an O. If it is an empty cell, write a dot for it."
            )),
        }
    }
}
