//! The board as lines, one word each, so that one shift reads the cells around any cell.

use super::patterns::{CELL_BITS, LOW_BITS, WALL};
use super::shape::AXES;
use super::spots::{self, SPOTS, Spot, WIDTH};
use crate::cpu::ones;
use crate::games::mnk::Mark;

/// From a cell to the next along each axis.
const STEPS: [isize; AXES] = [1, WIDTH as isize, WIDTH as isize + 1, WIDTH as isize - 1];
const LINES_PER_AXIS: usize = 2 * WIDTH;
/// Wall cells before each line's first.
const MARGIN: usize = 5;
const CELLS_A_WORD: usize = u64::BITS as usize / CELL_BITS;

/// Which line of an axis a cell is on, and where along it.
struct Place {
    line: usize,
    along: usize,
}

impl Place {
    #[inline(always)]
    fn of(spot: Spot, axis: usize) -> Self {
        let row = spots::row(spot);
        let column = spots::column(spot);
        let line = [row, column, row + WIDTH - column, row + column][axis];
        let along = [column, row, row, row][axis];
        Self {
            line: line % LINES_PER_AXIS,
            along: along + MARGIN,
        }
    }
}

pub(super) struct Lines {
    words: [[u64; LINES_PER_AXIS]; AXES],
}

impl Lines {
    /// An empty board of these cells, with walls all round.
    pub fn new(board: &[Spot]) -> Self {
        let mut lines = Self {
            words: [[u64::MAX; LINES_PER_AXIS]; AXES],
        };
        for &spot in board {
            lines.flip(spot, WALL);
        }
        lines
    }

    /// Puts a stone down, or picks it up again.
    pub fn flip_stone(&mut self, spot: Spot, side: Mark) {
        self.flip(spot, 1 << side as usize);
    }

    fn flip(&mut self, spot: Spot, bits: u64) {
        for axis in 0..AXES {
            let place = Place::of(spot, axis);
            self.words[axis][place.line] ^= bits << (CELL_BITS * place.along);
        }
    }

    /// The line through `spot`, turned so that it begins `reach` cells before it.
    #[inline(always)]
    pub fn around(&self, spot: Spot, axis: usize, reach: usize) -> u64 {
        let place = Place::of(spot, axis);
        let turn = CELL_BITS * (place.along + CELLS_A_WORD - reach);
        self.words[axis][place.line].rotate_right(turn as u32)
    }

    /// The empty cells within `reach` of `spot` along an axis, itself included if it is empty.
    #[inline(always)]
    pub fn empty_near(
        &self,
        spot: Spot,
        axis: usize,
        reach: usize,
    ) -> impl Iterator<Item = Spot> + use<> {
        let cells = self.around(spot, axis, reach);
        let in_reach = (1 << (CELL_BITS * (2 * reach + 1))) - 1;
        let empty = !(cells | cells >> 1) & LOW_BITS & in_reach;
        ones(empty).map(move |bit| {
            let steps = (bit / CELL_BITS) as isize - reach as isize;
            along(spot, axis, steps)
        })
    }
}

/// The cell that lies `steps` along an axis. Off the board, it is some cell or other.
#[inline(always)]
pub(super) fn along(spot: Spot, axis: usize, steps: isize) -> Spot {
    ((spot as isize + steps * STEPS[axis]) as usize % SPOTS) as Spot
}

/// The `reach` cells on each side of the one that lies `reach` into `cells`, without itself.
#[inline(always)]
pub(super) fn window(cells: u64, reach: usize) -> usize {
    let half_bits = CELL_BITS * reach;
    let half = (1 << half_bits) - 1;
    let before = cells & half;
    let after = (cells >> CELL_BITS) & (half << half_bits);
    (before | after) as usize
}

/// A bit for each of the first 16 `cells` that is empty.
#[inline(always)]
pub(super) fn empty_bits(cells: u64) -> u64 {
    let mut bits = !(cells | cells >> 1) & 0x5555_5555;
    // Each step closes the gaps between groups of bits, which double in size.
    for (gap, groups) in [
        (1, 0x3333_3333),
        (2, 0x0f0f_0f0f),
        (4, 0x00ff_00ff),
        (8, 0xffff),
    ] {
        bits = (bits | bits >> gap) & groups;
    }
    bits
}
