//! Where a group's placement is found in its table.
//!
//! A placement is a *class* (the set of occupied cells and the blank's free region) and a *rank*
//! (which order the tiles stand in, read row by row). A sideways move keeps the rank, and a
//! vertical one rotates it. A set of cells is one word, with a bit for each cell.

use super::ranks::{Rotations, factorial, rotation};
use crate::cpu::{ones, prefetch};
use crate::grid::Grid;

pub(super) const MAX_CELLS: usize = 25;
/// Arrays by cell have this length, so that a cheap remainder takes the place of a bounds check.
pub(crate) const CELL_SLOTS: usize = 32;
pub(super) const WORD_BITS: usize = u64::BITS as usize;

// A set of cells is numbered by its two halves, each small enough to index an array.
const MOST_HALVES: usize = 1 << MAX_CELLS.div_ceil(2);

#[derive(Clone, Copy)]
pub(super) struct Class {
    pub occupied: u32,
    /// The free cells that the blank can reach without moving the group.
    region: u32,
}

/// The classes of one set of occupied cells, one for each of its free regions.
#[derive(Clone, Copy)]
struct Regions {
    first_class: u32,
    /// Bit `cell` of these three words spells the number of that cell's region.
    number: [u32; 3],
}

/// A move of one of the group's tiles.
#[derive(Clone, Copy, Default)]
pub(crate) struct Slide {
    pub from: u8,
    pub to: u8,
}

impl Slide {
    #[inline(always)]
    pub fn occupied_after(self, occupied: u32) -> u32 {
        occupied ^ (1 << self.from) ^ (1 << self.to)
    }

    /// What it did to the order of the tiles, which now stand on `occupied`.
    #[inline(always)]
    pub fn rotation(self, occupied: u32) -> usize {
        let others = occupied ^ (1 << self.to);
        let others_before = |cell: u8| (others & ((1 << cell) - 1)).count_ones() as usize;
        rotation(others_before(self.from), others_before(self.to))
    }
}

pub(super) struct Layout {
    pub grid: Grid,
    pub tiles: usize,
    pub ranks: usize,
    /// Table words for each class.
    pub words: usize,
    pub classes: Vec<Class>,
    pub rotations: Rotations,
    /// The cells in the low half of a set. Equal halves keep the two arrays in the fastest cache.
    low_bits: usize,
    /// By high half: the number of the first set that has it.
    high_base: [u32; MOST_HALVES],
    /// By low half: its place among those with as many cells.
    low_rank: [u16; MOST_HALVES],
    /// By the number of a set.
    regions: Vec<Regions>,
    neighbours: [u32; CELL_SLOTS],
}

impl Layout {
    pub fn new(grid: Grid, tiles: usize) -> Self {
        let ranks = factorial(tiles);
        let mut neighbours = [0; CELL_SLOTS];
        for (cell, set) in neighbours[..grid.cells()].iter_mut().enumerate() {
            *set = grid.neighbours(cell).map(|next| 1 << next).sum();
        }
        let mut layout = Self {
            grid,
            tiles,
            ranks,
            words: ranks.div_ceil(WORD_BITS),
            classes: Vec::new(),
            rotations: Rotations::new(tiles, grid.columns),
            low_bits: grid.cells().div_ceil(2),
            high_base: [0; MOST_HALVES],
            low_rank: [0; MOST_HALVES],
            regions: Vec::new(),
            neighbours,
        };
        layout.list_classes();
        layout
    }

    fn list_classes(&mut self) {
        let Grid { rows, columns } = self.grid;
        let cells = self.grid.cells();
        let mut lows_by_size = vec![Vec::new(); self.low_bits + 1];
        for low in 0..1u32 << self.low_bits {
            let peers = &mut lows_by_size[low.count_ones() as usize];
            self.low_rank[low as usize] = peers.len() as u16;
            peers.push(low);
        }
        let left_edge: u32 = (0..rows).map(|row| 1 << (row * columns)).sum();
        for high in 0..1u32 << (cells - self.low_bits) {
            self.high_base[high as usize] = self.regions.len() as u32;
            let Some(rest) = self.tiles.checked_sub(high.count_ones() as usize) else {
                continue;
            };
            for low in &lows_by_size[rest] {
                self.add_classes_of(high << self.low_bits | low, left_edge);
            }
        }
    }

    fn add_classes_of(&mut self, occupied: u32, left_edge: u32) {
        let mut regions = Regions {
            first_class: self.classes.len() as u32,
            number: [0; 3],
        };
        let mut free = !occupied & ((1 << self.grid.cells()) - 1);
        while free != 0 {
            let region = first_region(free, self.grid.columns, left_edge);
            let number = self.classes.len() as u32 - regions.first_class;
            for bit in ones(number) {
                regions.number[bit] |= region;
            }
            self.classes.push(Class { occupied, region });
            free &= !region;
        }
        self.regions.push(regions);
    }

    #[inline(always)]
    pub fn class(&self, occupied: u32, blank: usize) -> usize {
        self.class_in(self.set_number(occupied), blank)
    }

    /// The first half of finding a class. It starts to fetch what the second half reads.
    #[inline(always)]
    pub fn set_number(&self, occupied: u32) -> u32 {
        let high = (occupied as usize >> self.low_bits) % MOST_HALVES;
        let low = (occupied as usize & ((1 << self.low_bits) - 1)) % MOST_HALVES;
        let set = self.high_base[high] + u32::from(self.low_rank[low]);
        prefetch(&self.regions, set as usize);
        set
    }

    #[inline(always)]
    pub fn class_in(&self, set_number: u32, blank: usize) -> usize {
        let regions = &self.regions[set_number as usize];
        let [ones, twos, fours] = regions.number.map(|word| (word >> blank) & 1);
        (regions.first_class + ones + 2 * twos + 4 * fours) as usize
    }

    #[inline(always)]
    pub fn index(&self, class: usize, rank: u16) -> usize {
        class * self.words * WORD_BITS + usize::from(rank)
    }

    /// Every move of a tile into the blank's region.
    #[inline(always)]
    pub fn slides(&self, class: usize) -> impl Iterator<Item = Slide> {
        let Class { occupied, region } = self.classes[class];
        ones(occupied).flat_map(move |from| {
            ones(self.neighbours[from] & region).map(move |to| Slide {
                from: from as u8,
                to: to as u8,
            })
        })
    }

    pub fn entries(&self) -> usize {
        self.classes.len() * self.ranks
    }

    pub fn bytes(&self) -> usize {
        self.classes.len() * self.words * size_of::<u64>()
    }
}

/// The cells joined to the lowest free one, by a flood fill that grows in all directions at once.
fn first_region(free: u32, columns: usize, left_edge: u32) -> u32 {
    let mut region = free & free.wrapping_neg();
    loop {
        let right = (region << 1) & !left_edge;
        let left = (region & !left_edge) >> 1;
        let down = region << columns;
        let up = region >> columns;
        let grown = (region | right | left | down | up) & free;
        if grown == region {
            return region;
        }
        region = grown;
    }
}
