//! A depth-first search to one bound, shared among threads.
//!
//! The top of the tree is expanded breadth first into a pool of nodes. Each thread then searches
//! below nodes from the pool, and takes another when it runs low.

use super::expand::{BATCH, Expander, Node, Opening, Task};
use crate::budget::{Activity, Limit, Meter, Progress};
use crate::cpu::accelerated;
use crate::search::Counts;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

/// So many that no thread is left for long with the last of them.
const POOL_NODES_PER_THREAD: usize = 2000;
/// A stack lower than this would make batches too small to pay.
const LOW_STACK: usize = BATCH / 4;
const EXPANSIONS_BETWEEN_CHECKS: u64 = 8192;

/// The way to a goal, if there is one within the bound.
type Found = Result<Option<Opening>, Limit>;

pub(super) struct Round<'a> {
    pub task: Task<'a>,
    pub activity: Activity,
    pub threads: usize,
    pub is_own_mirror_image: bool,
}

/// What the threads of a round share.
struct Pool<const GROUPS: usize> {
    nodes: Mutex<Vec<Node<GROUPS>>>,
    is_over: AtomicBool,
    expanded: AtomicU64,
    generated: AtomicU64,
    highest_stack: AtomicUsize,
}

impl<const GROUPS: usize> Pool<GROUPS> {
    fn take(&self) -> Option<Node<GROUPS>> {
        self.nodes
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .pop()
    }

    /// How many nodes a thread may expand before it checks the limits again.
    fn allowance(&self, meter: &Meter) -> u64 {
        let most = meter.budget.nodes.unwrap_or(u64::MAX);
        let left = most.saturating_sub(self.expanded.load(Relaxed));
        left.min(EXPANSIONS_BETWEEN_CHECKS)
    }
}

impl Round<'_> {
    pub fn run(&self, homes: &[u8], blank: usize, meter: &mut Meter, counts: &mut Counts) -> Found {
        // With the number of groups as a constant, nodes are small and loops over groups unroll.
        let views = &self.task.patterns.views;
        match views.iter().map(|view| view.tables.len()).max() {
            Some(..=2) => self.run_from(Node::<2>::root(self.task, homes, blank), meter, counts),
            Some(3) => self.run_from(Node::<3>::root(self.task, homes, blank), meter, counts),
            Some(4) => self.run_from(Node::<4>::root(self.task, homes, blank), meter, counts),
            _ => self.run_from(Node::<5>::root(self.task, homes, blank), meter, counts),
        }
    }

    fn run_from<const GROUPS: usize>(
        &self,
        root: Node<GROUPS>,
        meter: &mut Meter,
        counts: &mut Counts,
    ) -> Found {
        let nodes = self.first_level(root, counts);
        let nodes = self.nodes_to_share(nodes, counts);
        let pool = Pool {
            nodes: Mutex::new(nodes),
            is_over: false.into(),
            expanded: counts.expanded.into(),
            generated: counts.generated.into(),
            highest_stack: 0.into(),
        };
        let found = self.run_threads(&pool, meter);
        counts.expanded = pool.expanded.into_inner();
        counts.generated = pool.generated.into_inner();
        counts.max_frontier = counts.max_frontier.max(pool.highest_stack.into_inner());
        found
    }

    /// The root, or half of its children if the board is its own mirror image. Solutions then come
    /// in mirror pairs. The automaton spares the first of the shortest, and that begins sideways,
    /// since left comes before up and right before down.
    fn first_level<const GROUPS: usize>(
        &self,
        root: Node<GROUPS>,
        counts: &mut Counts,
    ) -> Vec<Node<GROUPS>> {
        let mut level = vec![root];
        if self.is_own_mirror_image && self.task.bound > 1 {
            Expander::new(self.task).expand_level(&mut level, counts);
            level.retain(|child| child.blank().abs_diff(root.blank()) == 1);
        }
        level
    }

    /// The first level of the tree that is wide enough, short of the level that holds the goals.
    fn nodes_to_share<const GROUPS: usize>(
        &self,
        mut level: Vec<Node<GROUPS>>,
        counts: &mut Counts,
    ) -> Vec<Node<GROUPS>> {
        if self.threads <= 1 {
            return level;
        }
        let mut expander = Expander::new(self.task);
        while let Some(first) = level.first()
            && level.len() < POOL_NODES_PER_THREAD * self.threads
            && usize::from(first.depth) + 1 < self.task.bound
        {
            expander.expand_level(&mut level, counts);
        }
        level
    }

    fn run_threads<const GROUPS: usize>(&self, pool: &Pool<GROUPS>, meter: &mut Meter) -> Found {
        std::thread::scope(|scope| {
            let mut others = Vec::new();
            for _ in 1..self.threads {
                // Only this thread reports progress.
                let mut silent = meter.clone();
                silent.budget.listener = None;
                others.push(scope.spawn(move || self.work(pool, &mut silent)));
            }
            let mut found = self.work(pool, meter);
            for thread in others {
                let other = thread
                    .join()
                    .unwrap_or_else(|panic| std::panic::resume_unwind(panic));
                // A solution counts for more than a limit, and a limit for more than nothing.
                if matches!((found, other), (Ok(None), _) | (Err(_), Ok(Some(_)))) {
                    found = other;
                }
            }
            found
        })
    }

    /// One thread's part.
    fn work<const GROUPS: usize>(&self, pool: &Pool<GROUPS>, meter: &mut Meter) -> Found {
        let found = accelerated(
            #[inline(always)]
            || self.search(pool, meter),
        );
        if found != Ok(None) {
            pool.is_over.store(true, Relaxed);
        }
        found
    }

    #[inline(always)]
    fn search<const GROUPS: usize>(&self, pool: &Pool<GROUPS>, meter: &mut Meter) -> Found {
        let mut expander = Expander::new(self.task);
        loop {
            let allowed = pool.allowance(meter);
            let mut expanded = 0;
            let mut generated = 0;
            let mut highest_stack = 0;
            while expanded < allowed && expander.found.is_none() {
                let stack = &mut expander.stack;
                if stack.len() < LOW_STACK
                    && let Some(node) = pool.take()
                {
                    stack.push(node);
                }
                if stack.is_empty() {
                    break;
                }
                highest_stack = stack.len().max(highest_stack);
                let size = BATCH.min((allowed - expanded) as usize).min(stack.len());
                expanded += size as u64;
                generated += expander.expand(size);
            }
            pool.highest_stack.fetch_max(highest_stack, Relaxed);
            pool.generated.fetch_add(generated, Relaxed);
            let total = pool.expanded.fetch_add(expanded, Relaxed) + expanded;
            let ran_out_of_nodes = expanded < allowed;
            if expander.found.is_some() || ran_out_of_nodes || pool.is_over.load(Relaxed) {
                return Ok(expander.found);
            }
            meter.check(total, 0, || Progress::new(total, self.activity.clone()))?;
        }
    }
}
