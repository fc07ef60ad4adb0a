//! Filling a table by breadth-first search from the goal, a whole class of placements at a time.
//!
//! The same moves are possible in every placement of a class. So the search keeps its sets as bits,
//! and a move that keeps the rank is made for 64 placements by one instruction.

use super::layout::{Layout, WORD_BITS};
use super::ranks::ROTATIONS;
use super::table::Table;
use crate::budget::{Activity, Limit, Meter, Progress};
use crate::cpu::{accelerated, ones};
use crate::grid::Grid;
use bytemuck::cast_slice_mut;
use memmap2::{Mmap, MmapMut};
use std::sync::Arc;

/// While a table is built, two more sets of its size hold the seen placements and the frontier.
const WORKING_SETS: usize = 2;
const ENTRIES_BETWEEN_REPORTS: usize = 100_000;

/// Told how many more entries are done. It stops the work by giving a limit.
type Report<'a> = &'a mut dyn FnMut(usize) -> Result<(), Limit>;

/// A table to be built.
pub(super) struct Order {
    pub layout: Arc<Layout>,
    pub homes: u32,
    pub blank_home: usize,
}

/// An order for each table that these homes of a group and of the blank need, without repeats.
/// Groups of one size share their layout.
pub(super) fn orders(grid: Grid, groups: impl IntoIterator<Item = (u32, usize)>) -> Vec<Order> {
    let mut orders: Vec<Order> = Vec::new();
    for (homes, blank_home) in groups {
        let is_ordered = |order: &Order| {
            let goal_class = |blank_home| order.layout.class(homes, blank_home);
            order.homes == homes && goal_class(order.blank_home) == goal_class(blank_home)
        };
        if orders.iter().any(is_ordered) {
            continue;
        }
        let tiles = homes.count_ones() as usize;
        let layout = match orders.iter().find(|order| order.layout.tiles == tiles) {
            Some(known) => known.layout.clone(),
            None => Arc::new(Layout::new(grid, tiles)),
        };
        orders.push(Order {
            layout,
            homes,
            blank_home,
        });
    }
    orders
}

/// The most memory that building these tables takes.
pub(super) fn peak_bytes(orders: &[Order]) -> usize {
    let sizes = orders.iter().map(|order| order.layout.bytes());
    sizes.clone().sum::<usize>() + WORKING_SETS * sizes.max().unwrap_or(0)
}

pub(super) fn tables(orders: &[Order], meter: &mut Meter) -> Result<Vec<Arc<Table>>, Limit> {
    let entries: usize = orders.iter().map(|order| order.layout.entries()).sum();
    let bytes = peak_bytes(orders);
    let mut entries_done = 0;
    let mut report = |more: usize| {
        entries_done += more;
        let share = entries_done as f64 / entries as f64;
        meter.check(0, bytes, || {
            Progress::share(share, Activity::BuildingTables)
        })
    };
    let mut tables = Vec::new();
    for order in orders {
        // Tables that do not fit are refused before any memory is taken.
        report(0)?;
        let layout = order.layout.clone();
        let goal_class = layout.class(order.homes, order.blank_home);
        let values = Arc::new(fill(&layout, goal_class, &mut report)?);
        let table = Table::new(layout, order.homes, order.blank_home, values, 0);
        tables.push(Arc::new(table));
    }
    Ok(tables)
}

fn fill(layout: &Layout, goal_class: usize, report: Report) -> Result<Mmap, Limit> {
    let mut values = zeroed(layout.bytes())?;
    let mut seen = zeroed(layout.bytes())?;
    let mut frontier = zeroed(layout.bytes())?;
    let mut search = Search {
        layout,
        values: cast_slice_mut(&mut values),
        seen: cast_slice_mut(&mut seen),
        frontier: cast_slice_mut(&mut frontier),
        images: (0..ROTATIONS)
            .map(|rotation| images(layout, rotation))
            .collect(),
    };
    accelerated(
        #[inline(always)]
        || search.run(goal_class, report),
    )?;
    values.make_read_only().map_err(|_| Limit::Memory)
}

pub(super) fn zeroed(bytes: usize) -> Result<MmapMut, Limit> {
    let map = MmapMut::map_anon(bytes).map_err(|_| Limit::Memory)?;
    #[cfg(target_os = "linux")]
    let _ = map.advise(memmap2::Advice::HugePage);
    Ok(map)
}

/// Every rank after a rotation, or nothing if they stay as they are.
fn images(layout: &Layout, rotation: usize) -> Vec<u16> {
    if layout.rotations.keeps_rank(rotation) {
        return Vec::new();
    }
    let ranks = 0..layout.ranks as u16;
    ranks
        .map(|rank| layout.rotations.rotate(rank, rotation))
        .collect()
}

/// Three bit sets over all placements. A move changes the colour of one tile's cell, so a level and
/// the next never share a class, and one `frontier` holds both.
struct Search<'a> {
    layout: &'a Layout,
    values: &'a mut [u64],
    seen: &'a mut [u64],
    frontier: &'a mut [u64],
    /// By rotation.
    images: Vec<Vec<u16>>,
}

