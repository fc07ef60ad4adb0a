//! The grid, its rule, and how it is written.

use crate::cpu::ones;
use crate::text::joined;

pub(crate) const CELLS: usize = 81;

/// Nine cells that must all differ.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Unit {
    Row,
    Column,
    Box,
}

impl Unit {
    pub const ALL: [Self; 3] = [Self::Row, Self::Column, Self::Box];

    /// Which of the nine units of this kind holds `cell`, from 0.
    pub const fn index_of(self, cell: usize) -> usize {
        let row = cell / 9;
        let column = cell % 9;
        match self {
            Self::Row => row,
            Self::Column => column,
            Self::Box => row / 3 * 3 + column / 3,
        }
    }

    pub const fn holds_both(self, cell: usize, other: usize) -> bool {
        self.index_of(cell) == self.index_of(other)
    }
}

/// A digit that stands twice in a unit.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Clash {
    pub unit: Unit,
    /// Which unit of that kind, from 0.
    pub index: usize,
    pub digit: u8,
}

/// A set of the digits 1 to 9.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Digits {
    bits: u16,
}

impl Digits {
    pub(super) const ALL: Self = Self {
        bits: 0b11_1111_1110,
    };

    pub fn count(self) -> u32 {
        self.bits.count_ones()
    }

    /// In rising order.
    pub fn iter(self) -> impl Iterator<Item = u8> {
        ones(self.bits).map(|digit| digit as u8)
    }

    pub(super) fn insert(&mut self, digit: u8) {
        self.bits |= 1 << digit;
    }

    pub(super) fn remove(&mut self, digit: u8) {
        self.bits &= !(1 << digit);
    }

    pub(super) fn intersection(self, other: Self) -> Self {
        Self {
            bits: self.bits & other.bits,
        }
    }
}

/// A cell as solvers write it, from `r1c1` to `r9c9`.
pub(crate) fn cell_name(cell: usize) -> String {
    let row = Unit::Row.index_of(cell) + 1;
    let column = Unit::Column.index_of(cell) + 1;
    format!("r{row}c{column}")
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Sudoku {
    /// Row by row, with 0 for a gap.
    pub digits: [u8; CELLS],
}

impl Sudoku {
    pub const EMPTY: Self = Self { digits: [0; CELLS] };

    /// The digits that no other cell of its row, column or box holds.
    pub fn candidates(&self, cell: usize) -> Vec<u8> {
        let mut tried = *self;
        let fits = |digit: &u8| {
            tried.digits[cell] = *digit;
            tried.clash(cell).is_none()
        };
        (1..=9).filter(fits).collect()
    }

    pub fn is_gap(&self, cell: usize) -> bool {
        self.digits[cell] == 0
    }

    /// The first unit in which this cell's digit stands twice.
    pub fn clash(&self, cell: usize) -> Option<Clash> {
        if self.is_gap(cell) {
            return None;
        }
        let digit = self.digits[cell];
        for unit in Unit::ALL {
            let mut twins = (0..CELLS).filter(|&other| self.digits[other] == digit);
            if twins.any(|other| other != cell && unit.holds_both(cell, other)) {
                let index = unit.index_of(cell);
                return Some(Clash { unit, index, digit });
            }
        }
        None
    }

    pub fn first_clash(&self) -> Option<Clash> {
        (0..CELLS).find_map(|cell| self.clash(cell))
    }

    /// Nine lines with rules between the boxes, which [`Self::parse`] reads back.
    pub fn drawn(&self) -> String {
        let symbols: Vec<char> = self.to_string().replace('0', ".").chars().collect();
        let mut text = String::new();
        for (index, row) in symbols.chunks(9).enumerate() {
            if index == 3 || index == 6 {
                text += "------+-------+------\n";
            }
            let boxes = row.chunks(3).map(|three| joined(three, " "));
            text += &joined(boxes, " | ");
            text += "\n";
        }
        text
    }
}

impl std::fmt::Display for Sudoku {
    /// The 81 digits on one line.
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let symbols = self.digits.iter().map(|digit| char::from(b'0' + digit));
        f.write_str(&symbols.collect::<String>())
    }
}
