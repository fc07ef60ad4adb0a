//! Expanding nodes, a batch at a time.
//!
//! A table look-up misses the cache and its outcome cannot be predicted. So a whole batch of nodes
//! goes through each stage in turn: all look-ups are in flight at once, and no stage branches on
//! their results.

use crate::cpu::prefetch;
use crate::problems::puzzle::patterns::{Group, Patterns, Slide, Table, VIEWS};
use crate::problems::puzzle::solver::automaton::{Automaton, MAX_MOVES, State};

pub(super) const BATCH: usize = 64;
const MAX_CHILDREN: usize = MAX_MOVES * BATCH;

/// What is searched, and how far.
#[derive(Clone, Copy)]
pub(super) struct Task<'a> {
    pub patterns: &'a Patterns,
    pub automaton: &'a Automaton,
    /// The most that g + h may be.
    pub bound: usize,
}

/// The first moves of a path, each as its place in the automaton's list of moves.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Opening {
    choices: u64,
}

impl Opening {
    const CHOICE_BITS: u32 = MAX_MOVES.ilog2();
    pub const MAX_MOVES: usize = (u64::BITS / Self::CHOICE_BITS) as usize;

    /// A choice beyond [`Self::MAX_MOVES`] is dropped.
    #[inline(always)]
    fn with(self, choice: u8, depth: u16) -> Self {
        let placed = u64::from(choice).unbounded_shl(Self::CHOICE_BITS * u32::from(depth));
        Self {
            choices: self.choices | placed,
        }
    }

    pub fn choice(self, depth: usize) -> usize {
        (self.choices >> (Self::CHOICE_BITS as usize * depth)) as usize % MAX_MOVES
    }
}

#[derive(Clone, Copy)]
pub(super) struct Node<const GROUPS: usize> {
    groups: [[Group; GROUPS]; VIEWS],
    opening: Opening,
    state: State,
    pub depth: u16,
    /// For each view, how many more moves away from home the bound allows. Such a move adds 2 to
    /// g + h, and any other adds nothing.
    slack: [u8; VIEWS],
}

impl<const GROUPS: usize> Node<GROUPS> {
    pub fn root(task: Task, homes: &[u8], blank: usize) -> Self {
        let mut root = Self {
            groups: [[Group::default(); GROUPS]; VIEWS],
            opening: Opening::default(),
            state: State::start(blank),
            depth: 0,
            slack: [0; VIEWS],
        };
        for (number, view) in task.patterns.views.iter().enumerate() {
            let mut estimate = 0;
            for (slot, group) in root.groups[number].iter_mut().zip(view.groups(homes)) {
                *slot = group;
                estimate += usize::from(group.value);
            }
            root.slack[number] = ((task.bound - estimate) / 2) as u8;
        }
        root
    }
}

/// How a child differs from its parent. Most are pruned before they become nodes.
#[derive(Clone, Copy, Default)]
struct Child {
    /// Its parent's place in the batch.
    parent: u8,
    choice: u8,
    state: State,
    /// For each view: which group moved, and what it and the slack became.
    moved: [u8; VIEWS],
    groups: [Group; VIEWS],
    slack: [u8; VIEWS],
    /// The bit that is being fetched for it.
    index: u32,
}

/// A table with its bits at hand.
#[derive(Clone, Copy)]
struct OpenTable<'a> {
    table: &'a Table,
    bits: &'a [u8],
}

