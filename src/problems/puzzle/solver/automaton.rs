//! A finite automaton that keeps a depth-first search from repeating itself.
//!
//! Many short walks of the blank have the same effect. Of each such family only the first, by length
//! and then by direction, is allowed as part of a solution. The first of the shortest solutions
//! contains no other, so it survives. This is Taylor and Korf's duplicate pruning.

use crate::grid::Grid;
use rustc_hash::FxHashSet;
use std::sync::{Arc, Mutex, PoisonError};

/// The moves that a state allows. Each is the next state times 32, plus the blank's next cell.
#[derive(Clone, Copy, Default)]
pub(super) struct Moves {
    pub list: [u32; 4],
    pub count: u32,
}

/// Its first states, one for each cell, stand for a blank that has not moved yet.
pub(super) struct Automaton(pub Vec<Moves>);

/// A walk of the blank, as a node in a tree of walks.
struct Walk {
    parent: u32,
    blank: u8,
    /// This walk without its first move.
    tail: u32,
    /// The walks that go one move further, by neighbour.
    next: [Option<u32>; 4],
    /// Whether it begins a forbidden walk, so that the automaton must remember it.
    matters: bool,
}

impl Automaton {
    /// A short automaton is learnt in a millisecond. A long one prunes more, and takes a tenth of a second.
    pub fn get(grid: Grid, is_long: bool) -> Arc<Self> {
        type Learnt = Vec<(Grid, Arc<Automaton>)>;
        static LEARNT: [Mutex<Learnt>; 2] = [const { Mutex::new(Vec::new()) }; 2];
        let mut learnt = LEARNT[usize::from(is_long)]
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        if let Some((_, known)) = learnt.iter().find(|entry| entry.0 == grid) {
            return known.clone();
        }
        let automaton = Arc::new(Self::from_walks(&allowed_walks(
            grid,
            if is_long { 12 } else { 8 },
        )));
        learnt.push((grid, automaton.clone()));
        automaton
    }

    fn from_walks(walks: &[Walk]) -> Self {
        // Each walk's state is that of its longest tail that matters.
        let (mut states, mut count) = (Vec::with_capacity(walks.len()), 0);
        for walk in walks {
            states.push(if walk.matters {
                count
            } else {
                states[walk.tail as usize]
            });
            count += u32::from(walk.matters);
        }
        let moves = walks.iter().filter(|walk| walk.matters).map(|walk| {
            walk.next
                .iter()
                .flatten()
                .fold(Moves::default(), |mut moves, next| {
                    moves.list[moves.count as usize] =
                        states[*next as usize] * 32 + u32::from(walks[*next as usize].blank);
                    moves.count += 1;
                    moves
                })
        });
        Self(moves.collect())
    }
}

/// Every walk of up to `length` moves that is the first to have its effect, shortest first.
fn allowed_walks(grid: Grid, length: usize) -> Vec<Walk> {
    let cells = grid.cells() as u32;
    let mut walks: Vec<Walk> = (0..cells)
        .map(|cell| Walk {
            parent: cell,
            blank: cell as u8,
            tail: cell,
            next: [None; 4],
            matters: true,
        })
        .collect();
    // An effect is the board that a walk leaves, five bits a cell, from tiles numbered in order.
    let untouched: u128 = (0..cells).map(|cell| u128::from(cell) << (5 * cell)).sum();
    let mut level: Vec<(u32, u128)> = (0..cells).map(|cell| (cell, untouched)).collect();
    let mut effects: FxHashSet<(u8, u128)> =
        (0..cells).map(|cell| (cell as u8, untouched)).collect();
    for depth in 0..length {
        for (id, board) in std::mem::take(&mut level) {
            let blank = usize::from(walks[id as usize].blank);
            for (slot, to) in grid.neighbours(blank).enumerate() {
                let tail = if depth == 0 {
                    Some(to as u32)
                } else {
                    walks[walks[id as usize].tail as usize].next[slot]
                };
                let Some(tail) = tail else { continue };
                let swap = (board >> (5 * blank) ^ board >> (5 * to)) & 31;
                let after = board ^ swap << (5 * blank) ^ swap << (5 * to);
                if effects.insert((to as u8, after)) {
                    walks[id as usize].next[slot] = Some(walks.len() as u32);
                    level.push((walks.len() as u32, after));
                    walks.push(Walk {
                        parent: id,
                        blank: to as u8,
                        tail,
                        next: [None; 4],
                        matters: false,
                    });
                } else {
                    let mut prefix = id as usize;
                    while !std::mem::replace(&mut walks[prefix].matters, true) {
                        prefix = walks[prefix].parent as usize;
                    }
                }
            }
        }
    }
    walks
}
