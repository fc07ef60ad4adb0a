//! One round of IDA* over pattern databases.
//!
//! A table look-up misses the cache and its outcome cannot be predicted. So the search takes a batch
//! of nodes from its stack and moves the whole batch through each stage in turn: all look-ups are
//! in flight at once, and no stage branches on their results.

use super::Answer;
use super::automaton::Automaton;
use crate::budget::{Activity, Limit, Meter, Progress};
use crate::cpu::{accelerated, prefetch};
use crate::problems::puzzle::patterns::{Group, Patterns, Table};
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

const BATCH: usize = 64;
/// Moves that a node remembers. The rest of a solution is found again from there, at a tiny cost.
const REMEMBERED: usize = 32;

#[derive(Clone, Copy)]
struct Node<const GROUPS: usize> {
    groups: [[Group; GROUPS]; 2],
    /// The first moves, two bits each, as places in the automaton's lists.
    opening: u64,
    /// The automaton's state times 32, plus the blank's cell.
    state: u32,
    depth: u16,
    /// For each view, how many more moves away from home the bound allows.
    slack: [u8; 2],
}

#[derive(Clone, Copy, Default)]
struct Child {
    parent: u8,
    choice: u8,
    state: u32,
    /// For each view: which group moved, and what it and the slack became.
    moved: [u8; 2],
    groups: [Group; 2],
    slack: [u8; 2],
    index: u32,
}

/// Looks for a solution of `answer.lower_bound` moves, and gives it as the cells that the blank visits.
pub(super) fn search(
    patterns: &Patterns,
    homes: &[u8],
    blank_home: usize,
    threads: usize,
    meter: &mut Meter,
    answer: &mut Answer,
) -> Result<Option<Vec<u8>>, Limit> {
    let (mut homes, mut moves_left) = (homes.to_vec(), answer.lower_bound);
    let mut blank = homes
        .iter()
        .position(|home| usize::from(*home) == blank_home)
        .unwrap_or(0);
    let mut walk = vec![blank as u8];
    while moves_left > 0 {
        // Learning longer repeats takes longer, so it waits until a search has proved large.
        let is_large = walk.len() == 1 && answer.counts.expanded > 1_000_000;
        let automaton = Automaton::get(patterns.grid, is_large);
        let threads = if walk.len() == 1 && answer.counts.expanded > 10_000 {
            threads
        } else {
            1
        };
        let round = Round {
            patterns,
            automaton: &automaton,
            moves: moves_left,
            standing: answer.standing(),
            threads,
        };
        let opening = match patterns.views.iter().map(|view| view.tables.len()).max() {
            Some(..=2) => round.run::<2>(&homes, blank, meter, answer),
            Some(3) => round.run::<3>(&homes, blank, meter, answer),
            Some(4) => round.run::<4>(&homes, blank, meter, answer),
            _ => round.run::<5>(&homes, blank, meter, answer),
        };
        let Some(opening) = opening? else {
            return Ok(None);
        };
        let mut state = blank;
        for depth in 0..moves_left.min(REMEMBERED) {
            let next = automaton.0[state].list[(opening >> (2 * depth) & 3) as usize] as usize;
            homes.swap(blank, next % 32);
            (state, blank, moves_left) = (next / 32, next % 32, moves_left - 1);
            walk.push(blank as u8);
        }
    }
    Ok(Some(walk))
}

struct Round<'a> {
    patterns: &'a Patterns,
    automaton: &'a Automaton,
    moves: usize,
    standing: Activity,
    threads: usize,
}

/// What the threads of a round share.
struct Pool<const GROUPS: usize> {
    nodes: Mutex<Vec<Node<GROUPS>>>,
    is_over: AtomicBool,
    expanded: AtomicU64,
    generated: AtomicU64,
    deepest_stack: AtomicUsize,
}

