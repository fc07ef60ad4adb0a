//! Expanding nodes, a batch at a time.
//!
//! A table look-up misses the cache and its outcome cannot be predicted. So a whole batch of nodes
//! goes through each stage in turn: all look-ups are in flight at once, and no stage branches on
//! their results.

use crate::cpu::prefetch;
use crate::problems::puzzle::patterns::{
    CELL_SLOTS, Group, Lookup, OpenTable, Patterns, Slide, VIEWS,
};
use crate::problems::puzzle::solver::automaton::{Automaton, MAX_MOVES, State};
use crate::search::Counts;

pub(super) const BATCH: usize = 64;
/// Room for the groups of both views. A power of two, so that a remainder spares a bounds check.
const GROUP_SLOTS: usize = 16;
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
    fn blank_at(blank: usize) -> Self {
        Self {
            groups: [[Group::default(); GROUPS]; VIEWS],
            opening: Opening::default(),
            state: State::start(blank),
            depth: 0,
            slack: [0; VIEWS],
        }
    }

    pub fn blank(&self) -> usize {
        self.state.blank()
    }

    pub fn root(task: Task, homes: &[u8], blank: usize) -> Self {
        let mut root = Self::blank_at(blank);
        for (number, view) in task.patterns.views.iter().enumerate() {
            let mut estimate = 0;
            for (slot, group) in root.groups[number]
                .iter_mut()
                .zip(view.groups(homes, blank))
            {
                *slot = group;
                estimate += usize::from(group.value);
            }
            root.slack[number] = ((task.bound - estimate) / 2) as u8;
        }
        root
    }
}

/// A move as one of the views sees it.
#[derive(Clone, Copy, Default)]
#[repr(align(4))]
struct Sight {
    view: u8,
    slide: Slide,
}

/// By the tile's cell and then the blank's: the two views, in the order in which they are asked.
type Sights = [[[Sight; VIEWS]; CELL_SLOTS]; CELL_SLOTS];

/// A sideways move keeps the order of a group's tiles, so it is the cheaper to look up. A view that
/// sees a move so is asked first. Also says whether every move has such a view.
fn sights(patterns: &Patterns) -> (Sights, bool) {
    let mut sights = [[[Sight::default(); VIEWS]; CELL_SLOTS]; CELL_SLOTS];
    let mut always_sideways = true;
    let is_sideways = |sight: &Sight| sight.slide.from.abs_diff(sight.slide.to) == 1;
    for (from, sights) in sights[..patterns.grid.cells()].iter_mut().enumerate() {
        for to in patterns.grid.neighbours(from) {
            let pair = &mut sights[to];
            *pair = std::array::from_fn(|view| Sight {
                view: view as u8,
                slide: patterns.views[view].slide(from, to),
            });
            pair.sort_by_key(|sight| !is_sideways(sight));
            always_sideways &= is_sideways(&pair[0]);
        }
    }
    (sights, always_sideways)
}

/// A move that the automaton allows. Most are pruned before they become nodes.
#[derive(Clone, Copy, Default)]
struct Child {
    state: State,
    /// Its parent's place in the batch, and its own among the moves.
    origin: u32,
}

impl Child {
    #[inline(always)]
    fn parent(self) -> usize {
        self.origin as usize / MAX_MOVES % BATCH
    }

    #[inline(always)]
    fn choice(self) -> u8 {
        (self.origin as usize % MAX_MOVES) as u8
    }
}

/// What one view is asked about a child.
#[derive(Clone, Copy, Default)]
struct Question {
    lookup: Lookup,
    child: u16,
    /// Which group moved, counting through both views.
    moved: u8,
    slack: u8,
}

impl Question {
    #[inline(always)]
    fn table<'a>(&self, tables: &'a [OpenTable; GROUP_SLOTS]) -> &'a OpenTable<'a> {
        &tables[usize::from(self.moved) % GROUP_SLOTS]
    }
}

pub(super) struct Expander<'a, const GROUPS: usize> {
    task: Task<'a>,
    /// For each group, counting through both views.
    tables: [OpenTable<'a>; GROUP_SLOTS],
    sights: Sights,
    first_is_sideways: bool,
    batch: [Node<GROUPS>; BATCH],
    children: [Child; MAX_CHILDREN],
    /// By turn. The first turn has a question for every child.
    questions: [[Question; MAX_CHILDREN]; VIEWS],
    /// The places of the last turn's questions whose children were not pruned.
    alive: [u16; MAX_CHILDREN],
    pub stack: Vec<Node<GROUPS>>,
    /// The way to a goal.
    pub found: Option<Opening>,
}

impl<'a, const GROUPS: usize> Expander<'a, GROUPS> {
    pub fn new(task: Task<'a>) -> Self {
        let tables = std::array::from_fn(|slot| {
            let tables = &task.patterns.views[slot / GROUPS % VIEWS].tables;
            // A group that the view lacks has no tiles, so any table will do for it.
            tables[slot % GROUPS % tables.len()].open()
        });
        let (sights, first_is_sideways) = sights(task.patterns);
        Self {
            task,
            tables,
            sights,
            first_is_sideways,
            batch: [Node::blank_at(0); BATCH],
            children: [Child::default(); MAX_CHILDREN],
            questions: [[Question::default(); MAX_CHILDREN]; VIEWS],
            alive: [0; MAX_CHILDREN],
            stack: Vec::new(),
            found: None,
        }
    }

