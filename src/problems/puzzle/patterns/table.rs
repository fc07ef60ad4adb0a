//! One group's distances from home.

use super::layout::Layout;
use super::lookup::{Group, Lookup, OpenTable};
use super::ranks::rank_of;
use crate::grid::Grid;
use memmap2::Mmap;
use std::ops::Range;
use std::sync::Arc;

pub(crate) struct Table {
    layout: Arc<Layout>,
    /// The home cells of the group's tiles.
    homes: u32,
    goal_class: usize,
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
            goal_class: layout.class(homes, blank_home),
            layout,
            homes,
            memory,
        }
    }

    /// Of the blank's home, only its free region matters. So one table serves many goals.
    pub(super) fn serves(&self, grid: Grid, homes: u32, blank_home: usize) -> bool {
        self.layout.grid == grid
            && self.homes == homes
            && self.layout.class(homes, blank_home) == self.goal_class
    }

    pub fn bits(&self) -> &[u8] {
        &self.memory[self.range.clone()]
    }

    pub fn open(&self) -> OpenTable<'_> {
        OpenTable {
            layout: &self.layout,
            bits: self.bits(),
        }
    }

    /// This table's group, with its value, on a board that has these `homes` at its cells.
    pub fn group(&self, homes: &[u8], blank: usize) -> Group {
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
        let class = self.layout.class(occupied, blank);
        // Each move changes the Manhattan distance by one, so that gives bit 0 of the value.
        let bit_0 = manhattan as u16 % 2;
        let bit_1 = self.open().bit(self.layout.index(class, group.rank));
        group.value = 2 * bit_1 as u16 + bit_0;
        group.value = self.steps_home(group, class);
        group
    }

    /// Finds a whole value from its two low bits, by following falling values down to 0.
    fn steps_home(&self, mut group: Group, mut class: usize) -> u16 {
        let table = self.open();
        let mut steps = 0;
        loop {
            let downhill = self.layout.slides(class).find_map(|slide| {
                let mut lookup = Lookup::start(&table, group, slide);
                lookup.reorder_tiles(&table);
                lookup.find_entry(&table);
                let rose = lookup.finish(&table);
                (!rose).then_some((lookup.group, slide.from))
            });
            let Some((moved, blank)) = downhill else {
                return steps;
            };
            group = moved;
            group.value %= 4;
            class = self.layout.class(group.occupied, blank.into());
            steps += 1;
        }
    }
}