pub(super) struct Expander<'a, const GROUPS: usize> {
    task: Task<'a>,
    tables: [[OpenTable<'a>; GROUPS]; VIEWS],
    children: [Child; MAX_CHILDREN],
    /// The places of the children that are not pruned yet.
    alive: [u8; MAX_CHILDREN],
    pub stack: Vec<Node<GROUPS>>,
    /// The way to a goal.
    pub found: Option<Opening>,
}

impl<'a, const GROUPS: usize> Expander<'a, GROUPS> {
    pub fn new(task: Task<'a>) -> Self {
        let tables = task.patterns.views.each_ref().map(|view| {
            std::array::from_fn(|group| {
                // A group that the view lacks has no tiles, so any table will do for it.
                let table = &*view.tables[group.min(view.tables.len() - 1)];
                OpenTable {
                    table,
                    bits: table.bits(),
                }
            })
        });
        Self {
            task,
            tables,
            children: [Child::default(); MAX_CHILDREN],
            alive: [0; MAX_CHILDREN],
            stack: Vec::new(),
            found: None,
        }
    }

    /// Pushes the children of `batch` that stay within the bound, and says how many it generated.
    #[inline(always)]
    pub fn expand(&mut self, batch: &[Node<GROUPS>]) -> u64 {
        let generated = self.generate(batch);
        self.start_lookups::<0>(batch, generated);
        let alive = self.prune::<0>(generated);
        // The second view is asked only about the children that the first one leaves.
        self.start_lookups::<1>(batch, alive);
        let alive = self.prune::<1>(alive);
        self.push(batch, alive);
        generated as u64
    }

    /// Lists the moves that the automaton allows, and counts them.
    #[inline(always)]
    fn generate(&mut self, batch: &[Node<GROUPS>]) -> usize {
        let mut count = 0;
        for (parent, node) in batch.iter().enumerate() {
            let moves = &self.task.automaton.moves[node.state.number()];
            // Writing all four and keeping `moves.count` of them saves a branch.
            for (choice, state) in moves.list.into_iter().enumerate() {
                let child = &mut self.children[(count + choice) % MAX_CHILDREN];
                child.parent = parent as u8;
                child.choice = choice as u8;
                child.state = state;
            }
            count += moves.count as usize;
        }
        self.alive = std::array::from_fn(|child| child as u8);
        count
    }

    /// Finds the entry that each living child needs in one view, and starts to fetch it.
    #[inline(always)]
    fn start_lookups<const VIEW: usize>(&mut self, batch: &[Node<GROUPS>], alive: usize) {
        let cells = &self.task.patterns.views[VIEW].cells;
        for &place in &self.alive[..alive] {
            let child = &mut self.children[usize::from(place)];
            let parent = &batch[usize::from(child.parent)];
            let slide = Slide {
                from: cells[child.state.blank()].into(),
                to: cells[parent.state.blank()].into(),
            };
            let groups = &parent.groups[VIEW];
            let moved = group_at(groups, slide.from);
            let OpenTable { table, bits } = self.tables[VIEW][moved];
            let after = table.slide(groups[moved], slide);
            prefetch(bits, after.index / 8);
            child.moved[VIEW] = moved as u8;
            child.groups[VIEW] = after.group;
            child.slack[VIEW] = parent.slack[VIEW];
            child.index = after.index as u32;
        }
    }

    /// Reads the entries, keeps the children that stay within the bound, and counts them.
    #[inline(always)]
    fn prune<const VIEW: usize>(&mut self, alive: usize) -> usize {
        let mut kept = 0;
        for index in 0..alive {
            let place = self.alive[index];
            let child = &mut self.children[usize::from(place)];
            let bits = self.tables[VIEW][usize::from(child.moved[VIEW])].bits;
            let value = child.groups[VIEW].value;
            let rises = Table::rises(bits, child.index as usize, value);
            // Arithmetic takes the place of branches: one more or one less, and kept or not.
            child.groups[VIEW].value = value + 2 * u16::from(rises) - 1;
            let (slack, is_over_bound) = child.slack[VIEW].overflowing_sub(rises.into());
            child.slack[VIEW] = slack;
            self.alive[kept % MAX_CHILDREN] = place;
            kept += usize::from(!is_over_bound);
        }
        kept
    }

    #[inline(always)]
    fn push(&mut self, batch: &[Node<GROUPS>], alive: usize) {
        for &place in &self.alive[..alive] {
            let child = &self.children[usize::from(place)];
            let parent = &batch[usize::from(child.parent)];
            prefetch(&self.task.automaton.moves, child.state.number());
            let opening = parent.opening.with(child.choice, parent.depth);
            // The goal test: g is the bound and g + h is within it, so h is 0.
            if usize::from(parent.depth) + 1 == self.task.bound {
                self.found = Some(opening);
            }
            self.stack.push(Node {
                groups: parent.groups,
                opening,
                state: child.state,
                depth: parent.depth + 1,
                slack: child.slack,
            });
            // Changing the groups in place is quicker than changing a copy and pushing that.
            let top = self.stack.len() - 1;
            for view in 0..VIEWS {
                self.stack[top].groups[view][usize::from(child.moved[view])] = child.groups[view];
            }
        }
    }
}

/// The number of the group that has a tile on `cell`, found without a branch.
#[inline(always)]
fn group_at<const GROUPS: usize>(groups: &[Group; GROUPS], cell: usize) -> usize {
    let is_there = |group: usize| ((groups[group].occupied >> cell) & 1) as usize;
    (1..GROUPS).map(|group| group * is_there(group)).sum()
}