impl Round<'_> {
    fn run<const GROUPS: usize>(
        &self,
        homes: &[u8],
        blank: usize,
        meter: &mut Meter,
        answer: &mut Answer,
    ) -> Result<Option<u64>, Limit> {
        let mut root = Node {
            groups: [[Group::default(); GROUPS]; 2],
            opening: 0,
            state: blank as u32 * 33,
            depth: 0,
            slack: [0; 2],
        };
        for (side, view) in self.patterns.views.iter().enumerate() {
            root.groups[side]
                .iter_mut()
                .zip(view.groups(homes))
                .for_each(|(slot, group)| *slot = group);
            let estimate: usize = root.groups[side]
                .iter()
                .map(|group| usize::from(group.value))
                .sum();
            root.slack[side] = ((self.moves - estimate) / 2) as u8;
        }
        let counts = &mut answer.counts;
        let mut level = vec![root];
        let mut splitter = Worker::new(self);
        // Threads share out a level wide enough that none is left long with the last piece.
        while self.threads > 1
            && (1..2000 * self.threads).contains(&level.len())
            && usize::from(level[0].depth) + 1 < self.moves
        {
            counts.expanded += level.len() as u64;
            counts.generated += level
                .chunks(BATCH)
                .map(|batch| splitter.expand(batch))
                .sum::<u64>();
            level = std::mem::take(&mut splitter.stack);
        }
        let (expanded, generated) = (counts.expanded.into(), counts.generated.into());
        let pool = Pool {
            nodes: Mutex::new(level),
            is_over: false.into(),
            expanded,
            generated,
            deepest_stack: 0.into(),
        };
        let work = |meter: &mut Meter| {
            let result = accelerated(
                #[inline(always)]
                || Worker::new(self).run(&pool, meter),
            );
            pool.is_over.fetch_or(result != Ok(None), Relaxed);
            result
        };
        let results = std::thread::scope(|scope| {
            let helper = |mut meter: Meter| {
                meter.budget.listener = None;
                scope.spawn(move || work(&mut meter))
            };
            let helpers: Vec<_> = (1..self.threads).map(|_| helper(meter.clone())).collect();
            let mut results = vec![work(meter)];
            results.extend(helpers.into_iter().map(|helper| {
                helper
                    .join()
                    .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            }));
            results
        });
        (counts.expanded, counts.generated) =
            (pool.expanded.into_inner(), pool.generated.into_inner());
        counts.max_frontier = counts.max_frontier.max(pool.deepest_stack.into_inner());
        let found = results.iter().find(|result| matches!(result, Ok(Some(_))));
        *found
            .or(results.iter().find(|result| result.is_err()))
            .unwrap_or(&Ok(None))
    }
}

struct Worker<'a, const GROUPS: usize> {
    round: &'a Round<'a>,
    tables: [[(&'a Table, &'a [u8]); GROUPS]; 2],
    stack: Vec<Node<GROUPS>>,
    children: [Child; 4 * BATCH],
    /// The children that are still in the running.
    alive: [u8; 4 * BATCH],
    found: Option<u64>,
}

impl<'a, const GROUPS: usize> Worker<'a, GROUPS> {
    fn new(round: &'a Round) -> Self {
        let tables = round.patterns.views.each_ref().map(|view| {
            std::array::from_fn(|group| &*view.tables[group.min(view.tables.len() - 1)])
                .map(|table| (table, table.bits()))
        });
        Self {
            round,
            tables,
            stack: Vec::new(),
            children: [Child::default(); 4 * BATCH],
            alive: [0; 4 * BATCH],
            found: None,
        }
    }

    #[inline(always)]
    fn run(&mut self, pool: &Pool<GROUPS>, meter: &mut Meter) -> Result<Option<u64>, Limit> {
        let mut batch = Vec::with_capacity(BATCH);
        loop {
            let (mut expanded, mut generated, mut deepest) = (0, 0, 0);
            let allowed = meter
                .budget
                .nodes
                .map_or(u64::MAX, |most| {
                    most.saturating_sub(pool.expanded.load(Relaxed))
                })
                .min(8192);
            while expanded < allowed && self.found.is_none() {
                if self.stack.len() < BATCH / 4 {
                    let more = pool
                        .nodes
                        .lock()
                        .unwrap_or_else(PoisonError::into_inner)
                        .pop();
                    self.stack.extend(more);
                }
                if self.stack.is_empty() {
                    break;
                }
                deepest = self.stack.len().max(deepest);
                batch.clear();
                batch.extend(
                    self.stack.drain(
                        self.stack
                            .len()
                            .saturating_sub(BATCH.min((allowed - expanded) as usize))..,
                    ),
                );
                expanded += batch.len() as u64;
                generated += self.expand(&batch);
            }
            pool.deepest_stack.fetch_max(deepest, Relaxed);
            pool.generated.fetch_add(generated, Relaxed);
            let total = pool.expanded.fetch_add(expanded, Relaxed) + expanded;
            if self.found.is_some() || expanded < allowed || pool.is_over.load(Relaxed) {
                return Ok(self.found);
            }
            meter.check(total, 0, || {
                Progress::new(total, self.round.standing.clone())
            })?;
        }
    }

