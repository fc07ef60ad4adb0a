//! Looking up one group's distance from home.

use super::layout::{Layout, rank_of};
use memmap2::Mmap;
use std::ops::Range;
use std::sync::Arc;

/// Where one group's tiles stand, and the moves that they need.
#[derive(Clone, Copy, Default)]
#[repr(align(8))]
pub(crate) struct Group {
    pub occupied: u32,
    rank: u16,
    pub value: u16,
}

pub(crate) struct Table {
    layout: Arc<Layout>,
    neighbours: [u32; 32],
    homes: u32,
    blank_home: usize,
    memory: Arc<Mmap>,
    range: Range<usize>,
}

impl Table {
    pub(super) fn new(
        layout: Arc<Layout>,
        homes: u32,
        blank_home: usize,
        memory: Arc<Mmap>,
        start: usize,
    ) -> Self {
        Self {
            neighbours: layout.neighbours(),
            range: start..start + layout.bytes(),
            layout,
            homes,
            blank_home,
            memory,
        }
    }

    pub fn bits(&self) -> &[u8] {
        &self.memory[self.range.clone()]
    }

    /// The group after its tile at `from` moves to `to`, still with its old value, and its bit's index.
    #[inline(always)]
    pub fn slide(&self, group: Group, from: usize, to: usize) -> (Group, usize) {
        let (occupied, rotation) = Layout::slide(group.occupied, from, to);
        let rank = self.layout.rotate(group.rank, rotation);
        (
            Group {
                occupied,
                rank,
                value: group.value,
            },
            self.index(self.layout.class(occupied, from), rank),
        )
    }

    #[inline(always)]
    fn index(&self, class: usize, rank: u16) -> usize {
        class * self.layout.words * 64 + usize::from(rank)
    }

    /// 1 if the entry at `index`, one move from an entry worth `value`, is worth more; else 0.
    #[inline(always)]
    pub fn rises(bits: &[u8], index: usize, value: u16) -> u8 {
        !(bits[index / 8] >> (index % 8) ^ ((value + 1) >> 1) as u8) & 1
    }

    /// This table's group on a board, valued by walking downhill all the way home.
    pub fn group(&self, homes: &[u8]) -> Group {
        let members = || {
            homes
                .iter()
                .enumerate()
                .filter(|(_, home)| self.homes >> **home & 1 == 1)
        };
        let order: Vec<u8> = members().map(|(_, home)| *home).collect();
        let start = Group {
            occupied: members().map(|(cell, _)| 1 << cell).sum(),
            rank: rank_of(&order) as u16,
            value: 0,
        };
        let blank = homes
            .iter()
            .position(|home| usize::from(*home) == self.blank_home)
            .unwrap_or(0);
        let (bits, mut class) = (self.bits(), self.layout.class(start.occupied, blank));

        // Each move changes the tiles' total distance by one, so that gives the value's lowest bit.
        let distance: usize = members()
            .map(|(cell, home)| self.layout.grid.distance(cell, usize::from(*home)))
            .sum();
        let index = self.index(class, start.rank);
        let mut low_bits = 2 * u16::from(bits[index / 8] >> (index % 8) & 1) + distance as u16 % 2;
        let (mut group, mut steps) = (start, 0);
        let downhill = |group, class, low_bits| {
            let slides = self
                .layout
                .moves(class, &self.neighbours)
                .map(|(from, to)| self.slide(group, from, to));
            slides
                .into_iter()
                .find(|(_, index)| Self::rises(bits, *index, low_bits) == 0)
        };
        while let Some((next, index)) = downhill(group, class, low_bits) {
            (group, class, low_bits, steps) = (
                next,
                index / (self.layout.words * 64),
                (low_bits + 3) % 4,
                steps + 1,
            );
        }
        Group {
            value: steps,
            ..start
        }
    }
}
