//! Where a group's placement is found in its table.
//!
//! A placement is a *class* (the set of occupied cells and the blank's free region) and a *rank*
//! (which order the tiles stand in, read row by row). A sideways move keeps the rank. A vertical
//! move takes one tile past a few others, which changes only a few digits of the rank.

use crate::cpu::ones;
use crate::grid::Grid;

const LOW_BITS: usize = 13;

/// The classes of one set of occupied cells.
#[derive(Clone, Copy)]
struct Regions {
    first_class: u32,
    /// Bit `cell` of these three words spells the number of that cell's region.
    number: [u32; 3],
}

/// The effect on a rank of moving the tile at one place in the order to another.
#[derive(Clone, Copy, Default)]
struct Rotation {
    /// 2³² over the weight of the first digit that stays, rounded up.
    reciprocal: u32,
    /// How many values the changing digits can take.
    span: u16,
    first_change: u16,
}

pub(super) struct Layout {
    pub grid: Grid,
    pub tiles: usize,
    pub ranks: usize,
    /// Table words for each class.
    pub words: usize,
    /// (occupied cells, the blank's region) for each class.
    pub classes: Vec<(u32, u32)>,
    /// Together these number the sets of `tiles` cells.
    high_base: Box<[u32; 1 << (25 - LOW_BITS)]>,
    low_rank: Box<[u16; 1 << LOW_BITS]>,
    regions: Vec<Regions>,
    rotations: [Rotation; 64],
    changes: Vec<u16>,
}

fn factorial(n: usize) -> usize {
    (1..=n).product()
}

pub(super) fn rank_of(order: &[u8]) -> usize {
    let later_and_smaller = |place: usize| {
        order[place..]
            .iter()
            .filter(|other| **other < order[place])
            .count()
    };
    (0..order.len()).fold(0, |rank, place| {
        rank * (order.len() - place) + later_and_smaller(place)
    })
}

fn order_of(rank: usize, tiles: usize) -> Vec<u8> {
    let mut unused: Vec<u8> = (0..tiles as u8).collect();
    (0..tiles)
        .rev()
        .map(|after| unused.remove(rank / factorial(after) % (after + 1)))
        .collect()
}

impl Layout {
    pub fn new(grid: Grid, tiles: usize) -> Self {
        let ranks = factorial(tiles);
        let mut layout = Self {
            grid,
            tiles,
            ranks,
            words: ranks.div_ceil(64),
            classes: Vec::new(),
            high_base: Box::new([0; 1 << (25 - LOW_BITS)]),
            low_rank: Box::new([0; 1 << LOW_BITS]),
            regions: Vec::new(),
            rotations: [Rotation::default(); 64],
            changes: vec![0],
        };
        layout.list_classes();
        layout.list_rotations();
        layout
    }

    fn list_classes(&mut self) {
        let (cells, columns) = (self.grid.cells(), self.grid.columns);
        let mut lows = vec![Vec::new(); LOW_BITS + 1];
        for low in 0..1u32 << cells.min(LOW_BITS) {
            let peers = &mut lows[low.count_ones() as usize];
            self.low_rank[low as usize] = peers.len() as u16;
            peers.push(low);
        }
        let left_edge: u32 = (0..self.grid.rows).map(|row| 1 << (row * columns)).sum();
        let grow = |area: u32| {
            area | (area << 1 & !left_edge)
                | (area & !left_edge) >> 1
                | area << columns
                | area >> columns
        };
        for high in 0..1u32 << cells.saturating_sub(LOW_BITS) {
            self.high_base[high as usize] = self.regions.len() as u32;
            let Some(rest) = self.tiles.checked_sub(high.count_ones() as usize) else {
                continue;
            };
            for occupied in lows[rest].iter().map(|low| high << LOW_BITS | low) {
                let mut regions = Regions {
                    first_class: self.classes.len() as u32,
                    number: [0; 3],
                };
                let mut free = !occupied & ((1 << cells) - 1);
                while free != 0 {
                    let mut region = free & free.wrapping_neg();
                    while grow(region) & free != region {
                        region = grow(region) & free;
                    }
                    ones(self.classes.len() as u32 - regions.first_class)
                        .for_each(|bit| regions.number[bit] |= region);
                    self.classes.push((occupied, region));
                    free &= !region;
                }
                self.regions.push(regions);
            }
        }
    }

    fn list_rotations(&mut self) {
        let places = (0..self.tiles).flat_map(|from| (0..self.tiles).map(move |to| (from, to)));
        for (from, to) in
            places.filter(|(from, to)| (1..self.grid.columns).contains(&from.abs_diff(*to)))
        {
            let (block, weight) = (
                factorial(self.tiles - from.min(to)),
                factorial(self.tiles - 1 - from.max(to)),
            );
            let (reciprocal, span) = (
                (1u64 << 32).div_ceil(block as u64) as u32,
                (block / weight) as u16,
            );
            self.rotations[from * 8 + to] = Rotation {
                reciprocal,
                span,
                first_change: self.changes.len() as u16,
            };
            for rank in (0..block).step_by(weight) {
                let mut order = order_of(rank, self.tiles);
                let tile = order.remove(from);
                order.insert(to, tile);
                self.changes
                    .push((rank_of(&order) as u16).wrapping_sub(rank as u16));
            }
        }
    }

    #[inline(always)]
    pub fn class(&self, occupied: u32, blank: usize) -> usize {
        let (high, low) = (
            occupied as usize >> LOW_BITS,
            occupied as usize % (1 << LOW_BITS),
        );
        let regions = &self.regions[self.high_base[high % self.high_base.len()] as usize
            + usize::from(self.low_rank[low])];
        let [ones, twos, fours] = regions.number.map(|word| word >> blank & 1);
        (regions.first_class + ones + 2 * twos + 4 * fours) as usize
    }

    /// The occupied cells after the tile at `from` moves to `to`, and the number of its rotation.
    #[inline(always)]
    pub fn slide(occupied: u32, from: usize, to: usize) -> (u32, usize) {
        let others = occupied ^ 1 << from;
        let place = |cell: usize| (others & ((1 << cell) - 1)).count_ones() as usize;
        (others | 1 << to, place(from) * 8 + place(to))
    }

    pub fn keeps_rank(&self, rotation: usize) -> bool {
        self.rotations[rotation].span == 0
    }

    #[inline(always)]
    pub fn rotate(&self, rank: u16, rotation: usize) -> u16 {
        let Rotation {
            reciprocal,
            span,
            first_change,
        } = self.rotations[rotation % 64];
        // The digits that change, as `rank % block / weight` without dividing.
        let digits = (u64::from(u32::from(rank).wrapping_mul(reciprocal)) * u64::from(span)) >> 32;
        rank.wrapping_add(self.changes[usize::from(first_change) + digits as usize])
    }

    /// Every (tile's cell, free cell) by which a tile can move in this class.
    #[inline(always)]
    pub fn moves(
        &self,
        class: usize,
        neighbours: &[u32; 32],
    ) -> impl Iterator<Item = (usize, usize)> {
        let (occupied, region) = self.classes[class];
        ones(occupied)
            .flat_map(move |from| ones(neighbours[from] & region).map(move |to| (from, to)))
    }

    pub fn neighbours(&self) -> [u32; 32] {
        let of = |cell| self.grid.neighbours(cell).map(|next| 1 << next).sum();
        std::array::from_fn(|cell| {
            if cell < self.grid.cells() {
                of(cell)
            } else {
                0
            }
        })
    }

    pub fn bytes(&self) -> usize {
        self.classes.len() * self.words * 8
    }
}
