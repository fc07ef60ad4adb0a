//! A finite automaton that keeps a depth-first search from repeating itself.
//!
//! Many short walks of the blank have the same effect. Of each such family only the first, by
//! length and then by direction, is allowed as part of a solution. The first of the shortest
//! solutions contains no other, so it survives. This is Taylor and Korf's duplicate pruning.

use crate::grid::Grid;
use rustc_hash::FxHashSet;
use std::sync::{Arc, Mutex, PoisonError};

/// The most moves that the blank ever has.
pub(super) const MAX_MOVES: usize = 4;
/// Enough for the number of any cell of a board that has tables.
const CELL_BITS: usize = 5;
const CELL_MASK: u32 = (1 << CELL_BITS) - 1;

/// How many moves back the automaton can see a repetition.
#[derive(Clone, Copy)]
pub(super) enum Lookback {
    /// Learnt in a millisecond.
    Short,
    /// Prunes more, and takes a tenth of a second to learn.
    Long,
}

impl Lookback {
    fn moves(self) -> usize {
        match self {
            Self::Short => 8,
            Self::Long => 12,
        }
    }
}

/// A state of the automaton. It carries the blank's cell, to save a look-up.
#[derive(Clone, Copy, Default)]
pub(super) struct State {
    packed: u32,
}

impl State {
    fn new(number: u32, blank: u8) -> Self {
        Self {
            packed: number << CELL_BITS | u32::from(blank),
        }
    }

    /// The first states, one for each cell, stand for a blank that has not moved yet.
    pub fn start(blank: usize) -> Self {
        Self::new(blank as u32, blank as u8)
    }

    #[inline(always)]
    pub fn number(self) -> usize {
        self.packed as usize >> CELL_BITS
    }

    #[inline(always)]
    pub fn blank(self) -> usize {
        (self.packed & CELL_MASK) as usize
    }
}

/// The moves that a state allows, as the states that they lead to.
#[derive(Clone, Copy, Default)]
pub(super) struct Moves {
    pub list: [State; MAX_MOVES],
    pub count: u32,
}

pub(super) struct Automaton {
    grid: Grid,
    /// By the number of a state.
    pub moves: Vec<Moves>,
}

impl Automaton {
    /// Each is learnt once. Each lookback has its own lock, so a short one never waits for a long.
    pub fn get(grid: Grid, lookback: Lookback) -> Arc<Self> {
        static LEARNT: [Mutex<Vec<Arc<Automaton>>>; 2] = [const { Mutex::new(Vec::new()) }; 2];
        let mut learnt = LEARNT[lookback as usize]
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = learnt.iter().find(|known| known.grid == grid) {
            return known.clone();
        }
        let walks = allowed_walks(grid, lookback.moves());
        let automaton = Arc::new(Self::from_walks(grid, &walks));
        learnt.push(automaton.clone());
        automaton
    }

    fn from_walks(grid: Grid, walks: &[Walk]) -> Self {
        // Each walk's state is that of its longest tail that must be remembered.
        let mut states: Vec<State> = Vec::with_capacity(walks.len());
        let mut count = 0;
        for walk in walks {
            if walk.is_remembered {
                states.push(State::new(count, walk.blank));
                count += 1;
            } else {
                states.push(states[walk.tail as usize]);
            }
        }
        let moves_after = |walk: &Walk| {
            let mut moves = Moves::default();
            for &next in walk.next.iter().flatten() {
                moves.list[moves.count as usize] = states[next as usize];
                moves.count += 1;
            }
            moves
        };
        let remembered = walks.iter().filter(|walk| walk.is_remembered);
        Self {
            grid,
            moves: remembered.map(moves_after).collect(),
        }
    }
}

/// A walk of the blank, as a node in a tree of walks. Walks refer to each other by index.
struct Walk {
    /// This walk without its last move.
    parent: u32,
    /// This walk without its first move.
    tail: u32,
    /// Where it ends.
    blank: u8,
    /// The allowed walks that go one move further, by neighbour.
    next: [Option<u32>; MAX_MOVES],
    /// Whether it begins a forbidden walk, so that the automaton needs a state for it.
    is_remembered: bool,
}

/// The board that a walk leaves, if the tiles were numbered in order.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Effect {
    blank: u8,
    tiles: u128,
}

impl Effect {
    fn none(grid: Grid, blank: u8) -> Self {
        let tiles = (0..grid.cells()).map(|cell| (cell as u128) << (CELL_BITS * cell));
        Self {
            blank,
            tiles: tiles.sum(),
        }
    }

    fn after_move(self, to: usize) -> Self {
        let from_shift = CELL_BITS * usize::from(self.blank);
        let to_shift = CELL_BITS * to;
        let difference =
            (self.tiles >> from_shift ^ self.tiles >> to_shift) & u128::from(CELL_MASK);
        Self {
            blank: to as u8,
            tiles: self.tiles ^ (difference << from_shift) ^ (difference << to_shift),
        }
    }
}

/// Every walk of up to `length` moves that is the first to have its effect, shortest first.
fn allowed_walks(grid: Grid, length: usize) -> Vec<Walk> {
    let mut walks = Vec::new();
    // The effects of the longest walks so far, which are the last in `walks`.
    let mut level = Vec::new();
    for cell in 0..grid.cells() as u8 {
        walks.push(Walk {
            parent: cell.into(),
            tail: cell.into(),
            blank: cell,
            next: [None; MAX_MOVES],
            is_remembered: true,
        });
        level.push(Effect::none(grid, cell));
    }
    let mut seen: FxHashSet<Effect> = level.iter().copied().collect();
    for depth in 0..length {
        let first = walks.len() - level.len();
        for (parent, effect) in (first..).zip(std::mem::take(&mut level)) {
            for (neighbour, to) in grid.neighbours(effect.blank.into()).enumerate() {
                let tail = match depth {
                    0 => Some(to as u32),
                    _ => walks[walks[parent].tail as usize].next[neighbour],
                };
                // A walk that ends with a forbidden one is forbidden already.
                let Some(tail) = tail else { continue };
                let after = effect.after_move(to);
                if !seen.insert(after) {
                    remember_with_prefixes(&mut walks, parent);
                    continue;
                }
                walks[parent].next[neighbour] = Some(walks.len() as u32);
                walks.push(Walk {
                    parent: parent as u32,
                    tail,
                    blank: after.blank,
                    next: [None; MAX_MOVES],
                    is_remembered: false,
                });
                level.push(after);
            }
        }
    }
    walks
}

fn remember_with_prefixes(walks: &mut [Walk], mut walk: usize) {
    while !walks[walk].is_remembered {
        walks[walk].is_remembered = true;
        walk = walks[walk].parent as usize;
    }
}
