//! What is known of each position while the analysis runs.

use super::verdict::Verdict;
use std::sync::atomic::{AtomicU8, Ordering};

/// The longest win or loss that a byte holds.
pub(super) const MAX_PLIES: u32 = 250;

/// The plies to the end, or one of the marks below. Stored tables hold these bytes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Cell(u8);

impl Cell {
    /// The mover has an exit that draws, and so cannot lose.
    pub const SAFE: Self = Self(252);
    /// One of its moves has just been found to lose.
    pub const DOUBTED: Self = Self(253);
    /// A draw, once the analysis is over.
    pub const UNKNOWN: Self = Self(254);
    pub const ILLEGAL: Self = Self(255);

    #[inline(always)]
    pub fn from_byte(byte: u8) -> Self {
        Self(byte)
    }

    #[inline(always)]
    pub fn decided(plies: u32) -> Self {
        Self(plies.min(MAX_PLIES + 1) as u8)
    }

    #[inline(always)]
    pub fn verdict(self) -> Option<Verdict> {
        let plies = u32::from(self.0);
        if self == Self::ILLEGAL {
            None
        } else if plies > MAX_PLIES {
            Some(Verdict::Draw)
        } else if plies % 2 == 1 {
            Some(Verdict::Win(plies))
        } else {
            Some(Verdict::Loss(plies))
        }
    }

    /// For a position that has a move to a loss, and so is not a loss itself.
    #[inline(always)]
    pub fn is_improved_by_win_in(self, plies: u32) -> bool {
        u32::from(self.0) > plies && self != Self::ILLEGAL
    }

    #[inline(always)]
    pub fn is_illegal_or_won_within(self, plies: u32) -> bool {
        let is_won = (self.0 % 2 == 1) & (u32::from(self.0) <= plies);
        is_won | (self == Self::ILLEGAL)
    }
}

/// Threads share the cells with no lock. Within one pass, two that write to a cell write the same
/// value, and the worst that follows is a position twice in a layer.
pub(super) struct Cells(Vec<AtomicU8>);

impl Cells {
    pub fn new(size: usize) -> Self {
        Self((0..size).map(|_| AtomicU8::new(Cell::ILLEGAL.0)).collect())
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> Cell {
        Cell(self.0[index].load(Ordering::Relaxed))
    }

    #[inline(always)]
    pub fn set(&self, index: usize, cell: Cell) {
        self.0[index].store(cell.0, Ordering::Relaxed);
    }

    pub fn into_bytes(self) -> Vec<u8> {
        self.0.into_iter().map(AtomicU8::into_inner).collect()
    }
}

/// The positions whose un-moves are still to be followed.
#[derive(Default)]
pub(super) struct Layers {
    pub by_plies: Vec<Vec<u32>>,
    pub doubted: Vec<u32>,
}

impl Layers {
    #[inline(always)]
    pub fn add(&mut self, plies: u32, index: usize) {
        let plies = plies as usize;
        if self.by_plies.len() <= plies {
            self.by_plies.resize(plies + 1, Vec::new());
        }
        self.by_plies[plies].push(index as u32);
    }

    pub fn bytes(&self) -> usize {
        let waiting: usize = self.by_plies.iter().map(Vec::len).sum();
        (waiting + self.doubted.len()) * size_of::<u32>()
    }
}