impl Search<'_> {
    #[inline(always)]
    fn run(&mut self, goal_class: usize, report: Report) -> Result<(), Limit> {
        let layout = self.layout;
        // The classes that have placements in this level, and in the next.
        let mut touched = vec![false; layout.classes.len()];
        let mut touched_next = touched.clone();
        touched[goal_class] = true;
        // In the goal the tiles stand in order, which is rank 0.
        self.frontier[goal_class * layout.words] = 1u64.to_le();
        // One class's new placements, as bits and as a list.
        let mut fresh = vec![0; layout.words];
        let mut ranks = Vec::with_capacity(layout.ranks);
        let mut depth = 0;
        let mut unreported = 0;
        while touched.contains(&true) {
            for (class, is_touched) in touched.iter_mut().enumerate() {
                if !std::mem::take(is_touched) {
                    continue;
                }
                let has_fresh = self.take_fresh(class, &mut fresh);
                if !has_fresh {
                    continue;
                }
                self.record_value(class, &fresh, depth);
                list_ranks(&fresh, &mut ranks);
                let occupied = layout.classes[class].occupied;
                for slide in layout.slides(class) {
                    let occupied = slide.occupied_after(occupied);
                    let next = layout.class(occupied, slide.from.into());
                    touched_next[next] = true;
                    self.add_to_frontier(next, slide.rotation(occupied), &fresh, &ranks);
                }
                unreported += ranks.len();
                if unreported > ENTRIES_BETWEEN_REPORTS {
                    report(unreported)?;
                    unreported = 0;
                }
            }
            std::mem::swap(&mut touched, &mut touched_next);
            depth += 1;
        }
        report(unreported)
    }

    /// Moves the unseen part of a class's frontier into `fresh`. Says if there was any.
    #[inline(always)]
    fn take_fresh(&mut self, class: usize, fresh: &mut [u64]) -> bool {
        let frontier = words_of(self.frontier, class, fresh.len());
        let seen = words_of(self.seen, class, fresh.len());
        let mut any = 0;
        for ((fresh, frontier), seen) in fresh.iter_mut().zip(frontier).zip(seen) {
            *fresh = *frontier & !*seen;
            *frontier = 0;
            *seen |= *fresh;
            any |= *fresh;
        }
        any != 0
    }

    /// A table keeps only bit 1 of each value.
    #[inline(always)]
    fn record_value(&mut self, class: usize, fresh: &[u64], depth: usize) {
        if depth & 0b10 != 0 {
            add_all(words_of(self.values, class, fresh.len()), fresh);
        }
    }

    #[inline(always)]
    fn add_to_frontier(&mut self, class: usize, rotation: usize, fresh: &[u64], ranks: &[u16]) {
        let target = words_of(self.frontier, class, fresh.len());
        let images = &self.images[rotation];
        if images.is_empty() {
            add_all(target, fresh);
        } else {
            add_images(cast_slice_mut(target), ranks, images);
        }
    }
}

/// Most of a build's time goes here. Out of line, the loop has the registers to itself.
#[inline(never)]
fn add_images(set: &mut [u8], ranks: &[u16], images: &[u16]) {
    for &rank in ranks {
        let image = images[usize::from(rank)];
        set[usize::from(image / 8)] |= 1 << (image % 8);
    }
}

/// One class's part of a set that has `words` for each.
#[inline(always)]
fn words_of(set: &mut [u64], class: usize, words: usize) -> &mut [u64] {
    &mut set[class * words..(class + 1) * words]
}

#[inline(always)]
fn add_all(set: &mut [u64], more: &[u64]) {
    for (word, more) in set.iter_mut().zip(more) {
        *word |= more;
    }
}

#[inline(always)]
fn list_ranks(set: &[u64], ranks: &mut Vec<u16>) {
    ranks.clear();
    for (word, bits) in set.iter().enumerate() {
        let first = word * WORD_BITS;
        ranks.extend(ones(u64::from_le(*bits)).map(|bit| (first + bit) as u16));
    }
}

#[cfg(test)]
mod tests {
    use super::super::partition::{Partition, Tier};
    use super::*;
    use crate::budget::Budget;
    use crate::cpu::pretend::OldProcessor;

    #[test]
    fn tables_have_the_same_bits_without_avx2() {
        for grid in [Grid::new(3, 3), Grid::new(3, 4), Grid::new(4, 4)] {
            let [partition, _] = Partition::pair(grid, 0, Tier::Small);
            let orders = orders(grid, partition.wanted());
            let bits = || -> Vec<Vec<u8>> {
                let mut meter = Meter::start(&Budget::default());
                let tables = tables(&orders, &mut meter).unwrap();
                tables.iter().map(|table| table.bits().to_vec()).collect()
            };
            assert!(OldProcessor::Baseline.run(bits) == bits(), "{grid}");
        }
    }
}
