//! Sharing a pass over many positions among threads, within the budget.

use super::cells::{Layers, MAX_PLIES};
use crate::budget::{Activity, Limit, Meter, Progress};
use crate::cpu;
use std::mem::take;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};

/// The positions between two looks at the budget.
const BATCH: usize = 1 << 19;
/// The positions that a thread takes at a time.
const CHUNK: usize = 1 << 11;

pub(super) struct Workers<'a> {
    /// What each thread has found.
    found: Vec<Layers>,
    size: usize,
    meter: &'a mut Meter,
    visited: u64,
}

impl<'a> Workers<'a> {
    pub fn new(threads: usize, size: usize, meter: &'a mut Meter) -> Self {
        Self {
            found: (0..threads.max(1)).map(|_| Layers::default()).collect(),
            size,
            meter,
            visited: 0,
        }
    }

    /// `None` when this layer and all the later ones are empty.
    pub fn take_layer(&mut self, plies: u32) -> Result<Option<Vec<u32>>, Limit> {
        let mut layer = Vec::new();
        let mut is_finished = true;
        for found in &mut self.found {
            if let Some(part) = found.by_plies.get_mut(plies as usize) {
                append(&mut layer, take(part));
                is_finished = false;
            }
        }
        if plies > MAX_PLIES && !is_finished {
            return Err(Limit::Depth);
        }
        Ok((!is_finished).then_some(layer))
    }

    pub fn take_doubted(&mut self) -> Vec<u32> {
        let mut doubted = Vec::new();
        for found in &mut self.found {
            append(&mut doubted, take(&mut found.doubted));
        }
        doubted
    }

    pub fn for_all(
        &mut self,
        visit: impl Fn(Range<usize>, &mut Layers) + Sync,
    ) -> Result<(), Limit> {
        self.pass(self.size, 0, visit)
    }

    pub fn for_each(
        &mut self,
        indexes: &[u32],
        visit: impl Fn(usize, &mut Layers) + Sync,
    ) -> Result<(), Limit> {
        self.pass(
            indexes.len(),
            size_of_val(indexes),
            #[inline(always)]
            |chunk, layers| {
                for &index in &indexes[chunk] {
                    visit(index as usize, layers);
                }
            },
        )
    }

    fn pass(
        &mut self,
        count: usize,
        bytes_in_hand: usize,
        visit: impl Fn(Range<usize>, &mut Layers) + Sync,
    ) -> Result<(), Limit> {
        for start in (0..count).step_by(BATCH) {
            let end = count.min(start + BATCH);
            self.batch(start, end, &visit);
            self.visited += (end - start) as u64;
            let waiting: usize = self.found.iter().map(Layers::bytes).sum();
            let bytes = self.size + bytes_in_hand + waiting;
            let progress = Progress::new(self.visited, Activity::BuildingTables);
            self.meter.check(self.visited, bytes, || progress)?;
        }
        Ok(())
    }

    fn batch(
        &mut self,
        start: usize,
        end: usize,
        visit: &(impl Fn(Range<usize>, &mut Layers) + Sync),
    ) {
        let next = AtomicUsize::new(start);
        let work = |found: &mut Layers| {
            // On its own stack, so that two threads never write to one cache line.
            let mut layers = take(found);
            cpu::accelerated(
                #[inline(always)]
                || {
                    let mut first = next.fetch_add(CHUNK, Ordering::Relaxed);
                    while first < end {
                        visit(first..end.min(first + CHUNK), &mut layers);
                        first = next.fetch_add(CHUNK, Ordering::Relaxed);
                    }
                },
            );
            *found = layers;
        };
        let chunks = (end - start).div_ceil(CHUNK);
        let (own, others) = self.found.split_at_mut(1);
        std::thread::scope(|scope| {
            for found in others.iter_mut().take(chunks - 1) {
                scope.spawn(|| work(found));
            }
            work(&mut own[0]);
        });
    }
}

fn append(whole: &mut Vec<u32>, part: Vec<u32>) {
    if whole.is_empty() {
        *whole = part;
    } else {
        whole.extend(part);
    }
}
