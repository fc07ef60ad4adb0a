//! Looking up one group's distance from home.

use super::frame::cell_of;
use super::layout::{Layout, Slide, WORD_BITS};
use super::ranks::rank_of;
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

/// A group after a move. It keeps its old value until the bit at `index` has been read.
pub(crate) struct Moved {
    pub group: Group,
    pub index: usize,
}

pub(crate) struct Table {
    layout: Arc<Layout>,
    /// The home cells of the group's tiles.
    homes: u32,
    blank_home: usize,
    memory: Arc<Mmap>,
    range: Range<usize>,
}

impl Table {
    /// The table that begins at byte `start` of `memory`.
    pub(super) fn new(
        layout: Arc<Layout>,
        homes: u32,
        blank_home: usize,
        memory: Arc<Mmap>,
        start: usize,
    ) -> Self {
        Self {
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

    #[inline(always)]
    pub fn slide(&self, group: Group, slide: Slide) -> Moved {
        let occupied = slide.occupied_after(group.occupied);
        let rotation = slide.rotation(group.occupied);
        let rank = self.layout.rotations.rotate(group.rank, rotation);
        let class = self.layout.class(occupied, slide.from);
        Moved {
            group: Group {
                occupied,
                rank,
                value: group.value,
            },
            index: self.index(class, rank),
        }
    }

    #[inline(always)]
    fn index(&self, class: usize, rank: u16) -> usize {
        class * self.layout.words * WORD_BITS + usize::from(rank)
    }

    fn class_at(&self, index: usize) -> usize {
        index / (self.layout.words * WORD_BITS)
    }

    /// Whether the entry at `index`, one move from an entry worth `value`, is worth more.
    #[inline(always)]
    pub fn rises(bits: &[u8], index: usize, value: u16) -> bool {
        let bit_of_one_more = ((value + 1) >> 1) as u8;
        (shifted_down(bits, index) ^ bit_of_one_more) & 1 == 0
    }

    /// This table's group, with its value, on a board that has these `homes` at its cells.
    pub fn group(&self, homes: &[u8]) -> Group {
        let mut order = Vec::with_capacity(self.layout.tiles);
        let mut occupied = 0;
        let mut manhattan = 0;
        for (cell, &home) in homes.iter().enumerate() {
            if (self.homes >> home) & 1 == 1 {
                order.push(home);
                occupied |= 1 << cell;
                manhattan += self.layout.grid.distance(cell, home.into());
            }
        }
        let mut group = Group {
            occupied,
            rank: rank_of(&order) as u16,
            value: 0,
        };
        let class = self.layout.class(occupied, cell_of(self.blank_home, homes));
        // Each move changes the Manhattan distance by one, so that gives bit 0 of the value.
        let bit_0 = manhattan as u16 % 2;
        let bit_1 = shifted_down(self.bits(), self.index(class, group.rank)) & 1;
        group.value = self.steps_home(group, class, 2 * u16::from(bit_1) + bit_0);
        group
    }

    /// Finds a whole value from its two `low_bits`, by following falling values down to 0.
    fn steps_home(&self, mut group: Group, mut class: usize, mut low_bits: u16) -> u16 {
        let bits = self.bits();
        let mut steps = 0;
        loop {
            let mut moves = self
                .layout
                .slides(class)
                .map(|slide| self.slide(group, slide));
            let Some(downhill) = moves.find(|moved| !Self::rises(bits, moved.index, low_bits))
            else {
                return steps;
            };
            group = downhill.group;
            class = self.class_at(downhill.index);
            low_bits = low_bits.wrapping_sub(1) % 4;
            steps += 1;
        }
    }
}

/// A byte whose lowest bit is bit `index` of `bits`.
#[inline(always)]
fn shifted_down(bits: &[u8], index: usize) -> u8 {
    bits[index / 8] >> (index % 8)
}
