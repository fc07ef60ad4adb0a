//! Asking a table whether a move takes its group further from home.
//!
//! Each step of a look-up starts to fetch what the next one reads. A search takes many look-ups
//! through one step at a time, so that none of them waits for memory.

use super::layout::{Layout, Slide};
use crate::cpu::prefetch;

/// Where one group's tiles stand, and the moves that they need.
#[derive(Clone, Copy, Default)]
#[repr(align(8))]
pub(crate) struct Group {
    pub occupied: u32,
    pub(super) rank: u16,
    pub value: u16,
}

/// A table with its bits at hand.
#[derive(Clone, Copy)]
pub(crate) struct OpenTable<'a> {
    pub(super) layout: &'a Layout,
    pub(super) bits: &'a [u8],
}

impl OpenTable<'_> {
    /// Bit 1 of the value at `index`.
    #[inline(always)]
    pub(super) fn bit(&self, index: usize) -> u32 {
        u32::from(self.bits[index / 8]) >> (index % 8) & 1
    }
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Lookup {
    /// After the last step, this is the group after the move.
    pub group: Group,
    slide: Slide,
    /// The number of the group's set of cells, and then that of its entry.
    index: u32,
}

impl Lookup {
    #[inline(always)]
    pub fn start(table: &OpenTable, mut group: Group, slide: Slide) -> Self {
        group.occupied = slide.occupied_after(group.occupied);
        Self {
            group,
            slide,
            index: table.layout.set_number(group.occupied),
        }
    }

    /// A sideways move can do without this step.
    #[inline(always)]
    pub fn reorder_tiles(&mut self, table: &OpenTable) {
        let rotation = self.slide.rotation(self.group.occupied);
        self.group.rank = table.layout.rotations.rotate(self.group.rank, rotation);
    }

    #[inline(always)]
    pub fn find_entry(&mut self, table: &OpenTable) {
        let class = table.layout.class_in(self.index, self.slide.from.into());
        let index = table.layout.index(class, self.group.rank);
        prefetch(table.bits, index / 8);
        self.index = index as u32;
    }

    /// Says whether the value rose.
    #[inline(always)]
    pub fn finish(&mut self, table: &OpenTable) -> bool {
        let one_less = u32::from(self.group.value).wrapping_sub(1);
        let rise = (table.bit(self.index as usize) ^ one_less >> 1) & 1;
        self.group.value = one_less.wrapping_add(2 * rise) as u16;
        rise == 1
    }
}
