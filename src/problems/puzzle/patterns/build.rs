//! Filling a table by breadth-first search from the goal, a whole class of placements at a time.

use super::layout::Layout;
use super::table::Table;
use crate::budget::{Activity, Limit, Meter, Progress};
use crate::cpu::{accelerated, ones};
use crate::grid::Grid;
use memmap2::MmapMut;
use std::sync::Arc;

/// One layout for each group; groups of one size share theirs.
pub(super) fn layouts(grid: Grid, groups: &[u32]) -> Vec<Arc<Layout>> {
    let mut layouts: Vec<Arc<Layout>> = Vec::new();
    for tiles in groups.iter().map(|group| group.count_ones() as usize) {
        let known = layouts.iter().find(|layout| layout.tiles == tiles).cloned();
        layouts.push(known.unwrap_or_else(|| Arc::new(Layout::new(grid, tiles))));
    }
    layouts
}

pub(super) fn tables(
    grid: Grid,
    blank: usize,
    groups: &[u32],
    meter: &mut Meter,
) -> Result<Vec<Arc<Table>>, Limit> {
    let layouts = layouts(grid, groups);
    let entries: usize = layouts
        .iter()
        .map(|layout| layout.classes.len() * layout.ranks)
        .sum();
    let (mut done, mut held) = (0, 0);
    let mut build = |layout: Arc<Layout>, homes: u32| {
        held += layout.bytes();
        let mut report = |more: usize| {
            done += more;
            meter.check(0, held + 2 * layout.bytes(), || {
                Progress::share(done as f64 / entries as f64, Activity::BuildingTables)
            })
        };
        report(0)?;
        let mut values = zeroed(layout.bytes())?;
        let (mut seen, mut frontier) = (zeroed(layout.bytes())?, zeroed(layout.bytes())?);
        let [values_words, seen, frontier] =
            [&mut values, &mut seen, &mut frontier].map(|map| bytemuck::cast_slice_mut(map));
        let mut sweep = Sweep::new(&layout, values_words, seen, frontier);
        accelerated(
            #[inline(always)]
            || sweep.run(layout.class(homes, blank), &mut report),
        )?;
        let values = values.make_read_only().map_err(|_| Limit::Memory)?;
        Ok(Arc::new(Table::new(
            layout,
            homes,
            blank,
            Arc::new(values),
            0,
        )))
    };
    layouts
        .into_iter()
        .zip(groups)
        .map(|(layout, homes)| build(layout, *homes))
        .collect()
}

fn zeroed(bytes: usize) -> Result<MmapMut, Limit> {
    let map = MmapMut::map_anon(bytes).map_err(|_| Limit::Memory)?;
    #[cfg(target_os = "linux")]
    let _ = map.advise(memmap2::Advice::HugePage);
    Ok(map)
}

/// Three bit sets over all placements. A move changes the colour of one tile's cell, so a level and
/// the next never share a class, and one `frontier` holds both.
struct Sweep<'a> {
    layout: &'a Layout,
    values: &'a mut [u64],
    seen: &'a mut [u64],
    frontier: &'a mut [u64],
    /// For each rotation, every rank's image.
    images: Vec<Vec<u16>>,
}

impl<'a> Sweep<'a> {
    fn new(
        layout: &'a Layout,
        values: &'a mut [u64],
        seen: &'a mut [u64],
        frontier: &'a mut [u64],
    ) -> Self {
        let ranks = |rotation| {
            0..if layout.keeps_rank(rotation) {
                0
            } else {
                layout.ranks as u16
            }
        };
        let images = (0..64)
            .map(|rotation| {
                ranks(rotation)
                    .map(|rank| layout.rotate(rank, rotation))
                    .collect()
            })
            .collect();
        Self {
            layout,
            values,
            seen,
            frontier,
            images,
        }
    }

    #[inline(always)]
    fn run(
        &mut self,
        goal_class: usize,
        report: &mut dyn FnMut(usize) -> Result<(), Limit>,
    ) -> Result<(), Limit> {
        let (layout, neighbours) = (self.layout, self.layout.neighbours());
        let (mut touched, mut touched_next) = (
            vec![false; layout.classes.len()],
            vec![false; layout.classes.len()],
        );
        touched[goal_class] = true;
        self.frontier[goal_class * layout.words] = 1u64.to_le();
        let (mut fresh, mut ranks) = (vec![0; layout.words], Vec::with_capacity(layout.ranks));
        let (mut depth, mut unreported) = (0, 0);
        while touched.contains(&true) {
            for (class, touched) in touched.iter_mut().enumerate() {
                if !std::mem::take(touched) || !self.settle(class, depth, &mut fresh) {
                    continue;
                }
                ranks.clear();
                for (word, bits) in fresh.iter().enumerate() {
                    ranks.extend(ones(u64::from_le(*bits)).map(|bit| (word * 64 + bit) as u16));
                }
                for (from, to) in layout.moves(class, &neighbours) {
                    let (occupied, rotation) = Layout::slide(layout.classes[class].0, from, to);
                    let next = layout.class(occupied, from);
                    touched_next[next] = true;
                    self.spread(next, rotation, &fresh, &ranks);
                }
                unreported += ranks.len();
                if unreported > 100_000 {
                    report(std::mem::take(&mut unreported))?;
                }
            }
            std::mem::swap(&mut touched, &mut touched_next);
            depth += 1;
        }
        report(unreported)
    }

    /// Moves a class's unseen frontier into `fresh` and gives it its value. Says if there was any.
    #[inline(always)]
    fn settle(&mut self, class: usize, depth: usize, fresh: &mut [u64]) -> bool {
        let words = class * fresh.len()..(class + 1) * fresh.len();
        let mut any = 0;
        for ((fresh, frontier), seen) in fresh
            .iter_mut()
            .zip(&mut self.frontier[words.clone()])
            .zip(&mut self.seen[words.clone()])
        {
            *fresh = std::mem::take(frontier) & !*seen;
            *seen |= *fresh;
            any |= *fresh;
        }
        if depth & 2 != 0 && any != 0 {
            self.values[words]
                .iter_mut()
                .zip(fresh)
                .for_each(|(value, fresh)| *value |= *fresh);
        }
        any != 0
    }

    #[inline(always)]
    fn spread(&mut self, class: usize, rotation: usize, fresh: &[u64], ranks: &[u16]) {
        let target = &mut self.frontier[class * fresh.len()..(class + 1) * fresh.len()];
        let images = &self.images[rotation];
        if images.is_empty() {
            target
                .iter_mut()
                .zip(fresh)
                .for_each(|(target, fresh)| *target |= fresh);
        } else {
            let target: &mut [u8] = bytemuck::cast_slice_mut(target);
            for image in ranks.iter().map(|rank| images[usize::from(*rank)]) {
                target[usize::from(image / 8)] |= 1 << (image % 8);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Tier, groups};
    use super::*;
    use crate::budget::Budget;
    use crate::cpu::pretend::OldProcessor;

    #[test]
    fn tables_have_the_same_bits_without_avx2() {
        for grid in [Grid::new(3, 3), Grid::new(3, 4), Grid::new(4, 4)] {
            let groups = groups(grid, 0, Tier::Small, false);
            let bits = || -> Vec<Vec<u8>> {
                let mut meter = Meter::start(&Budget::default());
                let tables = tables(grid, 0, &groups, &mut meter).unwrap();
                tables.iter().map(|table| table.bits().to_vec()).collect()
            };
            assert!(OldProcessor::Baseline.run(bits) == bits(), "{grid}");
        }
    }
}