    /// Pushes the children of `batch` that stay within the bound, and says how many it generated.
    #[inline(always)]
    fn expand(&mut self, batch: &[Node<GROUPS>]) -> u64 {
        let mut count = 0;
        for (parent, node) in batch.iter().enumerate() {
            let moves = &self.round.automaton.0[node.state as usize / 32];
            // Writing all four and keeping `moves.count` of them saves a branch.
            for (choice, state) in moves.list.into_iter().enumerate() {
                let child = &mut self.children[(count + choice) % (4 * BATCH)];
                (child.parent, child.choice, child.state) = (parent as u8, choice as u8, state);
            }
            count += moves.count as usize;
        }
        self.alive = std::array::from_fn(|child| child as u8);
        let survivors = self.sift::<0>(batch, count);
        let survivors = self.sift::<1>(batch, survivors);
        for child in self.alive[..survivors]
            .iter()
            .map(|child| &self.children[usize::from(*child)])
        {
            let parent = &batch[usize::from(child.parent)];
            prefetch(&self.round.automaton.0, child.state as usize / 32);
            let opening =
                parent.opening | u64::from(child.choice).unbounded_shl(2 * u32::from(parent.depth));
            if usize::from(parent.depth) + 1 == self.round.moves {
                self.found = Some(opening);
            }
            self.stack.push(Node {
                groups: parent.groups,
                opening,
                state: child.state,
                depth: parent.depth + 1,
                slack: child.slack,
            });
            let top = self.stack.len() - 1;
            for side in 0..2 {
                self.stack[top].groups[side][usize::from(child.moved[side])] = child.groups[side];
            }
        }
        count as u64
    }

    /// Keeps those of the first `count` living children that one view leaves within the bound.
    #[inline(always)]
    fn sift<const SIDE: usize>(&mut self, batch: &[Node<GROUPS>], count: usize) -> usize {
        let cells = &self.round.patterns.views[SIDE].cells;
        for &child in &self.alive[..count] {
            let child = &mut self.children[usize::from(child)];
            let parent = &batch[usize::from(child.parent)];
            let [from, to] =
                [child.state, parent.state].map(|state| usize::from(cells[state as usize % 32]));
            let groups = &parent.groups[SIDE];
            let moved: usize = (1..GROUPS)
                .map(|group| group * (groups[group].occupied >> from & 1) as usize)
                .sum();
            let (table, bits) = self.tables[SIDE][moved];
            let (group, index) = table.slide(groups[moved], from, to);
            prefetch(bits, index / 8);
            (
                child.moved[SIDE],
                child.groups[SIDE],
                child.slack[SIDE],
                child.index,
            ) = (moved as u8, group, parent.slack[SIDE], index as u32);
        }
        let mut kept = 0;
        for place in 0..count {
            let id = self.alive[place];
            let child = &mut self.children[usize::from(id)];
            let value = child.groups[SIDE].value;
            let rises = Table::rises(
                self.tables[SIDE][usize::from(child.moved[SIDE])].1,
                child.index as usize,
                value,
            );
            child.groups[SIDE].value = value + 2 * u16::from(rises) - 1;
            let (slack, over) = child.slack[SIDE].overflowing_sub(rises);
            child.slack[SIDE] = slack;
            self.alive[kept % (4 * BATCH)] = id;
            kept += usize::from(!over);
        }
        kept
    }
}
