//! The 32 dark squares, and sets of them as bits.
//!
//! One bit is left out after every eight. Each diagonal step is then the same shift everywhere,
//! and a step off the side of the board lands on an unused bit.

use crate::adversarial::Side;
use crate::cpu::ones;

pub(crate) const BLACK: Side = Side::Max;
pub(crate) const WHITE: Side = Side::Min;

/// The rows, and the columns.
pub(crate) const SIZE: usize = 8;
pub(super) const BITS: usize = 35;
pub(super) const BOARD: Squares = ((1 << BITS) - 1) & !(1 << 8 | 1 << 17 | 1 << 26);

pub(crate) type Squares = u64;

pub(crate) fn side_name(side: Side) -> &'static str {
    match side {
        BLACK => phrase!("a side in a game" => "Black"),
        WHITE => phrase!("a side in a game" => "White"),
    }
}

/// It holds the place of its bit, and is displayed as its number, from 1 to 32.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Square(u8);

impl Square {
    pub const COUNT: usize = 32;

    /// From 0 to 31.
    pub const fn nth(index: usize) -> Self {
        Self((index + index / 8) as u8)
    }

    pub fn numbered(number: usize) -> Option<Self> {
        let exists = (1..=Self::COUNT).contains(&number);
        exists.then(|| Self::nth(number - 1))
    }

    /// Row 0 is Black's back rank, and square 1 is in column 1. A light square is `None`.
    pub fn at(row: usize, column: usize) -> Option<Self> {
        let is_dark = (row + column) % 2 == 1;
        is_dark.then(|| Self::nth(row * 4 + column / 2))
    }

    pub fn lowest(squares: Squares) -> Self {
        Self(squares.trailing_zeros() as u8)
    }

    pub const fn bit(self) -> Squares {
        1 << self.0
    }

    pub fn place(self) -> usize {
        self.0.into()
    }

    pub fn index(self) -> usize {
        self.place() - self.place() / 9
    }

    pub fn row(self) -> usize {
        self.index() / 4
    }

    pub fn column(self) -> usize {
        self.index() % 4 * 2 + 1 - self.row() % 2
    }
}

impl std::fmt::Display for Square {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        (self.index() + 1).fmt(f)
    }
}

#[inline(always)]
pub(crate) fn each(squares: Squares) -> impl Iterator<Item = Square> {
    ones(squares).map(|place| Square(place as u8))
}

pub(super) const fn numbered(numbers: &[usize]) -> Squares {
    match numbers {
        [] => 0,
        [first, rest @ ..] => Square::nth(*first - 1).bit() | numbered(rest),
    }
}

pub(super) const fn row(row: usize) -> Squares {
    0b1111 * Square::nth(4 * row).bit()
}

/// The same squares, seen from the other side of the table.
#[inline(always)]
pub(super) fn turned(squares: Squares) -> Squares {
    squares.reverse_bits() >> (64 - BITS)
}

#[inline(always)]
pub(super) fn crowning_row(side: Side) -> Squares {
    match side {
        BLACK => const { row(SIZE - 1) },
        WHITE => const { row(0) },
    }
}

/// One of the four diagonal directions, as a rotation of the bits.
#[derive(Clone, Copy)]
pub(super) struct Diagonal(u32);

impl Diagonal {
    pub const ALL: [Self; 4] = [Self(4), Self(5), Self(64 - 4), Self(64 - 5)];

    /// The two ways that a man of this side goes.
    #[inline(always)]
    pub fn forward(side: Side) -> [Self; 2] {
        match side {
            BLACK => [Self::ALL[0], Self::ALL[1]],
            WHITE => [Self::ALL[2], Self::ALL[3]],
        }
    }

    /// The result may hold bits that are off the board.
    #[inline(always)]
    pub fn step(self, squares: Squares) -> Squares {
        squares.rotate_left(self.0)
    }

    #[inline(always)]
    pub fn step_back(self, squares: Squares) -> Squares {
        squares.rotate_right(self.0)
    }
}
