//! The account of how a maze was read.

use crate::grid::Grid;

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Note {
    Read {
        grid: Grid,
        walls: String,
    },
    Pacman {
        grid: Grid,
    },
    MovingAi {
        grid: Grid,
    },
    SpacedCells,
    Start {
        symbol: char,
    },
    Goal {
        symbol: char,
    },
    /// In a grid of 0 and 1.
    OnesAreWalls,
    // The rest are doubts.
    OnesCouldBeWalls,
    ZerosCouldBeWalls,
    DigitsAreEnds,
    EmptyRowIsCorridor {
        line: usize,
    },
    EmptyRowDropped {
        line: usize,
    },
    IgnoredLine {
        line: usize,
    },
}