    /// Replaces the top `size` nodes of the stack by those of their children that stay within the
    /// bound, and says how many it generated.
    #[inline(always)]
    pub fn expand(&mut self, size: usize) -> u64 {
        let rest = self.stack.len() - size;
        self.batch[..size].copy_from_slice(&self.stack[rest..]);
        self.stack.truncate(rest);
        let generated = self.generate(size);
        self.ask::<0>(generated);
        let alive = self.prune::<0>(generated);
        // The other view is asked only about the children that the first one leaves.
        self.ask::<1>(alive);
        let alive = self.prune::<1>(alive);
        self.push(alive);
        generated as u64
    }

    /// Replaces a whole level of the tree by the next. The stack must be empty.
    #[inline(always)]
    pub fn expand_level(&mut self, level: &mut Vec<Node<GROUPS>>, counts: &mut Counts) {
        for batch in level.chunks(BATCH) {
            self.stack.extend(batch);
            counts.expanded += batch.len() as u64;
            counts.generated += self.expand(batch.len());
        }
        level.clear();
        std::mem::swap(level, &mut self.stack);
    }

    /// Lists the moves that the automaton allows, and counts them.
    #[inline(always)]
    fn generate(&mut self, size: usize) -> usize {
        let all_moves = &self.task.automaton.moves[..];
        let mut count = 0;
        for (parent, node) in self.batch[..size].iter().enumerate() {
            let moves = all_moves[node.state.number()];
            // Writing all four and keeping `moves.count` of them saves a branch.
            for (choice, child) in self.children[count..][..MAX_MOVES].iter_mut().enumerate() {
                *child = Child {
                    state: moves.list[choice],
                    origin: (parent * MAX_MOVES + choice) as u32,
                };
            }
            count += moves.count as usize;
        }
        count
    }

    /// Finds the entry that each living child needs in the view whose `TURN` it is.
    #[inline(always)]
    fn ask<const TURN: usize>(&mut self, alive: usize) {
        for place in 0..alive.min(MAX_CHILDREN) {
            self.start_question::<TURN>(place);
        }
        let questions = &mut self.questions[TURN][..alive];
        if TURN > 0 || !self.first_is_sideways {
            for question in questions.iter_mut() {
                let table = question.table(&self.tables);
                question.lookup.reorder_tiles(table);
            }
        }
        for question in questions {
            let table = question.table(&self.tables);
            question.lookup.find_entry(table);
        }
    }

    #[inline(always)]
    fn start_question<const TURN: usize>(&mut self, place: usize) {
        let number = match TURN {
            0 => place as u16,
            _ => self.alive[place],
        };
        let child = self.children[usize::from(number) % MAX_CHILDREN];
        let parent = &self.batch[child.parent()];
        let Sight { view, slide } = self.sights[child.state.blank()][parent.state.blank()][TURN];
        let view = usize::from(view) % VIEWS;
        let group = group_at(&parent.groups[view], slide.from);
        let moved = view * GROUPS + group;
        self.questions[TURN][place] = Question {
            lookup: Lookup::start(&self.tables[moved], parent.groups[view][group], slide),
            child: number,
            moved: moved as u8,
            slack: parent.slack[view],
        };
    }

    /// Reads the entries, keeps the children that stay within the bound, and counts them.
    #[inline(always)]
    fn prune<const TURN: usize>(&mut self, alive: usize) -> usize {
        let mut kept = 0;
        for (place, question) in self.questions[TURN][..alive].iter_mut().enumerate() {
            let table = question.table(&self.tables);
            let rose = question.lookup.finish(table);
            let (slack, is_over_bound) = question.slack.overflowing_sub(rose.into());
            question.slack = slack;
            // Writing every child and counting only those that stay saves a branch.
            self.alive[kept % MAX_CHILDREN] = place as u16;
            kept += usize::from(!is_over_bound);
        }
        kept
    }

    /// Copying a parent and changing it in place is quicker than building the child.
    #[inline(always)]
    fn push(&mut self, alive: usize) {
        let all_moves = &self.task.automaton.moves[..];
        for &place in &self.alive[..alive] {
            let second = &self.questions[1][usize::from(place) % MAX_CHILDREN];
            let place = usize::from(second.child) % MAX_CHILDREN;
            let child = &self.children[place];
            let parent = &self.batch[child.parent()];
            prefetch(all_moves, child.state.number());
            let top = self.stack.len();
            self.stack.extend_from_slice(std::slice::from_ref(parent));
            let node = &mut self.stack[top];
            node.state = child.state;
            node.opening = parent.opening.with(child.choice(), parent.depth);
            node.depth = parent.depth + 1;
            for question in [&self.questions[0][place], second] {
                let moved = usize::from(question.moved);
                node.groups.as_flattened_mut()[moved] = question.lookup.group;
                node.slack[usize::from(moved >= GROUPS)] = question.slack;
            }
            // The goal test: g is the bound and g + h is within it, so h is 0.
            if usize::from(parent.depth) + 1 == self.task.bound {
                self.found = Some(node.opening);
            }
        }
    }
}

/// The number of the group that has a tile on `cell`, found without a branch.
#[inline(always)]
fn group_at<const GROUPS: usize>(groups: &[Group; GROUPS], cell: u8) -> usize {
    let is_there = |group: usize| ((groups[group].occupied >> cell) & 1) as usize;
    (1..GROUPS).map(|group| group * is_there(group)).sum()
}
